use std::cmp::Reverse;

use proptest::prelude::*;
use shark_school::puzzle::{Aim, Recipe, Solution};
use shark_school::rules::Pos;
use shark_school::solver::{Book, Cost, Query};

use super::helping::after;
use super::{Played, all_games, small_puzzles, solver, whole_game};
use crate::support::seeded;

/// The best score or the shortest win among the games that begin with `moves`.
fn worth(games: &[Played], aim: Aim, moves: &[Pos]) -> (u32, Option<Reverse<usize>>) {
    let of = |game: &Played| match aim.objective {
        Some(_) => (0, game.won.then_some(Reverse(game.moves.len()))),
        None => (game.score, None),
    };
    after(games, moves).map(of).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn with_time_every_move_is_proved((board, aim) in small_puzzles(), [pick, stop]: [prop::sample::Index; 2]) {
        let games = all_games(&board, aim);
        let moves = &pick.get(&games).moves;
        let moves = moves[..stop.index(moves.len().max(1))].to_vec();
        let mut book = Book::new(board.clone(), aim);
        let query = Query { moves: moves.clone(), lines: 3, every_move: true, ..Query::default() };
        book.think(&query, &solver(100_000_000), |_| {});
        let lines = book.lines_after(&moves);
        let mut open = Vec::from_iter(after(&games, &moves).filter_map(|it| it.moves.get(moves.len())));
        open.dedup();
        prop_assert_eq!(lines.len(), open.len());
        prop_assert!(lines.is_sorted_by(|a, b| !b.beats(a)));
        for line in lines {
            prop_assert!(line.is_optimal());
            prop_assert_eq!(whole_game(&board, aim, &line.moves).score(), line.score);
            prop_assert_eq!(worth(&games, aim, &line.moves), worth(&games, aim, &line.moves[..=moves.len()]));
        }
    }

    #[test]
    fn a_move_has_a_cost_exactly_when_it_loses_something((board, aim) in small_puzzles(), pick: prop::sample::Index) {
        let games = all_games(&board, aim);
        let played = pick.get(&games).moves.clone();
        let mut book = Book::new(board.clone(), aim);
        let query = Query { lines: 1, played: played.clone(), ..Query::default() };
        book.think(&query, &solver(100_000_000), |_| {});
        for index in 0..played.len() {
            let expected = match (worth(&games, aim, &played[..index]), worth(&games, aim, &played[..=index])) {
                (before, after) if before == after => None,
                ((_, Some(_)), (_, None)) => Some(Cost::Win),
                ((_, Some(before)), (_, Some(after))) => Some(Cost::Moves(after.0 - before.0)),
                ((before, _), (after, _)) => Some(Cost::Points { points: before - after, is_exact: true }),
            };
            let banked = aim.replay(board.clone(), &played[..index]).score();
            prop_assert_eq!(book.cost(&played[..=index], banked), expected);
        }
    }

    #[test]
    fn brief_searches_anywhere_forget_nothing_and_claim_nothing_false(
        (board, aim) in small_puzzles(),
        visits in prop::collection::vec((any::<[prop::sample::Index; 2]>(), 1..3000u64), 1..6),
    ) {
        let games = all_games(&board, aim);
        let mut book = Book::new(board.clone(), aim);
        let mut found: Vec<Solution> = Vec::new();
        for ([pick, stop], work) in visits {
            let moves = &pick.get(&games).moves;
            let query = Query { moves: moves[..stop.index(moves.len() + 1)].into(), lines: 2, ..Query::default() };
            book.think(&query, &solver(work), |finding| found.push(finding.line.clone()));
        }
        for line in &found {
            for moves in (0..=line.moves.len()).map(|length| &line.moves[..length]) {
                let Some(known) = book.best_after(moves) else { continue };
                let truth = worth(&games, aim, moves);
                prop_assert!(known.moves.starts_with(moves));
                prop_assert!(known.upper_bound >= truth.0);
                prop_assert!(!known.is_optimal() || worth(&games, aim, &known.moves) == truth);
            }
            prop_assert!(!line.beats(&book.best_after(&[]).unwrap()));
        }
    }
}

#[test]
fn following_the_best_line_of_a_large_board_never_lowers_its_total() {
    let mut book = Book::new(Recipe::new(12).board(3), Aim::default());
    let (mut moves, mut total) = (Vec::new(), 0);
    for _ in 0..8 {
        let query = Query { moves: moves.clone(), lines: 3, ..Query::default() };
        book.think(&query, &solver(20_000), |_| {});
        let line = book.best_after(&moves).unwrap();
        assert!(line.score >= total);
        assert_eq!(book.best_after(&[]).unwrap().score, line.score);
        total = line.score;
        moves.push(line.moves[moves.len()]);
    }
}
