//! Stage 5: going through the text, and keeping the surest kind of board that it holds.

use super::find::{Kind, find};
use super::stream::{Content, Item, Stream};
use super::{Entry, entry};
use crate::format::{Cause, ReadError, Warning};
use crate::rules::{Board, Cell};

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
