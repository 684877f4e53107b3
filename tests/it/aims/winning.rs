//! Best on boards that have too many games to list, and the obstacles that prove a board lost.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use shark_school::engine::Kernel;
use shark_school::format::to_ron;
use shark_school::puzzle::{Aim, Objective, Outcome, Puzzle, Recipe};
use shark_school::rules::{Board, Cell, Color, Pos};
use shark_school::solver::{
    Budget, Census, Count, Obstacle, Verdict, best, classic_under, is_hopeless,
};

use super::{solver, whole_game};
use crate::support::{board, boards, output, seeded};

const CLEAR: Option<Objective> = Some(Objective::Clear);
const ORANGE: Option<Objective> = Some(Objective::ClearColor(Color::ALL[0]));

#[test]
fn a_large_board_is_won_under_each_objective() {
    for (side, seed) in [(12, 1), (20, 2), (20, 3)] {
        let board = Recipe::new(side).board(seed);
        for objective in [CLEAR, ORANGE, Some(Objective::Group(side * side / 5))] {
            let aim = Aim::new(objective, 0);
            assert!(!classic_under(&board, aim).is_win(), "{side}, {objective:?}");
            let solver = solver(2_000_000);
            let found = best(&board, aim, &[], &solver, |found| {
                if found.is_win() {
                    solver.cancel.cancel();
                }
            });
            let game = whole_game(&board, aim, &found.moves);
            assert_eq!(aim.outcome(&game), Outcome::Won, "{side}, {objective:?}");
        }
    }
}

#[test]
fn a_budget_of_work_repeats_on_any_threads_and_kernel_under_every_aim() {
    let aims = [(CLEAR, 0), (ORANGE, 0), (Some(Objective::Group(22)), 0), (None, 6)];
    for (side, (objective, limit)) in [8, 11].into_iter().flat_map(|it| aims.map(|aim| (it, aim))) {
        let (board, aim) = (Recipe::new(side).board(5), Aim::new(objective, limit));
        let alone = best(&board, aim, &[], &solver(40_000), |_| {});
        for (kernel, threads) in Kernel::available().into_iter().zip([2, 3, 5]) {
            let mut other = solver(40_000);
            (other.kernel, other.threads) = (kernel, threads);
            assert_eq!(best(&board, aim, &[], &other, |_| {}), alone, "{side}, {aim:?}, {kernel}");
        }
    }
}

#[test]
fn another_seed_explores_other_wins() {
    let (board, aim) = (Recipe::new(12).board(1), Aim::new(CLEAR, 0));
    let [first, second] = [0, 1].map(|seed| {
        let mut solver = solver(20_000);
        solver.seed = seed;
        best(&board, aim, &[], &solver, |_| {})
    });
    assert!(first.is_win() && second.is_win());
    assert_ne!(first.moves, second.moves);
}

/// These puzzles are too long for the first quick look, so the threads share their proof.
#[test]
fn a_shared_proof_agrees_with_the_full_count() {
    let aims = [(CLEAR, 8), (ORANGE, 5), (Some(Objective::Group(16)), 5), (None, 5)];
    for (seed, (objective, limit)) in (0..12).zip(aims.into_iter().cycle()) {
        let (board, aim) = (Recipe::new(7).board(seed), Aim::new(objective, limit));
        let census = Census::take(&board, aim, &[], &solver(50_000_000), |_| {});
        assert!(census.complete);
        let mut solver = solver(50_000_000);
        solver.threads = 3;
        for budget in [solver.budget, Budget::Time(std::time::Duration::from_secs(600))] {
            solver.budget = budget;
            let found = best(&board, aim, &[], &solver, |_| {});
            assert!(found.is_optimal());
            match objective {
                None => assert_eq!(found.score, census.top_scores[0].score, "{board:?}"),
                Some(_) => {
                    let moves = found.is_win().then_some(found.moves.len());
                    assert_eq!(moves, census.fewest_moves, "{board:?}, {aim:?}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_board_gets_a_whole_legal_game(board in boards(1..=32), size in 2..2000usize, limit in 0..40usize, kind in 0..4usize) {
        let aim = Aim::new([CLEAR, ORANGE, Some(Objective::Group(size)), None][kind], limit);
        let found = best(&board, aim, &[], &solver(6000), |_| {});
        prop_assert_eq!(whole_game(&board, aim, &found.moves).score(), found.score);
    }
}

/// Boards with few blocks among many black ones, where blocks often stay apart.
fn sparse_puzzles() -> impl Strategy<Value = (Board, Aim)> {
    let cell = prop::sample::select("........###1122*".chars().collect::<Vec<_>>());
    let objective = prop_oneof![
        Just(CLEAR),
        Just(ORANGE),
        (3..8usize).prop_map(|it| Some(Objective::Group(it)))
    ];
    (4..=7usize, prop::collection::vec(cell, 49), objective, 0..5usize).prop_map(
        |(side, cells, objective, limit)| {
            let cell = |pos: Pos| Cell::from_symbol(cells[pos.row * side + pos.col]).unwrap();
            (Board::from_fn(side, cell).unwrap(), Aim::new(objective, limit))
        },
    )
}

#[test]
fn an_obstacle_is_found_only_where_no_game_wins_and_wherever_the_numbers_show_it() {
    let (mut runner, mut beyond_numbers) = (TestRunner::new(seeded(0)), BTreeMap::new());
    for _ in 0..6000 {
        let (board, aim) = sparse_puzzles().new_tree(&mut runner).unwrap().current();
        let Some(obstacle) = Obstacle::of(&board, aim) else {
            assert!(!is_hopeless(&board, aim), "{board:?}, {aim:?}");
            continue;
        };
        assert_eq!(Count::up_to(0, &board, aim), Some(Count::default()), "{board:?}, {obstacle:?}");
        assert!(obstacle.blocks().iter().all(|&pos| board[pos].is_loose()));
        *beyond_numbers.entry(obstacle.name()).or_insert(0) +=
            usize::from(!is_hopeless(&board, aim));
    }
    assert_eq!(
        beyond_numbers.values().filter(|&&count| count > 0).count(),
        5,
        "{beyond_numbers:?}"
    );
}

/// A full board of side 14 with too many games to try, and `corner` sealed in at its top left.
fn beside_a_full_board(corner: &str) -> Board {
    let (corner, mut recipe) = (board(corner), Recipe::new(14));
    (recipe.colors, recipe.black, recipe.rainbow) = (3, 0, 0);
    let full = recipe.board(1);
    let cell = |pos: Pos| match corner.get(pos) {
        None if pos.row.max(pos.col) == corner.side() => Cell::Black,
        own => own.unwrap_or(full[pos]),
    };
    Board::from_fn(14, cell).unwrap()
}

/// The two green blocks each stay in their own half, though nothing seals them in.
const APART: &str = "4.#../..#../...../..#../..#.4";

#[test]
fn each_obstacle_proves_a_large_board_lost_and_names_its_blocks() {
    let at = |cells: &[(usize, usize)]| {
        Vec::from_iter(cells.iter().map(|&(row, col)| Pos::new(row, col)))
    };
    for (corner, name, blocks) in [
        (APART, "never-meet", at(&[(0, 0), (4, 4)])),
        ("1.#../..#../...../..#../..#.1", "stranded", at(&[(0, 0)])),
        ("4545/####/####/####", "trapped", at(&[(0, 0), (0, 1), (0, 2), (0, 3)])),
        ("4554/####/####/####", "", at(&[])),
        ("4*5/###/###", "trapped", at(&[(0, 0), (0, 2)])),
    ] {
        let (board, aim) = (beside_a_full_board(corner), Aim::new(CLEAR, 0));
        let found = Obstacle::of(&board, aim);
        let said = found.as_ref().map_or(("", &[][..]), |it| (it.name(), it.blocks()));
        assert_eq!(said, (name, &blocks[..]), "{corner}");
        let verdict = best(&board, aim, &[], &solver(5000), |_| {}).verdict();
        assert_eq!(matches!(verdict, Verdict::Missed { proved: true, .. }), found.is_some());
    }
}

#[test]
fn the_command_line_says_why_a_board_cannot_be_won() {
    let mut puzzle = Puzzle::new(beside_a_full_board(APART));
    puzzle.aim = Aim::new(CLEAR, 0);
    let text = to_ron(&puzzle);
    for command in
        [&["solve"][..], &["analyze", "--work", "1000"], &["explain", "--language", "english"]]
    {
        let said = output(command, &text);
        assert!(said.contains("These two blocks can never meet. (0,0 4,4)\n"), "{said}");
    }
    let [solved, explained] = ["solve", "explain"].map(|command| {
        serde_json::from_str::<Value>(&output(&[command, "--json"], &text)).unwrap()
    });
    assert!(output(&["solve"], &text).contains(" short of a win\nmoves: "));
    let obstacle = json!({"kind": "never-meet", "blocks": [[0, 0], [4, 4]]});
    assert_eq!([&solved["optimal"], &solved["solved"]], [true, false]);
    assert_eq!([&solved["obstacle"], &explained["obstacle"]], [&obstacle; 2]);
    assert!(explained["moves"].as_array().unwrap().iter().all(|it| it["wins"] == false));
}

#[test]
fn a_small_search_on_a_large_board_ends_in_a_proof() {
    let text = std::fs::read(crate::support::data("sparse-32.ron")).unwrap();
    let Puzzle { board, aim, .. } =
        shark_school::format::read(&text).unwrap().into_pack().puzzles.remove(0);
    for threads in [1, 8] {
        let mut solver = solver(200_000);
        solver.threads = threads;
        let found = best(&board, aim, &[], &solver, |_| {});
        assert!(found.is_optimal() && !found.is_win());
    }
}
