//! The questions that keep work from being lost, and their replies.

use std::path::PathBuf;

use super::export::ShownPuzzle;
use super::recovered::Recovery;
use super::saving::Save;
use super::share::Way;
use super::{AfterSaving, Purpose};
use crate::state::command::Picture;
use crate::store::saving::Loss;
use crate::store::versioned::ProfileError;

pub enum Question {
    Unsaved(AfterSaving),
    /// Another program has changed the file. This holds what to do after the save.
    ChangedOnDisk(Option<AfterSaving>),
    Replace(PathBuf, Purpose),
    Loss(Box<Save>, Loss),
    DiscardRecovered(Recovery),
    Picture(Picture, ShownPuzzle),
    /// Progress cannot be written, and the window is about to close.
    ProgressNotSaved(ProfileError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Save,
    SaveAs,
    GoAhead,
    Retry,
    Reload,
    Share(Way),
    SetGoals,
    /// The person wants to type the path instead of using the system's dialog.
    TypePath,
    /// The system's dialog was cancelled.
    NoPath,
    /// Turns to this puzzle of the pack.
    Puzzle(usize),
    Path(PathBuf),
    Cancel,
}
