//! The player whose chance measures difficulty. It points at any block of any group, so it takes a
//! group in proportion to its size. But it never passes over a move that wins, and the last move of
//! a score puzzle takes a largest group.
//!
//! Generated puzzles are chosen by this chance, so the rule must never change.

use super::state::State;
use crate::engine::Move;
use crate::puzzle::{Aim, Objective};
use crate::random::Random;
use crate::rules::Board;

/// How it chooses among the moves of one position.
pub(super) struct Choice<'a> {
    state: &'a State,
    objective: Option<Objective>,
    largest: u32,
    has_sure_move: bool,
    total: u32,
}

impl<'a> Choice<'a> {
    /// `moves` are all that `state` has, in Classic's order.
    pub fn new(state: &'a State, objective: Option<Objective>, moves: &[Move]) -> Self {
        let largest = moves.first().map_or(0, |group| group.size);
        let mut choice = Self { state, objective, largest, has_sure_move: false, total: 0 };
        choice.has_sure_move = moves.iter().any(|group| choice.is_sure(group));
        choice.total = moves.iter().map(|group| choice.weight(group)).sum();
        choice
    }

    fn is_sure(&self, group: &Move) -> bool {
        match self.objective {
            Some(objective) => self.state.is_won_by(objective, group),
            None => self.state.left == 1 && group.size == self.largest,
        }
    }

    fn weight(&self, group: &Move) -> u32 {
        if self.has_sure_move && !self.is_sure(group) { 0 } else { group.size }
    }

    pub fn chance(&self, group: &Move) -> f64 {
        f64::from(self.weight(group)) / f64::from(self.total)
    }
}

/// The share of some seeded games in which it meets the objective, for boards too large to count.
pub(crate) fn sampled_chance(board: &Board, aim: Aim) -> f64 {
    let Some(objective) = aim.objective else { return 0.0 };
    let start = State::new(board, aim);
    let games = (4096 / start.cost()).clamp(8, 512);
    let mut random = Random::new(0, 0);
    let mut wins = || {
        let mut state = start.clone();
        while state.tally.may_meet(objective, state.left) {
            let moves = state.moves();
            if moves.iter().any(|group| state.is_won_by(objective, group)) {
                return true;
            }
            let mut blocks = moves.iter().flat_map(|group| (0..group.size).map(move |_| group));
            let Some(chosen) = blocks.nth(random.below(blocks.clone().count())) else { break };
            state = state.after(chosen);
        }
        false
    };
    (0..games).filter(|_| wins()).count() as f64 / games as f64
}
