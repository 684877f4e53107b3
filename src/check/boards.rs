//! The boards to try. All are valid inputs of the problem, and the same on every run.

use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::Mistake;
use super::model::Rules;
use super::shrink::shrink;
use crate::random::Random;
use crate::rules::{Board, Cell, Color, Pos};

/// The judge's limits.
pub(super) const LARGEST_SIDE: usize = 20;
const MOST_COLORS: usize = 5;
/// Up to this side, any solution that ends does so at once.
pub(super) const SMALL_SIDE: usize = 8;

const SEED: u64 = 21609;

const SAMPLES: [&str; 3] = [
    "1113/3233/12#3/##11",
    "22#31/332*#/***12/#3132/*3221",
    "231*#2/2#4133/3*4221/#4#234/3#42*3/122221",
];

const EDGE_CASES: [&str; 18] = [
    "1",
    "11/11",
    "12/21",
    "11/##",
    "1*/*1",
    "12/*#",
    "*",
    "#",
    "**/**",
    "##/##",
    "55/45",
    "1#/#1",
    "**#/##1/121",
    "1*2/###/3*4",
    "111/1#1/111",
    "121/2*2/121",
    "1#1/#*#/1#1",
    "123/451/234",
];

pub(super) fn right_score(board: &Board) -> u32 {
    board.classic_rounds().map(|round| round.points()).sum()
}

/// The samples, then edge cases, then the others from small to large. They are few, since starting
/// Java or Node.js takes longer than any game; a long game makes up for it, as any slip changes its score.
pub(super) fn suite() -> &'static [Board] {
    static SUITE: LazyLock<Vec<Board>> = LazyLock::new(|| {
        let mistakes: Vec<Mistake> = Mistake::all().collect();
        let mut others: Vec<Board> = mistakes.into_par_iter().flat_map_iter(exposing).collect();
        others.extend(random_boards(0, 2..=4).take(24));
        others.extend(random_boards(1, 5..=SMALL_SIDE).take(30));
        others.extend(random_boards(2, SMALL_SIDE + 1..=LARGEST_SIDE - 1).take(16));
        others.extend(largest());
        others.sort_by_key(Board::side);
        let fixed = SAMPLES.iter().chain(&EDGE_CASES).map(|rows| rows.parse().expect("valid rows"));
        let mut seen = HashSet::new();
        fixed.chain(others).filter(|board: &Board| seen.insert(board.clone())).collect()
    });
    &SUITE
}

/// Endless small boards for a program that passes the suite with time to spare. Each has a move.
///
/// A rare mistake often lies in how a game ends, with a few blocks caught on ledges and in corners.
/// So three boards in four are tiny and crowded with black blocks and rainbows.
pub(super) fn extra_boards() -> impl Iterator<Item = Board> {
    let mut random = Random::new(SEED, 5);
    let mut crowded = move || {
        let (side, colors) = (3 + random.below(3), 1 + random.below(3));
        let (black, rainbow) = (30 + random.below(25), 20 + random.below(20));
        random_board(side, colors, black, rainbow, &mut random)
    };
    random_boards(6, 2..=SMALL_SIDE)
        .flat_map(move |ordinary| [crowded(), crowded(), crowded(), ordinary])
        .filter(|board| !board.groups().is_empty())
}

/// Boards on which the mistake changes the score: one as small as can be found, and one more.
fn exposing(mistake: Mistake) -> Vec<Board> {
    let rules = Rules::RIGHT.with(mistake);
    let exposes = |board: &Board| rules.differs_from(Rules::RIGHT, board);
    let stream = 100 + 2 * mistake as u64;
    let mut boards = search(stream, 1, Vec::new(), exposes);
    boards.extend(boards.first().map(|known| smallest(stream, known.clone(), exposes)));
    boards
}

/// Up to `count` new small boards that `hold`. Where random ones seldom do, the rest are made from
/// those found and those `known`.
pub(super) fn search(
    stream: u64,
    count: usize,
    known: Vec<Board>,
    holds: impl Fn(&Board) -> bool,
) -> Vec<Board> {
    const TRIES: usize = 3000;
    let mut found: Vec<Board> =
        random_boards(stream, 4..=SMALL_SIDE).take(TRIES).filter(&holds).take(count).collect();
    let (mut parents, mut random) = ([known, found.clone()].concat(), Random::new(SEED, !stream));
    for fresh in random_boards(stream + 1, 4..=SMALL_SIDE).take(TRIES) {
        if found.len() == count || parents.is_empty() {
            break;
        }
        let child = cross(&parents[random.below(parents.len())], &fresh, &mut random);
        if !parents.contains(&child) && holds(&child) {
            parents.push(child.clone());
            found.push(child);
        }
    }
    found
}

/// Most of `parent`, somewhere on `fresh`.
fn cross(parent: &Board, fresh: &Board, random: &mut Random) -> Board {
    let room = fresh.side().abs_diff(parent.side()) + 1;
    let (top, left) = (random.below(room), random.below(room));
    fresh.mapped(|pos| {
        let within = match parent.side() > fresh.side() {
            true => Pos::new(pos.row + top, pos.col + left),
            false => Pos::new(pos.row.wrapping_sub(top), pos.col.wrapping_sub(left)),
        };
        parent.get(within).filter(|_| random.below(8) > 0).unwrap_or(fresh[pos])
    })
}

/// The simplest board found that `holds`, as the `known` one does.
pub(super) fn smallest(stream: u64, known: Board, holds: impl Fn(&Board) -> bool) -> Board {
    let shrunk = |board| {
        let Ok(board) = shrink(board, |boards| Ok::<_, Infallible>(boards.iter().position(&holds)));
        board
    };
    let known = shrunk(known);
    let tries = [(1, 20), (2, 500), (3, 6000), (4, 6000)];
    let mut smaller = tries
        .into_iter()
        .take(known.side() - 1)
        .flat_map(|(side, tries)| random_boards(stream, side..=side).take(tries));
    smaller.find(&holds).map_or(known, shrunk)
}

/// Boards that differ from one of `parents` in a few cells.
pub(super) fn variants(stream: u64, parents: &[&Board]) -> impl Iterator<Item = Board> {
    let mut random = Random::new(SEED, !stream);
    let pairs = parents.iter().cycle().zip(random_boards(stream, 3..=SMALL_SIDE));
    pairs.map(move |(parent, fresh)| cross(parent, &fresh, &mut random))
}

/// The boards that strain a program most: the largest group, the most single blocks, the most
/// groups, the most shared rainbows.
pub(super) fn extremes(side: usize) -> [Board; 6] {
    let patterns: [&dyn Fn(Pos) -> Cell; 6] = [
        &|_| color(0),
        &|pos| if pos == Pos::new(side - 1, 0) { color(0) } else { Cell::Rainbow },
        &|pos| if pos.row + pos.col < 7 { color(1) } else { color(0) },
        &|pos| color((pos.row + pos.col) % 2),
        &|pos| color((pos.row * 2 + pos.col / 2) % MOST_COLORS),
        &|pos| {
            if pos.row % 3 == 0 && pos.col > 0 {
                Cell::Rainbow
            } else {
                color(pos.col % MOST_COLORS)
            }
        },
    ];
    patterns.map(|cell| Board::empty(side).mapped(cell))
}

/// The boards that test time, recursion and overflow.
fn largest() -> impl Iterator<Item = Board> {
    let mut random = Random::new(SEED, 4);
    let long = Board::empty(LARGEST_SIDE).mapped(|_| color(random.below(MOST_COLORS)));
    let mixed = random_boards(3, LARGEST_SIDE..=LARGEST_SIDE).take(5);
    extremes(LARGEST_SIDE).into_iter().chain([long]).chain(mixed)
}

fn color(index: usize) -> Cell {
    Cell::Color(Color::ALL[index])
}

/// Endless boards, each from a mix of its own, since some mistakes need many rainbows or walls.
pub(super) fn random_boards(
    stream: u64,
    sides: RangeInclusive<usize>,
) -> impl Iterator<Item = Board> {
    const PERCENTS: [usize; 5] = [0, 10, 15, 25, 35];
    let mut random = Random::new(SEED, stream);
    std::iter::repeat_with(move || {
        let side = sides.start() + random.below(sides.end() - sides.start() + 1);
        let colors = [1, 2, 2, 3, 3, 3, 4, 4, MOST_COLORS][random.below(9)];
        let [black, rainbow] = [(); 2].map(|()| PERCENTS[random.below(PERCENTS.len())]);
        random_board(side, colors, black, rainbow, &mut random)
    })
}

/// `black` and `rainbow` are percentages of the cells.
fn random_board(
    side: usize,
    colors: usize,
    black: usize,
    rainbow: usize,
    random: &mut Random,
) -> Board {
    Board::empty(side).mapped(|_| {
        let roll = random.below(100);
        if roll < black {
            Cell::Black
        } else if roll < black + rainbow {
            Cell::Rainbow
        } else {
            color(random.below(colors))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_is_within_the_limits_of_the_judge() {
        for board in suite().iter().cloned().chain(extra_boards().take(1000)) {
            assert!(board.side() <= 20, "{board}");
            assert!(board.cells().all(|(_, cell)| (-1..=5).contains(&cell.number())), "{board}");
        }
    }

    #[test]
    fn every_mistake_is_exposed_on_small_boards() {
        for mistake in Mistake::all() {
            assert_eq!(exposing(mistake).len(), 2, "{mistake:?}");
        }
    }
}
