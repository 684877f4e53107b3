use std::collections::HashSet;

use rayon::prelude::*;
use shark_school::format::{read, to_ron};
use shark_school::generate::walls::has_walls;
use shark_school::generate::{Advice, Daily, GaveUp, Order, daily, endless};
use shark_school::puzzle::{AimKind, Objective, Outcome, Puzzle, Recipe, Symmetry};
use shark_school::reasons::{Idea, Reasoner};
use shark_school::solver::{Cancel, Count};
use shark_school::study::{Difficulty, Rating, assess, standard_solver};

use super::{all_games, plan_of, solutions};
use crate::support::output;

const KINDS: [AimKind; 3] = [AimKind::Clear, AimKind::Color, AimKind::Group];
/// Monday, 2026-12-28.
const MONDAY: i64 = 20_815;

fn order(kind: AimKind, side: usize, moves: usize, seed: u64) -> Order {
    Order { kind, moves, ..Order::new(Recipe::new(side), seed) }
}

fn make(order: Order) -> Result<Puzzle, GaveUp> {
    order.make(&Cancel::default(), |_| {})
}

fn chance(puzzle: &Puzzle) -> f64 {
    Count::up_to(1, &puzzle.board, puzzle.aim).unwrap().chance
}

/// A checksum of the boards and the aims, which does not depend on a file format.
fn fingerprint<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    for Puzzle { board, aim, .. } in puzzles {
        let objective = match aim.objective {
            Some(Objective::ClearColor(color)) => format!("color {}", color.number()),
            Some(Objective::Group(size)) => format!("group {size}"),
            _ => "clear".into(),
        };
        checksum.update(format!("{board} {objective} {}\n", aim.moves_left(0).unwrap()).as_bytes());
    }
    checksum.finalize()
}

#[test]
fn a_generated_puzzle_has_one_solution_that_takes_every_move_and_that_classic_misses() {
    for kind in KINDS {
        let large = if kind == AimKind::Clear { (7, 4) } else { (9, 2) };
        for (side, moves) in [(3, 2), (4, 2), (4, 4), (5, 3), (6, 4), large] {
            let puzzle = make(order(kind, side, moves, 7)).unwrap();
            let games = all_games(&puzzle.board, puzzle.aim);
            let wins: Vec<_> =
                games.iter().filter(|game| game.won).map(|game| &game.moves).collect();
            assert_eq!(wins, [&puzzle.best], "{}", to_ron(&puzzle));
            assert_eq!(puzzle.best.len(), moves);
            assert_eq!(puzzle.aim.moves_left(0), Some(moves));
            assert!(!games[0].won);
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let mut puzzles = Vec::new();
    for kind in KINDS {
        for (side, moves) in [(4, 2), (4, 5), (5, 3), (5, 4), (6, 5), (7, 4)] {
            puzzles.extend((0..4).map(|seed| make(order(kind, side, moves, seed)).unwrap()));
        }
        puzzles.push(make(Order { choose_colors: false, ..order(kind, 5, 4, 1) }).unwrap());
    }
    assert_eq!(fingerprint(&puzzles), 1_493_774_812);
}

#[test]
fn a_puzzle_has_the_difficulty_that_was_ordered() {
    for (kind, moves) in [(AimKind::Score, 0), (AimKind::Score, 3), (AimKind::Group, 3)] {
        for difficulty in [Difficulty::Easy, Difficulty::Medium] {
            let puzzle =
                make(Order { difficulty: Some(difficulty), ..order(kind, 5, moves, 1) }).unwrap();
            let study = assess(&puzzle, &standard_solver(&Cancel::default())).unwrap();
            assert_eq!(study.rating.unwrap().band, difficulty, "{kind:?} in {moves}");
        }
    }
}

#[test]
fn an_impossible_order_is_refused_with_advice() {
    let refused = |advice| Err(GaveUp::NoneFound { tried: 0, advice });
    assert_eq!(make(order(AimKind::Clear, 5, 1, 1)), refused(Advice::MoreMoves));
    assert_eq!(make(order(AimKind::Clear, 3, 6, 1)), refused(Advice::FewerMoves));
    assert_eq!(make(order(AimKind::Color, 1, 2, 1)), refused(Advice::LargerBoard));
}

#[test]
fn a_cancel_ends_a_hopeless_order() {
    let cancel = Cancel::default();
    assert_eq!(
        order(AimKind::Clear, 20, 3, 1).make(&cancel, |_| cancel.cancel()),
        Err(GaveUp::Cancelled)
    );
}

#[test]
fn two_years_of_daily_puzzles_have_one_solution_rise_through_the_week_and_never_change() {
    let days: Vec<Puzzle> =
        (MONDAY - 7..MONDAY + 735).into_par_iter().map(|day| daily(day, Daily::Single)).collect();
    days.par_iter().for_each(|puzzle| {
        let wins: Vec<_> =
            solutions(&puzzle.board, puzzle.aim).into_iter().map(|game| game.moves).collect();
        assert_eq!(wins, std::slice::from_ref(&puzzle.best), "{}", to_ron(puzzle));
    });
    for week in days.chunks(7) {
        assert!(week.iter().map(chance).is_sorted_by(|a, b| a > b));
        assert!(chance(&week[0]) > 1.0 / 8.0 && chance(&week[6]) <= 1.0 / 64.0);
    }
    assert_eq!(HashSet::<_>::from_iter(days.iter().map(|puzzle| &puzzle.board)).len(), days.len());
    assert_eq!(fingerprint(&days), 3_647_979_408);
}

#[test]
fn two_years_of_all_three_daily_puzzles_never_change() {
    let fingerprints = [Daily::Easy, Daily::Medium, Daily::Hard].map(|which| {
        let days = (MONDAY..MONDAY + 730).into_par_iter().map(|day| daily(day, which));
        fingerprint(&days.collect::<Vec<_>>())
    });
    assert_eq!(fingerprints, [2_053_161_533, 465_710_011, 2_510_146_283]);
}

#[test]
fn any_clock_has_a_daily_puzzle() {
    for day in [i64::MIN, -1, 0, i64::MAX] {
        for which in [Daily::Single, Daily::Easy] {
            let puzzle = daily(day, which);
            assert_eq!(solutions(&puzzle.board, puzzle.aim).len(), 1);
        }
    }
}

/// The points of a puzzle that must be fair, and whose best line must be its one solution.
fn fair_points(puzzle: &Puzzle) -> u8 {
    let wins = solutions(&puzzle.board, puzzle.aim).into_iter().map(|game| game.moves);
    assert_eq!(Vec::from_iter(wins), std::slice::from_ref(&puzzle.best), "{}", to_ron(puzzle));
    assert_eq!(puzzle.aim.moves_left(0), Some(puzzle.best.len()));
    let effort = reasoner(puzzle).effort().unwrap();
    assert!(effort.is_fair(), "{}", to_ron(puzzle));
    Rating::of_effort(Some(&effort)).points
}

fn reasoner(puzzle: &Puzzle) -> Reasoner {
    Reasoner::new(&puzzle.board, puzzle.aim, &Cancel::default()).unwrap()
}

#[test]
fn a_fair_order_gives_a_fair_puzzle_with_its_difficulty_and_symmetry() {
    for kind in KINDS {
        let plain = Order { fair: true, ..order(kind, 5, 4, 3) };
        fair_points(&make(plain).unwrap());
        let hard = make(Order { difficulty: Some(Difficulty::Hard), ..plain }).unwrap();
        assert!((50..75).contains(&fair_points(&hard)));
        let mut mirrored = plain;
        mirrored.recipe.symmetry = Symmetry::LeftRight;
        let mirrored = make(mirrored).unwrap();
        fair_points(&mirrored);
        assert!(mirrored.board.rows().all(|row| row.iter().eq(row.iter().rev())));
    }
}

#[test]
fn every_idea_can_be_ordered_with_an_objective_that_suits_it() {
    for idea in Idea::ALL {
        let kind = if idea == Idea::Sacrifice { AimKind::Group } else { AimKind::Color };
        let moves = if idea.is_about_walls() { 4 } else { 3 };
        let puzzle = make(Order { idea: Some(idea), ..order(kind, 5, moves, 1) }).unwrap();
        assert!(reasoner(&puzzle).ideas().contains(&idea), "{idea:?}");
    }
    assert_eq!(
        make(Order { idea: Some(Idea::Sacrifice), ..order(AimKind::Clear, 5, 3, 1) }),
        Err(GaveUp::NoneFound { tried: 0, advice: Advice::AnotherIdea })
    );
}

#[test]
fn generate_with_walls_gives_fair_puzzles_with_choices_on_varied_plans() {
    let mut plans = HashSet::new();
    for (objective, side, moves) in [("clear", 5, 4), ("color", 6, 5), ("group", 7, 6)] {
        let options = format!(
            "generate --walls --objective {objective} --size {side} --moves {moves} --seed 1"
        );
        let pack = output(&Vec::from_iter(options.split(' ')), "");
        for puzzle in read(pack.as_bytes()).unwrap().into_pack().puzzles {
            let effort = reasoner(&puzzle).effort().unwrap();
            assert!(has_walls(&puzzle.board) && effort.is_fair() && effort.choices >= 2);
            plans.insert(plan_of(&puzzle.board));
        }
    }
    assert_eq!(plans.len(), 3);
    assert_eq!(
        make(Order { walls: true, ..order(AimKind::Clear, 5, 3, 1) }),
        Err(GaveUp::NoneFound { tried: 0, advice: Advice::MoreMoves })
    );
}

#[test]
fn a_large_board_to_clear_has_no_limit_and_a_win() {
    let Puzzle { board, aim, best, .. } = make(order(AimKind::Clear, 10, 0, 1)).unwrap();
    assert_eq!((board.side(), aim.moves_left(0)), (10, None));
    assert_eq!(aim.outcome(&aim.replay(board, &best)), Outcome::Won);
}

#[test]
fn a_day_has_three_fair_puzzles_that_rise_and_never_change() {
    let three = |day| [Daily::Easy, Daily::Medium, Daily::Hard].map(|which| daily(day, which));
    let days: Vec<_> = (MONDAY..MONDAY + 6).into_par_iter().map(three).collect();
    for day in &days {
        assert_eq!(day.each_ref().map(|puzzle| puzzle.board.side()), [4, 5, 6]);
        assert_eq!(day.each_ref().map(|puzzle| fair_points(puzzle) / 25), [0, 1, 2]);
        let kinds = day.iter().map(|puzzle| AimKind::of(puzzle.aim.objective));
        assert_eq!(HashSet::<_>::from_iter(kinds).len(), 3);
    }
    assert_eq!(fingerprint(days.iter().flatten()), 3_044_037_031);
}

#[test]
fn an_endless_puzzle_is_fair_and_near_the_points_that_were_asked_for() {
    for (points, seed) in
        [0, 16, 17, 25, 40, 60, u8::MAX].into_iter().flat_map(|it| [(it, 0), (it, 2)])
    {
        let made = fair_points(&endless(points, seed));
        assert!(made.abs_diff(points.clamp(12, 78)) <= 4, "{made} for {points}");
    }
}

#[test]
fn the_window_offers_the_nearest_order_that_can_be_made() {
    for kind in KINDS {
        let offered = Order::offered(kind, Difficulty::Expert, 32, 1);
        assert!(offered.fair && offered.recipe.side <= 7 && offered.moves == 6, "{offered:?}");
        fair_points(&make(Order::offered(kind, Difficulty::Easy, 1, 1)).unwrap());
    }
}
