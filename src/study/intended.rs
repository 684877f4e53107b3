//! Whether the line that a designer has pinned still wins.

use crate::puzzle::{Aim, Outcome};
use crate::rules::{Board, Pos};
use crate::solver::{Meter, count_up_to};

/// What becomes of a puzzle's intended line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntendedLine {
    /// This many solutions begin with it.
    Wins(u64),
    /// It can be played, but no solution begins with it.
    Loses,
    /// The move with this number, from 1, cannot be played.
    BreaksAt(usize),
    /// The games after it are too many to count.
    Unknown,
}

/// It is `None` if there is no intended line, or no objective for it to meet.
pub(crate) fn judge(
    board: &Board,
    aim: Aim,
    intended: &[Pos],
    meter: &Meter,
) -> Option<IntendedLine> {
    if intended.is_empty() || aim.objective.is_none() {
        return None;
    }
    let game = aim.replay(board.clone(), intended);
    Some(match aim.outcome(&game) {
        _ if game.played() < intended.len() => IntendedLine::BreaksAt(game.played() + 1),
        Outcome::Won => IntendedLine::Wins(1),
        Outcome::Ended => IntendedLine::Loses,
        Outcome::Open => match count_up_to(u64::MAX, game.board(), aim.after(game.played()), meter)
        {
            Ok(count) if count.solutions == 0 => IntendedLine::Loses,
            Ok(count) => IntendedLine::Wins(count.solutions),
            Err(_) => IntendedLine::Unknown,
        },
    })
}
