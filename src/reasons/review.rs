//! What was still within reach before each move of a game.

use super::Why;
use crate::puzzle::{Aim, Game, Outcome};
use crate::rules::{Board, Pos, Round};
use crate::solver::{Solver, Verdict, best, finished_by_classic};

/// The best that is known from one position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// The final score of `line`, with the points made before this position.
    pub total: u32,
    /// How `line` does by the aim.
    pub verdict: Verdict,
    /// The best moves from this position. Empty where the game is over.
    pub line: Vec<Pos>,
    /// Whether the move played here lowered the total or, with an objective, lost the win.
    pub mistake: bool,
    /// Why it was a mistake, where that is simple.
    pub reason: Option<Why>,
}

/// A prospect for the position before each of `moves`, and for the one after the last. Each gets
/// `solver`'s whole budget. `known` is a good line from the start, if there is one, and `progress`
/// is told how many are done. Empty if cancelled.
///
/// It works from the end, so that every position starts from the best line of the next, and the
/// prospects can only fall as the game goes on.
pub fn review(
    start: &Board,
    aim: Aim,
    moves: &[Pos],
    known: &[Pos],
    solver: &Solver,
    mut progress: impl FnMut(usize),
) -> Vec<Prospect> {
    let game = aim.replay(start.clone(), moves);
    let moves = game.saved().moves;
    let known = aim.replay(start.clone(), known).saved().moves;
    let mut prospects: Vec<Prospect> = Vec::new();
    for played in (0..=moves.len()).rev() {
        let later = prospects.last().into_iter().flat_map(|next| &next.line);
        let own: Vec<Pos> = moves.get(played).into_iter().chain(later).copied().collect();
        let known = known.strip_prefix(&moves[..played]).unwrap_or_default();
        prospects.push(prospect(&game, aim, played, [&own, known], solver));
        if solver.cancel.is_cancelled() {
            return Vec::new();
        }
        progress(prospects.len());
    }
    prospects.reverse();
    for (played, round) in game.rounds().iter().enumerate() {
        let [now, next] = &mut prospects[played..=played + 1] else { break };
        let is_worse = match aim.objective {
            Some(_) => now.verdict.is_won() && !next.verdict.is_won(),
            None => next.total < now.total,
        };
        match now.line.split_first() {
            // The earlier search went this way too, and found more.
            Some((&first, rest)) if is_worse && first == moves[played] => {
                (next.total, next.verdict, next.line) = (now.total, now.verdict, rest.to_vec());
            }
            _ if is_worse => {
                now.mistake = true;
                let aim = aim.after(played);
                let better = aim.replay(game.board_after(played).clone(), &now.line);
                now.reason = Why::worse_than(
                    &better,
                    aim,
                    now.total - better.score(),
                    round,
                    &solver.cancel,
                );
            }
            _ => {}
        }
    }
    prospects
}

/// Searches from the position after `played` rounds, starting with the better of two lines.
fn prospect(game: &Game, aim: Aim, played: usize, lines: [&[Pos]; 2], solver: &Solver) -> Prospect {
    let (board, rounds) = (game.board_after(played), &game.rounds()[..played]);
    let banked: u32 = rounds.iter().map(Round::points).sum();
    let so_far =
        aim.objective.map(|it| it.shortfall_after(game, played).max(usize::from(played == 0)));
    let (score, verdict, line) = if played == game.played() && aim.outcome(game) != Outcome::Open {
        (0, Verdict::new(so_far, true), Vec::new())
    } else {
        let aim = aim.after(played);
        let [own, known] = lines.map(|line| finished_by_classic(board, aim, line));
        let found =
            best(board, aim, &if known.beats(&own) { known } else { own }.moves, solver, |_| {});
        // An earlier group may have come nearer than any that is left.
        let verdict = Verdict::new(found.shortfall.min(so_far), found.is_optimal());
        (found.score, verdict, found.moves)
    };
    Prospect { total: banked + score, verdict, line, mistake: false, reason: None }
}
