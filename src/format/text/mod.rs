//! Boards in free text, read in stages:
//!
//! 1. [`lines`] splits the text into lines of plain characters, once [`hashes`] has marked the `#`
//!    that are cells.
//! 2. [`unwrap`] takes comment marks, code and quotes off each line, leaving pieces.
//! 3. [`row`] reads each piece as a row of cells, or as prose.
//! 4. [`find`] says what the next rows are, with [`header`] to know an `N M` line and [`grid`] to
//!    fit rows into a square.
//! 5. [`scan`] keeps the surest kind of board that the text holds.
//! 6. [`answers`] gives the boards the scores that [`statement`] finds in the lines around them.
//!
//! Text in exactly the problem's format takes the short cut in [`plain`].

mod answers;
mod find;
mod grid;
mod hashes;
mod header;
mod lines;
mod plain;
mod row;
mod scan;
mod statement;
mod stream;
mod unwrap;

pub(super) use self::lines::{is_invisible, line_breaks};
use super::{Cause, Contents, Entry, Kind, MAX_BOARDS, ReadError};
use crate::puzzle::Puzzle;
use crate::rules::Board;

pub(super) fn read(text: &str) -> Result<Contents, ReadError> {
    let (entries, warnings) = match plain::read(text) {
        Some(entries) => (entries, Vec::new()),
        None => scan::read(text)?,
    };
    if let Some(extra) = entries.get(MAX_BOARDS) {
        return Err(Cause::TooManyBoards.at(extra.line));
    }
    Ok(Contents::new(Kind::Boards, entries, warnings))
}

fn entry(board: Board, line: usize) -> Entry {
    Entry::new(Puzzle::new(board), line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::to_judge;
    use crate::puzzle::Recipe;

    #[test]
    fn the_short_cut_reads_what_the_stages_read() {
        let sides = [1, 2, 2, 1, 1, 3, 32, 2, 6, 11, 1];
        let text: String = sides
            .iter()
            .zip(0..)
            .map(|(&side, seed)| to_judge(&Recipe::new(side).board(seed)))
            .collect();
        for text in [text.replace('\n', " \r\n"), text.replace('\n', "\n\n"), text] {
            let entries = plain::read(&text).expect("the text is plain");
            assert_eq!(entries.len(), sides.len());
            assert_eq!(scan::read(&text), Ok((entries, vec![])));
        }
    }
}
