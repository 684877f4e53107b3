//! Keeps a search within its budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// How much searching to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// Time on the clock.
    Time(Duration),
    /// About this many positions. The result then depends on neither the threads nor the kernel.
    Work(u64),
}

/// Asks a search or another long job to stop. Clones share the request.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes the request. The job ends soon after, with the best that it has.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether the request has been made.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Measures how much of a budget a search has spent. The search charges it for each position.
pub(crate) struct Meter {
    budget: Budget,
    cancel: Cancel,
    start: Instant,
    work: AtomicU64,
}

impl Meter {
    pub fn start(budget: Budget, cancel: Cancel) -> Self {
        Self { budget, cancel, start: Instant::now(), work: AtomicU64::new(0) }
    }

    /// A meter with the same clock and cancel, which counts its own work and never runs out of it.
    pub fn without_work_limit(&self) -> Self {
        let budget = if self.is_repeatable() { Budget::Work(u64::MAX) } else { self.budget };
        Self { start: self.start, ..Self::start(budget, self.cancel.clone()) }
    }

    /// The work that the budget still allows. For a budget of time, it is an estimate from the speed
    /// so far.
    pub fn work_left(&self) -> u64 {
        match self.budget {
            Budget::Work(limit) => limit.saturating_sub(self.work()),
            Budget::Time(_) => (self.work().max(1) as f64 * (1.0 / self.spent() - 1.0)) as u64,
        }
    }

    pub fn charge(&self, positions: u64) {
        self.work.fetch_add(positions, Relaxed);
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Whether the search must give the same result on every run, as it must with a budget of work.
    pub fn is_repeatable(&self) -> bool {
        matches!(self.budget, Budget::Work(_))
    }

    /// The share of the budget that is gone: 1 or more once the search must end.
    pub fn spent(&self) -> f64 {
        if self.cancel.is_cancelled() {
            return f64::INFINITY;
        }
        match self.budget {
            Budget::Time(Duration::ZERO) | Budget::Work(0) => f64::INFINITY,
            Budget::Time(limit) => self.start.elapsed().div_duration_f64(limit),
            Budget::Work(limit) => self.work() as f64 / limit as f64,
        }
    }

    pub fn is_over(&self) -> bool {
        self.spent() >= 1.0
    }

    /// Drops `garbage` of about `bytes`. Returning a gigabyte to the system takes longer than a
    /// cancel may, so at the end of a search another thread does it.
    pub fn discard(&self, bytes: usize, garbage: impl Send + 'static) {
        if bytes > 16 << 20 && self.is_over() {
            // If no thread can start, the garbage is dropped here.
            drop(std::thread::Builder::new().spawn(move || drop(garbage)));
        }
    }
}
