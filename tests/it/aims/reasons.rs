//! Reasons, effort and ideas, against a plain reading of their definitions.

use proptest::prelude::*;
use serde_json::{Value, json};
use shark_school::format::{read, to_ron};
use shark_school::puzzle::{Aim, Goals, Objective, Puzzle, Recipe};
use shark_school::reasons::{Fate, Reasoner};
use shark_school::rules::{Board, Cell, Color, Round};
use shark_school::solver::Cancel;
use shark_school::study::{assess, standard_solver};

use super::{puzzle, small_puzzles, solutions};
use crate::support::{output, seeded};

fn rounds(board: &Board) -> Vec<Round> {
    board.groups().iter().map(|group| board.play(group.reference()).unwrap()).collect()
}

/// The names of all the reasons that hold.
fn reasons(board: &Board, objective: Objective, left: usize) -> Vec<&'static str> {
    let count = |kind| board.cells().filter(|&(_, cell)| cell == kind).count();
    let (counts, rainbows) =
        (Color::ALL.map(|color| count(Cell::Color(color))), count(Cell::Rainbow));
    let lone = match objective {
        Objective::Clear => counts.iter().filter(|&&count| count == 1).count(),
        Objective::ClearColor(color) => usize::from(count(Cell::Color(color)) == 1),
        _ => 0,
    };
    let colors = counts.iter().filter(|&&count| count > 0).count();
    let most = counts.iter().max().unwrap() + rainbows;
    let tests = [
        ("no-moves-left", left == 0),
        ("no-group", !board.has_group()),
        ("too-many-colors", objective == Objective::Clear && colors > left),
        ("lone-block", lone > rainbows),
        ("too-few-blocks", matches!(objective, Objective::Group(size) if most < size)),
        ("not-joined", left == 1 && !rounds(board).iter().any(|round| objective.is_met_by(round))),
    ];
    tests.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect()
}

/// The positions of the move that made `round`, or `None` if it can still win. `left` moves follow it.
fn positions(round: &Round, objective: Objective, left: usize) -> Option<u64> {
    if objective.is_met_by(round) {
        None
    } else if reasons(round.after(), objective, left).is_empty() {
        let replies = rounds(round.after());
        replies.iter().map(|reply| positions(reply, objective, left - 1)).chain([Some(1)]).sum()
    } else {
        Some(1)
    }
}

fn reasoner(board: &Board, aim: Aim) -> Option<Reasoner> {
    Reasoner::new(board, aim, &Cancel::default())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_move_has_the_fate_that_the_definitions_give((board, aim) in small_puzzles()) {
        let Some((objective, mut reasoner)) = aim.objective.zip(reasoner(&board, aim)) else { return Ok(()) };
        let left = aim.moves_left(1).unwrap_or(usize::MAX);
        let fates = reasoner.fates();
        prop_assert_eq!(fates.len(), board.groups().len());
        for (round, (pos, fate)) in rounds(&board).iter().zip(fates) {
            prop_assert_eq!(pos, round.group().reference());
            let Fate::Loses { positions: counted, reason } = fate else {
                prop_assert_eq!((fate, positions(round, objective, left)), (Fate::Wins, None));
                continue;
            };
            prop_assert_eq!(Some(counted), positions(round, objective, left));
            let holding = reasons(round.after(), objective, left);
            prop_assert!(reason.map_or(holding.is_empty(), |reason| holding.contains(&reason.name())));
        }
    }

    #[test]
    fn effort_is_that_of_the_easiest_solution((board, aim) in small_puzzles()) {
        let Some((objective, mut reasoner)) = aim.objective.zip(reasoner(&board, aim)) else { return Ok(()) };
        let size = |steps: &[u64]| (steps.iter().copied().max().unwrap_or(0), steps.iter().sum::<u64>());
        let of_solution = |moves: &[_]| {
            let game = aim.replay(board.clone(), moves);
            let step = |played: usize| {
                let left = aim.moves_left(played + 1).unwrap_or(usize::MAX);
                rounds(game.board_after(played)).iter().filter_map(|round| positions(round, objective, left)).sum()
            };
            size(&(0..moves.len() - 1).map(step).collect::<Vec<u64>>())
        };
        let easiest = solutions(&board, aim).iter().map(|game| of_solution(&game.moves)).min();
        prop_assert_eq!(reasoner.effort().map(|effort| size(&effort.steps)), easiest);
    }

    #[test]
    fn a_block_is_followed_to_a_cell_of_its_own_kind((board, _) in small_puzzles()) {
        for round in rounds(&board) {
            let mut rebuilt = Board::empty(board.side());
            for (pos, cell) in board.cells() {
                if let Some(later) = round.follow(pos) {
                    rebuilt[later] = cell;
                }
            }
            prop_assert_eq!(&rebuilt, round.after());
        }
    }
}

#[test]
fn a_puzzle_that_can_be_reasoned_out_is_rated_below_one_that_cannot() {
    let pack = read(include_bytes!("../../data/designed-pack.ron")).unwrap();
    let points = |title: &str| {
        let entry = pack.entries.iter().find(|entry| entry.puzzle.title == title).unwrap();
        assess(&entry.puzzle, &standard_solver(&Cancel::default())).unwrap().rating.unwrap().points
    };
    assert!(points("Only Child") < points("Two Greens"));
}

fn explain(puzzle: &Puzzle, options: &[&str]) -> String {
    output(&[&["explain", "--language", "english"], options].concat(), &to_ron(puzzle))
}

#[test]
fn explain_names_colors_and_numbers() {
    let lone = puzzle("111/111/4*1", Some(Objective::Clear), 0);
    assert!(explain(&lone, &[]).contains("Loses. This leaves one green block and no rainbow."));
    let json: Value = serde_json::from_str(&explain(&lone, &["--json"])).unwrap();
    let expected = json!([
        { "move": [0, 0], "wins": false, "reason": "lone-block", "positions": 1 },
        { "move": [2, 0], "wins": true, "reason": null, "positions": null },
    ]);
    assert_eq!(json["moves"], expected);
    assert!(explain(&lone, &["--moves", "2,0"]).contains("(7 orange): Wins."));
    let korean = output(&["explain", "--language", "korean"], &to_ron(&lone));
    assert!(korean.contains("무지개"), "{korean}");
}

#[test]
fn explain_gives_a_score_puzzle_the_bound_that_loses_a_star() {
    let mut layers = puzzle("1111/2222/1111/1111", None, 0);
    layers.goals = Goals::new([50, 100, 160]);
    let text = explain(&layers, &[]);
    assert!(
        text.contains("Even with every color whole, this ends at 96, and two stars need 100."),
        "{text}"
    );
}

#[test]
fn on_a_board_too_large_to_finish_a_move_is_unknown_and_not_guessed() {
    let (board, aim) = (Recipe::new(14).board(1), Aim::new(Some(Objective::Clear), 0));
    let mut reasoner = reasoner(&board, aim).unwrap().with_work(2_000);
    assert!(reasoner.fates().iter().any(|&(_, fate)| fate == Fate::Unknown));
    assert_eq!(reasoner.effort(), None);
}

#[test]
fn more_moves_never_make_a_puzzle_harder() {
    let fish = "........../....77..../7..1311.../77113111../.711311#1./.71131111./77113111../7..1311.../....77..../..........";
    let rate = |limit| {
        let puzzle = puzzle(fish, Some(Objective::Clear), limit);
        let study = shark_school::study::assess(&puzzle, &super::solver(100_000)).unwrap();
        assert!(!study.easiest.is_guesswork);
        study.rating.unwrap().points
    };
    let points = [3, 4, 5, 6, 7, 0].map(rate);
    assert!(points.is_sorted_by(|a, b| a >= b) && points[5] < points[0], "{points:?}");
}
