use proptest::prelude::*;
use shark_school::puzzle::{Aim, Objective};
use shark_school::reasons::{Reason, Target, Track, Why, on_track};
use shark_school::rules::{Color, Pos};
use shark_school::solver::{Cancel, best};

use super::{Played, all_games, puzzle, small_puzzles, solver};
use crate::support::seeded;

/// The games that begin with `moves`.
pub fn after<'a>(games: &'a [Played], moves: &'a [Pos]) -> impl Iterator<Item = &'a Played> {
    games.iter().filter(move |game| game.moves.starts_with(moves))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_track_is_exact_with_time_and_never_wrong_without(
        (board, aim) in small_puzzles(),
        [pick, stop, rival]: [prop::sample::Index; 3],
        work in 0..200u64,
    ) {
        let games = all_games(&board, aim);
        let moves = &pick.get(&games).moves;
        let moves = &moves[..stop.index(moves.len() + 1)];
        let score = rival.get(&games).score + 1;
        let target = if aim.objective.is_some() { Target::Win } else { Target::Score(score) };
        let is_reachable = |played: usize| after(&games, &moves[..played]).any(|game| if aim.objective.is_some() { game.won } else { game.score >= score });
        let last = (0..=moves.len()).rfind(|&played| is_reachable(played));
        let truth = if last == Some(moves.len()) { Track::Yes } else { Track::No { last } };
        prop_assert_eq!(on_track(&board, aim, moves, target, &[], &solver(10_000_000)), truth);
        match on_track(&board, aim, moves, target, &[], &solver(work)) {
            Track::Yes => prop_assert_eq!(truth, Track::Yes),
            Track::No { last: known } => prop_assert_eq!((truth == Track::Yes, known <= last), (false, true)),
            Track::Unknown { last: known } => prop_assert!(known <= last),
        }
    }
}

#[test]
fn a_review_says_why_where_that_is_simple() {
    let reason = |rows, objective, limit, (row, col)| {
        let puzzle = puzzle(rows, objective, limit);
        let aim: Aim = puzzle.aim;
        let better = best(&puzzle.board, aim, &[], &solver(100_000), |_| {});
        let round = puzzle.board.play(Pos::new(row, col)).unwrap();
        let better = aim.replay(puzzle.board, &better.moves);
        Why::worse_than(&better, aim, 0, &round, &Cancel::default())
    };
    let (clear, [one, two, ..]) = (Some(Objective::Clear), Color::ALL);
    assert_eq!(
        reason("1111/2222/1111/1111", None, 0, (0, 0)),
        Some(Why::SpentColor { color: one, group: 12 })
    );
    assert_eq!(reason("322/333/313", None, 0, (0, 0)), Some(Why::AtAGlance(Reason::NoGroup)));
    assert_eq!(
        reason("1111/1*11/2233/4455", None, 0, (2, 0)),
        Some(Why::SpentRainbow { group: 8 })
    );
    assert_eq!(reason("111/111/223", None, 1, (2, 0)), Some(Why::MissedLarger { group: 6 }));
    assert_eq!(
        reason("111/111/2*1", clear, 0, (0, 0)),
        Some(Why::AtAGlance(Reason::LoneBlock { color: two, colors: 1, rainbows: 0 }))
    );
    assert_eq!(
        reason("1111/2222/1111/1111", clear, 2, (0, 0)),
        Some(Why::AtAGlance(Reason::TooManyColors { colors: 2, moves: 1 }))
    );
    assert_eq!(
        reason("111/111/2*1", Some(Objective::Group(8)), 0, (2, 0)),
        Some(Why::AtAGlance(Reason::TooFewBlocks { color: Some(one), most: 7, needed: 8 }))
    );
}
