//! The one puzzle or pack that is being edited, and where it saves.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::messages::file_name;
use super::navigation::active::ActivePuzzle;
use crate::language::{one_line, tr};
use crate::puzzle::Puzzle;
use crate::puzzle::draft::Draft;
use crate::puzzle::history::History;
use crate::rules::{Board, Cell};
use crate::store::recovery::UnsavedWork;
use crate::store::{Link, Stamp};

const NEW_SIDE: usize = 6;

pub struct Document {
    pub history: History,
    /// The draft as it was opened or last saved. It is `None` if the draft has never been stored.
    saved: Option<Draft>,
    link: Option<Link>,
    file_is_pack: bool,
    /// The text file that the board was imported from. Save never overwrites it.
    pub origin: Option<PathBuf>,
    /// The work was left by an earlier run, and the person has not yet said to keep it.
    pub is_recovered: bool,
    /// The file can no longer be read, so the draft may be the only whole copy.
    pub is_file_damaged: bool,
    /// A reload has taken the place of edits, which only Undo still holds.
    pub has_edits_in_undo: bool,
    /// The person has said that Save is to leave other players' games in the file.
    pub keeps_others_games: bool,
    /// The puzzle that the board is a position of, until Design has shown how it goes on.
    pub position_of: Option<ActivePuzzle>,
}

impl Document {
    /// Makes a document with no file, which counts as unmodified until it is edited.
    pub fn untitled(draft: Draft) -> Self {
        Self { saved: Some(draft.clone()), ..Self::unsaved(draft) }
    }

    /// Makes a document with no file, which counts as modified until it is saved.
    pub fn unsaved(draft: Draft) -> Self {
        Self {
            history: History::new(draft),
            saved: None,
            link: None,
            file_is_pack: false,
            origin: None,
            is_recovered: false,
            is_file_damaged: false,
            has_edits_in_undo: false,
            keeps_others_games: false,
            position_of: None,
        }
    }

    pub fn blank(author: &str) -> Self {
        let puzzle = Puzzle { author: author.into(), ..Puzzle::new(Board::empty(NEW_SIDE)) };
        Self::untitled(Draft::single(puzzle))
    }

    pub fn copy_of(puzzle: &Puzzle) -> Self {
        Self::unsaved(Draft::single(Puzzle { game: Default::default(), ..puzzle.clone() }))
    }

    /// Makes the document of a file. Only a puzzle file or a pack has a stamp, and only those can
    /// be saved back.
    pub fn read(draft: Draft, path: PathBuf, stamp: Option<Stamp>) -> Self {
        let unlinked = Self { file_is_pack: draft.is_pack(), ..Self::untitled(draft) };
        match stamp {
            Some(stamp) => Self { link: Some(Link { path, stamp }), ..unlinked },
            None => Self { origin: Some(path), ..unlinked },
        }
    }

    pub fn recovered(UnsavedWork { draft, link, file_is_pack, origin }: UnsavedWork) -> Self {
        Self { link, file_is_pack, origin, is_recovered: true, ..Self::unsaved(draft) }
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    /// The selected puzzle.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.draft().puzzle()
    }

    /// Changes the selected puzzle in one undo step.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        self.history.change(|draft| draft.edit(change));
    }

    pub fn saved(&self) -> Option<&Draft> {
        self.saved.as_ref()
    }

    /// Whether it holds work that no file does.
    pub fn is_modified(&self) -> bool {
        self.has_edits() || self.is_file_damaged
    }

    pub fn has_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.draft())
    }

    /// Returns the file that Save writes to. There is none if a puzzle has become a pack or the
    /// reverse, so that Save asks for a new name.
    pub fn link(&self) -> Option<&Link> {
        if self.file_is_pack == self.draft().is_pack() { self.link.as_ref() } else { None }
    }

    /// Notes that `written` is in the linked file. The draft may have changed since.
    pub fn mark_saved(&mut self, written: Draft, link: Link) {
        self.file_is_pack = written.is_pack();
        self.saved = Some(written);
        self.link = Some(link);
        self.has_edits_in_undo = false;
        self.is_file_damaged = false;
        self.is_recovered = false;
    }

    /// Replaces this document with `other`, in a step that can be undone.
    pub fn revert_to(&mut self, other: Self) {
        let Self { history, saved, link, file_is_pack, origin, is_recovered, .. } = other;
        let selected = self.draft().selected();
        self.has_edits_in_undo |= self.has_edits();
        self.history.change(|draft| *draft = history.draft().clone());
        self.history.select(selected);
        self.is_file_damaged = false;
        (self.saved, self.link, self.file_is_pack) = (saved, link, file_is_pack);
        (self.origin, self.is_recovered) = (origin, is_recovered);
    }

    /// What the file held when it was last read or written, if it is a puzzle file or a pack.
    pub fn stamp(&self) -> Option<Stamp> {
        self.link.as_ref().map(|link| link.stamp)
    }

    pub fn unsaved_work(&self) -> Option<UnsavedWork> {
        self.is_modified().then(|| UnsavedWork {
            draft: self.draft().clone(),
            link: self.link.clone(),
            file_is_pack: self.file_is_pack,
            origin: self.origin.clone(),
        })
    }

    pub fn file(&self) -> Option<&Path> {
        self.link.as_ref().map(|link| &*link.path).or(self.origin.as_deref())
    }

    pub fn has_blocks(&self) -> bool {
        self.puzzle().board.cells().any(|(_, cell)| cell != Cell::Empty)
    }

    pub fn name(&self) -> String {
        let title = self.draft().cover.as_ref().map_or(&self.puzzle().title, |cover| &cover.title);
        let title = Some(one_line(title)).filter(|title| !title.is_empty());
        title.or_else(|| self.file().map(file_name)).unwrap_or_else(|| tr!("untitled"))
    }

    /// Returns the name, with a dot before it if there are unsaved edits, and the puzzle's number
    /// after it in a pack.
    pub fn heading(&self) -> String {
        let (name, draft) =
            (if self.is_modified() { "• " } else { "" }.to_owned() + &self.name(), self.draft());
        if !draft.is_pack() {
            return name;
        }
        tr!("place-in", name = name, number = draft.selected() + 1, count = draft.puzzles().len())
    }

    pub fn window_title(&self) -> String {
        self.file().map_or_else(|| self.name(), file_name)
            + if self.is_modified() { "*" } else { "" }
    }

    /// The name to suggest for a new file, without an extension.
    pub fn stem(&self) -> String {
        match self.file().and_then(Path::file_stem).map(|stem| stem.to_string_lossy()) {
            Some(stem) if self.draft().is_pack() && !self.file_is_pack => format!("{stem}-pack"),
            Some(stem) => stem.into(),
            None => self.name(),
        }
    }
}
