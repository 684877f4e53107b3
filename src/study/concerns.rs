//! What a designer should know about a board before anyone plays it.

use crate::puzzle::Aim;
use crate::rules::{Board, Cell, Group, Pos};
use crate::solver::Obstacle;

const PROBLEM_SIDE: usize = 20;
const PROBLEM_COLORS: u8 = 5;

/// Something about a puzzle that its designer may not have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    /// The board has no group.
    NoMove,
    /// There is nothing to clear, or a group that is large enough is there from the start.
    MetAtStart,
    /// It is proved that no game meets the objective. Only a search may have shown it, and then
    /// there is no obstacle to name.
    CannotBeMet(Option<Obstacle>),
    /// Blocks that will fall with the first move.
    Floating(Vec<Pos>),
    /// Blocks with no possible partner in the room that black blocks seal them in.
    Stuck(Vec<Pos>),
    /// The side is outside the limits of the problem, though fine for the game.
    LargeSide,
    /// A color is outside the limits of the problem.
    ManyColors,
    /// The board has empty cells, which the problem does not allow.
    EmptyCells,
}

/// The concerns that need no search, the gravest first. A [`super::Study`] adds what its
/// search proves.
pub fn concerns(board: &Board, aim: Aim) -> Vec<Concern> {
    let largest = board.groups().first().map(Group::size);
    let is_met = aim.objective.is_some_and(|it| it.shortfall(board, largest.unwrap_or(0)) == 0);
    let has = |wanted: fn(Cell) -> bool| board.cells().any(|(_, cell)| wanted(cell));
    let floating: Vec<Pos> = board.falls().iter().map(|fall| fall.from).collect();
    let stuck: Vec<Pos> = board.rooms().iter().flat_map(|room| stuck_in(board, room)).collect();
    let all = [
        largest.is_none().then_some(Concern::NoMove),
        is_met.then_some(Concern::MetAtStart),
        Obstacle::of(board, aim).map(|obstacle| Concern::CannotBeMet(Some(obstacle))),
        (!floating.is_empty()).then_some(Concern::Floating(floating)),
        (!stuck.is_empty()).then_some(Concern::Stuck(stuck)),
        (board.side() > PROBLEM_SIDE).then_some(Concern::LargeSide),
        has(|cell| matches!(cell, Cell::Color(color) if color.number() > PROBLEM_COLORS))
            .then_some(Concern::ManyColors),
        has(|cell| cell == Cell::Empty).then_some(Concern::EmptyCells),
    ];
    all.into_iter().flatten().collect()
}

fn stuck_in(board: &Board, room: &[Pos]) -> Vec<Pos> {
    let (mut colors, mut rainbows) = ([0; 7], 0);
    for &pos in room {
        match board[pos] {
            Cell::Color(color) => colors[color.index()] += 1,
            cell => rainbows += usize::from(cell == Cell::Rainbow),
        }
    }
    let is_stuck = |&pos: &Pos| match board[pos] {
        Cell::Color(color) => colors[color.index()] + rainbows < 2,
        cell => cell == Cell::Rainbow && colors == [0; 7],
    };
    room.iter().copied().filter(is_stuck).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_what_is_wrong_with_a_board() {
        let of = |rows: &str| concerns(&rows.parse().unwrap(), Aim::default());
        assert_eq!(of("11/22"), []);
        assert_eq!(of("12/21"), [Concern::NoMove]);
        assert_eq!(
            of("66/.6"),
            [Concern::Floating(vec![Pos::new(0, 0)]), Concern::ManyColors, Concern::EmptyCells]
        );
        assert_eq!(of("*#1/#11/211"), [Concern::Stuck(vec![Pos::new(0, 0), Pos::new(2, 0)])]);
    }
}
