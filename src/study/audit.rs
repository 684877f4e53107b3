//! What is wrong in a pack.

use std::collections::HashMap;

use super::stages::{assess, standard_solver};
use crate::puzzle::{Knowledge, Puzzle, Solution};
use crate::solver::{Cancel, Parallelism, best, run_each};

/// A flaw of one puzzle in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleFlaw {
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
    /// An objective can be met in more than one way.
    SeveralSolutions {
        /// How many ways are known.
        count: u64,
        /// Whether there are no more.
        is_exact: bool,
    },
    /// A step of the solution can only be guessed.
    Guesswork,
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

/// Finds every flaw, in the order of the puzzles, using all cores. Gives `None` if cancelled.
///
/// `known` gives what is known about the puzzle with an index, besides its own lines. `report` is
/// told of each puzzle that is done, with its best line.
pub fn audit(
    puzzles: &[Puzzle],
    known: impl Fn(usize) -> Knowledge + Sync,
    cancel: &Cancel,
    report: impl Fn(&Puzzle, Solution),
) -> Option<Vec<PuzzleFlaw>> {
    let numbered = Vec::from_iter(puzzles.iter().enumerate());
    let (mut flaws, mut first_places) = (Vec::new(), HashMap::new());
    let examine = |&(index, puzzle): &(usize, &Puzzle)| {
        let line = best_line(puzzle, known(index), cancel);
        Some((flaws_of(puzzle, &line, cancel)?, line))
    };
    run_each(
        &numbered,
        Parallelism::on_all_cores(),
        cancel,
        examine,
        |&(index, puzzle), (own, line)| {
            let of = *first_places.entry((&puzzle.board, puzzle.aim)).or_insert(index);
            flaws.extend(own.into_iter().map(|flaw| PuzzleFlaw { index, flaw }));
            if of != index {
                flaws.push(PuzzleFlaw { index, flaw: Flaw::Duplicate { of } });
            }
            report(puzzle, line);
        },
    );
    (!cancel.is_cancelled()).then_some(flaws)
}

/// Searches only if what is known does not yet show whether the puzzle can be completed.
fn best_line(puzzle: &Puzzle, mut known: Knowledge, cancel: &Cancel) -> Solution {
    known.merge(Knowledge::of(puzzle));
    let mut line = known.best;
    let falls_short = match puzzle.aim.objective {
        Some(_) => line.is_miss(),
        None => puzzle.goals.is_some_and(|goals| goals.stars(line.score) < 3),
    };
    if falls_short && !line.is_optimal() {
        line.merge(best(&puzzle.board, puzzle.aim, &line.moves, &standard_solver(cancel), |_| {}));
    }
    line
}

/// It is `None` if cancelled.
fn flaws_of(puzzle: &Puzzle, line: &Solution, cancel: &Cancel) -> Option<Vec<Flaw>> {
    let (best, proved) = (line.score, line.is_optimal());
    let mut flaws = Vec::new();
    if !puzzle.board.has_group() {
        flaws.push(Flaw::NoMove);
    } else if line.is_win() {
        let study = assess(&puzzle.improved_by(line), &standard_solver(cancel))?;
        let (count, is_exact) = (study.census.solutions, study.census.complete);
        if count > 1 {
            flaws.push(Flaw::SeveralSolutions { count, is_exact });
        }
        if study.easiest.is_guesswork {
            flaws.push(Flaw::Guesswork);
        }
    } else if line.is_miss() {
        flaws.push(if proved { Flaw::Unsolvable } else { Flaw::NoWinFound });
    } else if let Some(goals) = puzzle.goals {
        if goals.is_stale() {
            flaws.push(Flaw::StaleGoals);
        }
        if goals.stars(best) < 3 {
            flaws.push(Flaw::ImpossibleGoals { best, proved });
        }
    } else {
        flaws.push(Flaw::MissingGoals);
    }
    Some(flaws)
}
