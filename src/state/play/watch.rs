//! A game that is being watched: the player's record, their win, or one that came with the puzzle.

use super::marks::Followed;
use crate::puzzle::Game;
use crate::puzzle::attempt::Mover;
use crate::reasons::Idea;
use crate::rules::Group;

/// How long each move is marked before it is played.
const PAUSE_SECONDS: f32 = 0.7;
/// An idea takes longer to see than a move does.
const IDEA_PAUSE_SECONDS: f32 = 1.5;

pub struct Watch {
    pub game: Game,
    pub by: Mover,
    /// The idea that the game is replayed to show, with its key blocks.
    pub idea: Option<(Idea, Followed)>,
    /// Set while it plays by itself: for how many seconds the board has been at rest.
    pub waiting: Option<f32>,
}

impl Watch {
    pub fn new(mut game: Game, by: Mover) -> Self {
        game.seek(0);
        Self { game, by, idea: None, waiting: Some(0.0) }
    }

    pub fn restart(&mut self) {
        self.game.seek(0);
        self.waiting = Some(0.0);
    }

    pub fn plays_by_itself(&self) -> bool {
        self.waiting.is_some() && self.next_group().is_some()
    }

    /// Lets time pass with the board at rest, and says whether the next move is due.
    pub fn wait(&mut self, seconds: f32) -> bool {
        let Some(waited) = &mut self.waiting else { return false };
        *waited += seconds;
        let is_due =
            *waited >= if self.idea.is_some() { IDEA_PAUSE_SECONDS } else { PAUSE_SECONDS };
        if is_due {
            *waited = 0.0;
        }
        is_due
    }

    pub fn next_group(&self) -> Option<&Group> {
        Some(self.game.rounds().get(self.game.played())?.group())
    }
}
