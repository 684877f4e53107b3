//! What the page shows where no script runs, as in an iPhone's preview of an attachment.
//!
//! Such a preview may leave out `<noscript>` too, so the poster is plain markup that the script removes.

use html_escape::encode_text;

use super::data_address;
use crate::art::blocks;
use crate::puzzle::Puzzle;
use crate::reasons::wording;
use crate::rules::{Board, Cell};

/// Without a script the reader's language is unknown, so the advice is in both.
const ADVICE: &str = include_str!("../../web/poster.html");

pub(super) fn markup(title: &str, first: &Puzzle) -> String {
    let (title, aim, board) = (encode_text(title), wording::aim(first.aim), picture(&first.board));
    format!("<div id=\"poster\">\n<h1>{title}</h1>\n<p>{aim}</p>\n{board}\n{ADVICE}</div>\n")
}

/// Each kind of block is drawn once, and its cells refer to that.
fn picture(board: &Board) -> String {
    let mut kinds: Vec<Cell> = Vec::new();
    let mut cells = String::new();
    for (pos, cell) in board.cells() {
        if !kinds.contains(&cell) {
            kinds.push(cell);
        }
        let (id, x, y) = (u32::from(cell.symbol()), pos.col, pos.row);
        cells += &format!(r##"<use href="#k{id}" x="{x}" y="{y}"/>"##);
    }
    let image = |kind: Cell| {
        let (id, address) = (u32::from(kind.symbol()), data_address(&blocks::svg(kind)));
        format!(r#"<image id="k{id}" width="1" height="1" href="{address}"/>"#)
    };
    let (side, images) = (board.side(), String::from_iter(kinds.into_iter().map(image)));
    format!(
        r#"<svg role="img" aria-label="{board}" viewBox="0 0 {side} {side}"><defs>{images}</defs>{cells}</svg>"#
    )
}
