//! Everything that a person can ask the window to do.

mod buttons;
mod table;

pub use self::buttons::{Commands, Status};
pub use self::table::shortcut_text;
use crate::puzzle::Symmetry;
use crate::rules::{Cell, Color};
use crate::store::settings::{Language, Screen, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    File(FileCommand),
    Show(Screen),
    /// Between Design and Play.
    Switch,
    /// Edits in Design, rounds in Play.
    Undo,
    Redo,
    CopyAs(TextForm),
    /// A new document from the bundled puzzle, or from the position, that Play shows.
    DesignCopy,
    DesignFromPosition,
    Cursor(Direction),
    /// Paints at the cursor, or plays the group there.
    Activate,
    Dismiss,
    View(ViewCommand),
    Design(DesignCommand),
    Play(PlayCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileCommand {
    New,
    Open,
    OpenFolder,
    Save,
    SaveAs,
    Export(Export),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Export {
    Sharing,
    Text(TextForm),
    Png,
    Gif,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextForm {
    Judge,
    Compact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewCommand {
    Theme(Theme),
    Language(Language),
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Motion,
    Rules,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Pencil,
    Fill,
    Line,
    Rectangle,
    Select,
    Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DesignCommand {
    Brush(Cell),
    Tool(Tool),
    Mirror(Symmetry),
    NextMirror,
    Grow,
    Shrink,
    Rotate,
    FlipLeftRight,
    FlipTopBottom,
    /// The brush's color with this one.
    Swap(Color),
    Settle,
    Clear,
    SelectAll,
    Cut,
    Copy,
    Paste,
    Delete,
    Generator,
    SetGoals,
    RemoveGoals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayCommand {
    Step,
    Run,
    Finish,
    UseClassic,
    UseBest,
    StopThinking,
    Hint,
    Restart,
    Next,
    Explain,
    Review,
    PhaseBack,
    PhaseForward,
    Numbers,
}
