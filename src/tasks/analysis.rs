//! How a board plays: its scores, its difficulty and fair goals.

use super::goals::FairGoals;
use crate::puzzle::{Aim, Goals};
use crate::rules::{Board, Pos};
use crate::solver::{Budget, Cancel, Solution, Solver};
use crate::tactics::{ModelRuns, random_play};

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
    fn solver(cancel: &Cancel) -> Solver {
        Solver {
            threads: 1,
            memory: 128 << 20,
            cancel: cancel.clone(),
            ..Solver::new(Budget::Work(600_000))
        }
    }

    /// The analysis around a line that is already found. `None` if cancelled.
    pub fn with_best(board: &Board, best: Solution, cancel: &Cancel) -> Option<Self> {
        Self::under(Aim::default(), board, best, cancel)
    }

    /// The same for a score puzzle that may have a move limit.
    pub(super) fn under(aim: Aim, board: &Board, best: Solution, cancel: &Cancel) -> Option<Self> {
        let runs = ModelRuns::measure(board, aim, cancel).filter(|_| !cancel.is_cancelled())?;
        Some(Self { random_score: random_play(board, aim), best, runs })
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

    /// A quick figure that [`Self::ease`] of a large board is very unlikely to exceed.
    pub(super) fn hopeful_ease(board: &Board, cancel: &Cancel) -> Option<f64> {
        /// More than all of the model player's runs add to one casual run.
        const MARGIN: f64 = 1.5;
        let best = Self::solver(cancel).solve(board);
        let casual = ModelRuns::one_casual(board, cancel)?;
        Some((100.0 * MARGIN * f64::from(casual) / f64::from(best.score.max(1))).min(100.0))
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

    /// Scores that games really end on: the least that beats Classic, and about what the model
    /// player reaches when casual and when determined. `None` on a board with no move.
    pub fn goals(&self) -> Option<Goals> {
        self.fair_goals([]).map(|fair| fair.goals)
    }

    /// `endings` are more scores that games are known to end on.
    pub(super) fn fair_goals(&self, endings: impl IntoIterator<Item = u32>) -> Option<FairGoals> {
        let Solution { score: best, classic_score, .. } = self.best;
        let at = |scores: &[u32], percent: usize| scores[scores.len() * percent / 100];
        let one = classic_score + 1;
        let (two, three) = (at(&self.runs.casual, 60), at(&self.runs.determined, 50));
        // Stars are 8% apart, as far as the best line leaves room.
        let three = three.max(next_star(two.max(next_star(one)))).min(best);
        let two = two.min(three * 100 / 108).max(next_star(one));
        let known = self.runs.endings.iter().copied().chain(endings);
        let good =
            known.filter(|score| (one..best).contains(score)).chain((best > 0).then_some(best));
        FairGoals::among(good.collect(), [two, three])
    }
}

fn next_star(goal: u32) -> u32 {
    (goal * 108).div_ceil(100)
}
