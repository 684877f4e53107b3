//! A whole game under an aim, and Classic's.

use std::cmp::Reverse;

use crate::puzzle::Aim;
use crate::rules::{Board, Pos};
use crate::solver;

/// A game from its start until it is won, at its limit, or out of groups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Each move's reference block.
    pub moves: Vec<Pos>,
    /// What the moves score.
    pub score: u32,
    /// How many blocks it ends from the objective: 0 only for a win. `None` with no objective.
    pub shortfall: Option<usize>,
}

impl Line {
    /// Whether it meets an objective.
    pub fn is_win(&self) -> bool {
        self.shortfall == Some(0)
    }

    /// Whether it does better by the aim that both were played under: a higher score, a nearer
    /// miss, or a shorter win.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let merit = |line: &Self| match line.shortfall {
            None => (Reverse(0), Reverse(0), line.score),
            Some(0) => (Reverse(0), Reverse(line.moves.len()), 0),
            Some(blocks) => (Reverse(blocks), Reverse(0), 0),
        };
        merit(self) > merit(other)
    }

    /// The legal start of `moves`, finished by Classic.
    pub(super) fn following(board: &Board, aim: Aim, moves: &[Pos]) -> Self {
        let mut play = Play { board: board.clone(), aim, line: Self::default(), largest: 0 };
        play.go_on(moves);
        if !play.is_over() {
            play.go_on(&solver::classic(&play.board).moves);
        }
        if play.line.moves.is_empty() {
            // Only a move can win, even where there is nothing to clear.
            play.line.shortfall = aim.objective.map(|it| it.shortfall(board, 0).max(1));
        }
        play.line
    }
}

/// Classic's game on `board`, as far as `aim` lets it go.
pub fn classic(board: &Board, aim: Aim) -> Line {
    Line::following(board, aim, &[])
}

struct Play {
    board: Board,
    aim: Aim,
    line: Line,
    largest: usize,
}

impl Play {
    fn is_over(&self) -> bool {
        self.line.is_win() || self.aim.moves_left(self.line.moves.len()) == Some(0)
    }

    fn go_on(&mut self, moves: &[Pos]) {
        for &pos in moves {
            let Some(round) = self.board.play(pos).ok().filter(|_| !self.is_over()) else { return };
            self.board = round.after().clone();
            self.largest = self.largest.max(round.group().size());
            self.line.moves.push(round.group().reference());
            self.line.score += round.points();
            self.line.shortfall =
                self.aim.objective.map(|it| it.shortfall(&self.board, self.largest));
        }
    }
}
