//! What the beam and the exact search share during one solve.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::rules::Pos;
use crate::solver::Solution;
use crate::solver::meter::Meter;
use crate::solver::workers::Workers;

/// Moves from the board being solved, and their score.
#[derive(Clone, Default)]
pub(in crate::solver) struct ScoredLine {
    pub moves: Vec<Pos>,
    pub score: u32,
}

pub(in crate::solver) type Report<'a> = &'a mut (dyn FnMut(&Solution) + Send);

pub(in crate::solver) struct SharedSearch<'a> {
    pub meter: Meter,
    pub workers: Workers,
    /// The best solution's score, for reading without the lock.
    score: AtomicU32,
    best: Mutex<(Solution, Report<'a>)>,
}

/// Ignores a poisoned lock, since a thread that panicked ends the solve anyway.
pub(in crate::solver) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> SharedSearch<'a> {
    pub fn new(meter: Meter, workers: Workers, first: Solution, report: Report<'a>) -> Self {
        Self { meter, workers, score: first.score.into(), best: Mutex::new((first, report)) }
    }

    pub fn score(&self) -> u32 {
        self.score.load(Relaxed)
    }

    pub fn best(&self) -> Solution {
        lock(&self.best).0.clone()
    }

    pub fn is_done(&self) -> bool {
        self.meter.is_over() || lock(&self.best).0.is_optimal()
    }

    /// Keeps and reports a whole game, if it is the best so far.
    pub fn offer(&self, line: ScoredLine) {
        let (best, report) = &mut *lock(&self.best);
        if line.score > best.score {
            (best.moves, best.score) = (line.moves, line.score);
            self.score.store(line.score, Relaxed);
            report(best);
        }
    }

    /// Lowers the upper bound, given a proof that no game scores more than `bound` or the best
    /// score.
    pub fn tighten(&self, bound: u32) {
        let (best, report) = &mut *lock(&self.best);
        if bound.max(best.score) < best.upper_bound {
            best.upper_bound = bound.max(best.score);
            report(best);
        }
    }
}
