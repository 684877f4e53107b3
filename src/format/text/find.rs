//! Stage 4 decides whether a board starts at the front of the stream. Each way of writing a board
//! has its own function.

use super::grid::{self, Fit, commonest};
use super::header::{Header, headed_parts, header, heads_larger_board, stated_side};
use super::row::{Row, Token};
use super::stream::{Content, Item};
use super::unwrap::Wrapping;
use crate::format::{Cause, ReadError, Warning};
use crate::rules::{Board, MAX_SIDE};

/// How certain it is that some rows are meant as a board. Only the most certain kind in a text counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Certainty {
    /// The rows follow an `N M` line.
    Headed,
    /// The rows make a square, or nearly, but have no header.
    Grid,
    /// It counts only if the text holds nothing else.
    Doubtful,
}

impl Certainty {
    fn or_doubtful(self, is_sure: bool) -> Self {
        if is_sure { self } else { Self::Doubtful }
    }
}

/// Rows that may be meant as boards, with the boards or the damage that was found in them.
pub(super) struct Candidate {
    pub certainty: Certainty,
    pub boards: Result<Vec<Board>, ReadError>,
    /// The number of the stream's items that belong to it.
    pub used: usize,
    pub warning: Option<Warning>,
}

impl Candidate {
    fn new(certainty: Certainty, board: Result<Board, ReadError>, used: usize) -> Self {
        Self { certainty, boards: board.map(|board| vec![board]), used, warning: None }
    }

    /// `skipped` items came before the rows. If the rows do not fit, `otherwise` items are used up.
    fn fitted(certainty: Certainty, fit: Fit, skipped: usize, otherwise: usize) -> Self {
        let used = fit.as_ref().map_or(otherwise, |(_, used)| skipped + used);
        Self::new(certainty, fit.map(|(board, _)| board), used.max(1))
    }
}

pub(super) fn find(items: &[Item]) -> Option<Candidate> {
    match &items[0].content {
        Content::Prose => None,
        Content::Slashed { rows, alone } => Some(slashed(rows, *alone, items[0].line)),
        Content::Row(row) if row.wrapping.inline => {
            let own = items.iter().take_while(|item| item.line == row.line).count();
            rows(&items[..own], row)
        }
        Content::Row(row) => rows(items, row),
    }
}

fn rows(items: &[Item], first: &Row) -> Option<Candidate> {
    let mut candidate = numbered(items, first).or_else(|| headed(items)).or_else(|| {
        let run = run(items);
        if stands_alone(first, &run, items) {
            Some(one_line(first, run.len()))
        } else {
            headless(items, &run)
        }
    })?;
    // The end of a long list must not pass for a board.
    let Wrapping { bracketed, tuple, inline, .. } = first.wrapping;
    if candidate.boards.is_err() && (tuple || inline || bracketed && first.len() == 2) {
        let is_alike = |row: &Row| row.has_form_of(first) && row.len() == first.len();
        let more =
            items[1..].iter().take_while(|item| item.gap == 0 && item.row().is_some_and(is_alike));
        candidate.used = 1 + more.count();
    }
    // Directions are no board, even if the text holds nothing else.
    let are_directions = first.wrapping.directions && first.could_be_directions();
    if are_directions && candidate.certainty == Certainty::Doubtful {
        candidate.boards = Err(Cause::NoBoard.into());
    }
    Some(candidate)
}

/// Reads compact rows joined by `/`. A small damaged board is doubtful, as it may be a date or a fraction.
fn slashed(rows: &[Row], alone: bool, line: usize) -> Candidate {
    let side = commonest(rows.iter().map(Row::len)).unwrap_or(0).max(1);
    let board = grid::square(&rows.iter().collect::<Vec<_>>(), side, line);
    let is_sure = board.is_ok()
        || side > 2 && rows.len() > 2
        || alone && !rows.iter().all(Row::could_be_number);
    Candidate::new(Certainty::Grid.or_doubtful(is_sure), board, 1)
}

/// Reads a table that numbers its rows and columns around a blank corner, as pandas writes one. The
/// numbers would otherwise pass for cells of a larger board.
fn numbered(items: &[Item], heading: &Row) -> Option<Candidate> {
    let side = heading.len();
    if heading.indent != 1 || side < 2 {
        return None;
    }
    let Token::Number(start @ (0 | 1)) = heading.tokens[0] else { return None };
    if !heading.counts_from(start) {
        return None;
    }
    let mut rows = Vec::new();
    for (item, number) in items[1..].iter().zip(start..) {
        let Some(row) = item.row() else { break };
        if row.indent > 0 || row.tokens.first() != Some(&Token::Number(number)) {
            break;
        }
        rows.push(row.without_label());
    }
    if rows.len() < side {
        return None;
    }
    let board = grid::square(&rows.iter().collect::<Vec<_>>(), side, heading.line);
    Some(Candidate::new(Certainty::Grid, board, 1 + rows.len()))
}

/// Reads an `N M` line and its cells, which are either one row to a line or all on one line.
fn headed(items: &[Item]) -> Option<Candidate> {
    let Header { side, length } = header(items)?;
    let fit = match items.get(length).and_then(Item::row) {
        Some(row) if side > 1 && row.len() == side * side => {
            grid::flat(row, &row.tokens).map(|board| (board, 1))
        }
        _ => grid::fit(&items[length..], side, items[0].line),
    };
    Some(Candidate::fitted(Certainty::Headed, fit, length, 1))
}

/// Returns the rows at the front that could belong to one grid, without those that are all blank.
fn run(items: &[Item]) -> Vec<&Row> {
    let rows = (0..items.len()).map_while(|index| Some((index, items[index].row()?)));
    let mut filled = rows.filter(|(_, row)| !row.is_blank());
    let Some((_, first)) = filled.next() else { return Vec::new() };
    let continues = |&(index, row): &(usize, &Row)| {
        let heads_another = row.width == 2 && heads_larger_board(&items[index..]);
        let form = |row: &Row| (row.compact, row.wrapping.bracketed, row.wrapping.tuple);
        form(row) == form(first) && !heads_another
    };
    [first]
        .into_iter()
        .chain(filled.take_while(continues).take(first.width + 1).map(|(_, row)| row))
        .collect()
}

/// Whether `row` is a line of many cells that is not a row of a larger grid.
fn stands_alone(row: &Row, run: &[&Row], items: &[Item]) -> bool {
    if row.compact || row.len() < 3 || row.indent > 0 {
        return false;
    }
    let is_square = run.iter().take_while(|next| next.len() == row.len()).count() >= row.len();
    let is_nearly_square = run.len() + 1 >= row.len();
    let is_alike = |next: &&Row| {
        next.width.abs_diff(row.width) <= 2 && next.has_form_of(row) && !next.wrapping.named
    };
    let has_neighbor = run.get(1).is_some_and(is_alike) && (items[1].gap == 0 || is_nearly_square);
    let is_list_of_boards =
        !is_nearly_square && run.iter().all(|next| headed_parts(next).is_some());
    row.len() > MAX_SIDE + 1 || !is_square && (!has_neighbor || is_list_of_boards)
}

/// Reads a line that holds whole boards and is one of `neighbors` such lines. A short line is doubtful.
fn one_line(row: &Row, neighbors: usize) -> Candidate {
    if let Some(parts) = headed_parts(row) {
        let is_sure = row.len() > 6 || !row.is_code() && (row.len() > 3 || neighbors > 1);
        let boards = parts.into_iter().map(|cells| grid::flat(row, cells)).collect();
        return Candidate {
            certainty: Certainty::Headed.or_doubtful(is_sure),
            boards,
            used: 1,
            warning: None,
        };
    }
    let board = grid::flat(row, &row.tokens);
    let nearly_fits = |side: usize| side > 2 && row.len().abs_diff(2 + side * side) <= side;
    let certainty = match board {
        Ok(_) => Certainty::Grid
            .or_doubtful(row.len() > 4 && !(row.is_code() && row.could_be_directions())),
        Err(_) => Certainty::Headed.or_doubtful(
            stated_side(&row.tokens).is_some_and(nearly_fits)
                && row.is_mostly_cells()
                && !row.is_code(),
        ),
    };
    Candidate::new(certainty, board, 1)
}

/// Reads a board that has one row to a line and no header.
fn headless(items: &[Item], run: &[&Row]) -> Option<Candidate> {
    let (&first, line) = (run.first()?, items[0].line);
    if first.width == 1 {
        return (!first.wrapping.named)
            .then(|| Candidate::new(Certainty::Doubtful, grid::flat(first, &first.tokens), 1));
    }
    let width = commonest(run.iter().map(|row| row.width))?;
    if is_heading(items, first, width) {
        return None;
    }
    let side = filled_width(run, width)?;
    // Blank columns at the edges count if there are rows to match them.
    let wider =
        (side + 1..=width.min(MAX_SIDE)).rev().find_map(|side| grid::fit(items, side, line).ok());
    let warning = wider.is_some().then_some(Warning::BlankColumn { line });
    let fit = wider.map_or_else(|| grid::fit(items, side, line), Ok);
    if fit.is_err() && first.line != line {
        // The first item is only a blank table row. The error is reported once the board is at the front.
        return None;
    }
    let is_damaged_board =
        side > 2 || first.compact && !run.iter().all(|row| row.could_be_number());
    let is_board = match &fit {
        Ok((_, used)) => side > 2 || !is_lookup_table(&items[..*used]),
        Err(_) => is_damaged_board && !is_long_lookup_table(run, side),
    };
    let is_sure = run.len() > 1 && is_board;
    let otherwise = if first.compact && !is_sure { 1 } else { run.len() };
    let candidate = Candidate::fitted(Certainty::Grid.or_doubtful(is_sure), fit, 0, otherwise);
    // An answer such as `37` must not take the next header for its second row.
    let used = if first.compact && run.len() == 1 { 1 } else { candidate.used };
    Some(Candidate { warning, used, ..candidate })
}

/// Counts the columns that hold cells, in rows that are mostly `width` wide.
fn filled_width(run: &[&Row], width: usize) -> Option<usize> {
    let left = run.iter().map(|row| row.indent).min()?;
    let usual = commonest(run.iter().map(|row| row.len()))?;
    // Without blank cells, the one row that is too long must not set the width.
    let is_plain = usual + 1 >= width
        && run.iter().all(|row| {
            row.indent == left && row.width <= row.len() + left + width - usual.min(width)
        });
    let widest = run.iter().take(width).map(|row| row.indent + row.len() - left).max()?;
    Some(if is_plain { usual } else { widest }.min(width))
}

/// Whether two pairs are a program's directions, or two lists that are only neighbors.
fn is_lookup_table(items: &[Item]) -> bool {
    let [upper, lower] = items else { return false };
    let (Some(first), Some(second)) = (upper.row(), lower.row()) else { return false };
    let are_named_apart = first.wrapping.named
        && second.wrapping.named
        && (first.line != second.line || first.wrapping.side_by_side);
    let are_directions = first.wrapping.directions && first.is_step() && second.is_step();
    // Each is in a statement of its own, as in `queue.push({0, 1});`.
    let are_separate_cells = lower.gap > 0
        && [first, second].iter().all(|row| row.is_code() && row.could_be_directions());
    are_named_apart || are_directions || are_separate_cells
}

/// Whether rows that make no square are a program's directions, or two named lists.
fn is_long_lookup_table(run: &[&Row], side: usize) -> bool {
    let could_be_directions = run.iter().all(|row| row.is_code() && row.could_be_directions())
        && side.min(run.len()) <= 2;
    could_be_directions || run.len() <= 2 && run.iter().all(|row| row.wrapping.named)
}

/// Whether the first row only heads a grid of this width, as a date or column numbers would.
fn is_heading(items: &[Item], row: &Row, width: usize) -> bool {
    let rows_below =
        items[1..].iter().map_while(Item::row).take_while(|next| next.width == width).count();
    let is_ruled = items.get(1).is_some_and(|next| next.follows_rule);
    // A heading has one more cell than the rows if it also stands above their labels.
    let numbers_columns = is_ruled
        && rows_below == width
        && (row.counts_from(0)
            || row.counts_from(1)
            || row.width == width + 1 && row.tokens[0] == Token::Unknown);
    let stands_apart =
        row.width != width && rows_below >= width && (row.compact || items[1].gap > 0);
    !row.is_mostly_cells() || numbers_columns || stands_apart
}
