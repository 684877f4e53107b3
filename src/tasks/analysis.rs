//! How a board plays: its scores, its difficulty and fair goals.

use crate::puzzle::Goals;
use crate::rules::{Board, Pos};
use crate::solver::{Budget, Cancel, ModelRuns, Solution, Solver, random_play};

/// How hard it is to come near the best score, from the share of it that the model player reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// 90% or more.
    Easy,
    /// From 75%.
    Medium,
    /// From 60%.
    Hard,
    /// Less than 60%.
    Expert,
}

/// What is known of a board. The same on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The mean score of random play.
    pub random_score: u32,
    /// The best line found, with Classic's score.
    pub best: Solution,
    runs: ModelRuns,
}

impl Analysis {
    /// Analyzes `board` on one thread, starting from the line `known`. `None` if cancelled.
    pub fn of(board: &Board, known: &[Pos], cancel: &Cancel) -> Option<Self> {
        Self::with_best(board, Self::solver(cancel).improve(board, known, |_| {}), cancel)
    }

    /// Limited by work and not by time, so that goals and difficulty do not depend on the machine.
    pub(crate) fn solver(cancel: &Cancel) -> Solver {
        Solver {
            threads: 1,
            memory: 128 << 20,
            cancel: cancel.clone(),
            ..Solver::new(Budget::Work(600_000))
        }
    }

    /// The analysis around a line that is already found. `None` if cancelled.
    pub fn with_best(board: &Board, best: Solution, cancel: &Cancel) -> Option<Self> {
        let runs = ModelRuns::measure(board, cancel).filter(|_| !cancel.is_cancelled())?;
        Some(Self { random_score: random_play(board), best, runs })
    }

    /// The percentage of the best score that the model player reaches: the mean of its casual and
    /// its determined runs.
    pub fn ease(&self) -> f64 {
        let mean = |scores: &[u32]| {
            scores.iter().copied().map(f64::from).sum::<f64>() / scores.len() as f64
        };
        match self.best.score {
            0 => 100.0,
            best => (50.0 * (mean(&self.runs.casual) + mean(&self.runs.determined))
                / f64::from(best))
            .min(100.0),
        }
    }

    /// The band that [`Self::ease`] falls in.
    pub fn difficulty(&self) -> Difficulty {
        match self.ease() {
            90.0.. => Difficulty::Easy,
            75.0.. => Difficulty::Medium,
            60.0.. => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }

    /// More than Classic, the 60th percentile of casual runs, and the median of determined runs.
    fn measured_goals(&self) -> [u32; 3] {
        let at = |scores: &[u32], percent: usize| scores[scores.len() * percent / 100];
        [self.best.classic_score + 1, at(&self.runs.casual, 60), at(&self.runs.determined, 50)]
    }

    /// The measured goals, moved 8% apart as far as the best line leaves room. `None` on a board
    /// with no move.
    pub fn goals(&self) -> Option<Goals> {
        let [one, two, three] = self.measured_goals();
        let three = three.max(next_star(two.max(next_star(one)))).min(self.best.score);
        let two = two.min(three * 100 / 108).max(next_star(one));
        Goals::new([one.min(three), two.min(three), three]).filter(|_| three > 0)
    }

    /// Whether the measured goals are 8% apart by themselves, and Best beats Classic by 20%.
    #[doc(hidden)]
    pub fn is_good_puzzle(&self) -> bool {
        let [one, two, three] = self.measured_goals();
        two >= next_star(one)
            && three >= next_star(two)
            && 5 * self.best.score >= 6 * self.best.classic_score
    }
}

fn next_star(goal: u32) -> u32 {
    (goal * 108).div_ceil(100)
}
