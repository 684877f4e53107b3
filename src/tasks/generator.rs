//! Random score puzzles of a chosen difficulty.

use rayon::prelude::*;

use super::order::{Advice, GaveUp};
use super::rating::ease_points;
use super::{Analysis, Difficulty};
use crate::puzzle::{Puzzle, Recipe};
use crate::rules::Board;
use crate::solver::Cancel;

/// How many boards are tried for a difficulty. Large ones are slow to judge, and differ little.
fn attempts(recipe: &Recipe) -> u64 {
    match recipe.side {
        ..=6 => 200,
        7..=8 => 96,
        9..=12 => 32,
        _ => 8,
    }
}

/// A random puzzle. The same arguments give the same puzzle on every machine.
///
/// Without a difficulty it is just [`Recipe::board`]. With one, it is the first of the seed's boards
/// that has that difficulty and on which Best beats Classic, with goals and its best line. `None`
/// if a fixed number of boards holds none, or if cancelled.
pub fn generate(
    recipe: &Recipe,
    seed: u64,
    difficulty: Option<Difficulty>,
    cancel: &Cancel,
) -> Option<Puzzle> {
    let Some(difficulty) = difficulty else { return Some(Puzzle::new(recipe.board(seed))) };
    search(recipe, seed, |board| by_ease(board, difficulty, cancel), false, cancel, |_| {}).ok()
}

/// [`generate`] for someone who waits: it tells its progress, and gives up once it is hopeless.
pub(crate) fn generate_promptly(
    recipe: &Recipe,
    seed: u64,
    difficulty: Difficulty,
    cancel: &Cancel,
    progress: impl FnMut(f32),
) -> Result<Puzzle, GaveUp> {
    screen(recipe, seed, difficulty, cancel)?;
    search(recipe, seed, |board| by_ease(board, difficulty, cancel), true, cancel, progress)
}

/// How one board compares with the difficulty that is wanted.
pub(super) struct Judged {
    /// By how many points of a rating it is too hard, or too easy if negative.
    pub excess: f64,
    /// The puzzle, if it fits.
    pub puzzle: Option<Puzzle>,
}

fn by_ease(board: Board, difficulty: Difficulty, cancel: &Cancel) -> Option<Judged> {
    let analysis = Analysis::of(&board, &[], cancel)?;
    let fits =
        analysis.difficulty() == difficulty && analysis.best.score > analysis.best.classic_score;
    let (goals, excess) = (analysis.goals(), difficulty.excess(ease_points(analysis.ease())));
    let puzzle = Puzzle { goals, best: analysis.best.moves, ..Puzzle::new(board) };
    Some(Judged { excess, puzzle: fits.then_some(puzzle) })
}

/// Gives up at once on large boards that are plainly too hard, as even one takes seconds to judge.
pub(super) fn screen(
    recipe: &Recipe,
    seed: u64,
    difficulty: Difficulty,
    cancel: &Cancel,
) -> Result<(), GaveUp> {
    if recipe.side <= 12 || difficulty == Difficulty::Expert {
        return Ok(());
    }
    let is_too_hard = |variant| {
        let ease = Analysis::hopeful_ease(&recipe.variant(seed, variant), cancel);
        ease.is_some_and(|ease| difficulty.excess(ease_points(ease)) > 0.0)
    };
    match rayon::join(|| is_too_hard(0), || is_too_hard(1)) {
        (true, true) => Err(GaveUp::NoneFound { tried: 2, advice: Advice::SmallerBoard }),
        _ => Ok(()),
    }
}

/// The first of the seed's boards that fits. A search that `gives_up_early` ends after a quarter of
/// them if none came near.
pub(super) fn search(
    recipe: &Recipe,
    seed: u64,
    judge: impl Fn(Board) -> Option<Judged> + Sync,
    gives_up_early: bool,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Result<Puzzle, GaveUp> {
    /// In points of a rating.
    const NEAR: f64 = 15.0;
    let (total, step) = (attempts(recipe), rayon::current_num_threads());
    let (mut tried, mut nearest) = (0, f64::NEG_INFINITY);
    'boards: while tried < total {
        progress(tried as f32 / total as f32);
        let variants = (tried..total.min(tried + step as u64)).into_par_iter();
        let batch: Vec<_> = variants.map(|variant| judge(recipe.variant(seed, variant))).collect();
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
            if gives_up_early && recipe.side > 6 && tried == total / 4 && nearest.abs() > NEAR {
                break 'boards;
            }
        }
    }
    let advice = match nearest {
        _ if nearest > 0.0 => Advice::SmallerBoard,
        _ if u32::from(recipe.black) + u32::from(recipe.rainbow) > 50 => Advice::MoreColoredBlocks,
        _ if recipe.colors < 3 => Advice::MoreColors,
        _ if nearest == 0.0 && recipe.side > 8 => Advice::SmallerBoard,
        _ => Advice::LargerBoard,
    };
    Err(GaveUp::NoneFound { tried, advice })
}
