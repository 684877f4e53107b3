//! Solves and counts the puzzles of a collection, and stores their best lines in their files.
//!
//! Each result goes to the profile as it comes, under its puzzle's board and aim. So it outlasts a
//! change to the folder, another page, and the window.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::language::tr;
use crate::puzzle::Knowledge;
use crate::solver::{Parallelism, run_each};
use crate::state::context::Context;
use crate::state::job::Job;
use crate::state::library::collection::Item;
use crate::state::messages;
use crate::state::notices::Tone;
use crate::store::FileError;
use crate::store::places::Origin;
use crate::store::progress::PuzzleKey;
use crate::store::write_back::{Update, write_back};
use crate::study::assess;

pub const TENTHS_OF_A_SECOND: [u32; 4] = [1, 10, 50, 300];

/// What the job reports after each puzzle or file.
enum BatchStep {
    Solved(PuzzleKey, Knowledge),
    /// Says of each line for one file whether it was written.
    Stored(Result<Vec<bool>, FileError>),
}

pub struct Batch {
    /// The time for each puzzle, in tenths of a second.
    pub tenths: u32,
    job: Job<BatchStep>,
    /// The collection whose files are being written.
    pub storing: Option<Origin>,
    /// How many of the job's puzzles or files are done.
    pub done: usize,
    pub total: usize,
    written: usize,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            tenths: TENTHS_OF_A_SECOND[1],
            job: Job::default(),
            storing: None,
            done: 0,
            total: 0,
            written: 0,
        }
    }
}

/// Whether another search could still improve the line or the count, or give a missing difficulty.
pub fn is_open(known: &Knowledge) -> bool {
    let lacks_difficulty = known.best.is_win() && known.difficulty().is_none();
    lacks_difficulty || !(known.is_counted() && known.is_complete() && known.best.is_optimal())
}

/// Whether the best line known should be stored in the item's file.
pub fn beats_its_file(item: &Item, known: &Knowledge) -> bool {
    let is_writable = item.place.as_ref().is_some_and(|place| place.stamp.is_some());
    is_writable && known.best.replaces(&item.stored_best)
}

impl Batch {
    /// Takes in the job's results. If it has just finished writing a collection's files, this gives
    /// that collection.
    pub fn poll(&mut self, context: &mut Context) -> Option<Origin> {
        for report in self.job.poll() {
            self.done += 1;
            match report {
                BatchStep::Solved(key, found) => context.profile.learn(key, found),
                BatchStep::Stored(Ok(all)) => {
                    self.written += all.iter().filter(|&&is_written| is_written).count()
                }
                BatchStep::Stored(Err(error)) => {
                    context.notices.post(Tone::Error, messages::file_error(&error))
                }
            }
        }
        let origin = self.storing.take_if(|_| !self.job.is_running())?;
        context
            .notices
            .post(Tone::Info, tr!("lines-stored", count = std::mem::take(&mut self.written)));
        Some(origin)
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(100) * self.tenths
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn stop(&mut self) {
        self.job.stop();
    }

    /// Puzzles that were never counted come first, so a run after a Cancel goes on where that
    /// stopped.
    pub fn solve(&mut self, items: Vec<Item>, context: &mut Context) {
        let with_knowledge = |item: Item| (item.knowledge(&context.profile), item);
        let mut open: Vec<_> =
            items.into_iter().map(with_knowledge).filter(|(known, _)| is_open(known)).collect();
        open.sort_by_key(|(known, _)| known.is_counted());
        (self.done, self.total) = (0, open.len());
        let time = self.time();
        self.job = Job::start(&mut context.effects, move |job| {
            let solver = job.solver(time);
            let study = |(known, item): &(Knowledge, Item)| {
                assess(&item.puzzle.improved_by(&known.best), &solver)
            };
            run_each(&open, Parallelism::OneByOne, &job.cancel, study, |(_, item), study| {
                job.send(BatchStep::Solved(item.key, study.knowledge()));
            });
        });
    }

    pub fn store(&mut self, items: Vec<Item>, origin: Origin, context: &mut Context) {
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for item in items {
            let known = item.knowledge(&context.profile);
            if let Some(place) = &item.place
                && beats_its_file(&item, &known)
            {
                let lines = files.entry(place.path.clone()).or_default();
                lines.push((place.index, item.puzzle.clone(), known.best.moves));
            }
        }
        (self.done, self.total, self.storing) = (0, files.len(), Some(origin));
        self.job = Job::start(&mut context.effects, move |job| {
            for (path, puzzles) in files.iter().take_while(|_| !job.cancel.is_cancelled()) {
                let updates = puzzles.iter().map(|(index, puzzle, line)| Update {
                    index: *index,
                    puzzle,
                    best: line,
                    goals: None,
                });
                job.send(BatchStep::Stored(write_back(path, &updates.collect::<Vec<_>>())));
            }
        });
    }
}
