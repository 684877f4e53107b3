//! Puzzles in order: a pack, a folder, a text of many boards, or a list that the app keeps.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::standing::Totals;
use crate::format::{Entry, Kind};
use crate::language::{bundled_text, one_line, tr};
use crate::puzzle::draft::Cover;
use crate::puzzle::{Knowledge, MAX_TITLE, Pack, Puzzle, Solution};
use crate::solver::{Cancel, classic_scores, classic_under};
use crate::state::messages::{self, file_name};
use crate::state::navigation::active::{self, ActivePuzzle};
use crate::state::profile::Profile;
use crate::store::places::{Origin, PuzzleSource};
use crate::store::progress::PuzzleKey;
use crate::store::{self, FileError, Opened, PathKind, Stamp};

/// Where in a file a puzzle is.
#[derive(Clone)]
pub struct Place {
    pub path: Arc<Path>,
    /// The puzzle's index among those of the file.
    pub index: usize,
    /// The line that the puzzle starts on, if the file holds several.
    pub line: Option<usize>,
    /// Only a puzzle file or a pack has a stamp, since no other kind is written back.
    pub stamp: Option<Stamp>,
}

impl Place {
    /// What follows the file's name if it holds several puzzles: a pack's number, or a text's line.
    fn suffix(&self) -> String {
        match (self.line, self.stamp) {
            (Some(_), Some(_)) => format!(" #{}", self.index + 1),
            (Some(line), None) => format!(":{line}"),
            (None, _) => String::new(),
        }
    }
}

/// One puzzle of a collection, with what its card and its row in the table need.
#[derive(Clone)]
pub struct Item {
    pub puzzle: Arc<Puzzle>,
    pub key: PuzzleKey,
    pub place: Option<Place>,
    /// Classic's score under the puzzle's aim. `stated_answer` is what the text claims for that
    /// score.
    pub classic: u32,
    pub stated_answer: Option<u32>,
    /// The puzzle's own best line. It and `own_knowledge` are kept so that no game is replayed
    /// twice.
    pub stored_best: Solution,
    own_knowledge: Knowledge,
}

impl Item {
    fn new(puzzle: Puzzle) -> Self {
        Self {
            key: PuzzleKey::of(&puzzle),
            stored_best: puzzle.stored_best(),
            own_knowledge: Knowledge::of(&puzzle),
            puzzle: puzzle.into(),
            place: None,
            classic: 0,
            stated_answer: None,
        }
    }

    fn all_in(Opened { contents, stamp }: Opened, path: Option<&Path>) -> Vec<Self> {
        let path = path.map(Arc::<Path>::from);
        let has_several = contents.entries.len() > 1;
        let item = |(index, entry): (usize, Entry)| {
            let line = has_several.then_some(entry.line);
            Self {
                place: path.clone().map(|path| Place { path, index, line, stamp }),
                stated_answer: entry.stated_answer,
                ..Self::new(entry.puzzle)
            }
        };
        contents.entries.into_par_iter().enumerate().map(item).collect()
    }

    /// Returns the same as [`Profile::knowledge`] does for the puzzle, without replaying a game.
    pub fn knowledge(&self, profile: &Profile) -> Knowledge {
        let mut known = profile.remembered(self.key, self.puzzle.aim);
        known.merge(self.own_knowledge.clone());
        known
    }

    /// Gives an untitled `puzzle` the name of this item's file, without the extension.
    pub fn named(&self, puzzle: Puzzle) -> Puzzle {
        let Some(place) = &self.place else { return puzzle };
        if !puzzle.title.trim().is_empty() {
            return puzzle;
        }
        let title = file_name(&place.path.with_extension("")) + &place.suffix();
        Puzzle { title: title.chars().take(MAX_TITLE).collect(), ..puzzle }
    }

    /// Returns the file's name, with the puzzle's place in it. It is empty if there is no file.
    pub fn file_name(&self) -> String {
        self.place
            .as_ref()
            .map_or_else(String::new, |place| file_name(&place.path) + &place.suffix())
    }
}

pub struct Collection {
    pub origin: Origin,
    /// Only a pack has a cover.
    pub cover: Option<Cover>,
    pub items: Vec<Item>,
    pub unreadable: Vec<FileError>,
    /// The last totals, with the revision of the profile that they were counted from.
    pub(super) last_totals: Cell<Option<(u64, Totals)>>,
}

impl Collection {
    fn new(origin: Origin, cover: Option<Cover>, mut items: Vec<Item>) -> Self {
        let plain = classic_scores(items.iter().map(|item| &item.puzzle.board));
        for (item, plain) in items.iter_mut().zip(plain) {
            let Puzzle { board, aim, .. } = &*item.puzzle;
            item.classic = if aim.is_plain() { plain } else { classic_under(board, *aim).score };
        }
        Self { origin, cover, items, unreadable: Vec::new(), last_totals: Cell::default() }
    }

    pub fn of_puzzles(origin: Origin, puzzles: impl Iterator<Item = Puzzle>) -> Self {
        Self::new(origin, None, puzzles.map(Item::new).collect())
    }

    pub fn of_pack(origin: Origin, Pack { title, author, notes, puzzles }: Pack) -> Self {
        Self {
            cover: Some(Cover { title, author, notes }),
            ..Self::of_puzzles(origin, puzzles.into_iter())
        }
    }

    /// Makes a collection of what a file held, or of a pasted text if there is no `path`.
    pub fn of_text(opened: Opened, path: Option<&Path>) -> Self {
        let cover = match opened.contents.kind.clone() {
            Kind::Pack { title, author, notes } => Some(Cover { title, author, notes }),
            Kind::Puzzle | Kind::Codes | Kind::Boards => None,
        };
        let origin = path.map_or(Origin::Pasted, |path| Origin::Path(path.into()));
        Self::new(origin, cover, Item::all_in(opened, path))
    }

    pub fn of_files(origin: Origin, files: Vec<PathBuf>, cancel: &Cancel) -> Self {
        let read = |path: PathBuf| Ok(Item::all_in(store::open(&path)?, Some(&path)));
        let files = files.into_par_iter().filter(|_| !cancel.is_cancelled());
        let (mut items, mut unreadable) = (Vec::new(), Vec::new());
        for result in files.map(read).collect::<Vec<Result<_, FileError>>>() {
            match result {
                Ok(found) => items.extend(found),
                Err(error) if store::is_passed_over(&error) => {}
                Err(error) => unreadable.push(error),
            }
        }
        Self { unreadable, ..Self::new(origin, None, items) }
    }

    /// Reads a file or a folder. If that fails, the collection is empty and holds the error.
    pub fn read(path: &Path, cancel: &Cancel) -> Self {
        let origin = || Origin::Path(path.into());
        let read = if store::kind_of(path) == PathKind::Folder {
            store::files_in(path).map(|files| Self::of_files(origin(), files, cancel))
        } else {
            store::open(path).map(|opened| Self::of_text(opened, Some(path)))
        };
        read.unwrap_or_else(|error| Self {
            unreadable: vec![error],
            ..Self::new(origin(), None, Vec::new())
        })
    }

    /// Returns the error if the collection as a whole could not be read, as when its file has
    /// moved.
    pub fn failure(&self) -> Option<&FileError> {
        let is_own = |error: &&FileError| self.origin == Origin::Path(error.path.clone());
        self.unreadable.first().filter(is_own)
    }

    pub fn title(&self) -> String {
        let own = self.cover.as_ref().map(|cover| one_line(&cover.title)).unwrap_or_default();
        match &self.origin {
            Origin::Bundled(name) => bundled_text(&format!("pack-{name}"), &own),
            origin if own.is_empty() => messages::origin(origin),
            _ => own,
        }
    }

    /// Returns the pack's author and notes.
    pub fn about(&self) -> String {
        match (&self.origin, &self.cover) {
            (Origin::Missed, _) => tr!("missed-about"),
            (Origin::Bundled(name), Some(cover)) => {
                bundled_text(&format!("pack-{name}-about"), &cover.notes)
            }
            (_, Some(Cover { author, notes, .. })) if !author.trim().is_empty() => {
                format!("{} · {notes}", tr!("by-author", author = author))
                    .trim_end_matches([' ', '·'])
                    .into()
            }
            (_, cover) => cover.as_ref().map(|cover| cover.notes.clone()).unwrap_or_default(),
        }
    }

    /// An item's title, or else its file or its number.
    pub fn label(&self, index: usize) -> String {
        let item = &self.items[index];
        match active::title(&item.puzzle, Some(&self.origin)) {
            title if !title.is_empty() => title,
            _ if self.cover.is_none() && item.place.is_some() => item.file_name(),
            _ => tr!("puzzle-number", number = index + 1),
        }
    }

    /// Whether it is a chapter of the school.
    pub fn is_chapter(&self) -> bool {
        matches!(&self.origin, Origin::Bundled(name) if store::packs::is_chapter(name))
    }

    pub fn active(&self, index: usize) -> Option<ActivePuzzle> {
        let source = PuzzleSource::Member(self.origin.clone(), index);
        Some(ActivePuzzle { puzzle: self.items.get(index)?.puzzle.clone(), source })
    }

    /// Finds the puzzle that was at `index`. It may have moved, since files can change.
    pub fn find(&self, key: PuzzleKey, index: usize) -> Option<usize> {
        let is_there = self.items.get(index).is_some_and(|item| item.key == key);
        if is_there { Some(index) } else { self.items.iter().position(|item| item.key == key) }
    }
}
