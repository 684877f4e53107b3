use std::collections::BTreeMap;

use proptest::prelude::*;
use shark_school::puzzle::{Aim, Objective, Recipe};
use shark_school::rules::{Board, Cell, Color, Pos};
use shark_school::solver::{Cancel, Census, Verdict, best, is_hopeless};
use shark_school::study::{Improvement, suggest};

use super::{all_games, small_puzzles, solutions, solver, whole_game};
use crate::support::seeded;

fn census(board: &Board, aim: Aim) -> Census {
    Census::take(board, aim, &[], &solver(10_000_000), |_| {})
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_census_agrees_with_the_list_of_all_games((board, aim) in small_puzzles()) {
        let (census, games, wanted) = (census(&board, aim), all_games(&board, aim), solutions(&board, aim));
        prop_assert!(census.complete);
        prop_assert_eq!(census.solutions, wanted.len() as u64);
        prop_assert_eq!(census.fewest_moves, wanted.iter().map(|game| game.moves.len()).min());
        prop_assert_eq!(&census.classic.moves, &games[0].moves);
        prop_assert_eq!(census.classic_wins, wanted.first().is_some_and(|game| game.moves == games[0].moves));
        let chance: f64 = wanted.iter().map(|game| game.chance).sum();
        prop_assert!((census.chance.unwrap() - chance).abs() < 1e-9, "{:?} is not {chance}", census.chance);

        prop_assert_eq!(census.openings.len(), board.groups().len());
        for (opening, group) in census.openings.iter().zip(board.groups()) {
            let first = group.reference();
            let total = games.iter().filter(|game| game.moves[0] == first).map(|game| game.score).max();
            prop_assert_eq!(opening.reference, first);
            prop_assert_eq!(opening.wins, wanted.iter().filter(|game| game.moves[0] == first).count() as u64);
            prop_assert_eq!(opening.best_total, total.filter(|_| aim.objective.is_none()));
            prop_assert!(opening.proved);
        }

        let shown = wanted.iter().filter(|game| census.examples.contains(&game.moves)).count();
        prop_assert_eq!(shown, wanted.len().min(12));
        prop_assert_eq!(census.examples.len(), shown);

        let mut by_score = BTreeMap::new();
        for game in games.iter().filter(|_| aim.objective.is_none()) {
            *by_score.entry(game.score).or_insert(0) += 1;
        }
        let top: Vec<_> = census.top_scores.iter().map(|top| (top.score, top.games, top.proved)).collect();
        prop_assert_eq!(top, Vec::from_iter(by_score.into_iter().rev().take(5).map(|(score, games)| (score, games, true))));
        for top in &census.top_scores {
            prop_assert_eq!(whole_game(&board, aim, &top.line).score(), top.score);
        }
    }

    #[test]
    fn best_is_the_highest_score_or_a_shortest_win((board, aim) in small_puzzles()) {
        let (found, wanted) = (best(&board, aim, &[], &solver(10_000_000), |_| {}), solutions(&board, aim));
        prop_assert_eq!(whole_game(&board, aim, &found.moves).score(), found.score);
        prop_assert!(found.is_optimal());
        prop_assert_eq!(wanted.iter().any(|game| game.moves == found.moves), !wanted.is_empty());
        if aim.objective.is_some() {
            let shortest = wanted.iter().map(|game| game.moves.len()).min();
            prop_assert_eq!(found.is_win().then_some(found.moves.len()), shortest);
        }
        prop_assert!(!is_hopeless(&board, aim) || wanted.is_empty());
    }

    #[test]
    fn a_hurried_census_claims_no_more_than_is_true((board, aim) in small_puzzles(), work in 0..600u64) {
        let census = Census::take(&board, aim, &[], &solver(work), |_| {});
        let (games, wanted) = (all_games(&board, aim), solutions(&board, aim));
        let is_counted = |game: &&super::Played| if aim.objective.is_some() { game.won } else { game.score == census.best.score };
        prop_assert!(census.solutions <= games.iter().filter(is_counted).count() as u64);
        prop_assert!(!census.complete || census.solutions == wanted.len() as u64);
        prop_assert!(games.iter().all(|game| game.score <= census.best.upper_bound));
        match census.best.verdict() {
            Verdict::Scored { proved: true } => prop_assert_eq!(census.best.score, wanted.first().map_or(0, |game| game.score)),
            Verdict::Won { shortest: true } => prop_assert!(wanted.iter().all(|game| game.moves.len() >= census.best.moves.len())),
            Verdict::Missed { proved: true, .. } => prop_assert!(wanted.is_empty()),
            _ => {}
        }
        for opening in census.openings.iter().filter(|opening| opening.proved) {
            let after = games.iter().filter(|game| game.moves[0] == opening.reference);
            prop_assert_eq!(opening.wins, wanted.iter().filter(|game| game.moves[0] == opening.reference).count() as u64);
            prop_assert_eq!(opening.best_total, after.map(|game| game.score).max().filter(|_| aim.objective.is_none()));
        }
    }

    #[test]
    fn a_table_that_keeps_forgetting_gives_the_same_counts((board, aim) in small_puzzles()) {
        let mut cramped = solver(10_000_000);
        cramped.memory = 2048;
        let found = Census::take(&board, aim, &[], &cramped, |_| {});
        prop_assert_eq!((found.complete, found.solutions), (true, solutions(&board, aim).len() as u64));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_suggestion_does_what_it_says((board, aim) in small_puzzles()) {
        let before = census(&board, aim);
        let puzzle = super::puzzle(&board.to_string(), aim.objective, aim.moves_left(0).unwrap_or(0));
        for change in suggest(&puzzle, &before, &Cancel::default()) {
            let mut changed = board.clone();
            prop_assert_eq!(std::mem::replace(&mut changed[change.pos], change.to), change.from);
            let after = solutions(&changed, aim);
            prop_assert_eq!(change.solutions, after.len() as u64);
            match change.effect {
                Improvement::Unique => prop_assert_eq!((before.solutions > 1, after.len()), (true, 1)),
                Improvement::Solvable => prop_assert_eq!((before.solutions, after.is_empty()), (0, false)),
                Improvement::Restores | Improvement::Fewer => prop_assert!(false, "no line is pinned"),
                Improvement::Harder => prop_assert!(after.iter().map(|game| game.chance).sum::<f64>() < before.chance.unwrap()),
            }
        }
    }
}

#[test]
fn suggestions_mend_what_the_puzzle_lacks() {
    let effect = |rows, limit| {
        let puzzle = super::puzzle(rows, Some(Objective::Clear), limit);
        suggest(&puzzle, &census(&puzzle.board, puzzle.aim), &Cancel::default())
            .first()
            .map(|it| it.effect)
    };
    assert_eq!(effect("133*/3322/*212/#311", 5), Some(Improvement::Unique));
    assert_eq!(effect("111/111/112", 2), Some(Improvement::Solvable));
    assert_eq!(effect("*3##/3321/3211/31##", 5), Some(Improvement::Harder));
}

/// Four sealed rows like `121121`, which each take `moves` moves in one order, from the middle out.
fn corridors(moves: usize) -> Board {
    let cell = |Pos { row, col }: Pos| match row {
        0 | 2 | 4 | 6 => Cell::Color(Color::ALL[col.min(2 * moves - 1 - col) % 2]),
        _ => Cell::Black,
    };
    Board::from_fn(2 * moves, cell).unwrap()
}

#[test]
fn counting_goes_through_transpositions() {
    let census = census(&corridors(8), Aim::new(Some(Objective::Clear), 0));
    let factorial = |n: u128| (1..=n).product::<u128>();
    assert!(census.complete);
    assert_eq!(u128::from(census.solutions), factorial(32) / factorial(8).pow(4));
}

#[test]
fn a_count_beyond_64_bits_is_a_lower_bound() {
    let census = census(&corridors(9), Aim::new(Some(Objective::Clear), 0));
    assert_eq!((census.complete, census.solutions), (false, u64::MAX));
}

#[test]
fn a_search_that_runs_out_says_none_found_and_not_none() {
    let aim = Aim::new(Some(Objective::Clear), 12);
    let census = Census::take(&Recipe::new(14).board(1), aim, &[], &solver(20_000), |_| {});
    assert!(matches!(census.best.verdict(), Verdict::Missed { proved: false, .. }));
    assert_eq!((census.complete, census.solutions), (false, 0));
}
