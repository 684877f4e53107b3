//! Turns the first moves of a game into a whole game, by letting Classic play the rest.

use crate::engine::Packed;
use crate::puzzle::{Aim, Solution};
use crate::rules::{Board, Pos};

/// Plays `moves` until one is illegal. Classic then plays on until the game is won, reaches its
/// move limit or has no group left.
pub(crate) fn finished_by_classic(board: &Board, aim: Aim, moves: &[Pos]) -> Solution {
    let mut game = aim.replay(board.clone(), moves);
    let (rest, _) = Packed::from(game.board()).classic();
    aim.play_on(&mut game, &rest);
    Solution::of(&game, aim)
}

/// Classic's game on `board`, as far as `aim` lets it go.
pub fn classic_under(board: &Board, aim: Aim) -> Solution {
    let line = finished_by_classic(board, aim, &[]);
    Solution { classic_score: line.score, ..line }
}
