//! What the tools do between a press and a release, for the pointer and the keyboard alike.

use std::collections::BTreeSet;

use crate::puzzle::tools::{self, Area, Clip};
use crate::puzzle::{Puzzle, Symmetry};
use crate::rules::{Board, Cell, Color, Pos};
use crate::state::command::Tool;

/// A use of a tool that is under way. The document changes only when it ends.
#[derive(Clone)]
enum Drag {
    Paint { tool: Tool, brush: Cell, path: Vec<Pos> },
    Lock { locks: bool, path: Vec<Pos> },
    Select { from: Pos, to: Pos },
    Move { area: Area, from: Pos, to: Pos },
    Place { clip: Clip, to: Pos },
}

#[derive(Clone)]
pub struct Canvas {
    pub brush: Cell,
    pub tool: Tool,
    pub mirror: Symmetry,
    pub selection: Option<Area>,
    drag: Option<Drag>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            brush: Cell::Color(Color::ALL[0]),
            tool: Tool::Pencil,
            mirror: Symmetry::None,
            selection: None,
            drag: None,
        }
    }
}

impl Canvas {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether pasted cells wait for a click.
    pub fn is_placing(&self) -> bool {
        matches!(self.drag, Some(Drag::Place { .. }))
    }

    pub fn cancel(&mut self) {
        (self.drag, self.selection) = (None, None);
    }

    pub fn place(&mut self, clip: Clip, to: Pos) {
        (self.drag, self.selection) = (Some(Drag::Place { clip, to }), None);
    }

    pub fn press(&mut self, Puzzle { board, locked, .. }: &Puzzle, pos: Pos, erases: bool) {
        let (tool, brush) = (self.tool, if erases { Cell::Empty } else { self.brush });
        if self.is_placing() {
            return self.drag_to(pos);
        }
        self.drag = match (tool, self.selection) {
            (Tool::Lock, _) => {
                Some(Drag::Lock { locks: !erases && !locked.contains(&pos), path: vec![pos] })
            }
            (Tool::Select | Tool::Pick, _) if erases => {
                Some(Drag::Paint { tool: Tool::Pencil, brush, path: vec![pos] })
            }
            (Tool::Select, Some(area)) if area.contains(pos) => {
                Some(Drag::Move { area, from: pos, to: pos })
            }
            (Tool::Select, _) => Some(Drag::Select { from: pos, to: pos }),
            (Tool::Pick, _) => {
                (self.brush, self.tool) = (board.get(pos).unwrap_or(brush), Tool::Pencil);
                None
            }
            _ => Some(Drag::Paint { tool, brush, path: vec![pos] }),
        };
    }

    pub fn drag_to(&mut self, pos: Pos) {
        match &mut self.drag {
            Some(Drag::Paint { path, .. } | Drag::Lock { path, .. }) => {
                path.push(pos);
                path.dedup();
            }
            Some(Drag::Select { to, .. } | Drag::Move { to, .. } | Drag::Place { to, .. }) => {
                *to = pos
            }
            None => {}
        }
    }

    /// The board and the selection as they would be if the drag ended now.
    pub fn outcome(&self, before: &Board) -> (Board, Option<Area>) {
        let mut board = before.clone();
        let selection = match &self.drag {
            None | Some(Drag::Lock { .. }) => self.selection,
            Some(Drag::Paint { tool, brush, path }) => {
                let (from, to) = (path[0], path[path.len() - 1]);
                let cells = match tool {
                    Tool::Fill => tools::fill(before, to),
                    Tool::Line => tools::line(from, to),
                    Tool::Rectangle => Area::spanning(from, to).cells().collect(),
                    _ => joined(path).collect(),
                };
                tools::paint(&mut board, cells, *brush, self.mirror);
                None
            }
            Some(Drag::Select { from, to }) => Some(Area::spanning(*from, *to)),
            Some(Drag::Move { area, from, to }) => {
                let moved = area.shifted(offset(*from, *to), board.side());
                tools::paint(&mut board, area.cells(), Cell::Empty, Symmetry::None);
                area.copy(before).paste(&mut board, moved.first);
                Some(moved)
            }
            Some(Drag::Place { clip, to }) => {
                let area = clip.area(*to).shifted((0, 0), board.side());
                clip.paste(&mut board, area.first);
                Some(area)
            }
        };
        let last = Area::whole(&board).last;
        let within = |area: Area| Area {
            last: Pos::new(area.last.row.min(last.row), area.last.col.min(last.col)),
            ..area
        };
        (board, selection.filter(|area| area.first.row.max(area.first.col) <= last.row).map(within))
    }

    /// The locks as they would be if the drag ended now. Cells that are moved take theirs along.
    pub fn locks(&self, Puzzle { board, locked, .. }: &Puzzle) -> BTreeSet<Pos> {
        match &self.drag {
            Some(Drag::Lock { locks, path }) => {
                let on_board = joined(path).filter(|&pos| board.get(pos).is_some());
                let cells =
                    on_board.flat_map(|pos| self.mirror.images(pos, board.side())).collect();
                if *locks { locked | &cells } else { locked - &cells }
            }
            Some(Drag::Move { area, from, to }) => {
                let moved = area.shifted(offset(*from, *to), board.side());
                let staying =
                    locked.iter().filter(|&&it| !area.contains(it) && !moved.contains(it));
                let carried =
                    area.cells().zip(moved.cells()).filter(|(old, _)| locked.contains(old));
                staying.copied().chain(carried.map(|(_, new)| new)).collect()
            }
            _ => locked.clone(),
        }
    }

    pub fn release(&mut self, puzzle: &mut Puzzle) {
        puzzle.locked = self.locks(puzzle);
        (puzzle.board, self.selection) = self.outcome(&puzzle.board);
        self.drag = None;
    }

    /// Handles Enter. The pencil, the fill and the lock act at once. With other tools, one press
    /// starts a drag and the next ends it.
    pub fn activate(&mut self, puzzle: &mut Puzzle, pos: Pos) {
        let acts_at_once = matches!(self.tool, Tool::Pencil | Tool::Fill | Tool::Lock);
        let ends = self.is_dragging() || acts_at_once;
        if self.is_dragging() {
            self.drag_to(pos)
        } else {
            self.press(puzzle, pos, false)
        }
        if ends {
            self.release(puzzle);
        }
    }

    /// What a click at `pos` would make of the board.
    pub fn preview(&self, puzzle: &Puzzle, pos: Pos) -> Board {
        let mut trial = self.clone();
        trial.press(puzzle, pos, false);
        trial.outcome(&puzzle.board).0
    }
}

/// A fast drag skips cells, so its points are joined.
fn joined(path: &[Pos]) -> impl Iterator<Item = Pos> {
    path.windows(2).flat_map(|pair| tools::line(pair[0], pair[1])).chain(path.first().copied())
}

fn offset(from: Pos, to: Pos) -> (isize, isize) {
    (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
}
