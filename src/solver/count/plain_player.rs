//! A player who does not look ahead. It points at any block of any group, so it takes a
//! group in proportion to its size. But it never passes over a move that wins, and the last move of
//! a score puzzle takes a largest group.
//!
//! Generated puzzles are chosen by this chance, so the rule must never change.

use crate::engine::Move;
use crate::puzzle::Objective;
use crate::solver::position::Position;

/// How it chooses among the moves of one position.
pub(in crate::solver) struct PlainChoice<'a> {
    position: &'a Position,
    objective: Option<Objective>,
    largest: u32,
    has_sure_move: bool,
    total: u32,
}

impl<'a> PlainChoice<'a> {
    /// `moves` are all that `position` has, in Classic's order.
    pub fn new(position: &'a Position, objective: Option<Objective>, moves: &[Move]) -> Self {
        let largest = moves.first().map_or(0, |group| group.size);
        let mut choice = Self { position, objective, largest, has_sure_move: false, total: 0 };
        choice.has_sure_move = moves.iter().any(|group| choice.is_sure(group));
        choice.total = moves.iter().map(|group| choice.weight(group)).sum();
        choice
    }

    fn is_sure(&self, group: &Move) -> bool {
        match self.objective {
            Some(objective) => self.position.is_won_by(objective, group),
            None => self.position.left == 1 && group.size == self.largest,
        }
    }

    fn weight(&self, group: &Move) -> u32 {
        if self.has_sure_move && !self.is_sure(group) { 0 } else { group.size }
    }

    pub fn chance(&self, group: &Move) -> f64 {
        f64::from(self.weight(group)) / f64::from(self.total)
    }
}
