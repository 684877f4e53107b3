//! Stage 3 reads a piece of a line as a row of cells.

use super::unwrap::{QUOTES, Wrapping};
use crate::format::{Cause, ReadError};
use crate::rules::{Cell, Color};

/// A table's row is split at the first of these separators that it contains.
const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Blank,
    /// A number that is too large or too small is clamped.
    Number(i16),
    Symbol(Cell),
    Unknown,
}

impl Token {
    fn word(word: &str) -> Self {
        // Spreadsheets and NumPy write whole numbers as `1.0` or `1.00E+00`.
        match (word, word.parse::<f64>()) {
            (_, Ok(number)) if number.fract() == 0.0 => Self::Number(number as i16),
            ("." | "D" | "X" | "d" | "x", _) => Self::Symbol(Cell::Empty),
            ("*", _) => Self::Symbol(Cell::Rainbow),
            ("#", _) => Self::Symbol(Cell::Black),
            _ => Self::Unknown,
        }
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Blank | Self::Number(..=-2 | 9) => Some(Cell::Empty),
            Self::Number(-1) => Some(Cell::Black),
            Self::Number(0) => Some(Cell::Rainbow),
            Self::Number(number) => u8::try_from(number).ok().and_then(Color::new).map(Cell::Color),
            Self::Symbol(cell) => Some(cell),
            Self::Unknown => None,
        }
    }
}

/// How one board writes its cells.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    /// If the board uses -1 for black, `#` can only mean empty.
    has_minus_one: bool,
    /// The one number below -1 that means empty. Any other is a typing mistake.
    empty: Option<i16>,
}

impl Notation {
    pub fn of<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> Self {
        let below = tokens.clone().filter_map(|&token| match token {
            Token::Number(number @ ..=-2) => Some(merged_empty(number)),
            _ => None,
        });
        // Finds the number that most of them have, if there is one, in a single pass.
        let vote = |(leader, lead): (Option<i16>, usize), number| match lead {
            0 => (Some(number), 1),
            _ => (leader, if leader == Some(number) { lead + 1 } else { lead - 1 }),
        };
        let has_minus_one = tokens.clone().any(|&token| token == Token::Number(-1));
        Self { has_minus_one, empty: below.fold((None, 0), vote).0 }
    }
}

/// Treats -100 as -2, because a board may use both for empty cells.
fn merged_empty(number: i16) -> i16 {
    if number == -100 { -2 } else { number }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub line: usize,
    pub wrapping: Wrapping,
    /// The row is one word with a character for each cell.
    pub compact: bool,
    /// What stands between the cells, if there are several.
    pub separator: Option<char>,
    /// The cells from the first that is not blank to the last. An all-blank table row has none.
    pub tokens: Vec<Token>,
    /// The number of blank cells before the tokens.
    pub indent: usize,
    /// The number of cells, including all the blank ones.
    pub width: usize,
    /// The first word or character that is no number and no cell.
    first_unknown: Option<String>,
}

pub(super) enum Piece {
    /// The piece has no words, like a blank line, a code fence or a lone bracket.
    Blank,
    /// The line under a table's heading, or between its rows.
    Rule,
    Row(Row),
    Prose,
}

impl Row {
    fn empty(line: usize, wrapping: Wrapping) -> Self {
        Self { line, wrapping, ..Self::default() }
    }

    pub fn compact(word: &str, line: usize, wrapping: Wrapping) -> Self {
        let token = |symbol| Cell::from_symbol(symbol).map_or(Token::Unknown, Token::Symbol);
        let tokens: Vec<Token> = word.chars().map(token).collect();
        let first_unknown =
            word.chars().find(|&symbol| token(symbol) == Token::Unknown).map(String::from);
        Self {
            compact: true,
            width: tokens.len(),
            tokens,
            first_unknown,
            ..Self::empty(line, wrapping)
        }
    }

    /// The row without its first cell, which must not be blank.
    pub fn without_label(&self) -> Self {
        let cells = self.tokens.iter().skip(1);
        let indent = cells.clone().take_while(|&&token| token == Token::Blank).count();
        let tokens = cells.skip(indent).copied().collect();
        Self { tokens, indent, width: self.width - 1, ..self.clone() }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn is_blank(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Whether it is part of a program, where lists of numbers are seldom boards.
    pub fn is_code(&self) -> bool {
        self.wrapping.bracketed || self.wrapping.named
    }

    /// Whether it holds only -1, 0 and 1, as a table of directions does.
    pub fn could_be_directions(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, Token::Number(-1..=1)))
    }

    /// Whether it is a pair that leads from a cell to one of its four neighbors.
    pub fn is_step(&self) -> bool {
        use Token::Number;
        matches!(self.tokens[..], [Number(0), Number(-1 | 1)] | [Number(-1 | 1), Number(0)])
    }

    /// Whether it is a word of digits, which may as well be a number.
    pub fn could_be_number(&self) -> bool {
        self.compact
            && !self.tokens.iter().any(|token| {
                matches!(token, Token::Symbol(Cell::Black | Cell::Rainbow | Cell::Empty))
            })
    }

    /// Whether its cells count up from `start`, as the numbers of a table's columns do.
    pub fn counts_from(&self, start: i16) -> bool {
        let mut numbers = start..=i16::MAX;
        self.tokens.iter().all(|&token| Some(token) == numbers.next().map(Token::Number))
    }

    pub fn is_mostly_cells(&self) -> bool {
        2 * self.tokens.iter().filter(|token| token.cell().is_some()).count() >= self.len()
    }

    pub fn has_form_of(&self, other: &Self) -> bool {
        let form = |row: &Self| {
            let Wrapping { comment, bracketed, tuple, inline, .. } = row.wrapping;
            (row.compact, row.separator, comment, bracketed, tuple, inline)
        };
        form(self) == form(other) && (other.wrapping.named || !self.wrapping.named)
    }

    /// The cell that one of the row's tokens stands for, on a board with this `notation`.
    pub fn cell(&self, token: Token, notation: Notation) -> Result<Cell, ReadError> {
        let cell = match token {
            Token::Symbol(Cell::Black) if notation.has_minus_one && !self.compact => {
                Some(Cell::Empty)
            }
            Token::Number(number @ ..=-2) if Some(merged_empty(number)) != notation.empty => None,
            _ => token.cell(),
        };
        cell.ok_or_else(|| {
            let text = if let Token::Number(number) = token {
                Some(number.to_string())
            } else {
                self.first_unknown.clone()
            };
            Cause::UnknownCell(text.unwrap_or_default()).at(self.line)
        })
    }
}

fn words(field: &str) -> impl Iterator<Item = &str> {
    let splits = |c: char| c == ' ' || SEPARATORS.contains(&c) || QUOTES.contains(&c);
    field.split(splits).filter(|word| !matches!(*word, "" | "\\" | "+"))
}

/// `-1` is a cell, but `2.` is a compact row.
fn is_one_cell(word: &str) -> bool {
    Token::word(word).cell().is_some()
        && !word.chars().all(|symbol| Cell::from_symbol(symbol).is_some())
}

pub(super) fn read(text: &str, line: usize, wrapping: Wrapping) -> Piece {
    if text.contains("--") && text.chars().all(|c| " \t|+-:=".contains(c)) {
        return if text.contains(['|', '+']) { Piece::Rule } else { Piece::Prose };
    }
    let mut all = words(text);
    let row = match (all.next(), all.next()) {
        (Some(word), None) if word.len() > 1 && !is_one_cell(word) => {
            Row::compact(word, line, wrapping)
        }
        _ => separated(text, line, wrapping),
    };
    let unknown = row.tokens.iter().filter(|&&token| token == Token::Unknown).count();
    let filled = row.tokens.iter().filter(|&&token| token != Token::Blank).count();
    match filled {
        0 if row.width < 2 || wrapping.named => Piece::Blank,
        1.. if 2 * unknown >= filled => Piece::Prose,
        _ => Piece::Row(row),
    }
}

fn separated(text: &str, line: usize, wrapping: Wrapping) -> Row {
    let mut row = Row::empty(line, wrapping);
    // After commas, a last semicolon ends a statement.
    let text = text.trim_end().strip_suffix(';').filter(|rest| rest.contains(',')).unwrap_or(text);
    let separator = SEPARATORS.into_iter().find(|&c| text.contains(c));
    let table = separator.filter(|&c| text.split(c).all(|field| words(field).nth(1).is_none()));
    let mut push = |word: Option<&str>| {
        let token = word.map_or(Token::Blank, Token::word);
        if token == Token::Unknown && row.first_unknown.is_none() {
            row.first_unknown = word.map(|word| word.chars().take(20).collect());
        }
        row.tokens.push(token);
    };
    match table {
        Some(separator) => {
            let framed = text.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
            framed.unwrap_or(text).split(separator).for_each(|field| push(words(field).next()));
        }
        None => words(text).for_each(|word| push(Some(word))),
    }
    row.width = row.len();
    row.separator = table.or((row.width > 1).then_some(' '));
    row.tokens.truncate(
        row.tokens.iter().rposition(|&token| token != Token::Blank).map_or(0, |last| last + 1),
    );
    row.indent = row.tokens.iter().take_while(|&&token| token == Token::Blank).count();
    row.tokens.drain(..row.indent);
    row
}

/// Splits a word into its compact rows, if it is a whole board joined by `/`.
pub(super) fn slashed(word: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let symbols = word.chars().filter(|&c| Cell::from_symbol(c).is_some()).count();
    let unknown = word.chars().filter(|&c| c != '/').count() - symbols;
    let rows = word.trim_end_matches('/').split('/');
    (word.contains('/') && symbols > 4 * unknown && !word.starts_with('/')).then_some(rows)
}
