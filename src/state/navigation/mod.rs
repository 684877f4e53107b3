//! Where the puzzle in Play stands among others, and what comes after it.

pub mod active;
pub mod moving;

use self::active::ActivePuzzle;
use super::document::Document;
use super::library::Library;
use super::library::collection::Collection;
use super::library::standing::Totals;
use super::library::supply::PuzzleRequest;
use super::play::Play;
use super::profile::Profile;
use crate::generate::Daily;
use crate::language::tr;
use crate::store::places::{Origin, PuzzleSource};
use crate::store::progress::EndlessRun;

pub enum NextPuzzle {
    Puzzle(ActivePuzzle),
    /// The start of the next bundled pack.
    Pack(ActivePuzzle),
    /// The puzzle with this index in the document.
    InDocument(usize),
    Another(PuzzleRequest),
    /// Another puzzle of the same day.
    Daily(PuzzleRequest),
    /// The endless puzzle after the one at this position. To go there during the first try is a skip.
    Endless {
        after: EndlessRun,
        is_skip: bool,
    },
}

impl NextPuzzle {
    pub fn label(&self) -> String {
        match self {
            Self::Puzzle(_)
            | Self::InDocument(_)
            | Self::Daily(_)
            | Self::Endless { is_skip: false, .. } => tr!("command-next"),
            Self::Pack(_) => tr!("next-pack"),
            Self::Another(_) => tr!("another"),
            Self::Endless { is_skip: true, .. } => tr!("skip"),
        }
    }
}

pub struct Navigation {
    pub name: String,
    /// The title of its collection, its number there, and how many there are.
    pub place: Option<(String, usize, usize)>,
    /// How deep the sea in the background looks, from 0 to 1.
    pub depth: f32,
    pub next: Option<NextPuzzle>,
    /// The collection's title and totals, if this is its last puzzle or all of its puzzles are
    /// done.
    pub finale: Option<(String, Totals)>,
    /// The totals of the whole school, if this puzzle is in its last chapter and that is done.
    pub graduation: Option<Totals>,
}

impl Navigation {
    pub fn of(play: &Play, document: &Document, library: &Library, profile: &Profile) -> Self {
        let active = play.active();
        let name = active.name().unwrap_or_else(|| tr!("untitled"));
        let alone =
            Self { name, place: None, depth: 0.2, next: None, finale: None, graduation: None };
        match &active.source {
            PuzzleSource::Document => {
                let next = document.draft().selected() + 1;
                let next = (next < document.draft().puzzles().len())
                    .then_some(NextPuzzle::InDocument(next));
                let name = active.name().unwrap_or_else(|| document.name());
                Self { name, next, ..alone }
            }
            PuzzleSource::Member(origin, index) => {
                let found = library.get(origin).and_then(|collection| {
                    Some((collection, collection.find(play.key(), *index)?))
                });
                found.map_or(alone, |(collection, index)| {
                    Self::in_collection(collection, index, library, profile)
                })
            }
            PuzzleSource::Received => alone,
            &PuzzleSource::Daily(day, which) => {
                let progress = profile.progress();
                let is_open =
                    |&&other: &&Daily| other != which && progress.daily_win(day, other).is_none();
                let next = progress
                    .dailies(day)
                    .iter()
                    .filter(is_open)
                    .min_by_key(|&&other| other < which);
                Self {
                    next: next.map(|&next| NextPuzzle::Daily(PuzzleRequest::Daily(day, next))),
                    ..alone
                }
            }
            &PuzzleSource::Random(wish) => {
                Self { next: Some(NextPuzzle::Another(library.supply.next_random(wish))), ..alone }
            }
            &PuzzleSource::Endless(after) => {
                let is_skip = profile.attempt(play.key()).first.is_first_try_open();
                let next = Some(NextPuzzle::Endless { after, is_skip });
                Self { next, depth: f32::from(after.points()) / 100.0, ..alone }
            }
        }
    }

    /// Returns the puzzle's name and its number in its collection. A brief heading leaves out the
    /// collection's title.
    pub fn heading(&self, is_brief: bool) -> String {
        let Some((title, number, count)) = &self.place else { return self.name.clone() };
        let name = if is_brief { self.name.clone() } else { format!("{} · {title}", self.name) };
        tr!("place-in", name = name, number = number, count = count)
    }

    fn in_collection(
        collection: &Collection,
        index: usize,
        library: &Library,
        profile: &Profile,
    ) -> Self {
        let (name, count, totals) =
            (collection.label(index), collection.items.len(), collection.totals(profile));
        let has_an_end =
            !matches!(collection.origin, Origin::Unfiled | Origin::RecentFiles | Origin::Missed);
        let next_pack = || {
            let later = library
                .bundled()
                .iter()
                .skip_while(|pack| pack.origin != collection.origin)
                .skip(1);
            // The school's path ends with its last chapter, and does not run on into other packs.
            later
                .take_while(|pack| pack.is_chapter() == collection.is_chapter())
                .find_map(|pack| pack.active(pack.unsolved_from(0, profile)?))
                .map(NextPuzzle::Pack)
        };
        let puzzle = |index| collection.active(index).map(NextPuzzle::Puzzle);
        let unsolved = collection.unsolved_from(index + 1, profile).filter(|&other| other != index);
        let is_last = library.chapters().last().is_some_and(|it| it.origin == collection.origin);
        let school = || {
            library.chapters().map(|it| it.totals(profile)).fold(Totals::default(), Totals::plus)
        };
        let graduation = (is_last && totals.done == count).then(school);
        Self {
            graduation,
            place: Some((collection.title(), index + 1, count)),
            name,
            depth: library.depth(&collection.origin),
            next: unsolved
                .and_then(puzzle)
                .or_else(next_pack)
                .or_else(|| puzzle(index + 1))
                .filter(|_| graduation.is_none()),
            finale: (has_an_end && (index + 1 == count || totals.done == count))
                .then(|| (collection.title(), totals)),
        }
    }
}
