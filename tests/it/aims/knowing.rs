//! What is known about a puzzle only grows.

use proptest::prelude::*;
use serde_json::Value;
use shark_school::puzzle::{Knowledge, Puzzle, SavedGame};
use shark_school::solver::{Census, best};

use super::{all_games, small_puzzles, solutions, solver};
use crate::support::{data, output, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn merging_in_any_order_gives_the_same_loses_nothing_and_stays_true(
        (board, aim) in small_puzzles(),
        works in prop::collection::vec(0..600u64, 2),
        played in any::<[prop::sample::Index; 2]>(),
        order in Just(Vec::from_iter(0..7usize)).prop_shuffle(),
    ) {
        let (games, wanted) = (all_games(&board, aim), solutions(&board, aim));
        let mut parts = vec![Knowledge::nothing(aim)];
        for (work, index) in works.into_iter().zip(played) {
            let mut puzzle = Puzzle::new(board.clone());
            puzzle.aim = aim;
            puzzle.game = SavedGame { moves: index.get(&games).moves.clone(), played: 0 };
            parts.push(Knowledge::of(&puzzle));
            parts.push(best(&board, aim, &[], &solver(work), |_| {}).into());
            let census = Census::take(&board, aim, &[], &solver(work), |_| {});
            parts.push(Knowledge::counted(census.best, census.solutions, census.complete, Some(work as u8)));
        }
        let merged = |order: &[usize]| {
            let mut whole = parts[order[0]].clone();
            order.iter().for_each(|&index| whole.merge(parts[index].clone()));
            whole
        };
        let whole = merged(&order);
        prop_assert_eq!(&whole, &merged(&[0, 1, 2, 3, 4, 5, 6]));

        for part in &parts {
            prop_assert!(whole.best.upper_bound <= part.best.upper_bound);
            prop_assert!(whole.best.shortfall <= part.best.shortfall);
            prop_assert!(whole.best.is_optimal() || !part.best.is_optimal());
            prop_assert!(whole.is_complete() || !part.is_complete());
            prop_assert!(!part.best.is_win() || whole.best.moves.len() <= part.best.moves.len());
            prop_assert!(aim.objective.is_some() || whole.best.score >= part.best.score);
            let is_outscored = aim.objective.is_none() && whole.best.score > part.best.score;
            prop_assert!(is_outscored || whole.solutions() >= part.solutions());
        }

        prop_assert!(games.iter().all(|game| game.score <= whole.best.upper_bound));
        prop_assert!(!whole.is_complete() || whole.solutions() == wanted.len() as u64);
        prop_assert!(!whole.is_impossible() || wanted.is_empty());
    }
}

#[test]
fn solve_and_analyze_start_from_a_saved_game_that_wins() {
    let file = data("won-20x20.ron");
    for command in ["solve", "analyze"] {
        let printed = output(&[command, "--json", "--work", "100", file.to_str().unwrap()], "");
        let report: Value = serde_json::from_str(&printed).unwrap();
        assert!(report["solved"] == true || report["solutions"].as_u64() > Some(0), "{report}");
        assert!(report["moves"].as_array().unwrap().len() <= 67, "{report}");
    }
}
