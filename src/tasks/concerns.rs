//! What a designer should know about a board before anyone plays it.

use crate::rules::{Board, Cell, Pos};

const PROBLEM_SIDE: usize = 20;
const PROBLEM_COLORS: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Concern {
    NoMove,
    Floating(Vec<Pos>),
    /// Blocks with no possible partner in the area that black blocks seal them in.
    Stuck(Vec<Pos>),
    /// The rest are outside the limits of the problem, though fine for the game.
    LargeSide,
    ManyColors,
    EmptyCells,
}

pub(crate) fn concerns(board: &Board) -> Vec<Concern> {
    let has = |wanted: fn(Cell) -> bool| board.cells().any(|(_, cell)| wanted(cell));
    let floating: Vec<Pos> = board.falls().iter().map(|fall| fall.from).collect();
    let stuck: Vec<Pos> =
        board.regions().iter().flat_map(|region| stuck_in(board, region)).collect();
    let all = [
        board.groups().is_empty().then_some(Concern::NoMove),
        (!floating.is_empty()).then_some(Concern::Floating(floating)),
        (!stuck.is_empty()).then_some(Concern::Stuck(stuck)),
        (board.side() > PROBLEM_SIDE).then_some(Concern::LargeSide),
        has(|cell| matches!(cell, Cell::Color(color) if color.number() > PROBLEM_COLORS))
            .then_some(Concern::ManyColors),
        has(|cell| cell == Cell::Empty).then_some(Concern::EmptyCells),
    ];
    all.into_iter().flatten().collect()
}

fn stuck_in(board: &Board, region: &[Pos]) -> Vec<Pos> {
    let (mut colors, mut rainbows) = ([0; 7], 0);
    for &pos in region {
        match board[pos] {
            Cell::Color(color) => colors[color.index()] += 1,
            cell => rainbows += usize::from(cell == Cell::Rainbow),
        }
    }
    let is_stuck = |&pos: &Pos| match board[pos] {
        Cell::Color(color) => colors[color.index()] + rainbows < 2,
        cell => cell == Cell::Rainbow && colors == [0; 7],
    };
    region.iter().copied().filter(is_stuck).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_what_is_wrong_with_a_board() {
        let of = |rows: &str| concerns(&rows.parse().unwrap());
        assert_eq!(of("11/22"), []);
        assert_eq!(of("12/21"), [Concern::NoMove]);
        assert_eq!(
            of("66/.6"),
            [Concern::Floating(vec![Pos::new(0, 0)]), Concern::ManyColors, Concern::EmptyCells]
        );
        assert_eq!(of("*#1/#11/211"), [Concern::Stuck(vec![Pos::new(0, 0), Pos::new(2, 0)])]);
    }
}
