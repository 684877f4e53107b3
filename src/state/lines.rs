//! A whole game as Analysis and Design show it: its moves, and the plan behind them.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::puzzle::{Aim, Game, Solution};
use crate::rules::{Board, Group, Pos};

/// How many of a line's groups a person can choose to see.
const GREAT_GROUPS: usize = 3;

/// A line, seen from the position after its first `from` moves.
pub struct ShownLine {
    pub solution: Solution,
    pub game: Arc<Game>,
    pub from: usize,
    /// The indexes of the moves that the rest of the line works toward, the greatest first. With an
    /// objective, that is only the winning move.
    pub great_moves: Vec<usize>,
    /// Whether it is the line that the designer intends.
    pub is_pinned: bool,
    blocks: [OnceCell<Vec<Pos>>; GREAT_GROUPS],
}

impl ShownLine {
    pub fn new(solution: Solution, game: Arc<Game>, from: usize) -> Self {
        let mut great_moves = Vec::from_iter(from..game.played());
        if solution.is_miss() {
            great_moves.clear();
        } else if solution.is_win() {
            great_moves = Vec::from_iter(great_moves.pop());
        } else {
            great_moves.sort_by_key(|&index| std::cmp::Reverse(game.rounds()[index].points()));
            great_moves.truncate(GREAT_GROUPS);
        }
        Self { solution, game, from, great_moves, is_pinned: false, blocks: Default::default() }
    }

    /// A line from the start, of which nothing is proved.
    pub fn replay(start: &Board, aim: Aim, moves: &[Pos]) -> Self {
        let game = aim.replay(start.clone(), moves);
        Self::new(Solution::of(&game, aim), game.into(), 0)
    }

    pub fn group(&self, index: usize) -> &Group {
        self.game.rounds()[index].group()
    }

    /// The group that it takes next, unless it is over.
    pub fn next_group(&self) -> Option<&Group> {
        Some(self.game.rounds().get(self.from)?.group())
    }

    /// The great move of this rank, or else the greatest.
    pub fn plan(&self, rank: usize) -> Option<Plan<'_>> {
        let rank = if rank < self.great_moves.len() { rank } else { 0 };
        let index = *self.great_moves.get(rank)?;
        let blocks = self.blocks[rank].get_or_init(|| self.game.blocks_of_round(index, self.from));
        Some(Plan { index, group: self.group(index), blocks })
    }
}

/// A group that a line takes later.
pub struct Plan<'a> {
    /// The index of the move that takes it.
    pub index: usize,
    pub group: &'a Group,
    /// Where its blocks are now, in reading order.
    pub blocks: &'a [Pos],
}

/// Which line's moves are listed, and which of its great groups is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineChoice {
    pub line: usize,
    pub group: usize,
}
