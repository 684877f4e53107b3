//! The one way into the window's state.

use std::path::PathBuf;
use std::sync::Arc;

use super::check::CheckAction;
use super::command::Command;
use super::design::DesignAction;
use super::files::FilesAction;
use super::library::{Collection, Wanted};
use super::play::PlayAction;
use super::preferences::Setting;
use super::puzzles::PuzzlesAction;
use super::subject::Subject;
use crate::puzzle::Puzzle;
use crate::rules::Board;
use crate::store::settings::{Origin, Screen};

/// Something that a key, a widget or a finished job asks for. It carries all that it is about.
pub enum Action {
    Command(Command),
    Paste(String),
    Copy(String),
    /// Reads a file or a folder. Where it becomes the document, this screen shows it.
    Open(PathBuf, Screen),
    /// There is another document, for this screen to show.
    Adopted(Screen),
    /// The last run's document is back, as far as it ever will be.
    Restored,
    Start(Subject),
    /// Starts a generated puzzle as soon as it is made.
    Await(Wanted),
    /// Plays a board with Explain open.
    Explain(Board),
    Browse(Origin),
    /// Shows a collection that was just read.
    Receive(Box<Collection>),
    /// Adds to the pack in Design, or starts one.
    AddToPack(Vec<Arc<Puzzle>>),
    Share(Arc<Puzzle>),
    Set(Setting),
    Files(FilesAction),
    Puzzles(PuzzlesAction),
    Design(DesignAction),
    Play(PlayAction),
    Check(CheckAction),
    /// Everything is written, and the window may go.
    Close,
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),*) => {
        $(impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        })*
    };
}

wraps!(
    Command(Command),
    Set(Setting),
    Files(FilesAction),
    Puzzles(PuzzlesAction),
    Design(DesignAction),
    Play(PlayAction),
    Check(CheckAction)
);
