//! Setting the goals of every score puzzle in a pack at once.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::language::tr;
use crate::puzzle::draft::Draft;
use crate::puzzle::{Goals, Knowledge, Puzzle};
use crate::solver::{Parallelism, run_each};
use crate::state::action::Action;
use crate::state::context::Context;
use crate::state::document::Document;
use crate::state::job::Job;
use crate::state::notices::Tone;
use crate::store::progress::PuzzleKey;
use crate::study::{assess, standard_solver};

/// What the study of one puzzle found.
struct FoundGoals {
    key: PuzzleKey,
    goals: Option<Goals>,
    known: Knowledge,
}

/// Results are matched to puzzles by board and aim. So a puzzle that is moved during the search still
/// gets its goals, and one that is edited gets none.
#[derive(Default)]
pub struct AllGoals {
    job: Job<FoundGoals>,
    found: Vec<FoundGoals>,
    total: usize,
    /// Whether Share is to open again once the goals are set.
    then_shares: bool,
}

pub fn takes_goals(puzzle: &Puzzle) -> bool {
    puzzle.aim.objective.is_none()
}

impl AllGoals {
    pub fn start(draft: &Draft, then_shares: bool, context: &mut Context) -> Self {
        let puzzles: Vec<_> = (draft.puzzles().iter().filter(|puzzle| takes_goals(puzzle)))
            .map(|puzzle| {
                (puzzle.clone(), context.profile.remembered(PuzzleKey::of(puzzle), puzzle.aim))
            })
            .collect();
        let total = puzzles.len();
        let job = Job::start(&mut context.effects, move |job| {
            let solver = standard_solver(&job.cancel);
            let study = |(puzzle, known): &(Arc<Puzzle>, Knowledge)| {
                assess(&puzzle.improved_by(&known.best), &solver)
            };
            run_each(
                &puzzles,
                Parallelism::on_all_cores(),
                &job.cancel,
                study,
                |(puzzle, _), study| {
                    let goals = study.goals.map(|fair| fair.goals);
                    job.send(FoundGoals {
                        key: PuzzleKey::of(puzzle),
                        goals,
                        known: study.knowledge(),
                    });
                },
            );
        });
        Self { job, found: Vec::new(), total, then_shares }
    }

    /// How many puzzles are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.found.len(), self.total)
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Ends the search early. The goals that it has found so far are still set.
    pub fn stop(&mut self) {
        self.then_shares = false;
        self.job.stop();
    }

    /// At the end, all goals are set in one step. Goals that are fresh and within reach stay.
    pub fn poll(&mut self, document: &mut Document, context: &mut Context) {
        for found in self.job.poll() {
            context.profile.learn(found.key, found.known.clone());
            self.found.push(found);
        }
        if self.is_running() || self.found.is_empty() {
            return;
        }
        let found: FxHashMap<_, _> = self.found.drain(..).map(|found| (found.key, found)).collect();
        let mut count = 0;
        document.history.change(|draft| {
            for (index, puzzle) in draft.puzzles().to_vec().into_iter().enumerate() {
                let Some(FoundGoals { goals, known, .. }) = found.get(&PuzzleKey::of(&puzzle))
                else {
                    continue;
                };
                let is_sound = |own: Goals| !own.is_stale() && own.stars(known.best.score) == 3;
                if goals.is_some() && !puzzle.goals.is_some_and(is_sound) {
                    draft.replace(
                        index,
                        Puzzle { goals: *goals, ..puzzle.improved_by(&known.best) },
                    );
                    count += 1;
                }
            }
        });
        context.notices.post(Tone::Info, tr!("goals-set", count = count));
        if self.then_shares {
            context.ask(Action::ShareDocument);
        }
    }
}
