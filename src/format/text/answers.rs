//! Stage 6: which board each stated score belongs to. Where that is not clear, it belongs to none.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::lines::Lines;
use super::statement::{Manner, speaks_of_output, statement};
use super::unwrap::unwrap;
use crate::format::Entry;

/// A score is looked for in this many lines with words on either side of a board.
const REACH: usize = 3;
/// A test may do several things before it compares.
const ASSERTION_REACH: usize = 8;

#[derive(Clone, Copy, PartialEq)]
struct Stated {
    score: u32,
    manner: Manner,
    /// The lines with words, and those without, between it and the board above.
    worded: usize,
    blanks: usize,
}

/// What the lines between two boards state.
#[derive(Clone, Copy, Default)]
struct Gap {
    first: Option<Stated>,
    last: Option<Stated>,
    worded: usize,
    blanks: usize,
    /// Other numbers came first, or several scores that cannot all be for one board.
    is_muddled: bool,
    /// An output comes after its input.
    has_output: bool,
}

impl Gap {
    fn add(&mut self, line: &str, is_last_of_several: bool) {
        if !line.contains(char::is_alphanumeric) {
            self.blanks += 1;
            return;
        }
        let Self { worded, blanks, .. } = *self;
        self.worded += 1;
        self.has_output |= worded < REACH && self.first.is_none() && speaks_of_output(line);
        let Some((score, manner)) = statement(line) else {
            if !line.contains(char::is_alphabetic) {
                self.is_muddled |= self.first.is_none();
                self.last = None;
            }
            return;
        };
        let stated = Stated { score, manner, worded, blanks };
        let reach = if manner == Manner::Assertion { ASSERTION_REACH } else { REACH };
        match self.first {
            Some(first) if first.manner == manner && first.score != score => {
                let is_list =
                    is_last_of_several && (first.worded + 1, first.blanks) == (worded, blanks);
                self.is_muddled |= manner == Manner::Assertion && worded < reach || is_list;
            }
            None if worded < reach && manner != Manner::OpenAssertion => self.first = Some(stated),
            _ => {}
        }
        self.last = Some(stated).filter(|_| !matches!(manner, Manner::Assertion | Manner::Sequel));
    }

    /// What could be the answer of the board above.
    fn upward(&self) -> Option<Stated> {
        self.first.filter(|_| !self.is_muddled)
    }

    /// What could be the answer of the board below.
    fn downward(&self) -> Option<Stated> {
        self.last.filter(|last| self.worded - last.worded <= REACH)
    }

    /// `Less` if fewer blank lines part it from the board above than from the one below.
    fn leaning(&self, stated: Stated) -> Ordering {
        let tie = if self.has_output { Ordering::Less } else { Ordering::Equal };
        stated.blanks.cmp(&(self.blanks - stated.blanks)).then(tie)
    }

    fn bare_above(&self) -> Option<usize> {
        self.downward().filter(|last| last.manner == Manner::Bare).map(|last| last.score as usize)
    }

    fn forget_last(&mut self) {
        self.first = self.first.filter(|&first| Some(first) != self.last);
        self.last = None;
    }
}

/// Gives `entries` their stated answers. Each ends on the line that `last_lines` has for it.
pub(super) fn assign(text: &str, entries: &mut [Entry], last_lines: &[usize]) {
    let mut gaps = vec![Gap::default(); entries.len() + 1];
    let mut next = 0;
    for (number, line) in Lines::new(text) {
        next += last_lines[next..].iter().take_while(|&&last| last < number).count();
        let is_last_of_several = next == entries.len() && next > 1;
        let is_alone = entries.get(next + 1).is_none_or(|other| other.line > number);
        match entries.get_mut(next).filter(|entry| entry.line <= number) {
            None => gaps[next].add(&line, is_last_of_several),
            Some(entry) if is_alone => {
                let own = on_own_line(&line, number, entry.line..=last_lines[next]);
                entry.stated_answer = own.or(entry.stated_answer);
            }
            Some(_) => {}
        }
    }
    forget_counting(&mut gaps, entries);
    let (opens, closes) = (gaps[0].downward(), gaps[entries.len()].upward());
    for (index, entry) in entries.iter_mut().enumerate() {
        let (before, after) = (&gaps[index], &gaps[index + 1]);
        let above = before.downward().filter(|&stated| {
            index == 0
                || stated.manner == Manner::OpenAssertion
                || before.leaning(stated).is_gt()
                    && !(closes.is_some() && before.upward() == Some(stated))
        });
        let is_contested = |stated| index + 2 < gaps.len() && after.downward() == Some(stated);
        let below =
            after.upward().filter(|&stated| !is_contested(stated) || after.leaning(stated).is_lt());
        // The ends of the text show whether its answers stand above their boards or below.
        let stated = match (opens, closes) {
            (Some(_), None) => before.downward(),
            (None, Some(_)) => after.upward().or(above),
            (Some(stray), Some(_)) if stray.manner == Manner::Bare => after.upward(),
            _ => agreed(above, below),
        };
        entry.stated_answer = entry.stated_answer.or(stated.map(|stated| stated.score));
    }
}

/// An assertion that holds the board itself, or a comment after its last row.
fn on_own_line(line: &str, number: usize, board: RangeInclusive<usize>) -> Option<u32> {
    let is_last = number == *board.end();
    if !is_last && number != *board.start() {
        return None;
    }
    let asserted = statement(line)
        .filter(|(_, manner)| matches!(manner, Manner::Assertion | Manner::OpenAssertion));
    let remark = || statement(&line[unwrap(line).remark]);
    asserted.or_else(|| is_last.then(remark)?).map(|(score, _)| score)
}

/// Drops bare numbers above boards that number them, count them, or give their side.
fn forget_counting(gaps: &mut [Gap], entries: &[Entry]) {
    let count = entries.len();
    let counts_from =
        |start| (0..count).all(|index| gaps[index].bare_above() == Some(start + index));
    let is_numbered = counts_from(1) || count > 1 && counts_from(0);
    for (index, (gap, entry)) in gaps.iter_mut().zip(entries).enumerate() {
        let is_other = |number| {
            // A side is right above its rows, and 4 is also a score.
            let is_side =
                number == entry.puzzle.board.side() && (index == 0 || gap.first != gap.last);
            is_numbered || is_side || index == 0 && number == count
        };
        if gap.bare_above().is_some_and(is_other) {
            gap.forget_last();
        }
    }
}

fn agreed(above: Option<Stated>, below: Option<Stated>) -> Option<Stated> {
    match (above, below) {
        (Some(above), Some(below)) => (above.score == below.score).then_some(below),
        _ => above.or(below),
    }
}
