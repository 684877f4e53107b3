//! Random score puzzles of a chosen difficulty.

use rayon::prelude::*;

use super::order::{Advice, GaveUp};
use crate::puzzle::{Aim, Puzzle, Recipe};
use crate::rules::Board;
use crate::solver::{Budget, Cancel, Solver};
use crate::study::{Difficulty, ModelRuns, assess, ease_points, standard_solver};

/// How many boards are tried for a difficulty. Large ones are slow to judge, and differ little.
fn attempts(recipe: &Recipe) -> u64 {
    match recipe.side {
        ..=6 => 200,
        7..=8 => 96,
        9..=12 => 32,
        _ => 8,
    }
}

/// How one board compares with the difficulty that is wanted.
struct Judged {
    /// By how many points of a rating it is too hard, or too easy if negative.
    excess: f64,
    /// The puzzle with its goals and its best line, if it fits.
    puzzle: Option<Puzzle>,
}

/// Rates the puzzle as the editor does. `None` if it has no move, or if cancelled.
fn judge(mut puzzle: Puzzle, wanted: Difficulty, cancel: &Cancel) -> Option<Judged> {
    let solver = standard_solver(cancel);
    let study = assess(&puzzle, &solver)?;
    let mut rating = study.rating?;
    let beats_classic = !study.census.classic_wins;
    puzzle.goals = study.goals.map(|fair| fair.goals);
    puzzle.best = study.census.best.moves;
    if beats_classic && rating.band == wanted {
        // The editor will start from the stored line. It may then find more, and rate differently.
        rating = assess(&puzzle, &solver)?.rating?;
    }
    let fits = beats_classic && rating.band == wanted;
    Some(Judged { excess: wanted.excess(rating.points.into()), puzzle: fits.then_some(puzzle) })
}

/// A quick test for a large board, which would take seconds to judge. It compares a single run of
/// the model player with a short search.
fn is_plainly_too_hard(board: &Board, wanted: Difficulty, cancel: &Cancel) -> bool {
    /// All the runs of the model player together do not beat a single one by this factor.
    const MARGIN: f64 = 1.5;
    let best = Solver { budget: Budget::Work(600_000), ..standard_solver(cancel) }.solve(board);
    let Some(casual) = ModelRuns::one_casual(board, cancel) else { return false };
    let highest_ease = 100.0 * MARGIN * f64::from(casual) / f64::from(best.score.max(1));
    wanted.excess(ease_points(highest_ease.min(100.0))) > 0.0
}

/// The first of the seed's boards that has the `wanted` difficulty, and on which Best beats Classic.
/// The search ends after a quarter of the boards if none of them came near.
pub(super) fn search(
    recipe: &Recipe,
    seed: u64,
    aim: Aim,
    wanted: Difficulty,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Result<Puzzle, GaveUp> {
    /// A board is near if it misses the difficulty by no more than this many points.
    const NEAR: f64 = 15.0;
    if aim.is_plain() && recipe.side > 12 && wanted != Difficulty::Expert {
        let is_too_hard =
            |variant| is_plainly_too_hard(&recipe.variant(seed, variant), wanted, cancel);
        if rayon::join(|| is_too_hard(0), || is_too_hard(1)) == (true, true) {
            return Err(GaveUp::NoneFound { tried: 2, advice: Advice::SmallerBoard });
        }
    }
    let candidate = |variant| Puzzle { aim, ..Puzzle::new(recipe.variant(seed, variant)) };
    let (total, step) = (attempts(recipe), rayon::current_num_threads());
    let (mut tried, mut nearest) = (0, f64::NEG_INFINITY);
    'boards: while tried < total {
        progress(tried as f32 / total as f32);
        let variants = (tried..total.min(tried + step as u64)).into_par_iter();
        let batch: Vec<_> =
            variants.map(|variant| judge(candidate(variant), wanted, cancel)).collect();
        if cancel.is_cancelled() {
            return Err(GaveUp::Cancelled);
        }
        for judged in batch {
            match judged {
                Some(Judged { puzzle: Some(puzzle), .. }) => return Ok(puzzle),
                Some(Judged { excess, .. }) if excess.abs() < nearest.abs() => nearest = excess,
                _ => {}
            }
            tried += 1;
            // Small boards differ much, and are quick to judge.
            if recipe.side > 6 && tried == total / 4 && nearest.abs() > NEAR {
                break 'boards;
            }
        }
    }
    let advice = if nearest > 0.0 {
        Advice::SmallerBoard
    } else if u32::from(recipe.black) + u32::from(recipe.rainbow) > 50 {
        Advice::MoreColoredBlocks
    } else if recipe.colors < 3 {
        Advice::MoreColors
    } else if nearest == 0.0 && recipe.side > 8 {
        Advice::SmallerBoard
    } else {
        Advice::LargerBoard
    };
    Err(GaveUp::NoneFound { tried, advice })
}
