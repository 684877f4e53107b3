//! Stage 5 goes through the whole text, and keeps the most certain kind of board that it holds.

use super::find::{Certainty, find};
use super::hashes::with_cells_quoted;
use super::row::Row;
use super::stream::{Item, Stream};
use super::{Entry, answers, entry};
use crate::format::{Cause, MAX_BOARDS, ReadError, Warning};
use crate::rules::{Board, Cell, MAX_SIDE};

/// How a grid is written. Programs also print lists that are no boards, but seldom in the same way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Plain,
    Lists,
    /// A nested list on one line.
    Inline,
    Tuples,
}

impl Form {
    fn of(item: &Item) -> Self {
        match item.row().map(|row| row.wrapping).filter(|wrapping| wrapping.bracketed) {
            None => Self::Plain,
            Some(wrapping) if wrapping.tuple => Self::Tuples,
            Some(wrapping) if wrapping.inline => Self::Inline,
            Some(_) => Self::Lists,
        }
    }
}

/// Everything that was found with one degree of certainty.
#[derive(Default)]
struct Candidates {
    entries: Vec<Entry>,
    /// For each entry, the line that it ends on and its form.
    places: Vec<(usize, Form)>,
    warnings: Vec<Warning>,
    /// The first error of each form, in the order of the text.
    errors: Vec<(ReadError, Form)>,
}

impl Candidates {
    /// Leaves out tuples, pairs and one-line lists that are unlike the boards around them.
    fn drop_unlike_lists(&mut self) {
        let shapes = || {
            let sides = self.entries.iter().map(|entry| entry.puzzle.board.side());
            sides.zip(self.places.iter().map(|&(_, form)| form))
        };
        let mut has_side = [false; MAX_SIDE + 1];
        shapes()
            .filter(|&(_, form)| form != Form::Tuples)
            .for_each(|(side, _)| has_side[side] = true);
        let has = |wanted: &[Form]| shapes().any(|(side, form)| side > 2 && wanted.contains(&form));
        let has_lists = has(&[Form::Lists, Form::Inline]);
        let (has_plain, has_inline) = (has(&[Form::Plain]), has(&[Form::Inline]));
        if !has_lists && !has_plain {
            return;
        }
        let is_stray = |side: usize, form| match form {
            Form::Plain => false,
            Form::Lists | Form::Inline => side == 2 && !has_lists,
            Form::Tuples => !has_side[side],
        };
        let mut forms = self.places.iter().map(|&(_, form)| form);
        let (mut kept, mut left_out) = (Vec::new(), None);
        self.entries.retain(|entry| {
            let stray = forms.next().is_some_and(|form| is_stray(entry.puzzle.board.side(), form));
            left_out = left_out.or(stray.then_some(entry.line));
            kept.push(!stray);
            !stray
        });
        let mut kept = kept.into_iter();
        self.places.retain(|_| kept.next() == Some(true));
        self.errors.retain(|(error, form)| {
            let stray = *form == Form::Tuples || *form == Form::Inline && !has_inline;
            left_out = left_out.or(error.line.filter(|_| stray));
            !stray
        });
        self.warnings.extend(left_out.map(|line| Warning::ListLeftOut { line }));
    }
}

pub(super) fn read(text: &str) -> Result<(Vec<Entry>, Vec<Warning>), ReadError> {
    if let Some(cell) = text.trim().parse().ok().and_then(Cell::from_symbol) {
        return Ok((vec![entry(Board::empty(1).mapped(|_| cell), 1)], Vec::new()));
    }
    let text = with_cells_quoted(text);
    let Candidates { mut entries, places, warnings, errors } = most_certain(&text)?;
    if let Some((error, _)) = errors.into_iter().next() {
        return Err(error);
    } else if entries.is_empty() {
        return Err(Cause::NoBoard.into());
    }
    let last_lines: Vec<usize> = places.into_iter().map(|(line, _)| line).collect();
    answers::assign(&text, &mut entries, &last_lines);
    Ok((entries, warnings))
}

fn most_certain(text: &str) -> Result<Candidates, ReadError> {
    let mut stream = Stream::new(text);
    let [mut headed, mut grids, mut doubtful] = <[Candidates; 3]>::default();
    let (mut candidates, mut first_grid) = (0, None);
    while let items @ [first, ..] = stream.window() {
        let Some(candidate) = find(items) else {
            candidates += usize::from(first.row().is_none_or(|row| !row.is_blank()));
            stream.skip(1);
            continue;
        };
        candidates += 1;
        let room = MAX_BOARDS.saturating_sub(headed.entries.len() + grids.entries.len());
        let same_certainty = match candidate.certainty {
            Certainty::Headed => &mut headed,
            Certainty::Grid => &mut grids,
            Certainty::Doubtful => &mut doubtful,
        };
        let form = Form::of(first);
        match candidate.boards {
            Err(error) if candidate.certainty == Certainty::Headed => return Err(error),
            Err(_) if same_certainty.errors.iter().any(|&(_, other)| other == form) => {}
            Err(error) => same_certainty.errors.push((error, form)),
            Ok(_) if candidate.certainty == Certainty::Doubtful && candidates > 1 => {}
            Ok(boards) if boards.len() > room => return Err(Cause::TooManyBoards.at(first.line)),
            Ok(boards) => {
                // Two answers of two digits make a 2×2 grid too, and need no warning.
                let could_be_answers = boards.iter().all(|board| board.side() <= 2)
                    && first.row().is_none_or(Row::could_be_number);
                if candidate.certainty == Certainty::Grid && !could_be_answers {
                    first_grid.get_or_insert(first.line);
                }
                same_certainty
                    .entries
                    .extend(boards.into_iter().map(|board| entry(board, first.line)));
                same_certainty
                    .places
                    .resize(same_certainty.entries.len(), (items[candidate.used - 1].line, form));
                same_certainty.warnings.extend(candidate.warning);
            }
        }
        stream.skip(candidate.used);
    }
    if !headed.entries.is_empty() {
        headed.warnings.extend(first_grid.map(|line| Warning::GridLeftOut { line }));
        return Ok(headed);
    }
    grids.drop_unlike_lists();
    let only_doubt = candidates == 1 && grids.errors.is_empty() && grids.entries.is_empty();
    Ok(if only_doubt { doubtful } else { grids })
}
