//! The actions that have a name, and so can have a key, a button and a place in a menu.

use crate::language::Language;
use crate::puzzle::Symmetry;
use crate::rules::{Cell, Color};
use crate::store::places::Screen;
use crate::store::settings::Theme;

/// Declares enums whose values a test can list, so that it finds any command that the table of keys
/// lacks.
macro_rules! listed {
    ($($declaration:item)*) => {
        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[cfg_attr(test, derive(enum_iterator::Sequence))]
            $declaration
        )*
    };
}

listed! {
    pub enum Command {
        File(FileCommand),
        Show(Screen),
        /// Switches between Design and Play.
        Switch,
        Board(BoardCommand),
        CopyAs(TextForm),
        Share(Sharing),
        /// Starts a new document from the puzzle in Play. The next command uses the current
        /// position instead.
        DesignCopy,
        DesignFromPosition,
        AddToPack,
        /// Makes the moves that were played on the document's puzzle its intended line.
        PinLine,
        /// Goes to the puzzle after the one in Play.
        Next,
        Check,
        Help(HelpPage),
        View(ViewCommand),
        Design(DesignCommand),
        Play(PlayCommand),
    }

    /// A command that each screen carries out in its own way.
    pub enum BoardCommand {
        Undo,
        Redo,
        Cursor(Direction),
        /// Paints at the cursor, or plays the group there.
        Activate,
        Dismiss,
    }

    pub enum FileCommand {
        New,
        Open,
        OpenFolder,
        Save,
        SaveAs,
        /// Reads the document's file again, in a step that can be undone.
        Revert,
        Share,
        ExportText(TextForm),
        ChooseProgram,
        Quit,
    }


    pub enum Picture {
        Png,
        Gif,
    }

    pub enum TextForm {
        Judge,
        Compact,
    }

    pub enum Sharing {
        Puzzle,
        /// The puzzle together with the player's game, for a friend to beat.
        Challenge,
    }

    pub enum Direction {
        Up,
        Down,
        Left,
        Right,
    }

    pub enum HelpPage {
        Rules,
        Keys,
    }

    pub enum ViewCommand {
        Theme(Theme),
        Language(Language),
        ZoomIn,
        ZoomOut,
        ZoomReset,
        FullScreen,
        Motion,
        /// With `None`, the puzzle's aim decides.
        StillBoard(Option<bool>),
        Sound,
        Openings,
    }

    pub enum Tool {
        Pencil,
        Fill,
        Line,
        Rectangle,
        Select,
        Pick,
        Lock,
    }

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
        /// Swaps the brush's color with this one all over the board.
        Swap(Color),
        Settle,
        Clear,
        SelectAll,
        Cut,
        Copy,
        Paste,
        Delete,
        /// Locks every block, or unlocks everything if they are all locked.
        LockAll,
        /// Opens the gallery of puzzles around the drawing, or fills it with others.
        Make,
        UnpinLine,
        SearchLonger,
        SetGoals,
        RemoveGoals,
        Pack(PackCommand),
    }

    pub enum PackCommand {
        Add,
        Duplicate,
        Remove,
        Previous,
        Next,
        MoveEarlier,
        MoveLater,
        SortByDifficulty,
        SetAllGoals,
    }

    pub enum PlayCommand {
        Step,
        Run,
        Finish,
        UseClassic,
        UseBest,
        /// Stops Best's thinking, or has it go on.
        StopOrGoOn,
        Hint,
        ShowIdea,
        /// Starts or stops following the block at the cursor.
        Follow,
        /// Holds the preview of the group at the cursor, or lets it go.
        Hold,
        More,
        EnlargeTree,
        Restart,
        PreviousLine,
        NextLine,
        WatchRecord,
        WatchRival,
        ClassicSteps,
        Analysis,
        /// Switches Analysis on, and goes to the move that cost the most.
        FindMistake,
        PhaseBack,
        PhaseForward,
        Numbers,
    }
}

/// Whether a command can be used now, and how its button looks.
#[derive(Clone, Copy, Default)]
pub struct Status {
    pub enabled: bool,
    /// Whether a choice or a switch is on. It is `None` for other commands.
    pub selected: Option<bool>,
}

impl Status {
    pub fn when(enabled: bool) -> Self {
        Self { enabled, selected: None }
    }

    pub fn chosen(selected: bool) -> Self {
        Self { enabled: true, selected: Some(selected) }
    }
}

impl Command {
    /// Whether holding its key down repeats it. Nothing that makes a new move, skips or confirms does.
    pub fn may_repeat(self) -> bool {
        matches!(
            self,
            Self::Board(BoardCommand::Cursor(_) | BoardCommand::Undo | BoardCommand::Redo)
                | Self::View(ViewCommand::ZoomIn | ViewCommand::ZoomOut)
                | Self::Design(
                    DesignCommand::Grow
                        | DesignCommand::Shrink
                        | DesignCommand::Pack(PackCommand::Previous | PackCommand::Next)
                )
        )
    }

    /// Returns the screen that the command belongs to, or `None` if it works on every screen.
    pub fn screen(self) -> Option<Screen> {
        match self {
            Self::Design(_) | Self::View(ViewCommand::Openings) => Some(Screen::Design),
            Self::Play(_)
            | Self::Next
            | Self::AddToPack
            | Self::DesignCopy
            | Self::DesignFromPosition => Some(Screen::Play),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use enum_iterator::Sequence;

    use super::*;

    /// Lists a type from another module by its values.
    macro_rules! sequence {
        ($type:ty, $values:expr) => {
            impl Sequence for $type {
                const CARDINALITY: usize = $values.len();

                fn next(&self) -> Option<Self> {
                    $values.into_iter().skip_while(|value| value != self).nth(1)
                }

                fn previous(&self) -> Option<Self> {
                    $values.into_iter().take_while(|value| value != self).last()
                }

                fn first() -> Option<Self> {
                    $values.first().copied()
                }

                fn last() -> Option<Self> {
                    $values.last().copied()
                }
            }
        };
    }

    sequence!(Color, Color::ALL);
    sequence!(Cell, crate::state::design::BRUSHES);
    sequence!(Symmetry, crate::state::design::MIRRORS);
}
