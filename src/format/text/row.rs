//! Stage 3: a piece of a line as cells.

use super::unwrap::{QUOTES, Wrapping};
use crate::format::{Cause, ReadError};
use crate::rules::{Cell, Color};

/// Strongest first: a table's cells are split at the first of these that it has.
const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Blank,
    /// Cut off at the ends of the range.
    Number(i16),
    Symbol(Cell),
    Unknown,
}

impl Token {
    fn word(word: &str) -> Self {
        let whole =
            word.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'));
        match (word, whole.map_or(word, |(whole, _)| whole).parse::<i128>()) {
            (_, Ok(number)) => Self::Number(number.clamp(i16::MIN.into(), i16::MAX.into()) as i16),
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
    /// With -1 for black, `#` can only mean empty.
    has_minus_one: bool,
    /// The one number below -1 that means empty. Any other is a slip.
    empty: Option<i16>,
}

impl Notation {
    pub fn of<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> Self {
        let below = tokens.clone().filter_map(|&token| match token {
            Token::Number(number @ ..=-2) => Some(usual(number)),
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

/// -100 may stand beside -2.
fn usual(number: i16) -> i16 {
    if number == -100 { -2 } else { number }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub wrapping: Wrapping,
    /// One word with a character for each cell.
    pub compact: bool,
    /// What stands between the cells, if there are several.
    pub separator: Option<char>,
    /// From the first cell that is not blank to the last. Empty in an all-blank table row.
    pub tokens: Vec<Token>,
    /// The blank cells before the tokens, and the number of cells with all blank ones.
    pub indent: usize,
    pub width: usize,
    /// The first word or character that is no number and no cell.
    stranger: Option<String>,
}

pub(super) enum Piece {
    /// No words: a blank line, a code fence, a lone bracket.
    Blank,
    /// The line under a table's heading, or between its rows.
    Rule,
    Row(Row),
    Prose,
}

impl Row {
    fn empty(line: usize, wrapping: Wrapping) -> Self {
        Self {
            line,
            wrapping,
            compact: false,
            separator: None,
            tokens: vec![],
            indent: 0,
            width: 0,
            stranger: None,
        }
    }

    pub fn compact(word: &str, line: usize, wrapping: Wrapping) -> Self {
        let token = |symbol| Cell::from_symbol(symbol).map_or(Token::Unknown, Token::Symbol);
        let tokens: Vec<Token> = word.chars().map(token).collect();
        let stranger =
            word.chars().find(|&symbol| token(symbol) == Token::Unknown).map(String::from);
        Self { compact: true, width: tokens.len(), tokens, stranger, ..Self::empty(line, wrapping) }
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
    pub fn is_steps(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, Token::Number(-1..=1)))
    }

    /// Whether it is a word of digits, which may as well be a number.
    pub fn is_figure(&self) -> bool {
        self.compact
            && !self.tokens.iter().any(|token| {
                matches!(token, Token::Symbol(Cell::Black | Cell::Rainbow | Cell::Empty))
            })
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
            Token::Number(number @ ..=-2) if Some(usual(number)) != notation.empty => None,
            _ => token.cell(),
        };
        cell.ok_or_else(|| {
            let text = if let Token::Number(number) = token {
                Some(number.to_string())
            } else {
                self.stranger.clone()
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
        if token == Token::Unknown && row.stranger.is_none() {
            row.stranger = word.map(|word| word.chars().take(20).collect());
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

/// The compact rows of a whole board in one word, joined by `/`.
pub(super) fn slashed(word: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let symbols = word.chars().filter(|&c| Cell::from_symbol(c).is_some()).count();
    let strangers = word.chars().filter(|&c| c != '/').count() - symbols;
    let rows = word.trim_end_matches('/').split('/');
    (word.contains('/') && symbols > 4 * strangers && !word.starts_with('/')).then_some(rows)
}
