//! The idea that a win names.

use crate::puzzle::Puzzle;
use crate::reasons::{Idea, Reasoner};
use crate::state::effect::Effects;
use crate::state::job::Job;

/// It takes all of a puzzle's solutions to tell, so it is looked for once, after the first win.
#[derive(Default)]
pub struct PuzzleIdea {
    job: Option<Job<Vec<Idea>>>,
    /// It stays `None` for a puzzle that needs no idea.
    pub found: Option<Idea>,
}

impl PuzzleIdea {
    pub fn look_for(&mut self, puzzle: &Puzzle, effects: &mut Effects) {
        self.job.get_or_insert_with(|| {
            let (board, aim) = (puzzle.board.clone(), puzzle.aim);
            Job::start(effects, move |job| {
                job.send(
                    Reasoner::new(&board, aim, &job.cancel)
                        .map(|mut it| it.ideas())
                        .unwrap_or_default(),
                );
            })
        });
    }

    pub fn poll(&mut self) {
        for ideas in self.job.iter_mut().flat_map(Job::poll) {
            self.found = ideas.first().copied();
        }
    }
}
