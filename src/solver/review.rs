//! What was still within reach before each move of a game.

use super::{Solver, follow};
use crate::rules::{Board, Pos};

/// The best that is known from one position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prospect {
    /// The final score, with the points made before this position.
    pub total: u32,
    pub proved: bool,
    /// The moves from this position that reach `total`.
    pub line: Vec<Pos>,
}

/// A prospect for the position before each of `moves`, and for the one after the last. Each gets
/// `solver`'s whole budget. `best` is a good line from the start, if one is known, and `progress` is
/// told how many are done.
///
/// It works from the end, so that every position starts from the best line of the next, and the
/// totals can only fall as the game goes on. Empty if cancelled.
pub(crate) fn review(
    board: &Board,
    moves: &[Pos],
    best: &[Pos],
    solver: &Solver,
    mut progress: impl FnMut(usize),
) -> Vec<Prospect> {
    let mut stages = vec![(board.clone(), 0)];
    for &pos in moves {
        let Some((Ok(round), score)) =
            stages.last().map(|(board, score)| (board.play(pos), *score))
        else {
            break;
        };
        stages.push((round.after().clone(), score + round.points()));
    }
    let mut prospects: Vec<Prospect> = Vec::new();
    for (index, (board, score)) in stages.iter().enumerate().rev() {
        if solver.cancel.is_cancelled() {
            return Vec::new();
        }
        let later = prospects.last().into_iter().flat_map(|next| &next.line);
        let known: Vec<Pos> = moves.get(index).into_iter().chain(later).copied().collect();
        let on_best_line = best.strip_prefix(&moves[..index]).map(<[Pos]>::to_vec);
        let known = on_best_line
            .into_iter()
            .chain([known])
            .max_by_key(|line| follow(board, line).1.score)
            .unwrap_or_default();
        let solution = solver.improve(board, &known, |_| {});
        prospects.push(Prospect {
            total: score + solution.score,
            proved: solution.is_optimal(),
            line: solution.moves,
        });
        progress(prospects.len());
    }
    prospects.reverse();
    prospects
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Game;
    use crate::solver::{Budget, classic};

    #[test]
    fn totals_fall_from_the_optimum_to_the_score_played() {
        let board: Board = "22#31/332*#/***12/#3132/*3221".parse().unwrap();
        let moves = classic(&board).moves;
        let prospects = review(&board, &moves, &[], &Solver::new(Budget::Work(1_000_000)), |_| {});
        let totals: Vec<u32> = prospects.iter().map(|prospect| prospect.total).collect();
        assert_eq!((totals[0], totals[moves.len()]), (128, 77));
        assert!(
            totals.is_sorted_by(|a, b| a >= b) && prospects.iter().all(|prospect| prospect.proved)
        );
        for (round, prospect) in prospects.iter().enumerate() {
            let game =
                Game::replay(board.clone(), &[&moves[..round], &prospect.line].concat()).unwrap();
            assert_eq!(game.score(), prospect.total);
        }
    }
}
