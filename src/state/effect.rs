//! What the state asks its host to do.

use super::files::dialog::Dialog;
use super::job::Task;
use crate::rules::{Board, Round};
use crate::store::data_folder::Change;

pub type Effects = Vec<Effect>;

pub enum Effect {
    /// Run the task in the background, and bring back its messages as `Action::Job`.
    RunJob(Task),
    /// Write this to the app's data folder.
    Write(Change),
    /// Show the system's file dialog, and answer with `FilesAction::DialogClosed`.
    ChooseFile(Dialog),
    Copy(String),
    /// Answer with the clipboard's text as [`Action::Paste`].
    ReadClipboard,
    Sound(Cue),
    /// Show this move, and answer with `PlayAction::CameToRest` when the board is still.
    Animate(Box<MoveToAnimate>),
    /// Give the keyboard's focus to the first widget of the Puzzles page.
    FocusPage,
    /// Take the keyboard's focus from any text field.
    StopTyping,
    ToggleFullScreen,
    Close,
}

pub struct MoveToAnimate {
    pub before: Board,
    pub round: Round,
    /// How many rounds a second the animation must keep up with.
    pub speed: f32,
}

/// Something that happened and can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Pop {
        size: usize,
    },
    Land,
    Turn,
    /// The first, second or third star, counted from 0.
    Star(u8),
    Win,
    DeadEnd,
}
