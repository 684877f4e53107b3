//! Runs the first three stages, and queues enough of their results to hold one board.

use std::collections::VecDeque;

use super::lines::Lines;
use super::row::{self, Piece, Row, Token};
use super::unwrap::{Part, QUOTES, Unwrapped, Wrapping, range_in, unwrap};
use crate::rules::MAX_SIDE;

/// There is room for a board's rows, as many blank table rows, and what follows them.
const WINDOW: usize = 2 * MAX_SIDE + 8;

pub(super) enum Content {
    Row(Row),
    /// A whole board in one word. It is `alone` if the line holds nothing else.
    Slashed {
        rows: Vec<Row>,
        alone: bool,
    },
    Prose,
}

pub(super) struct Item {
    pub content: Content,
    pub line: usize,
    /// The number of blank lines before it.
    pub gap: usize,
    /// A table's rule stands before it.
    pub follows_rule: bool,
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
    pieces: std::vec::IntoIter<Part>,
    /// If each piece of this line is a whole board, this says whether the line holds nothing else.
    slashed: Option<bool>,
    gap: usize,
    follows_rule: bool,
    ahead: VecDeque<Item>,
}

impl<'a> Stream<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            lines: Lines::new(text),
            line: Default::default(),
            wrapping: Default::default(),
            slashed: None,
            pieces: Default::default(),
            gap: 0,
            follows_rule: false,
            ahead: Default::default(),
        }
    }

    /// Returns the next items. There are enough for a whole board, except at the end of the text.
    pub fn window(&mut self) -> &[Item] {
        // Making the queue contiguous moves its items, so it is filled twice as far to do that less often.
        if self.ahead.len() < WINDOW {
            while self.ahead.len() < 2 * WINDOW && self.advance().is_some() {}
        }
        self.ahead.make_contiguous()
    }

    pub fn skip(&mut self, items: usize) {
        self.ahead.drain(..items.min(self.ahead.len()));
    }

    fn advance(&mut self) -> Option<()> {
        let Some(part) = self.pieces.next() else { return self.next_line() };
        let Part::Text(range) = part else {
            self.push(Content::Prose);
            return Some(());
        };
        let (number, text) = &self.line;
        let piece = &text[range.start as usize..range.end as usize];
        if let Some(alone) = self.slashed {
            let rows = row::slashed(piece).into_iter().flatten().take(MAX_SIDE + 1);
            let rows = rows.map(|row| Row::compact(row, *number, Wrapping::default())).collect();
            self.push(Content::Slashed { rows, alone });
            return Some(());
        }
        let is_round = self.wrapping.bracketed && text[..range.start as usize].ends_with('(');
        match row::read(piece, *number, self.wrapping) {
            Piece::Blank => self.gap += 1,
            Piece::Rule => self.follows_rule = true,
            // A pair in parentheses is a position.
            Piece::Row(row) if row.wrapping.tuple && row.len() == 2 => self.push(Content::Prose),
            // These are the arguments of a call, as in `solve(5, 4, grid)`.
            Piece::Row(row) if is_round && row.tokens.contains(&Token::Unknown) => {
                self.push(Content::Prose)
            }
            Piece::Row(row) => self.push(Content::Row(row)),
            Piece::Prose => self.push(Content::Prose),
        }
        Some(())
    }

    fn next_line(&mut self) -> Option<()> {
        let opens_directions = self.wrapping.directions
            && self.line.1.contains('=')
            && self.line.1.trim_end().ends_with(['[', '{', '(']);
        self.line = self.lines.next()?;
        let (_, text) = &mut self.line;
        // A line with only a comment's frame or a code fence counts as blank.
        if matches!(text.trim(), "" | "#" | "*" | "*/" | "/*")
            || text.trim_start().starts_with("```") && !text.trim_end().ends_with('`')
        {
            self.gap += 1;
            return Some(());
        }
        if let Some(Slashed { joined, boards, alone }) = slashed_boards(text) {
            (*text, self.pieces, self.slashed) = (joined, boards.into_iter(), Some(alone));
        } else {
            let Unwrapped { wrapping, pieces, .. } = unwrap(text);
            (self.wrapping, self.pieces, self.slashed) = (wrapping, pieces.into_iter(), None);
            self.wrapping.directions |= opens_directions;
        }
        Some(())
    }

    fn push(&mut self, content: Content) {
        let (gap, follows_rule) =
            (std::mem::take(&mut self.gap), std::mem::take(&mut self.follows_rule));
        self.ahead.push_back(Item { content, line: self.line.0, gap, follows_rule });
    }
}

/// The boards in a line that are each one word.
struct Slashed {
    /// The line with no spaces around its slashes.
    joined: String,
    boards: Vec<Part>,
    alone: bool,
}

/// Finds the words that are whole boards. Among other words, a date or a fraction must not count.
fn slashed_boards(text: &str) -> Option<Slashed> {
    let joined = text.contains('/').then(|| text.replace(" / ", "/"))?;
    let splits = |c: char| c.is_whitespace() || QUOTES.contains(&c) || "|,;:=()[]{}".contains(c);
    let words = || {
        joined
            .split(splits)
            .filter(|word| !matches!(*word, "" | "#" | "*" | "//" | "/*" | "*/" | ">" | "-"))
    };
    let alone = words().nth(1).is_none();
    let board = |word: &str| {
        let board = word.trim_start_matches("//");
        let mut rows = row::slashed(board)?;
        let long = rows.clone().filter(|row| row.len() >= 3).count() >= 2;
        let has_signs = word.contains(['#', '*']) && rows.nth(1).is_some();
        (alone || long || has_signs).then(|| Part::Text(range_in(&joined, board)))
    };
    let boards: Vec<_> = words().filter_map(board).collect();
    (!boards.is_empty()).then_some(Slashed { joined, boards, alone })
}
