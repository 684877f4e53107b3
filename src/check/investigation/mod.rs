//! The steps of a check: run the suite and the extra boards, diagnose the wrong answers, shrink the
//! smallest failure, and run it once more to confirm it.

use std::ops::ControlFlow::{Break, Continue};

use super::boards::{SMALL_SIDE, extra_boards, right_score, smallest, suite};
use super::clues::{challenges, clues, narrowest};
use super::diagnosis::{diagnose, explains, likeliest_mistake};
use super::model::Rules;
use super::program::Run;
use super::shrink::{complexity, shrink};
use super::trials::{Trial, Trials};
use super::{
    CheckError, CheckReport, Clue, Explanation, Failure, Game, OtherFailure, Stage, Verdict,
};
use crate::rules::Board;

/// What a stage may spend. It is counted by [`cost`] and not by the clock, so that a check repeats.
const BUDGET: usize = 160;

/// Estimates how long a trial took, as a number of quick runs.
fn cost(trial: &Trial) -> usize {
    match (trial.verdict(), trial.board.side() <= SMALL_SIDE) {
        (Verdict::Timeout, true) => 16,
        (Verdict::Timeout, false) => 80,
        (_, true) => 1,
        (_, false) => 2,
    }
}

pub(super) fn investigate(mut trials: Trials) -> Result<CheckReport, CheckError> {
    trials.enter(Stage::Trying);
    trials.calibrate(&suite()[0])?;
    loop {
        survey(&mut trials)?;
        let failure = match simplest(&trials, |verdict| verdict != Verdict::Pass) {
            None => None,
            Some(first) => match examine(first, &mut trials)? {
                Some(failure) => Some(failure),
                None => continue,
            },
        };
        return Ok(CheckReport { boards: trials.record.len(), notes: trials.notes, failure });
    }
}

fn survey(trials: &mut Trials) -> Result<(), CheckError> {
    trials.enter(Stage::Trying);
    let (mut spent, mut failures) = (0, 0);
    trials.each(suite(), |trial| {
        spent += if trial.verdict() == Verdict::Timeout { cost(trial) } else { 0 };
        failures += usize::from(trial.verdict() != Verdict::Pass);
        // Large boards are slow, and add little to this many failures.
        let is_enough = failures >= 20 && trial.board.side() > 6
            || failures >= 10 && trial.board.side() > SMALL_SIDE;
        if spent >= BUDGET || is_enough { Break(()) } else { Continue(()) }
    })?;
    if failures == 0 {
        try_extra_boards(trials)?;
    }
    Ok(())
}

/// Goes on until a board fails or the time is over. The boards come in a fixed order, so the clock
/// decides only whether a failure is reached, and never which one it is.
fn try_extra_boards(trials: &mut Trials) -> Result<(), CheckError> {
    const BATCH: usize = 500;
    // Every trial is kept, so a computer with many cores must not go on without a bound.
    const MOST_BATCHES: usize = 40;
    let (mut boards, is_late) = (extra_boards(), trials.deadline());
    for _ in 0..MOST_BATCHES {
        if is_late() {
            break;
        }
        let batch: Vec<Board> = boards.by_ref().take(BATCH).collect();
        let stopped_at = trials.each(&batch, |trial| {
            if trial.verdict() != Verdict::Pass || is_late() { Break(()) } else { Continue(()) }
        })?;
        if stopped_at.is_some() {
            break;
        }
    }
    Ok(())
}

fn simplest(trials: &Trials, wanted: impl Fn(Verdict) -> bool) -> Option<Trial> {
    let found = trials.record.iter().filter(|trial| wanted(trial.verdict()));
    // A board with a move to make shows more than one without.
    found
        .min_by_key(|trial| (trial.board.side(), trial.expected == 0, complexity(&trial.board)))
        .cloned()
}

/// Explains the failure. Gives `None` if it was a timeout that does not recur under the full limit,
/// in which case the suite must be run again.
fn examine(first: Trial, trials: &mut Trials) -> Result<Option<Failure>, CheckError> {
    let (kind, surveyed) = (first.verdict(), trials.record.len());
    let mut rules = None;
    if kind == Verdict::Wrong {
        trials.enter(Stage::Diagnosing);
        rules = diagnose(trials)?;
    }
    trials.enter(Stage::Shrinking);
    let shown = match rules {
        Some(rules) => {
            // Unlike the program, its rules can be tried on thousands of boards.
            let fails = |board: &Board| !rules.can_score(board, right_score(board));
            trials.each(&[smallest(300, first.board.clone(), fails)], |_| Continue(()))?;
            simplest(trials, |verdict| verdict == kind).unwrap_or(first)
        }
        None => {
            // This may find a smaller failure for shrinking to start from.
            challenge_clue(kind, surveyed, trials)?;
            shrunk(simplest(trials, |verdict| verdict == kind).unwrap_or(first), trials)?
        }
    };
    let Trial { board, expected, outcome } = shown.clone();
    let rules = rules.filter(|&rules| trials.record.iter().all(|trial| explains(rules, trial)));

    let again = trials.run_with_full_limit(&board)?;
    let is_steady =
        again.outcome.verdict(expected) == kind && again.outcome.answer() == outcome.answer();
    if kind == Verdict::Timeout && !is_steady && trials.drop_short_limit() {
        return Ok(None);
    }
    let explanation =
        rules.zip(outcome.score()).and_then(|(rules, score)| explain(rules, &board, score));
    let clues = if !is_steady {
        vec![Clue::Unsteady]
    } else if explanation.is_some() {
        Vec::new()
    } else if has_answer_earlier(&again, expected) {
        vec![Clue::AnswerNotLast]
    } else {
        challenge_clue(kind, surveyed, trials)?;
        let mut clues = clues(&trials.record, surveyed, kind);
        if kind == Verdict::Wrong && !clues.iter().any(|clue| clue.is_cause()) {
            clues.extend(likeliest_mistake(&shown, &trials.record).map(Clue::FitsThisBoard));
        }
        clues
    };
    Ok(Some(Failure {
        others: other_kinds(kind, trials)?,
        board,
        expected,
        outcome: if is_steady { again.outcome } else { outcome },
        output: again.output,
        error_output: again.error_output,
        explanation,
        clues,
    }))
}

/// Tries to disprove the pattern that the failures show, and then each pattern that takes its place.
fn challenge_clue(kind: Verdict, surveyed: usize, trials: &mut Trials) -> Result<(), CheckError> {
    let mut challenged = Vec::new();
    while let Some(clue) = narrowest(&trials.record, surveyed, kind)
        && !challenged.contains(&clue)
    {
        challenged.push(clue);
        // Only the survey's failures are varied, so that a second challenge costs no new runs.
        let failing = trials.record[..surveyed].iter().filter(|trial| trial.verdict() == kind);
        let failing: Vec<&Board> = failing.map(|trial| &trial.board).collect();
        let mut spent = 0;
        trials.each(&challenges(clue, &failing), |trial| {
            spent += cost(trial);
            let is_disproved = trial.verdict() == kind && !matches!(clue, Clue::Whenever(_));
            if is_disproved || spent >= BUDGET { Break(()) } else { Continue(()) }
        })?;
    }
    Ok(())
}

fn shrunk(mut failing: Trial, trials: &mut Trials) -> Result<Trial, CheckError> {
    let (kind, mut spent) = (failing.verdict(), 0);
    let has_moves = failing.expected > 0;
    shrink(failing.board.clone(), |boards| {
        let mut is_found = false;
        let boards = if spent < BUDGET { boards } else { &[] };
        let index = trials.each(boards, |trial| {
            spent += cost(trial);
            let loses_moves =
                has_moves && trial.expected == 0 && trial.board.side() == failing.board.side();
            is_found = trial.verdict() == kind && !loses_moves;
            if is_found {
                failing = trial.clone();
            }
            if is_found || spent >= BUDGET { Break(()) } else { Continue(()) }
        })?;
        Ok::<_, CheckError>(index.filter(|_| is_found))
    })?;
    Ok(failing)
}

fn explain(rules: Rules, board: &Board, score: u32) -> Option<Explanation> {
    let game = rules.games(board).into_iter().find(|game| game.score() == score)?;
    let first_difference = game.first_difference(&Game::right(board))?;
    let (mut shown, mut elsewhere): (Vec<_>, Vec<_>) =
        rules.mistakes().partition(|&mistake| !rules.without(mistake).games(board).contains(&game));
    if shown.is_empty() {
        // Each of the two mistakes gives this game by itself, so both are shown.
        shown.append(&mut elsewhere);
    }
    Some(Explanation { shown, elsewhere, game, first_difference })
}

/// Whether the output has the answer on a line of its own, and ends in something that is no answer.
fn has_answer_earlier(run: &Run, expected: u32) -> bool {
    run.outcome.answer().is_some()
        && run.outcome.score().is_none()
        && run.output.lines().any(|line| line.trim() == expected.to_string())
}

fn other_kinds(kind: Verdict, trials: &Trials) -> Result<Vec<OtherFailure>, CheckError> {
    let mut others = Vec::new();
    for verdict in [Verdict::Wrong, Verdict::Crash, Verdict::Timeout] {
        let found = simplest(trials, |other| other == verdict && other != kind);
        let Some(Trial { board, expected, .. }) = found else { continue };
        let Run { outcome, error_output, .. } = trials.run_with_full_limit(&board)?;
        if outcome.verdict(expected) == verdict {
            others.push(OtherFailure { verdict, board, error_output });
        }
    }
    Ok(others)
}

#[cfg(test)]
mod tests;
