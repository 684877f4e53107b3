use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shark_school::puzzle::{Aim, Goals, Objective, Puzzle};
use shark_school::rules::{Board, Cell, Color};
use shark_school::solver::classic;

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

/// Puzzles with any of the fields that a file holds.
pub fn puzzles(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Puzzle> {
    let objective = prop_oneof![
        Just(Objective::Clear),
        prop::sample::select(Color::ALL.to_vec()).prop_map(Objective::ClearColor),
        (2usize..2000).prop_map(Objective::Group),
    ];
    let aim = (prop::option::of(objective), prop_oneof![0usize..9, any::<usize>()]);
    let words = prop::array::uniform3("(|\\PC{1,12}[\\x00-\\x20\"\\\\)\\]]{0,4})");
    (boards(sides), aim, words, any::<(Option<u32>, usize, bool)>()).prop_map(
        |(board, (objective, limit), words, (goal, played, has_best))| {
            let mut puzzle = Puzzle::new(board.clone());
            puzzle.aim = Aim::new(objective, limit);
            [puzzle.title, puzzle.author, puzzle.notes] = words;
            puzzle.goals = goal.and_then(|goal| Goals::new([goal / 3, goal / 2, goal]));
            let mut game = puzzle.aim.replay(board.clone(), &classic(&board).moves);
            game.seek(played % (game.played() + 1));
            puzzle.game = game.saved();
            if has_best {
                puzzle.best = game.saved().moves;
            }
            puzzle
        },
    )
}

pub fn cli() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_shark-school-cli"))
}

/// The exit code, standard output and standard error.
pub fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let output = cli().args(arguments).write_stdin(input).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn output(arguments: &[&str], input: &str) -> String {
    let (code, out, errors) = run(arguments, input);
    assert_eq!((code, &errors[..]), (0, ""), "{arguments:?}");
    out
}

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn with(&self, name: &str, text: &str) -> String {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }
}
