//! Every puzzle that can be played, except the document.

pub mod collection;
pub mod standing;
pub mod supply;

use rustc_hash::FxHashMap;

use self::collection::{Collection, Item};
use self::supply::PuzzleSupply;
use super::context::Context;
use super::job::Job;
use super::navigation::active::ActivePuzzle;
use super::profile::Profile;
use crate::format;
use crate::store::packs;
use crate::store::places::Origin;
use crate::store::progress::PuzzleKey;

#[derive(Default)]
struct CollectionSlot {
    collection: Option<Collection>,
    reading: Job<Collection>,
}

pub struct Library {
    /// The bundled packs, in the order of play.
    bundled: Vec<Collection>,
    others: FxHashMap<Origin, CollectionSlot>,
    /// Counts the collections that were read, so that a view knows when to sort again.
    revision: u64,
    pub supply: PuzzleSupply,
}

impl Library {
    pub fn new() -> Self {
        let collection =
            |(name, pack): (&str, _)| Collection::of_pack(Origin::Bundled(name.into()), pack);
        Self {
            bundled: packs::bundled().into_iter().map(collection).collect(),
            others: FxHashMap::default(),
            revision: 0,
            supply: PuzzleSupply::new(),
        }
    }

    pub fn bundled(&self) -> &[Collection] {
        &self.bundled
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Returns `None` until the collection has been read.
    pub fn get(&self, origin: &Origin) -> Option<&Collection> {
        let other = || self.others.get(origin)?.collection.as_ref();
        self.bundled.iter().find(|pack| pack.origin == *origin).or_else(other)
    }

    pub fn items(&self, origin: &Origin, indexes: &[usize]) -> Vec<Item> {
        let items = self.get(origin).map_or(&[][..], |collection| &collection.items);
        indexes.iter().filter_map(|&index| items.get(index).cloned()).collect()
    }

    pub fn insert(&mut self, collection: Collection) {
        let origin = collection.origin.clone();
        self.others.insert(
            origin,
            CollectionSlot { collection: Some(collection), reading: Job::default() },
        );
        self.revision += 1;
    }

    pub fn remove(&mut self, origin: &Origin) {
        self.others.remove(origin);
    }

    /// Starts reading a collection again. The old contents stay until that ends.
    pub fn refresh(&mut self, origin: &Origin, Context { effects, profile, .. }: &mut Context) {
        let reading = match origin.clone() {
            Origin::Bundled(_) | Origin::Pasted => return,
            Origin::Path(path) if !profile.listed_paths().any(|listed| *listed == path) => return,
            Origin::Path(path) => {
                Job::start(effects, move |job| job.send(Collection::read(&path, &job.cancel)))
            }
            origin @ Origin::RecentFiles => {
                let files = profile.settings.recent.clone();
                Job::start(effects, |job| {
                    job.send(Collection::of_files(origin, files, &job.cancel))
                })
            }
            origin @ Origin::Missed => {
                let codes: Vec<String> =
                    profile.progress().missed(profile.today).into_iter().map(Into::into).collect();
                Job::start(effects, move |job| {
                    job.send(Collection::of_puzzles(
                        origin,
                        codes.iter().filter_map(|code| format::read_one(code)),
                    ));
                })
            }
            origin @ Origin::Unfiled => {
                let mut unfiled: Vec<_> = profile.progress().unfiled.values().cloned().collect();
                unfiled.sort_by_key(|unfiled| std::cmp::Reverse(unfiled.order));
                Job::start(effects, move |job| {
                    let puzzles =
                        unfiled.iter().filter_map(|unfiled| format::read_one(&unfiled.code));
                    job.send(Collection::of_puzzles(origin, puzzles));
                })
            }
        };
        self.others.entry(origin.clone()).or_default().reading = reading;
    }

    /// Reads a collection, unless that is done or under way.
    pub fn ensure(&mut self, origin: &Origin, context: &mut Context) {
        if !self.others.contains_key(origin) {
            self.refresh(origin, context);
        }
    }

    pub fn poll(&mut self) {
        self.supply.poll();
        for slot in self.others.values_mut() {
            if let Some(collection) = slot.reading.poll().pop() {
                slot.collection = Some(collection);
                self.revision += 1;
            }
        }
    }

    /// The first bundled puzzle that is not done.
    pub fn first_unsolved(&self, profile: &Profile) -> Option<ActivePuzzle> {
        let unsolved = |pack: &Collection| pack.active(pack.unsolved_from(0, profile)?);
        self.bundled.iter().find_map(unsolved).or_else(|| self.bundled.first()?.active(0))
    }

    /// The chapters of the school, in the order of its path.
    pub fn chapters(&self) -> impl Iterator<Item = &Collection> {
        self.bundled.iter().filter(|pack| pack.is_chapter())
    }

    /// Where the path goes on: in the chapter that was played last if that is unfinished, or else in
    /// the next one that is. If `last` is no chapter, the latest first try tells which was played.
    pub fn next_chapter(&self, last: Option<&Origin>, profile: &Profile) -> Option<&Collection> {
        let latest_try = |pack: &&Collection| {
            let tries =
                pack.items.iter().filter_map(|it| profile.progress().first_tries.get(&it.key));
            (Some(&pack.origin) == last, tries.map(|tried| tried.order).max())
        };
        let played = self.chapters().filter(|pack| latest_try(pack) != (false, None));
        let last = played.max_by_key(latest_try).map(|pack| &pack.origin);
        let onward = self.chapters().skip_while(|pack| Some(&pack.origin) != last);
        onward.chain(self.chapters()).find(|pack| pack.unsolved_from(0, profile).is_some())
    }

    /// A bundled puzzle that an earlier release stored may since have moved to another pack.
    pub fn in_present_pack(&self, active: ActivePuzzle) -> ActivePuzzle {
        if !matches!(active.origin(), Some(Origin::Bundled(_))) {
            return active;
        }
        self.find_bundled(PuzzleKey::of(&active.puzzle)).unwrap_or(active)
    }

    pub fn find_bundled(&self, key: PuzzleKey) -> Option<ActivePuzzle> {
        self.bundled.iter().find_map(|pack| pack.active(pack.find(key, 0)?))
    }

    /// How deep the sea is behind a collection, from 0 to 1.
    pub fn depth(&self, origin: &Origin) -> f32 {
        let index = self.bundled.iter().position(|pack| pack.origin == *origin);
        index.map_or(0.3, |index| index as f32 / self.bundled.len() as f32)
    }
}
