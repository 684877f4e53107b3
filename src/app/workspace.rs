//! The document, and the file that it belongs to.

use std::path::{Path, PathBuf};

use super::language::tr;
use super::messages::file_name;
use crate::puzzle::Puzzle;
use crate::puzzle::document::Document;
use crate::rules::{Board, Cell};
use crate::store::recovery::Work;
use crate::store::{Link, Stamp};

const NEW_SIDE: usize = 8;

pub struct Workspace {
    pub document: Document,
    /// Where Save writes.
    pub link: Option<Link>,
    /// The file in another format that the board came from. It is never written.
    pub origin: Option<PathBuf>,
    /// The work was left by an earlier run, and the person has not yet said to keep it.
    pub is_recovered: bool,
}

impl Workspace {
    fn new(document: Document) -> Self {
        Self { document, link: None, origin: None, is_recovered: false }
    }

    pub fn blank_puzzle() -> Puzzle {
        Puzzle::new(Board::empty(NEW_SIDE))
    }

    pub fn blank() -> Self {
        Self::new(Document::new(Self::blank_puzzle()))
    }

    pub fn copy_of(puzzle: Puzzle) -> Self {
        Self::new(Document::unsaved(Puzzle { game: Default::default(), ..puzzle }))
    }

    /// A puzzle from `path`, which is a puzzle file if there is a stamp.
    pub fn read(puzzle: Puzzle, path: PathBuf, stamp: Option<Stamp>) -> Self {
        let unlinked = Self::new(Document::new(puzzle));
        match stamp {
            Some(stamp) => Self { link: Some(Link { path, stamp }), ..unlinked },
            None => Self { origin: Some(path), ..unlinked },
        }
    }

    pub fn recovered(work: Work) -> Self {
        let Work { puzzle, link, origin } = work;
        Self { document: Document::unsaved(puzzle), link, origin, is_recovered: true }
    }

    pub fn unsaved(&self) -> Option<Work> {
        self.document.is_modified().then(|| Work {
            puzzle: self.document.puzzle().clone(),
            link: self.link.clone(),
            origin: self.origin.clone(),
        })
    }

    pub fn file(&self) -> Option<&Path> {
        self.link.as_ref().map(|link| &*link.path).or(self.origin.as_deref())
    }

    pub fn has_blocks(&self) -> bool {
        self.document.puzzle().board.cells().any(|(_, cell)| cell != Cell::Empty)
    }

    fn title(&self) -> Option<String> {
        Some(self.document.puzzle().title.trim().to_owned()).filter(|title| !title.is_empty())
    }

    pub fn name(&self) -> String {
        self.title().or_else(|| self.file().map(file_name)).unwrap_or_else(|| tr!("untitled"))
    }

    pub fn window_title(&self) -> String {
        self.file().map_or_else(|| self.name(), file_name)
            + if self.document.is_modified() { "*" } else { "" }
    }

    /// The name to suggest for a new file, without an extension.
    pub fn stem(&self) -> String {
        self.file()
            .and_then(Path::file_stem)
            .map_or_else(|| self.name(), |stem| stem.to_string_lossy().into())
    }

    /// Under this key the game in progress outlives the window. A save changes the key, and the
    /// file's own game takes over. While there are edits, the recovery file holds the game.
    pub fn game_key(&self) -> Option<String> {
        let path = self.file().filter(|_| !self.document.is_modified())?;
        let version = self.link.as_ref().map_or_else(
            || self.document.puzzle().board.to_string(),
            |link| link.stamp.0.to_string(),
        );
        Some(format!(
            "file/{:016x}",
            Stamp::of(format!("{}\n{version}", path.display()).as_bytes()).0
        ))
    }
}
