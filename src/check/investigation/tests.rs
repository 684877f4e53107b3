//! Whole checks of programs that are only functions, so that many can be tried.

use std::time::Duration;

use super::*;
use crate::check::program::{Input, Runner};
use crate::check::{Crash, Mistake, Moment, Outcome, Overrun, Progress, Situation, TRYING_TIME};
use crate::rules::{Cell, Phase, Pos};
use crate::solver::Cancel;

const LIMIT: Duration = Duration::from_secs(5);

struct Fake<F>(F);

impl<F: Fn(&Board, Duration) -> Outcome + Sync> Runner for Fake<F> {
    fn run(
        &self,
        board: &Board,
        _: Input,
        limit: Duration,
        _: &dyn Fn() -> bool,
    ) -> Result<Run, CheckError> {
        Ok(Run {
            outcome: self.0(board, limit),
            output: String::new(),
            error_output: String::new(),
            notes: Vec::new(),
            elapsed: Duration::ZERO,
        })
    }
}

/// Checks by a clock that `boards_in_time` boards use up. Also returns the progress after each board.
fn timed_report(
    boards_in_time: u32,
    program: impl Fn(&Board, Duration) -> Outcome + Sync,
) -> (CheckReport, Vec<f32>) {
    let (runs, mut shares) = (std::cell::Cell::new(0), Vec::new());
    let clock = || TRYING_TIME * runs.get() / boards_in_time;
    let mut on_progress = |progress: Progress| {
        runs.set(progress.runs as u32);
        shares.resize(progress.runs, progress.share);
    };
    let (program, cancel) = (Fake(program), Cancel::default());
    let report = investigate(Trials::new(&program, LIMIT, &clock, &cancel, &mut on_progress));
    (report.unwrap(), shares)
}

/// Checks a program that is too slow for extra boards.
fn report(program: impl Fn(&Board, Duration) -> Outcome + Sync) -> CheckReport {
    timed_report(100, program).0
}

fn failure(program: impl Fn(&Board) -> Outcome + Sync) -> Failure {
    report(|board, _| program(board)).failure.expect("the program is wrong")
}

fn answer(score: impl ToString) -> Outcome {
    Outcome::Answered(score.to_string())
}

fn playing(mistakes: &[Mistake]) -> impl Fn(&Board) -> Outcome + Sync + use<> {
    let rules = mistakes.iter().copied().fold(Rules::RIGHT, Rules::with);
    move |board| answer(rules.games(board)[0].score())
}

fn named(failure: &Failure) -> Vec<Mistake> {
    let mut named: Vec<Mistake> =
        failure.explanation.iter().flat_map(Explanation::mistakes).collect();
    named.sort_unstable();
    named
}

fn ends_with_no_color(board: &Board) -> bool {
    !Game::right(board).end().cells().any(|(_, cell)| matches!(cell, Cell::Color(_)))
}

#[test]
fn a_slow_right_program_passes_the_whole_suite_and_no_other_board() {
    let report = report(|board, _| answer(right_score(board)));
    assert_eq!(report, CheckReport { boards: suite().len(), notes: vec![], failure: None });
}

#[test]
fn a_fast_right_program_gets_as_many_boards_as_fit_in_the_time() {
    let (report, _) = timed_report(1234, |board, _| answer(right_score(board)));
    assert_eq!(report, CheckReport { boards: 1234, notes: vec![], failure: None });
}

#[test]
fn progress_is_about_half_after_half_of_the_boards_at_any_speed() {
    for boards_in_time in [10, 1000] {
        let (_, shares) = timed_report(boards_in_time, |board, _| answer(right_score(board)));
        let (halfway, last) = (shares[shares.len() / 2], shares[shares.len() - 1]);
        assert!(shares.is_sorted());
        assert!((0.4..0.6).contains(&halfway) && (0.8..=1.0).contains(&last), "{halfway} {last}");
    }
}

/// The score of a program that stops early when the last colored block is in this corner.
fn score_until_corner(board: &Board, corner: Pos) -> u32 {
    let (game, mut score) = (Game::right(board), 0);
    for (round, played) in board.classic_rounds().enumerate() {
        let board = game.board(Moment { round, phase: None });
        let colored = board.positions().filter(|&pos| matches!(board[pos], Cell::Color(_)));
        if round > 0 && colored.eq([corner]) {
            break;
        }
        score += played.points();
    }
    score
}

#[test]
fn a_rare_mistake_of_a_fast_program_is_found_on_the_extra_boards() {
    for is_left in [true, false] {
        let program = |board: &Board, _| {
            let col = if is_left { 0 } else { board.side() - 1 };
            answer(score_until_corner(board, Pos::new(0, col)))
        };
        assert_eq!(report(program).failure, None, "the suite alone finds the mistake");
        let failure = timed_report(1000, program).0.failure.expect("the program is wrong");
        assert!(failure.board.side() <= 4, "{}", failure.board);
        assert_eq!(named(&failure), []);
    }
}

#[test]
fn a_program_that_fails_the_suite_gets_the_same_report_at_any_speed() {
    let program = playing(&[Mistake::RainbowAsReference]);
    assert_eq!(timed_report(1000, |board, _| program(board)).0, report(|board, _| program(board)));
}

#[test]
fn each_mistake_is_named_on_a_board_of_at_most_five_rows() {
    for mistake in Mistake::all() {
        let failure = failure(playing(&[mistake]));
        assert_eq!(named(&failure), [mistake]);
        assert!(failure.board.side() <= 5, "{mistake:?}: {}", failure.board);
    }
}

#[test]
fn two_mistakes_are_named_together() {
    use Mistake::*;
    for pair in [
        [RainbowsNotShared, TiesIgnoreRainbows],
        [RainbowOnlyGroups, RainbowAsReference],
        [RainbowAsReference, Clockwise],
        [TiesColumnFirst, GravityOneStep],
    ] {
        assert_eq!(named(&failure(playing(&pair))), pair);
    }
}

#[test]
fn three_mistakes_are_not_passed_off_as_fewer() {
    use Mistake::*;
    assert_eq!(named(&failure(playing(&[RainbowOnlyGroups, RainbowAsReference, BlackFalls]))), []);
}

#[test]
fn a_mistake_that_is_only_like_a_named_one_is_not_named() {
    let (mistaken, right) = (playing(&[Mistake::TiesTakeFirst]), playing(&[]));
    let failure = failure(|board| if board.side() == 6 { right(board) } else { mistaken(board) });
    assert_eq!(named(&failure), []);
    let fit = Clue::FitsThisBoard(Mistake::TiesTakeFirst);
    assert_eq!(failure.clues, [Clue::OnlyWhere(Situation::FullTie), fit]);
}

#[test]
fn the_games_part_at_the_phase_that_is_wrong() {
    let explanation = failure(playing(&[Mistake::NoSecondGravity])).explanation.unwrap();
    assert_eq!(
        explanation.first_difference,
        Moment { round: 0, phase: Some(Phase::SecondGravity) }
    );
}

#[test]
fn a_crash_is_tied_to_its_situation() {
    let failure = failure(|board| match ends_with_no_color(board) {
        true => Outcome::Crashed(Crash::Code(1)),
        false => answer(right_score(board)),
    });
    assert_eq!(failure.clues, [Clue::Whenever(Situation::NoColorLeft)]);
}

#[test]
fn a_hang_is_tied_to_its_situation_and_reported_under_the_full_limit() {
    let report = report(|board, limit| match ends_with_no_color(board) {
        true => Outcome::Overran(Overrun::Busy(limit)),
        false => answer(right_score(board)),
    });
    let failure = report.failure.unwrap();
    assert_eq!(failure.outcome, Outcome::Overran(Overrun::Busy(LIMIT)));
    assert_eq!(failure.clues, [Clue::Whenever(Situation::NoColorLeft)]);
}

#[test]
fn a_program_that_is_slow_but_within_the_limit_passes() {
    let report = report(|board, limit| match board.side() == 3 && limit < LIMIT {
        true => Outcome::Overran(Overrun::Busy(limit)),
        false => answer(right_score(board)),
    });
    assert_eq!(report.failure, None);
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let failure = failure(|board| match board.side() {
        ..=6 => answer(right_score(board)),
        7 => answer(right_score(board) + 1),
        _ => Outcome::Crashed(Crash::BadAccess),
    });
    assert_eq!((failure.verdict(), failure.board.side()), (Verdict::Wrong, 7));
    assert_eq!(
        failure.others.iter().map(|other| other.verdict).collect::<Vec<_>>(),
        [Verdict::Crash]
    );
}

#[test]
fn an_array_that_is_too_small_shows_as_a_side() {
    let failure = failure(|board| match board.side() {
        20 => Outcome::Crashed(Crash::BadAccess),
        _ => answer(right_score(board)),
    });
    assert_eq!(failure.clues, [Clue::OnlyFromSide(20)]);
}

#[test]
fn a_least_side_is_told_only_after_the_hardest_smaller_boards_are_tried() {
    let has_no_move_but_many_blocks = |board: &Board| {
        board.groups().is_empty() && board.count(Cell::Black) == 0 && board.side() > 14
    };
    let failure = failure(|board| match board.side() >= 18 || has_no_move_but_many_blocks(board) {
        true => Outcome::Crashed(Crash::BadAccess),
        false => answer(right_score(board)),
    });
    assert_eq!((failure.board.side(), failure.clues), (15, vec![Clue::OnlyFromSide(15)]));
}

#[test]
fn a_situation_that_only_the_failures_of_the_suite_share_is_not_told() {
    let failure = failure(|board| {
        let is_wrong = match suite().contains(board) {
            true => board.cells().any(|(_, cell)| cell.number() == 5),
            false => board.side() > 5,
        };
        answer(right_score(board) + u32::from(is_wrong))
    });
    assert_eq!(failure.clues, []);
}

#[test]
fn overflow_is_found_on_the_least_side_that_has_it() {
    let failure = failure(|board| answer(right_score(board) as i16));
    assert_eq!(failure.board.side(), 14);
    assert_eq!(failure.clues, [Clue::Overflow]);
}

#[test]
fn faults_of_input_and_output_are_told_as_such() {
    assert_eq!(failure(|_| answer(77)).clues, [Clue::SameAnswer]);
    assert_eq!(failure(|_| Outcome::Silent).clues, [Clue::EveryBoard]);
    assert_eq!(
        failure(|board| answer(format!("{}.0", right_score(board)))).clues,
        [Clue::WrongForm]
    );
}

#[test]
fn a_check_repeats_exactly() {
    let program = playing(&[Mistake::RainbowsStay, Mistake::Transposed, Mistake::PairsIgnored]);
    assert_eq!(report(|board, _| program(board)), report(|board, _| program(board)));
}
