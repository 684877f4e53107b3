//! Tells an `N M` line from any other pair of numbers, for stage 4.

use super::row::{Row, Token};
use super::stream::Item;
use crate::format::MAX_BOARDS;
use crate::rules::MAX_SIDE;

pub(super) struct Header {
    pub side: usize,
    /// The number of items before the first row. A label may follow the header itself.
    pub length: usize,
}

/// The side that the first two tokens state, if they could be `N M`.
pub(super) fn stated_side(tokens: &[Token]) -> Option<usize> {
    match *tokens {
        [Token::Number(side @ 1..), Token::Number(0..), ..] => Some(side as usize),
        _ => None,
    }
}

fn pair(item: &Item) -> Option<(&Row, usize)> {
    let row = item.row().filter(|row| row.len() == 2)?;
    Some((row, stated_side(&row.tokens)?))
}

/// Reads the first item as a header. The rows below may be damaged, since that must be reported.
pub(super) fn header(items: &[Item]) -> Option<Header> {
    let (row, side) = pair(items.first()?)?;
    let is_labelled = items.get(1).is_some_and(|item| item.row().is_none());
    let length = 1 + usize::from(is_labelled);
    let below = items.iter().skip(length).map_while(Item::row).filter(|row| !row.is_blank());
    let below: Vec<&Row> = below.take(3).collect();
    let is_header = if is_labelled {
        side > 2 && below.len() > 1 && below[..2].iter().all(|next| next.len() == side)
    } else if row.is_code() {
        is_confirmed_by_rows(row, side, &items[1..])
    } else {
        is_plausible(row, side, &below, &items[1..])
    };
    // A table's first row may be two cells after blank ones.
    let is_indented_row = row.indent > 0
        && below.first().is_some_and(|next| next.indent < row.indent || next.len() != side);
    (is_header && !is_indented_row).then_some(Header { side, length })
}

fn is_wide(row: &Row, side: usize) -> bool {
    row.width > 2 && (!row.compact || row.len() == side)
}

/// In code, pairs of numbers are everywhere, so the rows must have the stated length.
fn is_confirmed_by_rows(header: &Row, side: usize, after: &[Item]) -> bool {
    let Some(first) = after.first() else { return false };
    // A wider gap ends a list, and the rows after it belong to another.
    let same_list = after.iter().take_while(|item| item.gap <= first.gap);
    let below: Vec<&Row> =
        same_list.map_while(Item::row).filter(|row| !row.is_blank()).take(3).collect();
    // A name on the header's own line is the name of the whole list.
    let fits = |row: &Row| row.len() == side && (!row.wrapping.named || row.line == header.line);
    match (side, &below[..]) {
        (1, [only, ..]) => fits(only) && only.wrapping == header.wrapping,
        (2, [first, second, rest @ ..]) => {
            let is_row = |row: &Row| fits(row) && row.compact == first.compact;
            is_row(first) && is_row(second) && !rest.iter().any(|row| is_row(row))
        }
        (3.., [first, second, ..]) => {
            is_wide(first, side) && is_wide(second, side) && (fits(first) || fits(second))
        }
        _ => false,
    }
}

fn is_plausible(header: &Row, side: usize, below: &[&Row], after: &[Item]) -> bool {
    match (side, below) {
        // A text that ends right after a header was cut off.
        (_, []) => side <= MAX_SIDE && matches!(header.tokens[1], Token::Number(1..=7)),
        // Two pairs alone are a 2×2 board. Before another header, they are a damaged 1×1 one.
        (1, [first, ..]) if first.len() == 2 || first.compact => {
            header.tokens[1] != Token::Number(0) && is_surely_headed(&after[1..])
        }
        // A table with two rows of two cells is far more often a board than a damaged one.
        (2, [only]) => header.separator != Some('|') || header.width != 2 || only.width != 2,
        (1 | 2, _) => true,
        (..=MAX_SIDE, _) => below.iter().take(2).any(|row| is_wide(row, side)),
        (_, [first, ..]) => is_wide(first, side),
    }
}

/// Whether the items start with a header that has rows below it, of a board larger than 2×2.
pub(super) fn heads_larger_board(items: &[Item]) -> bool {
    let Some(Header { side, length }) = header(items) else { return false };
    let Some(below) = items.get(length) else { return false };
    // In code, a pair with a gap only below it is the last row of a list.
    let ends_list = items[0].row().is_some_and(Row::is_code) && items[0].gap == 0 && below.gap > 0;
    side > 2 && below.row().is_some() && !ends_list
}

/// Whether the items start with a pair, and a row of the length that it states.
fn is_surely_headed(items: &[Item]) -> bool {
    let side = items.first().and_then(pair).map(|(_, side)| side);
    side.is_some() && items.get(1).and_then(Item::row).map(Row::len) == side
}

/// Splits a row into the cells of each board, if it holds only boards that each follow an `N M`.
pub(super) fn headed_parts(row: &Row) -> Option<Vec<&[Token]>> {
    let (mut rest, mut parts) = (&row.tokens[..], Vec::new());
    while !rest.is_empty() && parts.len() <= MAX_BOARDS {
        let side = stated_side(rest)?;
        let cells;
        (cells, rest) = rest[2..].split_at_checked(side * side)?;
        parts.push(cells);
    }
    // Any short row can be read as a few tiny boards.
    (parts.len() == 1 || parts.iter().any(|cells| cells.len() > 4)).then_some(parts)
}

/// Whether the items directly after a board start another, and so are no extra row.
pub(super) fn opens_board(items: &[Item]) -> bool {
    let Some(row) = items.first().and_then(Item::row) else { return false };
    // A table's row may be two cells before blank ones.
    let could_head = |Header { side, .. }| row.width == 2 || side <= row.width && items.len() > 1;
    header(items).is_some_and(could_head) || row.len() > 6 && headed_parts(row).is_some()
}
