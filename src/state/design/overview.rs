//! The solutions and the difficulty of every puzzle in the pack, worked out in the background.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzle::draft::Draft;
use crate::puzzle::{Knowledge, Puzzle};
use crate::solver::{Parallelism, run_each};
use crate::state::context::Context;
use crate::state::job::Job;
use crate::store::progress::PuzzleKey;
use crate::study::{Rating, Study, assess, standard_solver};

/// What a thumbnail says of its puzzle.
#[derive(Clone, Copy)]
pub struct Figures {
    pub solutions: u64,
    pub is_exact: bool,
    pub rating: Option<Rating>,
    pub is_guesswork: bool,
}

impl Figures {
    fn of(study: &Study) -> Self {
        Self {
            solutions: study.census.solutions,
            is_exact: study.census.complete,
            rating: study.rating,
            is_guesswork: study.easiest.is_guesswork,
        }
    }
}

#[derive(Default)]
pub struct Overview {
    figures: FxHashMap<PuzzleKey, Figures>,
    /// The pack as it was last seen, with the key of each puzzle.
    seen: Option<(Draft, Vec<PuzzleKey>)>,
    /// The puzzles that the job was started for.
    queued: FxHashSet<PuzzleKey>,
    job: Job<(PuzzleKey, Figures)>,
}

impl Overview {
    /// `selected` is the editor's own study of the selected puzzle, which is not made twice.
    pub fn follow(&mut self, draft: &Draft, selected: Option<&Study>, context: &mut Context) {
        self.figures.extend(self.job.poll());
        if let Some(study) = selected {
            self.figures.insert(PuzzleKey::of(draft.puzzle()), Figures::of(study));
        }
        if self.seen.as_ref().is_some_and(|(seen, _)| seen == draft) {
            return;
        }
        let keys = Vec::from_iter(draft.puzzles().iter().map(|puzzle| PuzzleKey::of(puzzle)));
        let mut missing = FxHashSet::default();
        let is_missing =
            |key: PuzzleKey| key != keys[draft.selected()] && !self.figures.contains_key(&key);
        let open = keys.iter().copied().zip(draft.puzzles());
        let open = Vec::from_iter(open.filter(|&(key, _)| is_missing(key) && missing.insert(key)));
        if !missing.is_subset(&self.queued) {
            let with_knowledge = |(key, puzzle): (PuzzleKey, &Arc<Puzzle>)| {
                (key, puzzle.clone(), context.profile.remembered(key, puzzle.aim))
            };
            let open = Vec::from_iter(open.into_iter().map(with_knowledge));
            self.queued = missing;
            self.job = Job::start(&mut context.effects, move |job| {
                let solver = standard_solver(&job.cancel);
                let examine = |(_, puzzle, known): &(PuzzleKey, Arc<Puzzle>, Knowledge)| {
                    let mut study = assess(&puzzle.improved_by(&known.best), &solver)?;
                    study.take_in(known.clone());
                    Some(Figures::of(&study))
                };
                run_each(
                    &open,
                    Parallelism::OneByOne,
                    &job.cancel,
                    examine,
                    |&(key, ..), figures| {
                        job.send((key, figures));
                    },
                );
            });
        }
        self.seen = Some((draft.clone(), keys));
    }

    /// Stops the work until the next call of [`Self::follow`]. The figures so far stay.
    pub fn pause(&mut self) {
        *self = Self { figures: std::mem::take(&mut self.figures), ..Self::default() };
    }

    pub fn figures(&self, puzzle: &Puzzle) -> Option<Figures> {
        self.figures.get(&PuzzleKey::of(puzzle)).copied()
    }

    /// The same by the puzzle's index, which spares a frame the work of its key.
    pub fn figures_at(&self, index: usize) -> Option<Figures> {
        self.figures.get(self.seen.as_ref()?.1.get(index)?).copied()
    }

    /// Whether every puzzle has its figures.
    pub fn is_whole(&self) -> bool {
        let is_known = |key| self.figures.contains_key(key);
        self.seen.as_ref().is_some_and(|(_, keys)| keys.iter().all(is_known))
    }
}
