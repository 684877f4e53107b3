//! A whole game, right or mistaken, in a form that can be compared and drawn.

use crate::rules::{Board, Phase, Pos};

/// A game from a board to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The board that it starts from.
    pub start: Board,
    /// Its rounds, in order.
    pub rounds: Vec<PlayedRound>,
}

/// One round. Unlike those of the real rules, it can remove any cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedRound {
    /// The cells removed, row by row.
    pub removed: Vec<Pos>,
    /// What it scored.
    pub points: u32,
    /// The board after each phase.
    pub boards: [Board; 4],
}

/// A place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// From 0.
    pub round: usize,
    /// The phase just done. `None` is the round's start, when its group is chosen.
    pub phase: Option<Phase>,
}

impl Moment {
    /// The board as it is given.
    pub const START: Self = Self { round: 0, phase: None };
}

impl Game {
    /// The game by the problem's rules.
    pub fn right(start: &Board) -> Self {
        let rounds = start.classic_rounds().map(|round| PlayedRound {
            removed: round.group().cells().to_vec(),
            points: round.points(),
            boards: Phase::ALL.map(|phase| round.board(phase).clone()),
        });
        Self { start: start.clone(), rounds: rounds.collect() }
    }

    /// The sum of the rounds' points.
    pub fn score(&self) -> u32 {
        self.rounds.iter().map(|round| round.points).sum()
    }

    /// The board at the end.
    pub fn end(&self) -> &Board {
        self.rounds.last().map_or(&self.start, |round| &round.boards[3])
    }

    /// The board at `step`. Past the end, it is the last one.
    pub fn board(&self, Moment { round, phase }: Moment) -> &Board {
        match (self.rounds.get(round), phase) {
            (None, _) => self.end(),
            (Some(played), Some(phase)) => &played.boards[phase as usize],
            (Some(_), None) if round == 0 => &self.start,
            (Some(_), None) => &self.rounds[round - 1].boards[3],
        }
    }

    /// Where this game leaves the `right` one. Another group, or other points, show at a round's start.
    pub(in crate::check) fn first_difference(&self, right: &Self) -> Option<Moment> {
        let rounds = self.rounds.len().max(right.rounds.len());
        let round = (0..rounds).find(|&index| self.rounds.get(index) != right.rounds.get(index))?;
        let (mine, theirs) = (self.rounds.get(round), right.rounds.get(round));
        let same_pick =
            mine.zip(theirs).filter(|(a, b)| a.removed == b.removed && a.points == b.points);
        let phase = same_pick.and_then(|(a, b)| {
            Phase::ALL
                .into_iter()
                .find(|&phase| a.boards[phase as usize] != b.boards[phase as usize])
        });
        Some(Moment { round, phase })
    }
}

/// The cells in which two boards of one side differ.
pub fn differences(a: &Board, b: &Board) -> Vec<Pos> {
    a.positions().filter(|&pos| a.get(pos) != b.get(pos)).collect()
}
