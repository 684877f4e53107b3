//! The search for a random puzzle, which Design and Puzzles share.

use std::hash::{BuildHasher, RandomState};

use egui::Ui;

use super::job::{Job, Jobs};
use super::language::tr;
use super::theme::palette;
use super::widgets::controls::meter;
use super::widgets::layout::{colored_note, note};
use crate::puzzle::{Puzzle, Recipe};
use crate::tasks::Difficulty;
use crate::tasks::generator::{attempts, generate, generate_promptly};

/// Short enough to read out and type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub recipe: Recipe,
    pub seed: u64,
    pub difficulty: Option<Difficulty>,
}

enum State {
    /// With the share of its boards that it has tried.
    Searching(f32),
    Ended(Option<Box<Puzzle>>),
}

#[derive(Default)]
pub struct PuzzleSearch {
    current: Option<(Order, State)>,
    job: Job<State>,
}

impl PuzzleSearch {
    /// Starts again if `order` is a new one, and tells whether it was.
    pub fn follow(&mut self, order: Order, jobs: &Jobs) -> bool {
        let is_new = self.current.as_ref().is_none_or(|(old, _)| *old != order);
        if is_new {
            self.current = Some((order, State::Searching(0.0)));
            self.job = Job::start(jobs, move |job| {
                let progress = |share| job.send(State::Searching(share));
                let found = match order.difficulty {
                    Some(wanted) => {
                        generate_promptly(&order.recipe, order.seed, wanted, &job.cancel, progress)
                            .ok()
                    }
                    None => generate(&order.recipe, order.seed, None, &job.cancel),
                };
                job.send(State::Ended(found.map(Box::new)));
            });
        }
        if let Some(state) = self.job.poll().pop() {
            self.current = Some((order, state));
        }
        is_new
    }

    pub fn found(&self) -> Option<&Puzzle> {
        if let Some((_, State::Ended(found))) = &self.current { found.as_deref() } else { None }
    }

    pub fn show_progress(&self, ui: &mut Ui) {
        match &self.current {
            Some((Order { difficulty: Some(_), .. }, State::Searching(share))) => {
                note(ui, &tr!("searching"));
                meter(ui, share.max(0.02), palette(ui).accent);
            }
            Some((order, State::Ended(None))) => drop(colored_note(
                ui,
                &tr!("none-found", count = attempts(&order.recipe)),
                palette(ui).warning,
            )),
            _ => {}
        }
    }
}
