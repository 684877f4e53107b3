//! Design shows a puzzle's solution, and that is help, however the puzzle came there.

use std::sync::Arc;

use super::State;
use super::navigation::active::ActivePuzzle;
use crate::puzzle::Puzzle;
use crate::store::places::PuzzleSource;
use crate::store::progress::PuzzleKey;

impl State {
    /// Ends the first try at a puzzle whose solution has just come into sight.
    pub(super) fn note_shown_solution(&mut self) {
        let Some(shown) = self.design.analysis.take_newly_shown() else { return };
        let mut given_away = Vec::from_iter(self.document.position_of.take());
        match self.find_played(&shown.puzzle) {
            Some(active) => given_away.push(active),
            // A board in the middle of being painted is nobody's puzzle yet.
            None if shown.is_edited => {}
            None => given_away
                .push(ActivePuzzle { puzzle: shown.puzzle, source: PuzzleSource::Document }),
        }
        for active in given_away {
            self.context.profile.change_attempt(&active, |attempt| attempt.first.note_help());
        }
    }

    /// The same puzzle where the player meets it: in Play, in the school, or as a daily or endless one.
    fn find_played(&self, puzzle: &Arc<Puzzle>) -> Option<ActivePuzzle> {
        let (key, active) = (PuzzleKey::of(puzzle), self.play.active());
        if key == self.play.key() && active.source != PuzzleSource::Document {
            return Some(active.clone());
        }
        self.library.find_bundled(key).or_else(|| self.library.supply.find(puzzle))
    }
}
