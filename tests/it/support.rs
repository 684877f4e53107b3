use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shark_school::rules::{Board, Cell};

pub const SAMPLE: &str = "22#31/332*#/***12/#3132/*3221";

pub fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// The rows of a table of scores and boards.
pub fn cases(name: &str) -> Vec<(u32, Board)> {
    let case = |line: &str| {
        line.split_once('\t').map(|(score, rows)| (score.parse().unwrap(), board(rows))).unwrap()
    };
    std::fs::read_to_string(data(name)).unwrap().lines().skip(1).map(case).collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(21609),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

/// Boards that each draw their cells from a mix of their own, so that some are nearly all one kind.
pub fn boards(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let symbols = prop::sample::select("1112223344567**##..".chars().collect::<Vec<_>>());
    (sides, prop::collection::vec(symbols, 1..12)).prop_flat_map(|(side, mix)| {
        prop::collection::vec(prop::sample::select(mix), side * side).prop_map(move |cells| {
            Board::from_fn(side, |pos| Cell::from_symbol(cells[pos.row * side + pos.col]).unwrap())
                .unwrap()
        })
    })
}

pub fn cli() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_shark-school-cli"))
}
