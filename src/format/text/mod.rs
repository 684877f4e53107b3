//! Finds boards in free text, such as a web page, a spreadsheet or a program's source.
//!
//! People keep boards among other things that also hold numbers, so no grammar can describe the
//! input. The reader instead strips each line down to what could be a row of cells, and then looks
//! for rows that make a square. Take this text:
//!
//! ```text
//! dx = [1, 0, -1, 0]
//! # 2 1
//! # 1 0
//! # -1 1
//! # answer: 9
//! ```
//!
//! Without the name, the brackets and the comment marks, it has four rows and a line of prose. The
//! first row could be a 2×2 board on one line, but that is doubtful. The second row is a header that
//! the next two rows agree with, which is the best evidence there is. Only the most certain kind of
//! board in a text counts, so `dx` is dropped. For the same reason, damage to a certain board is an
//! error, while damage to a doubtful one is ignored. Last, the 9 becomes the board's stated answer.
//!
//! The work is done in these stages:
//!
//! 1. [`hashes`] marks each `#` that is a cell, and [`lines`] splits the text into plain lines.
//!    With the help of [`html`], each row of an HTML table becomes one line.
//! 2. [`unwrap`] takes comment marks, code and quotes off each line, which leaves pieces. It asks
//!    [`source`] which brackets and strings of a program could hold rows.
//! 3. [`row`] reads each piece as a row of cells or as prose, and [`stream`] queues the results.
//! 4. [`find`] decides whether a board starts at the front of the queue. It uses [`header`] to
//!    recognize an `N M` line, and [`grid`] to fit rows into a square.
//! 5. [`scan`] repeats that through the text, and keeps the most certain kind of board.
//! 6. [`answers`] gives each board the score that [`statement`] finds in the lines around it.
//!
//! A text in exactly the problem's format skips the stages and is read by [`plain`], which is faster.

mod answers;
mod find;
mod grid;
mod hashes;
mod header;
mod html;
mod lines;
mod plain;
mod row;
mod scan;
mod source;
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
    Ok(Contents { entries, kind: Kind::Boards, warnings })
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
