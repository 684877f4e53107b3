//! Puzzles and boards to and from text. The format is told from the content.

mod decode;
mod error;
mod puzzle_file;
pub(crate) mod ron_outline;
mod text;

pub use error::{Cause, ReadError, Warning};
pub use puzzle_file::to_ron;
pub(crate) use puzzle_file::with_best;

use crate::puzzle::Puzzle;
use crate::rules::{Board, Cell};

/// The most bytes in a puzzle file.
pub const MAX_PUZZLE_BYTES: usize = 1 << 20;
/// The most bytes in a text of boards.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// What a file or a pasted text holds: at least one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    /// The puzzles, in order. A board from a text is a puzzle with no title.
    pub entries: Vec<Entry>,
    /// Whether this was a puzzle file, which holds exactly one.
    pub is_ron: bool,
    /// What was left out, or could have been read another way.
    pub warnings: Vec<Warning>,
}

/// One puzzle, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The score that the text gives after the board.
    pub stated_answer: Option<u32>,
}

/// Reads a puzzle file or a text of boards, in UTF-8, UTF-16 or CP949.
///
/// ```
/// let contents = shark_school::format::read(b"# 2 1\n# 1 0\n# -1 1\n# answer: 9\n")?;
/// assert_eq!(contents.entries[0].puzzle.board.to_string(), "1*/#1");
/// assert_eq!(contents.entries[0].stated_answer, Some(9));
/// # Ok::<(), shark_school::format::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLarge.into());
    }
    let text = decode::decode(bytes)?;
    match puzzle_file::find(&text) {
        Some(_) if bytes.len() > MAX_PUZZLE_BYTES => Err(Cause::PuzzleTooLarge.into()),
        Some(source) => puzzle_file::read(&source),
        None => text::read(&text),
    }
}

/// The board in the problem's format, with empty cells as -2.
pub fn to_judge(board: &Board) -> String {
    let colors = board.cells().map(|(_, cell)| cell.number()).max().unwrap_or(1).max(1);
    let row = |cells: &[Cell]| {
        cells.iter().map(|cell| cell.number().to_string()).collect::<Vec<_>>().join(" ") + "\n"
    };
    format!("{} {colors}\n{}", board.side(), board.rows().map(row).collect::<String>())
}

/// Each board on a line of its own, as compact rows joined by `/`.
pub fn to_compact<'a>(boards: impl ExactSizeIterator<Item = &'a Board>) -> String {
    // Among other lines, a lone cell is only known for a board by slashes, and `*/` would end a comment.
    let several = boards.len() > 1;
    boards
        .map(|board| format!("{board}{}\n", if several && board.side() == 1 { "//" } else { "" }))
        .collect()
}
