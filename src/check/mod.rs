//! Tests a person's own solution of the problem. `docs/checking.md` is the manual.
//!
//! [`check`] builds the [`Program`], runs it on a fixed suite of boards and on extra ones while
//! there is time, shrinks the smallest failure, and looks for [`Mistake`]s that explain every
//! answer. The [`CheckReport`] holds only facts, and [`wording`] puts them into sentences.

mod boards;
mod clues;
mod diagnosis;
mod investigation;
mod model;
mod outcome;
mod prints;
mod program;
mod report;
mod shrink;
mod trials;
pub mod wording;

use std::time::{Duration, Instant};

pub use self::clues::{Clue, Situation};
pub use self::model::{Game, Mistake, Moment, PlayedRound, differences};
pub use self::outcome::{Crash, Outcome, Overrun, Verdict};
pub use self::prints::{Comparison, Mismatch, compare_prints, stated_input};
pub use self::program::{Program, SourceLanguage};
pub use self::report::{
    CheckError, CheckReport, Explanation, Failure, Note, OtherFailure, Progress, Stage,
};
use crate::solver::Cancel;

/// The processor time that one run gets, unless the person says otherwise.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// A program that passes the suite sooner than this gets extra boards for the rest of the time.
const TRYING_TIME: Duration = Duration::from_secs(3);

/// Runs the whole check. When this returns, no process of the program is left.
pub fn check(
    program: &Program,
    time_limit: Duration,
    cancel: &Cancel,
    progress: impl FnMut(Progress),
) -> Result<CheckReport, CheckError> {
    check_boards(program, time_limit, true, cancel, progress)
}

/// Like [`check`], but it can leave out the extra boards, whose number depends on the clock.
pub(crate) fn check_boards(
    program: &Program,
    time_limit: Duration,
    tries_extra_boards: bool,
    cancel: &Cancel,
    mut progress: impl FnMut(Progress),
) -> Result<CheckReport, CheckError> {
    progress(Progress { stage: Stage::Building, runs: 0, share: 0.0 });
    let built = program.build(cancel)?;
    let start = Instant::now();
    let clock = || if tries_extra_boards { start.elapsed() } else { TRYING_TIME };
    investigation::investigate(trials::Trials::new(
        &built,
        time_limit,
        &clock,
        cancel,
        &mut progress,
    ))
}
