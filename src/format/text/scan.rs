//! Stage 4: deciding where boards start, and which lists of numbers are not boards.

use super::grid::{self, Fit, commonest};
use super::row::{Row, Token};
use super::stream::{Content, Item, Stream};
use super::{Entry, entry};
use crate::format::{Cause, ReadError, Warning};
use crate::rules::{Board, Cell, MAX_SIDE};

/// How sure it is that something is a board. Only the surest kind in a text counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Headed,
    Grid,
    /// It is a board, or a damaged one, only if the text holds nothing else.
    Doubtful,
}

/// What the items at the front of a window are.
struct Finding {
    kind: Kind,
    boards: Result<Vec<Board>, ReadError>,
    used: usize,
    warning: Option<Warning>,
}

impl Finding {
    fn new(kind: Kind, boards: Result<Vec<Board>, ReadError>, used: usize) -> Self {
        Self { kind, boards, used, warning: None }
    }

    /// `skipped` items came before the rows. A failure takes `otherwise` items.
    fn fitted(kind: Kind, fit: Fit, skipped: usize, otherwise: usize) -> Self {
        let used = fit.as_ref().map_or(otherwise, |(_, used)| skipped + used);
        Self::new(kind, fit.map(|(board, _)| vec![board]), used.max(1))
    }
}

#[derive(Default)]
struct Tally {
    entries: Vec<Entry>,
    warnings: Vec<Warning>,
    error: Option<ReadError>,
}

/// A stated answer is looked for in this many lines after a board.
const ANSWER_REACH: usize = 3;

pub(super) fn read(text: &str) -> Result<(Vec<Entry>, Vec<Warning>), ReadError> {
    if let Some(cell) = text.trim().parse().ok().and_then(Cell::from_symbol) {
        return Ok((vec![entry(Board::empty(1).mapped(|_| cell), 1)], Vec::new()));
    }
    let mut stream = Stream::new(text);
    let [mut headed, mut grids, mut doubtful] = <[Tally; 3]>::default();
    let mut findings = 0;
    while let items @ [first, ..] = stream.window() {
        let Some(finding) = find(items) else {
            findings += usize::from(first.row().is_none_or(|row| !row.is_blank()));
            stream.skip(1);
            continue;
        };
        findings += 1;
        let tally = match finding.kind {
            Kind::Headed => &mut headed,
            Kind::Grid => &mut grids,
            Kind::Doubtful => &mut doubtful,
        };
        match finding.boards {
            Err(error) if finding.kind == Kind::Headed => return Err(error),
            Err(error) => drop(tally.error.get_or_insert(error)),
            Ok(_) if finding.kind == Kind::Doubtful && findings > 1 => {}
            Ok(boards) => {
                tally.entries.extend(boards.into_iter().map(|board| entry(board, first.line)));
                tally.warnings.extend(finding.warning);
                if let Some(last) = tally.entries.last_mut() {
                    last.stated_answer = answer(items, finding.used);
                }
            }
        }
        stream.skip(finding.used);
    }
    if !headed.entries.is_empty() {
        let left_out = grids.entries.iter().find(|entry| entry.puzzle.board.side() > 2);
        return Ok((
            headed.entries,
            left_out.map(|entry| Warning::GridLeftOut { line: entry.line }).into_iter().collect(),
        ));
    }
    let only_doubt = findings == 1 && grids.error.is_none() && grids.entries.is_empty();
    let tally = if only_doubt { doubtful } else { grids };
    match tally.error {
        Some(error) => Err(error),
        None if tally.entries.is_empty() => Err(Cause::NoBoard.into()),
        None => Ok((tally.entries, tally.warnings)),
    }
}

fn answer(items: &[Item], used: usize) -> Option<u32> {
    let before_next_board = |item: &&Item| match &item.content {
        Content::Row(row) => row.compact || row.len() < 2,
        Content::Slashed { .. } => false,
        Content::Prose => true,
    };
    let mut after = items[used..].iter().take(ANSWER_REACH).take_while(before_next_board);
    items[used - 1].remark.or_else(|| after.find_map(|item| item.answer))
}

fn find(items: &[Item]) -> Option<Finding> {
    match &items[0].content {
        Content::Prose => None,
        Content::Slashed { rows, alone } => Some(slashed(rows, *alone, items[0].line)),
        Content::Row(_) => headed(items).or_else(|| one_line(items)).or_else(|| headless(items)),
    }
}

fn slashed(rows: &[Row], alone: bool, line: usize) -> Finding {
    let side = commonest(rows.iter().map(Row::len)).unwrap_or(0).max(1);
    let board = grid::square(&rows.iter().collect::<Vec<_>>(), side, line);
    let has_signs = rows
        .iter()
        .flat_map(|row| &row.tokens)
        .any(|&token| matches!(token, Token::Symbol(Cell::Black | Cell::Rainbow)));
    let sure = board.is_ok() || side > 2 && rows.len() > 2 || alone && has_signs;
    Finding::new(if sure { Kind::Grid } else { Kind::Doubtful }, board.map(|board| vec![board]), 1)
}

/// The side that the first item states and the items before the rows, if it is surely a header.
fn header(items: &[Item]) -> Option<(usize, usize)> {
    let row = items[0].row().filter(|row| row.len() == 2)?;
    let side = Row::stated_side(&row.tokens)?;
    let labelled = items.get(1).is_some_and(|item| item.row().is_none());
    let start = 1 + usize::from(labelled);
    let mut rows = items.iter().skip(start).map_while(Item::row).filter(|row| !row.is_blank());
    let (first, second) = (rows.next(), rows.next());
    let is_wide = |row: &Row| row.width > 2 && (!row.compact || row.len() == side);
    let sure = match (first, second) {
        (Some(first), Some(second)) if labelled => {
            side > 2 && first.len() == side && second.len() == side
        }
        _ if labelled => false,
        // In code, pairs of numbers are everywhere.
        (Some(first), second) if row.is_code() => {
            let fits = |next: &Row| next.len() == side && !next.wrapping.named;
            match side {
                1 => fits(first) && first.wrapping == row.wrapping && !row.wrapping.named,
                2 => {
                    fits(first)
                        && second.is_some_and(fits)
                        && rows.next().is_none_or(|next| next.len() != 2)
                }
                _ => {
                    second.is_some_and(fits)
                        || second.is_some_and(is_wide)
                            && first.len() == side
                            && !first.wrapping.named
                }
            }
        }
        (Some(first), _) if side == 1 => {
            first.len() != 2 && !first.compact
                || items.get(2).is_some_and(|next| next.row().is_some_and(|row| row.len() > 1))
                    && header_follows(&items[2..])
        }
        (Some(_), _) if side == 2 => true,
        (Some(first), second) => is_wide(first) || second.is_some_and(is_wide) && side <= MAX_SIDE,
        // A text that ends right after a header was cut off.
        (None, _) => {
            !row.is_code() && side <= MAX_SIDE && matches!(row.tokens[1], Token::Number(1..=7))
        }
    };
    // A table's first row may have two cells after blank ones; a header is not set in further than the rows.
    let set_in = row.indent > 0
        && row.width > row.indent + 1
        && first.is_some_and(|first| first.indent < row.indent || first.len() != side);
    (sure && !set_in).then_some((side, start))
}

/// Whether the items start with a header whose first row has the stated length.
fn header_follows(items: &[Item]) -> bool {
    let side =
        items[0].row().filter(|row| row.len() == 2).and_then(|row| Row::stated_side(&row.tokens));
    side.is_some() && items.get(1).and_then(Item::row).map(Row::len) == side
}

fn opens_board(items: &[Item]) -> bool {
    let whole = |row: &Row| row.len() > MAX_SIDE.min(6) && grid::headed_parts(row).is_some();
    let fits_table = |(side, _)| {
        items[0].row().is_some_and(|row| row.width == 2 || side <= row.width && items.len() > 1)
    };
    header(items).is_some_and(fits_table) || items[0].row().is_some_and(whole)
}

fn headed(items: &[Item]) -> Option<Finding> {
    let (side, start) = header(items)?;
    let (line, rows) = (items[0].line, &items[start..]);
    let fit = match rows.first().and_then(Item::row) {
        Some(row) if side > 1 && row.len() == side * side => {
            grid::flat(row, &row.tokens).map(|board| (board, 1))
        }
        _ => grid::fit(rows, side, line, opens_board),
    };
    Some(Finding::fitted(Kind::Headed, fit, start, 1))
}

/// The rows at the front that could be one grid's, with the blank table rows among them.
fn run(items: &[Item]) -> Vec<&Row> {
    let Some(first) = items.iter().map_while(Item::row).find(|row| !row.is_blank()) else {
        return Vec::new();
    };
    let alike = |row: &&Row| {
        row.is_blank()
            || (row.compact, row.wrapping.bracketed) == (first.compact, first.wrapping.bracketed)
    };
    let row = |index: usize| {
        items[index].row().filter(alike).filter(|_| {
            index == 0
                || header(&items[index..]).is_none_or(|(side, _)| {
                    side < 3 || items[index].row().is_some_and(|row| row.width > 2)
                })
        })
    };
    (0..items.len().min(first.width + 2)).map_while(row).collect()
}

/// A whole board on one line, unless the line is a row of a larger grid.
fn one_line(items: &[Item]) -> Option<Finding> {
    let row = items[0].row().filter(|row| !row.compact && row.len() > 2 && row.indent == 0)?;
    let neighbors: Vec<&Row> = run(items).into_iter().filter(|next| !next.is_blank()).collect();
    let all_headed = neighbors.iter().all(|row| grid::headed_parts(row).is_some());
    let is_square =
        neighbors.iter().take_while(|next| next.len() == row.len()).count() >= row.len();
    let near = |next: &&Row| {
        next.width.abs_diff(row.width) <= 2 && next.has_form_of(row) && !next.wrapping.named
    };
    let close = neighbors.get(1).is_some_and(near)
        && (items[1].gap == 0 || neighbors.len() + 1 >= row.len());
    if row.len() <= MAX_SIDE + 1
        && (is_square || close && !(all_headed && row.len() > 3 && neighbors.len() + 1 < row.len()))
    {
        return None;
    }
    let directions = row.tokens.iter().all(|token| matches!(token, Token::Number(-1..=1)));
    let near_miss =
        |side: usize| side > 2 && row.len().abs_diff(2 + side * side) <= side && !row.is_code();
    let (kind, boards) = match grid::headed_parts(row) {
        Some(parts) => {
            let sure = row.len() > 6
                || !row.is_code() && (row.len() > 3 || all_headed && neighbors.len() > 1);
            (
                if sure { Kind::Headed } else { Kind::Doubtful },
                parts.into_iter().map(|cells| grid::flat(row, cells)).collect(),
            )
        }
        None => {
            let board = grid::flat(row, &row.tokens);
            let kind = match board {
                Ok(_) if row.len() > 4 && !(directions && row.is_code()) => Kind::Grid,
                Err(_)
                    if Row::stated_side(&row.tokens).is_some_and(near_miss)
                        && row.is_mostly_cells() =>
                {
                    Kind::Headed
                }
                _ => Kind::Doubtful,
            };
            (kind, board.map(|board| vec![board]))
        }
    };
    Some(Finding::new(kind, boards, 1))
}

fn headless(items: &[Item]) -> Option<Finding> {
    let run = run(items);
    let filled: Vec<&Row> = run.iter().copied().filter(|row| !row.is_blank()).collect();
    let (&first, line) = (filled.first()?, items[0].line);
    if first.width == 1 {
        let lone = (!first.is_code() || first.wrapping.bracketed)
            .then(|| grid::flat(first, &first.tokens))?;
        return Some(Finding::new(Kind::Doubtful, lone.map(|board| vec![board]), 1));
    }
    let width = commonest(filled.iter().map(|row| row.width))?;
    if is_heading(items, first, width) {
        return None;
    }
    let left = filled.iter().map(|row| row.indent).min()?;
    let span = commonest(filled.iter().map(|row| row.len()))
        .filter(|&span| span + 1 >= width && filled.iter().all(|row| row.indent == left));
    let span = span
        .or(filled.iter().take(width).map(|row| row.indent + row.len() - left).max())?
        .min(width);
    // Blank columns at the edges count if there are rows to match them.
    let fit = |side| grid::fit(items, side, line, opens_board);
    let wider = (span + 1..=width.min(MAX_SIDE)).rev().find_map(|side| fit(side).ok());
    let warning = wider.is_some().then_some(Warning::BlankColumn { line });
    let fit = wider.map_or_else(|| fit(span), Ok);
    if fit.is_err() && run[0].is_blank() {
        return None;
    }

    let small = |row: &&Row| row.tokens.iter().all(|token| matches!(token, Token::Number(-1..=1)));
    let is_table = first.is_code()
        && (filled.iter().all(small) && (span == 2 || filled.len() <= 2)
            || filled.len() <= 2 && filled.iter().all(|row| row.wrapping.named));
    let is_figures = first.compact
        && filled.iter().flat_map(|row| &row.tokens).all(|token| {
            !matches!(token, Token::Symbol(Cell::Black | Cell::Rainbow | Cell::Empty))
        });
    let sure = !is_table
        && filled.len() > 1
        && (fit.is_ok() || span > 2 && !(is_figures && span < 4) || first.compact && !is_figures);
    let same_line = items.iter().take_while(|item| item.line == line).count();
    let otherwise = if first.compact && !sure { 1 } else { run.len().max(same_line) };
    Some(Finding {
        warning,
        ..Finding::fitted(if sure { Kind::Grid } else { Kind::Doubtful }, fit, 0, otherwise)
    })
}

/// Whether the first row stands above a grid of this width: a date, an ornament, column numbers.
fn is_heading(items: &[Item], row: &Row, width: usize) -> bool {
    let counts_from = |start| {
        row.tokens.iter().zip(start..).all(|(&token, number)| token == Token::Number(number))
    };
    let rows_below =
        items[1..].iter().map_while(Item::row).take_while(|next| next.width == width).count();
    let numbers_columns = items.get(1).is_some_and(|next| next.ruled)
        && rows_below == width
        && (counts_from(0) || counts_from(1));
    let stands_apart = row.width != width
        && rows_below >= width
        && (row.compact || row.is_code() || items[1].gap > 0);
    !row.is_mostly_cells() || numbers_columns || stands_apart
}
