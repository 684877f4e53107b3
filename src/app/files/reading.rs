//! Reading a file or a pasted text, off the window's thread.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::app::language::tr;
use crate::app::messages;
use crate::app::notices::{Notices, Tone};
use crate::format::{self, ReadError};
use crate::solver::classic_scores;
use crate::store::settings::Screen;
use crate::store::{self, FileError, Opened};

pub enum Reading {
    Text(Box<Text>),
    Folder(PathBuf),
    Failed(Failure),
}

pub struct Text {
    /// `None` if it was pasted.
    pub path: Option<PathBuf>,
    pub opened: Opened,
    /// Classic's score on each board.
    pub classic: Vec<u32>,
    /// Where to show it.
    pub screen: Screen,
}

/// Worded only on the window's thread, which knows the language.
pub enum Failure {
    File(FileError),
    Paste(ReadError),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(error) => f.write_str(&messages::file_error(error)),
            Self::Paste(error) => {
                write!(f, "{}\n{}", tr!("pasted-text"), messages::read_error(error))
            }
        }
    }
}

impl Reading {
    fn text(path: Option<PathBuf>, opened: Opened, screen: Screen) -> Self {
        let classic =
            classic_scores(opened.contents.entries.iter().map(|entry| &entry.puzzle.board));
        Self::Text(Box::new(Text { path, opened, classic, screen }))
    }

    pub fn of_file(path: &Path) -> Self {
        // Paths are remembered for starts in other folders.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        if path.is_dir() {
            return Self::Folder(path);
        }
        store::open(&path).map_or_else(
            |error| Self::Failed(Failure::File(error)),
            |opened| Self::text(Some(path), opened, Screen::Play),
        )
    }

    pub fn of_paste(text: &str, screen: Screen) -> Self {
        let screen = if screen == Screen::Design { screen } else { Screen::Play };
        match format::read(text.as_bytes()) {
            Ok(contents) => Self::text(None, Opened { contents, stamp: None }, screen),
            Err(error) => Self::Failed(Failure::Paste(error)),
        }
    }
}

impl Text {
    /// Posts the text's warnings, and the answer that it states for one board.
    pub fn tell(&self, index: usize, notices: &mut Notices) {
        let contents = &self.opened.contents;
        for warning in &contents.warnings {
            notices.post(Tone::Warning, messages::warning(warning));
        }
        if let Some(stated) = contents.entries[index].stated_answer {
            let tone = if stated == self.classic[index] { Tone::Info } else { Tone::Warning };
            notices.post(tone, messages::stated_answer(stated, self.classic[index]));
        }
    }
}
