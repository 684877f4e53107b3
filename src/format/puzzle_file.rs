//! The puzzle file: RON, with stored types of its own.

use std::borrow::Cow;

use serde::Deserialize;

use super::decode::decode;
use super::ron_outline::{field, is_newer, tokens};
use super::{Cause, Contents, Entry, MAX_PUZZLE_BYTES, ReadError, Warning};
use crate::puzzle::{Game, Goals, MAX_NOTES, MAX_TITLE, Puzzle, SavedGame};
use crate::rules::{Board, BoardError, MAX_SIDE, Pos};

pub(super) const VERSION: u32 = 1;
/// Every move takes at least two blocks.
const MAX_MOVES: usize = MAX_SIDE * MAX_SIDE / 2;
const MOVES_A_LINE: usize = 8;

#[derive(Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct Stored {
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    rows: Vec<String>,
    #[serde(default)]
    goals: Vec<u32>,
    #[serde(default)]
    stale_goals: bool,
    #[serde(default)]
    best: Vec<(usize, usize)>,
    #[serde(default)]
    game: StoredGame,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct StoredGame {
    moves: Vec<(usize, usize)>,
    played: usize,
}

/// The RON in `text`, if it is meant as a puzzle file. A code fence around it is dropped.
pub(super) fn find(text: &str) -> Option<Cow<'_, str>> {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let text = fenced.and_then(|inner| inner.find('\n').map(|end| &inner[end..])).unwrap_or(text);
    let text = if text.len() <= MAX_PUZZLE_BYTES { with_plain_spaces(text) } else { text.into() };
    let head = &text[..text.floor_char_boundary(MAX_PUZZLE_BYTES)];
    let start: Vec<&str> = tokens(head).take(2).map(|token| token.text).collect();
    let has = |name| field(head, name).next().is_some();
    let is_puzzle =
        start == ["Puzzle", "("] || start.contains(&"(") && (has("version") || has("rows"));
    is_puzzle.then_some(text)
}

/// Mends what the parser would stumble over: bare returns as line endings, and the no-break spaces
/// that a web page puts between fields.
fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    let text = if text.contains('\n') { Cow::from(text) } else { text.replace('\r', "\n").into() };
    if !text.contains('\u{a0}') {
        return text;
    }
    let (mut plain, mut end) = (String::new(), 0);
    for token in tokens(&text) {
        plain += &(text[end..token.start].replace('\u{a0}', " ") + token.text);
        end = token.start + token.text.len();
    }
    (plain + &text[end..].replace('\u{a0}', " ")).into()
}

pub(super) fn read(text: &str) -> Result<Contents, ReadError> {
    let fault =
        |name, cause| ReadError { line: field(text, name).next().map(|token| token.line), cause };
    if is_newer(text, VERSION) {
        return Err(fault("version", Cause::Newer));
    }
    let stored: Stored = ron::from_str(text).map_err(syntax_error)?;
    if stored.version != VERSION {
        return Err(fault(
            "version",
            if stored.version > VERSION { Cause::Newer } else { Cause::Version },
        ));
    }
    for (field, length, limit) in [
        ("title", stored.title.chars().count(), MAX_TITLE),
        ("author", stored.author.chars().count(), MAX_TITLE),
        ("notes", stored.notes.chars().count(), MAX_NOTES),
        ("best", stored.best.len(), MAX_MOVES),
        ("game", stored.game.moves.len(), MAX_MOVES),
    ] {
        if length > limit {
            return Err(fault(field, Cause::TooLong { field, limit }));
        }
    }
    let board = Board::from_rows(&stored.rows).map_err(|error| row_error(text, error))?;
    let goals = match stored.goals[..] {
        [] => None,
        ref scores => scores
            .try_into()
            .ok()
            .and_then(Goals::new)
            .map(Some)
            .ok_or_else(|| fault("goals", Cause::Goals))?,
    };

    let mut warnings = Vec::new();
    let mut checked = |moves: &[(usize, usize)], played, warning: fn(_) -> Warning| {
        let moves = moves.iter().map(|&(row, col)| Pos::new(row, col)).collect();
        let game = Game::resume(board.clone(), &SavedGame { moves, played });
        game.map(|game| game.saved())
            .map_err(|error| warnings.push(warning(error)))
            .unwrap_or_default()
    };
    let best = checked(&stored.best, 0, Warning::BestDropped).moves;
    let game = checked(&stored.game.moves, stored.game.played, Warning::GameDropped);
    let goals = goals.map(|goals| goals.with_stale(stored.stale_goals));
    let Stored { title, author, notes, .. } = stored;
    let puzzle = Puzzle { aim: Default::default(), board, title, author, notes, goals, best, game };
    Ok(Contents {
        entries: vec![Entry { puzzle, line: 1, stated_answer: None }],
        is_ron: true,
        warnings,
    })
}

fn syntax_error(error: ron::de::SpannedError) -> ReadError {
    // The message quotes the file, which may hold anything.
    let message = error.code.to_string().chars().filter(|c| !c.is_control()).take(300).collect();
    Cause::Syntax(message).at(error.span.end.line)
}

fn row_error(text: &str, error: BoardError) -> ReadError {
    let (row, cause) = match error {
        BoardError::Side(_) => (0, Cause::Side),
        BoardError::RowLength { row, found, side } => (row, Cause::RowLength { found, side }),
        BoardError::Symbol { row, symbol } => (row, Cause::UnknownCell(symbol.into())),
    };
    let mut strings = field(text, "rows").filter(|token| token.text.ends_with(['"', '#', ']']));
    ReadError { line: strings.nth(row).map(|token| token.line), cause }
}

/// The puzzle as a puzzle file. Text past the limits of a title or of notes is cut off.
pub fn to_ron(puzzle: &Puzzle) -> String {
    // Laid out here, as the serializer cannot put rows one to a line and moves several to a line.
    let mut fields = vec![format!("version: {VERSION}")];
    let texts = [
        ("title", &puzzle.title, MAX_TITLE),
        ("author", &puzzle.author, MAX_TITLE),
        ("notes", &puzzle.notes, MAX_NOTES),
    ];
    for (name, text, limit) in texts.into_iter().filter(|(_, text, _)| !text.is_empty()) {
        fields.push(format!("{name}: {}", quoted(text.chars().take(limit))));
    }
    fields.push(block(
        "rows: [",
        puzzle.board.compact_rows().iter().map(|row| quoted(row.chars())),
        ']',
    ));
    if let Some(goals) = puzzle.goals {
        fields.push(format!("goals: {:?}", goals.scores()));
        fields.extend(goals.is_stale().then(|| "stale_goals: true".into()));
    }
    if !puzzle.best.is_empty() {
        fields.push(moves("best: ", &puzzle.best));
    }
    if !puzzle.game.moves.is_empty() {
        let played = format!("played: {}", puzzle.game.played);
        fields.push(block("game: (", [moves("moves: ", &puzzle.game.moves), played], ')'));
    }
    block("Puzzle(", fields, ')') + "\n"
}

/// The puzzle file in `bytes` with another best line, and every other character as it was.
pub(crate) fn with_best(bytes: &[u8], best: &[Pos]) -> Result<String, ReadError> {
    let text = decode(bytes)?;
    let source = find(&text).ok_or(Cause::NoBoard)?;
    let list_end = |name| {
        field(&source, name)
            .find(|token| token.depth == 1 && token.text == "]")
            .map(|token| token.start + 1)
    };
    let newline = if source.contains("\r\n") { "\r\n    " } else { "\n    " };
    let list = moves("", best).replace('\n', newline);
    let (replaced, inserted) = match field(&source, "best").next().zip(list_end("best")) {
        Some((opener, end)) => (opener.start..end, list),
        None => {
            let end = list_end("goals").or_else(|| list_end("rows")).ok_or(Cause::NoBoard)?;
            (end..end, format!(",{newline}best: {list}"))
        }
    };
    let mut edited = source.to_string();
    edited.replace_range(replaced, &inserted);
    // Another encoding becomes UTF-8, but a byte-order mark that was there stays.
    Ok(if bytes.starts_with("\u{feff}".as_bytes()) { format!("\u{feff}{edited}") } else { edited })
}

fn quoted(text: impl Iterator<Item = char>) -> String {
    let escaped = |c: char| if c == '\'' { c.into() } else { c.escape_debug().to_string() };
    format!("\"{}\"", text.map(escaped).collect::<String>())
}

fn moves(label: &str, moves: &[Pos]) -> String {
    let line = |moves: &[Pos]| moves.iter().map(Pos::to_string).collect::<Vec<_>>().join(", ");
    match moves.len() {
        ..=MOVES_A_LINE => format!("{label}[{}]", line(moves)),
        _ => block(&format!("{label}["), moves.chunks(MOVES_A_LINE).map(line), ']'),
    }
}

/// Indented items, each ending in a comma.
fn block(opener: &str, items: impl IntoIterator<Item = String>, closer: char) -> String {
    let body: String =
        items.into_iter().map(|item| format!("\n{item},").replace('\n', "\n    ")).collect();
    format!("{opener}{body}\n{closer}")
}
