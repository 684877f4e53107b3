//! The library's errors and values, in the window's language.

use std::path::Path;

use super::language::tr;
use crate::format::{Cause, MAX_PUZZLE_BYTES, MAX_TEXT_BYTES, ReadError, Warning};
use crate::rules::{Cell, MAX_SIDE, Phase, Pos};
use crate::store::versioned::Trouble;
use crate::store::{Fault, FileError};
use crate::tasks::Difficulty;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

pub fn read_error(error: &ReadError) -> String {
    let cause = match &error.cause {
        Cause::NotText => tr!("cause-not-text"),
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
        Cause::Syntax(message) => message.clone(),
        other => other.to_string(),
    };
    match error.line {
        Some(line) => tr!("at-line", line = line, cause = cause),
        None => cause,
    }
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Read(error) => tr!("fault-read", cause = error.to_string()),
        Fault::Write(error) => tr!("fault-write", cause = error.to_string()),
        Fault::Content(error) => read_error(error),
        Fault::Changed => tr!("fault-changed"),
    }
}

pub fn file_error(error: &FileError) -> String {
    format!("{}\n{}", error.path.display(), fault(&error.fault))
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::SetAside { kept, newer: true } => {
            tr!("kept-newer", file = kept.display().to_string())
        }
        Trouble::SetAside { kept, newer: false } => {
            tr!("kept-damaged", file = kept.display().to_string())
        }
        Trouble::File(error) => file_error(error),
    }
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::BestDropped(error) => tr!("warning-best-dropped", number = error.number),
        Warning::GameDropped(error) => tr!("warning-game-dropped", number = error.number),
        Warning::GridLeftOut { line } => tr!("warning-grid-left-out", line = line),
        Warning::BlankColumn { line } => tr!("warning-blank-column", line = line),
        other => other.to_string(),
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

pub const DIFFICULTIES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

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
