//! Putting a solver's line into a puzzle file.

use std::path::Path;

use crate::format::{Edit, edited};
use crate::puzzle::Game;
use crate::rules::Pos;
use crate::store::{self, Fault, FileError, Stamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stored {
    Written,
    /// The file's own line is at least as good.
    Kept,
}

/// Stores `line` if it beats the file's own. The rest of the file stays as it is, comments too.
///
/// The file is read again, since a solve takes long enough for someone to edit it.
pub(crate) fn store_best(
    path: &Path,
    board: &crate::rules::Board,
    line: &[Pos],
) -> Result<Stored, FileError> {
    let bytes = store::read_bytes(path).map_err(|fault| fault.of(path))?;
    let contents = crate::format::read(&bytes).map_err(|error| Fault::Content(error).of(path))?;
    let puzzle = contents
        .entries
        .first()
        .map(|entry| &entry.puzzle)
        .filter(|puzzle| contents.is_ron && puzzle.board == *board);
    let puzzle = puzzle.ok_or_else(|| Fault::Changed.of(path))?;
    let score = Game::replay(board.clone(), line).map_or(0, |game| game.score());
    if score <= puzzle.best_score().unwrap_or(0) {
        return Ok(Stored::Kept);
    }
    let edited = edited(&bytes, &[Edit { best: Some(line), goals: None }])
        .map_err(|error| Fault::Content(error).of(path))?;
    store::write_unless_changed(path, &edited, Stamp::of(&bytes))?;
    Ok(Stored::Written)
}
