//! What each of Design's commands does, and when it can be used.

use std::collections::BTreeSet;

use super::all_goals::{AllGoals, takes_goals};
use super::canvas::Canvas;
use super::gallery::Wishes;
use super::{Design, DesignAction, MIRRORS, Tab};
use crate::puzzle::tools::{self, Area, Clip, Transform};
use crate::puzzle::{Puzzle, Symmetry};
use crate::rules::{Board, Cell, MAX_SIDE, Pos};
use crate::state::action::Action;
use crate::state::command::{BoardCommand, DesignCommand, PackCommand, Status, TextForm, Tool};
use crate::state::context::Context;
use crate::state::document::Document;
use crate::state::effect::Effect;

impl Design {
    pub fn can(&self, command: BoardCommand, document: &Document) -> bool {
        match command {
            BoardCommand::Undo => document.history.can_undo(),
            BoardCommand::Redo => document.history.can_redo(),
            BoardCommand::Cursor(_) | BoardCommand::Activate | BoardCommand::Dismiss => true,
        }
    }

    pub fn status(&self, command: DesignCommand, document: &Document) -> Status {
        let (puzzle, draft) = (document.puzzle(), document.draft());
        let (selected, count) = (draft.selected(), draft.puzzles().len());
        match command {
            DesignCommand::Brush(cell) => Status::chosen(cell == self.canvas.brush),
            DesignCommand::Tool(tool) => Status::chosen(tool == self.canvas.tool),
            DesignCommand::Mirror(mirror) => Status::chosen(mirror == self.canvas.mirror),
            DesignCommand::Grow => Status::when(puzzle.board.side() < MAX_SIDE),
            DesignCommand::Shrink => Status::when(puzzle.board.side() > 1),
            DesignCommand::Swap(other) => {
                Status::when(matches!(self.canvas.brush, Cell::Color(own) if own != other))
            }
            DesignCommand::Cut | DesignCommand::Delete => {
                Status::when(self.canvas.selection.is_some())
            }
            DesignCommand::SetGoals => Status::when(
                self.analysis.counted(puzzle).is_some_and(|study| study.goals.is_some()),
            ),
            DesignCommand::UnpinLine => Status::when(!puzzle.intended.is_empty()),
            DesignCommand::SearchLonger => Status::when(self.analysis.can_search_longer(puzzle)),
            DesignCommand::Pack(PackCommand::SortByDifficulty) => {
                Status::when(count > 1 && self.overview.is_whole())
            }
            DesignCommand::RemoveGoals => Status::when(puzzle.goals.is_some()),
            DesignCommand::Pack(PackCommand::Remove) => Status::when(count > 1),
            DesignCommand::Pack(PackCommand::Previous | PackCommand::MoveEarlier) => {
                Status::when(selected > 0)
            }
            DesignCommand::Pack(PackCommand::Next | PackCommand::MoveLater) => {
                Status::when(selected + 1 < count)
            }
            DesignCommand::Pack(PackCommand::SetAllGoals) => {
                Status::when(draft.puzzles().iter().any(|puzzle| takes_goals(puzzle)))
            }
            DesignCommand::Pack(PackCommand::Add | PackCommand::Duplicate)
            | DesignCommand::LockAll
            | DesignCommand::Make
            | DesignCommand::NextMirror
            | DesignCommand::Rotate
            | DesignCommand::FlipLeftRight
            | DesignCommand::FlipTopBottom
            | DesignCommand::Settle
            | DesignCommand::Clear
            | DesignCommand::SelectAll
            | DesignCommand::Copy
            | DesignCommand::Paste => Status::when(true),
        }
    }

    pub fn board_command(&mut self, command: BoardCommand, document: &mut Document) {
        let (board, selected) = (&document.puzzle().board, document.draft().selected());
        match command {
            BoardCommand::Dismiss => {
                self.canvas.cancel();
                self.all_goals.stop();
            }
            BoardCommand::Undo | BoardCommand::Redo => {
                self.canvas.cancel();
                if command == BoardCommand::Undo {
                    document.history.undo()
                } else {
                    document.history.redo()
                }
                if document.draft().selected() != selected {
                    self.leave_puzzle();
                }
            }
            BoardCommand::Cursor(direction) => {
                self.canvas.drag_to(self.cursor.step(direction, board.side()))
            }
            BoardCommand::Activate => {
                let pos = self.cursor.wake(board.side());
                document.edit(|puzzle| self.canvas.activate(puzzle, pos));
            }
        }
    }

    pub fn command(
        &mut self,
        command: DesignCommand,
        document: &mut Document,
        context: &mut Context,
    ) {
        let (canvas, puzzle) = (&mut self.canvas, document.puzzle().clone());
        let board = &puzzle.board;
        let mut transform = |canvas: &mut Canvas, transform: Transform| {
            canvas.cancel();
            document.history.transform(transform);
        };
        match command {
            DesignCommand::Grow | DesignCommand::Shrink => {
                let grows = command == DesignCommand::Grow;
                canvas.cancel();
                document.history.end_gesture();
                document.history.resize(if grows { board.side() + 1 } else { board.side() - 1 });
                document.history.end_gesture();
            }
            DesignCommand::Rotate => transform(canvas, Transform::Rotate),
            DesignCommand::FlipLeftRight => transform(canvas, Transform::FlipLeftRight),
            DesignCommand::FlipTopBottom => transform(canvas, Transform::FlipTopBottom),
            DesignCommand::Settle => transform(canvas, Transform::Settle),
            DesignCommand::Clear => transform(canvas, Transform::Clear),
            DesignCommand::Swap(other) => {
                if let Cell::Color(own) = canvas.brush {
                    transform(canvas, Transform::Swap(own, other));
                }
            }
            DesignCommand::Brush(cell) => {
                canvas.brush = cell;
                if matches!(canvas.tool, Tool::Select | Tool::Pick | Tool::Lock) {
                    self.command(DesignCommand::Tool(Tool::Pencil), document, context);
                }
            }
            DesignCommand::Tool(tool) => {
                canvas.cancel();
                canvas.tool = tool;
            }
            DesignCommand::Mirror(mirror) => canvas.mirror = mirror,
            DesignCommand::NextMirror => {
                canvas.mirror = MIRRORS
                    .into_iter()
                    .skip_while(|&other| other != canvas.mirror)
                    .nth(1)
                    .unwrap_or_default();
            }
            DesignCommand::SelectAll => {
                canvas.cancel();
                (canvas.tool, canvas.selection) = (Tool::Select, Some(Area::whole(board)));
            }
            DesignCommand::Copy => {
                self.copied = canvas.selection.map(|area| area.copy(board));
                context.ask(Action::Copy(
                    self.copied.as_ref().map_or_else(|| TextForm::Judge.text(board), Clip::to_text),
                ));
            }
            DesignCommand::Cut => {
                self.command(DesignCommand::Copy, document, context);
                self.command(DesignCommand::Delete, document, context);
            }
            DesignCommand::Paste => context.effects.push(Effect::ReadClipboard),
            DesignCommand::Delete => {
                let cells = canvas.selection.into_iter().flat_map(Area::cells);
                document.edit(|puzzle| {
                    tools::paint(&mut puzzle.board, cells, Cell::Empty, Symmetry::None)
                });
            }
            DesignCommand::Make if self.tab == Tab::Make => {
                let Wishes { rules, seed, .. } = self.gallery.wishes.clone();
                let from_nothing = self.gallery.is_from_nothing();
                let wishes = Wishes { rules, seed: seed.wrapping_add(1), from_nothing };
                self.gallery.renew(&puzzle, wishes, context);
            }
            DesignCommand::Make => self.tab = Tab::Make,
            DesignCommand::LockAll => document.edit(|puzzle| {
                let blocks = blocks_of(&puzzle.board);
                let is_done = blocks.is_subset(&puzzle.locked);
                puzzle.locked = if is_done { BTreeSet::new() } else { &puzzle.locked | &blocks };
            }),
            DesignCommand::UnpinLine => document.edit(|puzzle| puzzle.intended.clear()),
            DesignCommand::SearchLonger => self.analysis.search_longer(&puzzle, context),
            DesignCommand::SetGoals => {
                if let Some(study) = self.analysis.counted(&puzzle) {
                    document.edit(|puzzle| {
                        puzzle.goals = study.goals.map(|fair| fair.goals);
                        *puzzle = puzzle.improved_by(&study.census.best);
                    });
                }
            }
            DesignCommand::RemoveGoals => document.edit(|puzzle| puzzle.goals = None),
            DesignCommand::Pack(command) => self.pack_command(command, document, context),
        }
    }

    fn pack_command(
        &mut self,
        command: PackCommand,
        document: &mut Document,
        context: &mut Context,
    ) {
        let (selected, puzzle) = (document.draft().selected(), document.puzzle().clone());
        match command {
            PackCommand::Add => {
                // The next puzzle of a pack is most often like the last.
                let blank = Puzzle::new(Board::empty(puzzle.board.side()));
                let blank = Puzzle {
                    aim: puzzle.aim,
                    author: context.profile.settings.author.clone(),
                    ..blank
                };
                self.insert(selected + 1, vec![blank.into()], document, context);
            }
            PackCommand::Duplicate => {
                self.insert(selected + 1, vec![puzzle], document, context);
            }
            PackCommand::Remove => {
                self.leave_puzzle();
                document.history.change(|draft| draft.remove());
            }
            PackCommand::Previous => {
                self.run(DesignAction::Select(selected - 1), document, context)
            }
            PackCommand::Next => self.run(DesignAction::Select(selected + 1), document, context),
            PackCommand::MoveEarlier => {
                self.run(DesignAction::MoveTo(selected - 1), document, context)
            }
            PackCommand::MoveLater => {
                self.run(DesignAction::MoveTo(selected + 1), document, context)
            }
            PackCommand::SortByDifficulty => {
                // A puzzle with no solution has no rating, and goes last.
                let rating = |puzzle: &Puzzle| self.overview.figures(puzzle)?.rating;
                let points = |puzzle: &Puzzle| rating(puzzle).map_or(u8::MAX, |it| it.points);
                document.history.change(|draft| draft.sort_by_key(points));
            }
            PackCommand::SetAllGoals if self.all_goals.is_running() => self.all_goals.stop(),
            PackCommand::SetAllGoals => {
                self.all_goals = AllGoals::start(document.draft(), false, context)
            }
        }
    }
}

fn blocks_of(board: &Board) -> BTreeSet<Pos> {
    board.positions().filter(|&pos| board[pos] != Cell::Empty).collect()
}
