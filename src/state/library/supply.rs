//! Generated puzzles, made in the background before they are needed.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::generate::{Daily, GaveUp, daily, endless};
use crate::puzzle::Puzzle;
use crate::solver::Cancel;
use crate::state::effect::Effects;
use crate::state::job::Job;
use crate::state::navigation::active::ActivePuzzle;
use crate::store::places::{PuzzleSource, RandomChoice};
use crate::store::progress::EndlessRun;

/// Past this many, the puzzles at hand are forgotten. Each can be made again.
const MOST_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleRequest {
    Daily(i64, Daily),
    Endless(EndlessRun),
    /// With its seed.
    Random(RandomChoice, u64),
}

impl PuzzleRequest {
    fn make(self, cancel: &Cancel, progress: impl FnMut(f32)) -> Made {
        let puzzle = match self {
            Self::Daily(day, which) => daily(day, which),
            Self::Endless(run) => endless(run.points(), run.seed),
            Self::Random(wish, seed) => wish.order(seed).make(cancel, progress)?,
        };
        Ok(puzzle.into())
    }

    fn source(self) -> PuzzleSource {
        match self {
            Self::Daily(day, which) => PuzzleSource::Daily(day, which),
            Self::Endless(endless) => PuzzleSource::Endless(endless),
            Self::Random(wish, _) => PuzzleSource::Random(wish),
        }
    }
}

type Made = Result<Arc<Puzzle>, GaveUp>;

enum Preparation {
    /// Holds the share of the allowed work that is used, from 0 to 1.
    Making(f32),
    Ended(Made),
}

/// A random seed that is short enough to read out and type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

pub struct PuzzleSupply {
    orders: FxHashMap<PuzzleRequest, (Job<Preparation>, Preparation)>,
    /// The seed of the next random puzzle.
    seed: u64,
}

impl PuzzleSupply {
    pub fn new() -> Self {
        Self { orders: FxHashMap::default(), seed: fresh_seed() }
    }

    pub fn next_random(&self, wish: RandomChoice) -> PuzzleRequest {
        PuzzleRequest::Random(wish, self.seed)
    }

    pub fn shuffle(&mut self) {
        self.seed = fresh_seed();
    }

    /// Starts on a puzzle, unless it is made or under way.
    pub fn prepare(&mut self, wanted: PuzzleRequest, effects: &mut Effects) {
        if self.orders.contains_key(&wanted) {
            return;
        }
        if self.orders.len() >= MOST_KEPT {
            self.orders.clear();
        }
        // Only the latest choice of a random puzzle still matters.
        if matches!(wanted, PuzzleRequest::Random(..)) {
            self.orders.retain(|old, _| !matches!(old, PuzzleRequest::Random(..)));
        }
        let job = Job::start(effects, move |job| {
            job.send(Preparation::Ended(
                wanted.make(&job.cancel, |share| job.send(Preparation::Making(share))),
            ));
        });
        self.orders.insert(wanted, (job, Preparation::Making(0.0)));
    }

    pub fn poll(&mut self) {
        for (job, state) in self.orders.values_mut() {
            if let Some(latest) = job.poll().pop() {
                *state = latest;
            }
            if !job.is_running() && matches!(state, Preparation::Making(_)) {
                *state = Preparation::Ended(Err(GaveUp::Cancelled));
            }
        }
    }

    pub fn progress(&self, wanted: PuzzleRequest) -> f32 {
        if let Some(&(_, Preparation::Making(share))) = self.orders.get(&wanted) {
            share
        } else {
            0.0
        }
    }

    /// The puzzle at hand that has this board and aim.
    pub fn find(&self, puzzle: &Puzzle) -> Option<ActivePuzzle> {
        let mut made = self.orders.keys().filter_map(|&request| self.get(request)?.ok());
        made.find(|active| active.puzzle.plays_like(puzzle))
    }

    /// `None` until the work has ended.
    pub fn get(&self, wanted: PuzzleRequest) -> Option<Result<ActivePuzzle, GaveUp>> {
        let (_, Preparation::Ended(made)) = self.orders.get(&wanted)? else { return None };
        Some(made.clone().map(|puzzle| ActivePuzzle { puzzle, source: wanted.source() }))
    }
}
