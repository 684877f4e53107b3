//! The library's errors and values, in the window's language.

use std::path::Path;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::format::{
    Cause, MAX_BOARDS, MAX_PACK_BYTES, MAX_PACK_PUZZLES, MAX_PUZZLE_BYTES, MAX_TEXT_BYTES,
    ReadError, Warning,
};
use crate::generate::{Advice, Daily, GaveUp, Loosen};
use crate::language::tr;
use crate::puzzle::first_result::FirstWin;
use crate::puzzle::{AimKind, Objective};
use crate::rules::{Cell, MAX_SIDE, Phase, Pos};
use crate::store::places::Origin;
use crate::store::versioned::ProfileError;
use crate::store::{FileError, FileErrorKind};
use crate::study::Difficulty;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::NotText => tr!("cause-not-text"),
        Cause::NotUnicode => tr!("cause-not-unicode"),
        Cause::StrayText => tr!("cause-stray-text"),
        Cause::NotRewritable => tr!("cause-not-rewritable"),
        Cause::TextTooLarge => tr!("cause-text-too-large", limit = MAX_TEXT_BYTES >> 20),
        Cause::PuzzleTooLarge => tr!("cause-puzzle-too-large", limit = MAX_PUZZLE_BYTES >> 20),
        Cause::NoBoard => tr!("cause-no-board"),
        Cause::Side => tr!("cause-side", limit = MAX_SIDE),
        Cause::RowLength { found, side } => tr!("cause-row-length", found = found, side = side),
        Cause::MissingRow { found, side } => tr!("cause-missing-row", found = found, side = side),
        Cause::ExtraRow { side } => tr!("cause-extra-row", side = side),
        Cause::NotSquare { found } => tr!("cause-not-square", found = found),
        Cause::UnknownCell(cell) => tr!("cause-unknown-cell", cell = cell),
        Cause::Newer => tr!("cause-newer"),
        Cause::Version => tr!("cause-version"),
        Cause::TooLong { field, limit } => tr!("cause-too-long", field = *field, limit = limit),
        Cause::Goals => tr!("cause-goals"),
        Cause::Objective => tr!("cause-objective"),
        Cause::MoveLimit => tr!("cause-move-limit"),
        Cause::NeedsVersion2 { field } => tr!("cause-needs-version-2", field = *field),
        Cause::NeedsVersion3 { field } => tr!("cause-needs-version-3", field = *field),
        Cause::Locked => tr!("cause-locked"),
        Cause::Intended => tr!("cause-intended"),
        Cause::EmptyPack => tr!("cause-empty-pack"),
        Cause::TooManyPuzzles => tr!("cause-too-many-puzzles", limit = MAX_PACK_PUZZLES),
        Cause::PackTooLarge => tr!("cause-pack-too-large", limit = MAX_PACK_BYTES >> 20),
        Cause::TooManyBoards => tr!("cause-too-many-boards", limit = MAX_BOARDS),
        Cause::DamagedCode => tr!("cause-damaged-code"),
        Cause::Syntax(message) => message.clone(),
    }
}

pub fn read_error(error: &ReadError) -> String {
    let cause = cause(&error.cause);
    match error.line {
        Some(line) => tr!("at-line", line = line, cause = cause),
        None => cause,
    }
}

pub fn file_error_kind(kind: &FileErrorKind) -> String {
    match kind {
        FileErrorKind::Read(error) => tr!("fault-read", cause = error.to_string()),
        FileErrorKind::Write(error) => tr!("fault-write", cause = error.to_string()),
        FileErrorKind::Content(error) => read_error(error),
        FileErrorKind::Changed => tr!("fault-changed"),
    }
}

pub fn file_error(error: &FileError) -> String {
    format!("{}\n{}", error.path.display(), file_error_kind(&error.kind))
}

pub fn profile_error(error: &ProfileError) -> String {
    match error {
        ProfileError::SetAside { kept, newer: true } => {
            tr!("kept-newer", file = kept.display().to_string())
        }
        ProfileError::SetAside { kept, newer: false } => {
            tr!("kept-damaged", file = kept.display().to_string())
        }
        ProfileError::File(error) => file_error(error),
    }
}

/// What the person can do about a failed write to the data folder.
pub fn remedy(error: &ProfileError) -> String {
    use std::io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    let cause = match error {
        ProfileError::File(FileError {
            kind: FileErrorKind::Read(cause) | FileErrorKind::Write(cause),
            ..
        }) => Some(cause.kind()),
        ProfileError::File(_) | ProfileError::SetAside { .. } => None,
    };
    match cause {
        Some(StorageFull | QuotaExceeded) => tr!("remedy-room"),
        Some(PermissionDenied | ReadOnlyFilesystem) => tr!("remedy-permission"),
        _ => tr!("remedy-other"),
    }
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::BestDropped(error) => tr!("warning-best-dropped", number = error.number),
        Warning::GameDropped(error) => tr!("warning-game-dropped", number = error.number),
        Warning::GridLeftOut { line } => tr!("warning-grid-left-out", line = line),
        Warning::BlankColumn { line } => tr!("warning-blank-column", line = line),
        Warning::BestCut { kept } => tr!("warning-best-cut", count = kept),
        Warning::GameCut { kept } => tr!("warning-game-cut", count = kept),
        Warning::BoardLeftOut { line } => tr!("warning-board-left-out", line = line),
        Warning::ListLeftOut { line } => tr!("warning-list-left-out", line = line),
        Warning::LocksResized => tr!("warning-locks-resized"),
        Warning::IntendedDropped => tr!("warning-intended-dropped"),
        Warning::IntendedMisfit { number } => tr!("warning-intended-misfit", number = number),
        Warning::InPuzzle { line, warning: inner } => {
            tr!("at-line", line = line, cause = self::warning(inner))
        }
    }
}

pub fn stated_answer(stated: u32, classic: u32) -> String {
    tr!(
        if stated == classic { "answer-agrees" } else { "answer-differs" },
        stated = stated,
        classic = classic
    )
}

pub fn cell(cell: Cell) -> String {
    match cell {
        Cell::Empty => tr!("cell-empty"),
        Cell::Black => tr!("cell-black"),
        Cell::Rainbow => tr!("cell-rainbow"),
        Cell::Color(color) => tr!("cell-color", number = color.number()),
    }
}

pub fn cell_at(pos: Pos, content: Cell) -> String {
    tr!("cell-at", row = pos.row, col = pos.col, cell = cell(content))
}

pub fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => tr!("difficulty-easy"),
        Difficulty::Medium => tr!("difficulty-medium"),
        Difficulty::Hard => tr!("difficulty-hard"),
        Difficulty::Expert => tr!("difficulty-expert"),
    }
}

pub fn phase(phase: Phase) -> String {
    match phase {
        Phase::Removed => tr!("phase-removed"),
        Phase::FirstGravity => tr!("phase-first-gravity"),
        Phase::Rotated => tr!("phase-rotated"),
        Phase::SecondGravity => tr!("phase-second-gravity"),
    }
}

pub fn size(side: usize) -> String {
    format!("{side} × {side}")
}

pub fn kind(kind: AimKind) -> String {
    match kind {
        AimKind::Score => tr!("kind-score"),
        AimKind::Clear => tr!("kind-clear"),
        AimKind::Color => tr!("kind-color"),
        AimKind::Group => tr!("kind-group"),
    }
}

/// A kind of aim as what the player must do.
pub fn kind_in_full(kind: AimKind) -> String {
    match kind {
        AimKind::Score => tr!("aim-any-score"),
        AimKind::Clear => tr!("aim-clear"),
        AimKind::Color => tr!("aim-any-color"),
        AimKind::Group => tr!("aim-any-group"),
    }
}

/// How far a game ended from its objective.
pub fn shortfall(objective: Objective, blocks: usize) -> String {
    match objective {
        Objective::Clear | Objective::ClearColor(_) => tr!("blocks-left", count = blocks),
        Objective::Group(_) => tr!("blocks-short", count = blocks),
    }
}

/// A count that is exact, or only a lower bound.
pub fn count(count: u64, is_exact: bool) -> String {
    let digits = match count {
        ..100_000 => count.to_string(),
        _ => format!("{:.1e}", count as f64),
    };
    if is_exact { digits } else { digits + "+" }
}

pub fn gave_up(gave_up: GaveUp) -> String {
    let GaveUp::NoneFound { tried, advice } = gave_up else { return tr!("none-made") };
    let advice = match advice {
        Advice::SmallerBoard => tr!("advice-smaller"),
        Advice::LargerBoard => tr!("advice-larger"),
        Advice::FewerMoves => tr!("advice-fewer-moves"),
        Advice::MoreMoves => tr!("advice-more-moves"),
        Advice::FewerColors => tr!("advice-fewer-colors"),
        Advice::MoreColors => tr!("advice-more-colors"),
        Advice::MoreColoredBlocks => tr!("advice-more-colored"),
        Advice::Easier => tr!("advice-easier"),
        Advice::Harder => tr!("advice-harder"),
        Advice::LessSymmetry => tr!("advice-less-symmetry"),
        Advice::AnotherIdea => tr!("advice-another-idea"),
    };
    tr!("none-found", count = tried, advice = advice)
}

pub fn loosen(loosen: Loosen) -> String {
    match loosen {
        Loosen::Aim => tr!("loosen-aim"),
        Loosen::Walls => tr!("loosen-walls"),
        Loosen::Idea => tr!("loosen-idea"),
        Loosen::Difficulty => tr!("loosen-difficulty"),
        Loosen::Fairness => tr!("loosen-fairness"),
        Loosen::Symmetry => tr!("loosen-symmetry"),
        Loosen::IntendedLine => tr!("loosen-line"),
        Loosen::MoveLimit(moves) => tr!("loosen-limit", moves = moves),
        Loosen::Blocks => tr!("loosen-blocks"),
        Loosen::Locks => tr!("loosen-locks"),
    }
}

/// The name of a collection that has no title.
pub fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Bundled(name) => name.clone(),
        Origin::Path(path) => file_name(path),
        Origin::Pasted => tr!("pasted-text"),
        Origin::RecentFiles => tr!("recent-files"),
        Origin::Missed => tr!("missed-title"),
        Origin::Unfiled => tr!("loose-puzzles"),
    }
}

pub fn weekday(day: i64) -> String {
    tr!("weekday", number = crate::generate::weekday(day))
}

fn date_as(key: &str, day: i64) -> String {
    let date = date_of(day);
    tr!(key, month = date.month(), day = date.day())
}

pub fn short_date(day: i64) -> String {
    date_as("short-date", day)
}

pub fn day(day: i64) -> String {
    tr!("weekday-and-date", weekday = weekday(day), date = date_as("date", day))
}

fn date_of(day: i64) -> Date {
    // The limit reaches either end of the calendar, and still fits in a span of days.
    date(1970, 1, 1).saturating_add(day.clamp(-5_000_000, 5_000_000).days())
}

pub fn daily(which: Daily) -> String {
    match which {
        Daily::Single => tr!("daily-single"),
        Daily::Easy => difficulty(Difficulty::Easy),
        Daily::Medium => difficulty(Difficulty::Medium),
        Daily::Hard => difficulty(Difficulty::Hard),
    }
}

pub fn first_win(win: FirstWin) -> String {
    match win {
        FirstWin::FirstTry => tr!("won-first-try"),
        FirstWin::Tries(tries) => tr!("won-in-tries", tries = tries),
        FirstWin::Helped => tr!("won-with-help"),
        FirstWin::Unknown => tr!("won-earlier"),
    }
}
