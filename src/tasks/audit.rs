//! What is wrong in a pack.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::study::standard_solver;
use crate::puzzle::{Outcome, Puzzle};
use crate::solver::Cancel;
use crate::tactics::{Verdict, best};

/// A flaw of one puzzle in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The puzzle's place, from 0.
    pub index: usize,
    /// What is wrong with it.
    pub flaw: Flaw,
}

/// Why a puzzle is not ready to share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The board has no group.
    NoMove,
    /// It is proved that no game wins.
    Unsolvable,
    /// No win was found, but there may be one.
    NoWinFound,
    /// A score puzzle has no goals.
    MissingGoals,
    /// The board or the aim has changed since the goals were set.
    StaleGoals,
    /// Three stars ask for more than the best game found.
    ImpossibleGoals {
        /// That game's score.
        best: u32,
        /// Whether no game scores more.
        proved: bool,
    },
    /// An earlier puzzle has the same board and aim.
    Duplicate {
        /// That puzzle's place.
        of: usize,
    },
}

/// Every flaw, in the order of the puzzles, on all cores. `progress` is told how many puzzles are
/// done. `None` if cancelled.
pub fn audit(
    puzzles: &[Puzzle],
    cancel: &Cancel,
    progress: impl Fn(usize) + Sync,
) -> Option<Vec<Finding>> {
    let done = AtomicUsize::new(0);
    let examine = |puzzle| {
        let flaws = (!cancel.is_cancelled()).then(|| flaws_of(puzzle, cancel))?;
        progress(done.fetch_add(1, Relaxed) + 1);
        Some(flaws)
    };
    let flaws: Vec<Vec<Flaw>> = puzzles.par_iter().map(examine).collect::<Option<_>>()?;
    let (mut findings, mut firsts) = (Vec::new(), HashMap::new());
    for (index, (puzzle, mut flaws)) in puzzles.iter().zip(flaws).enumerate() {
        let of = *firsts.entry((&puzzle.board, puzzle.aim)).or_insert(index);
        flaws.extend((of != index).then_some(Flaw::Duplicate { of }));
        findings.extend(flaws.into_iter().map(|flaw| Finding { index, flaw }));
    }
    (!cancel.is_cancelled()).then_some(findings)
}

/// It searches only where the puzzle's own best line does not settle the matter.
fn flaws_of(puzzle: &Puzzle, cancel: &Cancel) -> Vec<Flaw> {
    let Puzzle { ref board, aim, goals, .. } = *puzzle;
    if !board.has_group() {
        return vec![Flaw::NoMove];
    }
    let known = aim.replay(board.clone(), &puzzle.best);
    let search = || best(board, aim, &puzzle.best, &standard_solver(cancel), |_| {});
    if aim.objective.is_some() {
        return match (aim.outcome(&known) != Outcome::Won).then(|| search().verdict) {
            Some(Verdict::Missed { proved: true, .. }) => vec![Flaw::Unsolvable],
            Some(Verdict::Missed { proved: false, .. }) => vec![Flaw::NoWinFound],
            _ => Vec::new(),
        };
    }
    let Some(goals) = goals else { return vec![Flaw::MissingGoals] };
    let mut flaws = Vec::from_iter(goals.is_stale().then_some(Flaw::StaleGoals));
    if goals.stars(known.score()) < 3 {
        let found = search();
        let (best, proved) = (found.score, found.verdict.is_proved());
        flaws.extend((goals.stars(best) < 3).then_some(Flaw::ImpossibleGoals { best, proved }));
    }
    flaws
}
