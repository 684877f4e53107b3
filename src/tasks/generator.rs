//! Random puzzles of a chosen difficulty.

use rayon::prelude::*;

use super::{Analysis, Difficulty};
use crate::puzzle::{Puzzle, Recipe};
use crate::solver::Cancel;

/// How many boards are tried for a difficulty. Large ones are slow to judge, and differ little.
pub(crate) fn attempts(recipe: &Recipe) -> u64 {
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
    generate_reporting(recipe, seed, difficulty, cancel, |_| {})
}

/// `progress` is told the share of the attempts that is used.
pub(crate) fn generate_reporting(
    recipe: &Recipe,
    seed: u64,
    difficulty: Option<Difficulty>,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Option<Puzzle> {
    let Some(difficulty) = difficulty else { return Some(Puzzle::new(recipe.board(seed))) };
    let judge = |variant| {
        let board = recipe.variant(seed, variant);
        let analysis = Analysis::of(&board, &[], cancel)?;
        let fits = analysis.difficulty() == difficulty
            && analysis.best.score > analysis.best.classic_score;
        fits.then(|| Puzzle {
            goals: analysis.goals(),
            best: analysis.best.moves,
            ..Puzzle::new(board)
        })
    };
    let (total, step) = (attempts(recipe), rayon::current_num_threads());
    let found = (0..total).step_by(step).take_while(|_| !cancel.is_cancelled()).find_map(|first| {
        progress(first as f32 / total as f32);
        (first..total.min(first + step as u64)).into_par_iter().find_map_first(judge)
    });
    found.filter(|_| !cancel.is_cancelled())
}
