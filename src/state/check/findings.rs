//! A failure, with the step of its games that is being looked at.

use super::prints::Prints;
use crate::check::{Failure, Game, Moment, Note};
use crate::language::tr;
use crate::rules::Phase;
use crate::state::messages;

pub struct Inspection {
    pub failure: Failure,
    pub boards: usize,
    pub notes: Vec<Note>,
    /// The boards that the program printed while it ran on the failing board.
    pub prints: Option<Prints>,
    pub step: Moment,
    pub right: Game,
}

impl Inspection {
    pub fn new(failure: Failure, boards: usize, notes: Vec<Note>) -> Self {
        Self {
            prints: failure.prints().map(Prints::of_run),
            step: failure
                .explanation
                .as_ref()
                .map_or(Moment::START, |found| found.first_difference),
            right: Game::right(&failure.board),
            failure,
            boards,
            notes,
        }
    }

    pub fn mistaken(&self) -> Option<&Game> {
        self.failure.explanation.as_ref().map(|found| &found.game)
    }

    /// Every step of the longer game, and its end.
    pub fn steps(&self) -> Vec<Moment> {
        let rounds =
            self.right.rounds.len().max(self.mistaken().map_or(0, |game| game.rounds.len()));
        let phases = || [None].into_iter().chain(Phase::ALL.map(Some));
        let steps =
            (0..rounds).flat_map(|round| phases().map(move |phase| Moment { round, phase }));
        steps.chain([Moment { round: rounds, phase: None }]).collect()
    }
}

pub fn step_label(Moment { round, phase }: Moment) -> String {
    let phase = phase.map_or_else(|| tr!("check-choice"), messages::phase);
    tr!("phase-of-round", round = round + 1, phase = phase)
}
