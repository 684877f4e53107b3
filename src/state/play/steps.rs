//! Classic's steps: a round, one phase at a time.

use crate::puzzle::Game;
use crate::rules::{Board, Phase, Pos, Round};

#[derive(Default)]
pub struct Steps {
    pub is_open: bool,
    pub shows_numbers: bool,
    /// The next round, shown as far as one of its first three phases. It is played with the fourth.
    pub partway: Option<(Round, Phase)>,
}

/// What a step past the end of a round asks of the game.
pub enum Crossing {
    Back,
    Forward(Pos),
}

impl Steps {
    pub fn leave_phase(&mut self) {
        self.partway = None;
    }

    pub fn board(&self) -> Option<&Board> {
        self.partway.as_ref().map(|(round, phase)| round.board(*phase))
    }

    /// It follows the rounds that were undone, and after them Classic.
    pub fn step_forward(&mut self, game: &Game) -> Option<Crossing> {
        self.partway = match self.partway.take() {
            None => {
                let next = game.rounds().get(game.played()).cloned();
                next.or_else(|| game.board().classic_rounds().next())
                    .map(|round| (round, Phase::Removed))
            }
            Some((round, Phase::Rotated)) => {
                return Some(Crossing::Forward(round.group().reference()));
            }
            Some((round, phase)) => Some((round, Phase::ALL[phase as usize + 1])),
        };
        None
    }

    pub fn step_back(&mut self, game: &Game) -> Option<Crossing> {
        let Some((round, phase)) = self.partway.take() else {
            self.partway = Some((game.rounds()[..game.played()].last()?.clone(), Phase::Rotated));
            return Some(Crossing::Back);
        };
        self.partway = (phase as usize).checked_sub(1).map(|earlier| (round, Phase::ALL[earlier]));
        None
    }
}
