//! What `solve` and `analyze` share: a progress bar, the names of boards, and `--write`.

use indicatif::ProgressBar;

use super::console::{self, Console, printable};
use super::input::Source;
use crate::format::Entry;
use crate::rules::Pos;
use crate::tasks::write_back::{Stored, Update, write_back};

/// What the program takes besides its searches.
const RESERVED_MIB: usize = 8;

/// The bytes that searches may use, if the whole program may use `mib`.
pub(super) fn search_memory(mib: u32) -> usize {
    (mib as usize).saturating_sub(RESERVED_MIB).saturating_mul(1 << 20)
}

pub(super) fn progress_bar(boards: usize) -> ProgressBar {
    console::progress_bar(boards as u64, "{pos}/{len} boards, {elapsed}{msg}")
}

/// The last column of a table.
pub(super) fn board_name(source: &Source, entry: &Entry, written: Option<bool>) -> String {
    let mut name = source.name();
    name.extend((source.entries.len() > 1).then(|| format!(":{}", entry.line)));
    name.extend((!entry.puzzle.title.is_empty()).then(|| format!(" ({})", entry.puzzle.title)));
    name.extend((written == Some(true)).then_some(", written"));
    printable(&name)
}

/// Classic's column for a puzzle with an objective, where its score is beside the point.
pub(super) fn wins_or_fails(wins: bool) -> &'static str {
    if wins { "wins" } else { "fails" }
}

/// Moves as JSON has them.
pub(super) fn pairs(moves: &[Pos]) -> Vec<[usize; 2]> {
    moves.iter().map(|pos| [pos.row, pos.col]).collect()
}

/// Moves as `--moves` takes them.
pub(super) fn spelled(moves: &[Pos]) -> String {
    Vec::from_iter(moves.iter().map(|pos| format!("{},{}", pos.row, pos.col))).join(" ")
}

pub(super) fn is_writable(source: &Source) -> bool {
    source.kind.is_writable() && !source.is_standard_input()
}

pub(super) fn refuse_to_write(source: &Source, console: &mut Console) {
    console.fail(format!("{}: --write stores lines only in RON files", source.name()));
}

/// Whether each update changed the file. A failure is reported.
pub(super) fn store(source: &Source, updates: &[Update], console: &mut Console) -> Vec<bool> {
    match write_back(&source.path, updates) {
        Ok(stored) => stored.into_iter().map(|stored| stored == Stored::Written).collect(),
        Err(error) => {
            console.fail(error);
            vec![false; updates.len()]
        }
    }
}
