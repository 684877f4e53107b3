//! Everything that can happen to the state.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::check::CheckAction;
use super::command::Command;
use super::design::DesignAction;
use super::files::FilesAction;
use super::job::JobMessage;
use super::library::collection::Collection;
use super::library::supply::PuzzleRequest;
use super::navigation::active::ActivePuzzle;
use super::notices::Tone;
use super::play::commands::PlayAction;
use super::preferences::Setting;
use super::puzzles::PuzzlesAction;
use crate::puzzle::Puzzle;
use crate::rules::Board;
use crate::store::data_folder::WriteReport;
use crate::store::places::{Origin, Screen};

/// A request from a key, a widget or the host, with all the data that is needed to carry it out.
pub enum Action {
    /// Time has passed. `now` counts from the start, and `today` is the day since 1970.
    Tick {
        now: Duration,
        today: i64,
    },
    /// Says whether the window is minimized or covered.
    Hidden(bool),
    Job(JobMessage),
    /// The host has written to the data folder, or has tried to.
    Written(WriteReport),
    Notify(Tone, String),
    /// Closes the notice with this text, and carries out the action of its button if it has one.
    CloseNotice(String),
    /// Shows or hides the keyboard's cursor on the board.
    ShowCursor(bool),
    Command(Command),
    Paste(String),
    Copy(String),
    /// Opens a file or a folder. If it becomes the document, the app turns to this screen.
    Open(PathBuf, Screen),
    /// The document has been replaced, and this screen is to show the new one.
    DocumentReplaced(Screen),
    /// The document's file has been read again.
    DocumentReloaded,
    /// Opens the puzzle that is being played in Design.
    DesignPlayed,
    /// The attempt to reopen the last run's document has ended, whether or not it succeeded.
    DocumentRestored,
    Start(ActivePuzzle),
    /// Starts a generated puzzle as soon as it is made.
    StartWhenMade(PuzzleRequest),
    /// Plays a board with Explain open.
    Explain(Board),
    Browse(Origin),
    /// Shows a collection that was just read.
    ShowCollection(Box<Collection>),
    /// Adds these puzzles to the pack in Design, or starts a pack with them.
    AddToPack(Vec<Arc<Puzzle>>),
    Share(Arc<Puzzle>),
    /// Opens Share for the document, whatever the screen shows by now.
    ShareDocument,
    Set(Setting),
    Files(FilesAction),
    Puzzles(PuzzlesAction),
    Design(DesignAction),
    Play(PlayAction),
    Check(CheckAction),
    /// Everything has been written, so the window may close.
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
