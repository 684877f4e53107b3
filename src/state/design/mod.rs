//! The editor: its tools, and what its commands do to the document.

pub mod all_goals;
pub mod analysis;
pub mod canvas;
pub mod commands;
pub mod details;
pub mod gallery;
pub mod overview;

use std::sync::Arc;

use self::all_goals::AllGoals;
use self::analysis::LiveAnalysis;
use self::canvas::Canvas;
use self::details::{Field, Part};
use self::gallery::{Gallery, Wishes};
use self::overview::Overview;
use super::command::Tool;
use super::context::Context;
use super::cursor::Cursor;
use super::document::Document;
use super::messages;
use super::notices::Tone;
use crate::format::{Cause, MAX_PACK_PUZZLES};
use crate::language::tr;
use crate::puzzle::history::Gesture;
use crate::puzzle::tools::Clip;
use crate::puzzle::{Aim, Goals, Puzzle, Symmetry};
use crate::rules::{Board, Cell, Color, Pos};

pub const MIRRORS: [Symmetry; 4] = Symmetry::ALL;
pub const BRUSHES: [Cell; 10] = {
    let [a, b, c, d, e, f, g] = Color::ALL;
    use Cell::{Black, Color as Colored, Empty, Rainbow};
    [
        Colored(a),
        Colored(b),
        Colored(c),
        Colored(d),
        Colored(e),
        Colored(f),
        Colored(g),
        Rainbow,
        Black,
        Empty,
    ]
};

/// An action of the editor. Those that edit apply to the selected puzzle.
pub enum DesignAction {
    SetBoard(Board),
    Replace(Arc<Puzzle>),
    SetAim(Aim),
    /// Makes these moves the intended line.
    Pin(Vec<Pos>),
    /// Changes what the gallery's cards are to be like.
    Wish(Wishes),
    /// Takes the gallery's card with this index.
    TakeCard(usize),
    /// A stroke with the pointer is a `Press`, any number of `DragTo`, and a `Release`.
    Press {
        pos: Pos,
        erases: bool,
    },
    DragTo(Pos),
    Release,
    Tab(Tab),
    /// A run of `Resize`, `Type` or `TypeGoals` is one undo step, which lasts until `EndGesture`.
    Resize(usize),
    Type(Field, String),
    TypeGoals(Option<Goals>),
    EndGesture,
    Select(usize),
    MoveTo(usize),
    /// Adds a puzzle to the pack, after the selected one.
    InsertNext(Arc<Puzzle>),
    Append(Vec<Arc<Puzzle>>),
    /// Sets all goals, and then opens Share again.
    SetGoalsForSharing,
}

#[derive(Default)]
pub struct Design {
    pub canvas: Canvas,
    pub cursor: Cursor,
    /// The cells that were last copied here. Without this, a square of them would paste as a whole
    /// board.
    copied: Option<Clip>,
    pub tab: Tab,
    pub analysis: LiveAnalysis,
    pub gallery: Gallery,
    pub overview: Overview,
    pub all_goals: AllGoals,
}

impl Design {
    /// Ends what is under way on the board, as the screen is about to change. The gallery stays, so
    /// that its boards can be tested one after another.
    pub fn leave(&mut self) {
        self.canvas.cancel();
        self.analysis = LiveAnalysis::default();
        self.overview.pause();
    }

    /// Ends all that was started for the selected puzzle.
    fn leave_puzzle(&mut self) {
        self.leave();
        self.gallery = Gallery::default();
    }

    /// Ends all that was started for the last document.
    pub fn forget_document(&mut self) {
        self.leave_puzzle();
        self.all_goals = AllGoals::default();
        self.overview = Overview::default();
        self.tab = Tab::Solutions;
    }

    /// Goals go on being set while another screen is shown.
    pub fn poll(&mut self, document: &mut Document, context: &mut Context) {
        self.all_goals.poll(document, context);
    }

    pub fn update(&mut self, document: &Document, context: &mut Context) {
        self.cursor.fit(document.puzzle().board.side());
        self.analysis.follow(document.puzzle(), context);
        if self.tab == Tab::Make {
            self.gallery.follow(document.puzzle(), context);
        } else {
            self.gallery.pause();
        }
        if document.draft().is_pack() {
            let selected = self.analysis.counted(document.puzzle());
            self.overview.follow(document.draft(), selected, context);
        }
    }

    /// Starts placing `text` as a part of a board. It returns false if the text should be read as a
    /// whole board.
    pub fn paste(&mut self, text: &str, document: &Document) -> bool {
        let is_part = |clip: &Clip| self.copied.as_ref() == Some(clip) || clip.is_oblong();
        let Some(clip) = Clip::from_text(text).filter(is_part) else { return false };
        self.canvas.tool = Tool::Select;
        self.canvas.place(clip, self.cursor.wake(document.puzzle().board.side()));
        true
    }

    pub fn run(&mut self, action: DesignAction, document: &mut Document, context: &mut Context) {
        let history = &mut document.history;
        match action {
            DesignAction::SetBoard(board) => {
                history.change(|draft| draft.redraw(|puzzle| puzzle.board = board));
            }
            DesignAction::Replace(puzzle) => {
                self.leave_puzzle();
                history
                    .change(|draft| draft.replace(draft.selected(), Arc::unwrap_or_clone(puzzle)));
            }
            DesignAction::SetAim(aim) => document.edit(|puzzle| {
                puzzle.aim = aim;
                if aim.objective.is_some() {
                    puzzle.goals = None;
                }
            }),
            DesignAction::Pin(line) => document.edit(|puzzle| {
                puzzle.intended = line;
                puzzle.crop_intent();
            }),
            DesignAction::Wish(wishes) => self.gallery.renew(document.puzzle(), wishes, context),
            DesignAction::TakeCard(index) => self.take_card(index, document),
            DesignAction::Press { pos, erases } => {
                self.canvas.press(document.puzzle(), pos, erases)
            }
            DesignAction::DragTo(pos) => self.canvas.drag_to(pos),
            DesignAction::Release => document.edit(|puzzle| self.canvas.release(puzzle)),
            DesignAction::Tab(tab) => self.tab = tab,
            DesignAction::Resize(side) => history.resize(side),
            DesignAction::Type(field, text) => {
                if field.part == Part::Author {
                    context.profile.settings.author.clone_from(&text);
                }
                history.continue_gesture(Gesture::Typing(field.part.name()), |draft| {
                    field.set(draft, text)
                });
            }
            DesignAction::TypeGoals(goals) => {
                history.continue_gesture(Gesture::Goals, |draft| {
                    draft.edit(|puzzle| puzzle.goals = goals)
                });
            }
            DesignAction::SetGoalsForSharing => {
                self.all_goals = AllGoals::start(history.draft(), true, context)
            }
            DesignAction::EndGesture => history.end_gesture(),
            DesignAction::Select(index) if index == history.draft().selected() => {}
            DesignAction::Select(index) => {
                self.leave_puzzle();
                history.select(index);
            }
            DesignAction::MoveTo(index) => history.change(|draft| draft.move_to(index)),
            DesignAction::InsertNext(puzzle) => {
                self.insert(document.draft().selected() + 1, vec![puzzle], document, context);
            }
            DesignAction::Append(puzzles) => {
                let count = puzzles.len();
                if self.insert(usize::MAX, puzzles, document, context) {
                    context.notices.post(
                        Tone::Info,
                        tr!("added-to-pack", count = count, name = document.name()),
                    );
                }
            }
        }
    }

    /// Replaces the puzzle in one undo step. The title, the author and the notes stay.
    fn take_card(&mut self, index: usize, document: &mut Document) {
        if let Some(card) = self.gallery.cards().get(index) {
            let Puzzle { title, author, notes, .. } = Puzzle::clone(document.puzzle());
            let puzzle = Puzzle { title, author, notes, ..card.puzzle.clone() };
            document.history.change(|draft| draft.replace(draft.selected(), puzzle));
        }
    }

    /// Inserts the puzzles, and returns false if the pack has no room for them.
    fn insert(
        &mut self,
        index: usize,
        puzzles: Vec<Arc<Puzzle>>,
        document: &mut Document,
        context: &mut Context,
    ) -> bool {
        let has_room = document.draft().puzzles().len() + puzzles.len() <= MAX_PACK_PUZZLES;
        if has_room {
            self.leave_puzzle();
            document.history.change(|draft| draft.insert(index, puzzles));
        } else {
            context.notices.post(Tone::Error, messages::cause(&Cause::TooManyPuzzles));
        }
        has_room
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Solutions,
    Make,
    About,
    /// The other half of About.
    Pack,
}
