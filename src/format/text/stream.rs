//! The first three stages joined, with a look ahead of about one board.

use std::collections::VecDeque;
use std::ops::Range;

use super::lines::Lines;
use super::row::{self, Piece, Row};
use super::unwrap::{QUOTES, Wrapping, unwrap};
use crate::rules::MAX_SIDE;

/// A board's rows, as many blank table rows, and what follows them.
const WINDOW: usize = 2 * MAX_SIDE + 8;

pub(super) enum Content {
    Row(Row),
    /// A whole board in one word. `alone` if the line holds nothing else.
    Slashed {
        rows: Vec<Row>,
        alone: bool,
    },
    Prose,
}

pub(super) struct Item {
    pub content: Content,
    pub line: usize,
    /// The blank lines before it.
    pub gap: usize,
    /// A table's rule stands before it.
    pub ruled: bool,
    /// The score that its line would state, if it came after a board.
    pub answer: Option<u32>,
    /// The score in a comment after it.
    pub remark: Option<u32>,
}

impl Item {
    pub fn row(&self) -> Option<&Row> {
        if let Content::Row(row) = &self.content { Some(row) } else { None }
    }
}

pub(super) struct Stream<'a> {
    lines: Lines<'a>,
    line: (usize, String),
    wrapping: Wrapping,
    remark: Option<u32>,
    pieces: std::vec::IntoIter<Range<u32>>,
    gap: usize,
    ruled: bool,
    ahead: VecDeque<Item>,
}

impl<'a> Stream<'a> {
    pub fn new(text: &'a str) -> Self {
        let (line, wrapping, pieces, ahead) = Default::default();
        Self {
            lines: Lines::new(text),
            line,
            wrapping,
            remark: None,
            pieces,
            gap: 0,
            ruled: false,
            ahead,
        }
    }

    /// The next items. Fewer than a board's worth only at the end of the text.
    pub fn window(&mut self) -> &[Item] {
        // Filling twice as far makes the move to one slice rare.
        if self.ahead.len() < WINDOW {
            while self.ahead.len() < 2 * WINDOW && self.advance().is_some() {}
        }
        self.ahead.make_contiguous()
    }

    pub fn skip(&mut self, items: usize) {
        self.ahead.drain(..items.min(self.ahead.len()));
    }

    fn advance(&mut self) -> Option<()> {
        let Some(range) = self.pieces.next() else { return self.next_line() };
        let (number, text) = &self.line;
        match row::read(&text[range.start as usize..range.end as usize], *number, self.wrapping) {
            Piece::Blank => self.gap += 1,
            Piece::Rule => self.ruled = true,
            Piece::Row(row) => self.push(Content::Row(row)),
            Piece::Prose => self.push(Content::Prose),
        }
        Some(())
    }

    fn next_line(&mut self) -> Option<()> {
        self.line = self.lines.next()?;
        let (number, text) = &self.line;
        // What is left of a comment's frame on a line with nothing in it.
        if matches!(text.trim(), "" | "#" | "*" | "*/" | "/*")
            || text.trim_start().starts_with("```") && !text.trim_end().ends_with('`')
        {
            self.gap += 1;
            return Some(());
        }
        let unwrapped = unwrap(text);
        (self.wrapping, self.remark) =
            (unwrapped.wrapping, row::stated_answer(&text[unwrapped.remark]));
        let boards = slashed_boards(text, *number);
        if boards.is_empty() {
            self.pieces = unwrapped.pieces.into_iter();
        }
        boards.into_iter().for_each(|board| self.push(board));
        Some(())
    }

    fn push(&mut self, content: Content) {
        let (gap, ruled) = (std::mem::take(&mut self.gap), std::mem::take(&mut self.ruled));
        let answer = (self.line.1.len() < 100).then(|| row::stated_answer(&self.line.1)).flatten();
        self.ahead.push_back(Item {
            content,
            line: self.line.0,
            gap,
            ruled,
            answer,
            remark: self.remark,
        });
    }
}

/// Among other words, a date or a fraction must not pass for a board.
fn slashed_boards(text: &str, line: usize) -> Vec<Content> {
    if !text.contains('/') {
        return Vec::new();
    }
    let text = text.replace(" / ", "/");
    let splits = |c: char| c.is_whitespace() || QUOTES.contains(&c) || "|,;:=()[]{}".contains(c);
    let words = || {
        text.split(splits)
            .filter(|word| !matches!(*word, "" | "#" | "*" | "//" | "/*" | "*/" | ">" | "-"))
    };
    let alone = words().nth(1).is_none();
    let board = |word: &str| {
        let rows = row::slashed(word.trim_start_matches("//"))?;
        let long = rows.clone().filter(|row| row.len() >= 3).count() >= 2;
        let has_signs = word.contains(['#', '*']) && rows.clone().nth(1).is_some();
        let rows = rows.take(MAX_SIDE + 1).map(|row| Row::compact(row, line, Wrapping::default()));
        (alone || long || has_signs).then(|| Content::Slashed { rows: rows.collect(), alone })
    };
    words().filter_map(board).collect()
}
