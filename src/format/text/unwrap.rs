//! Stage 2 takes comment marks, code, brackets and quotes off a line.

use std::ops::Range;

use super::source;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
/// Longer marks come first.
const LEADING_MARKS: [&str; 13] =
    ["<!--", "///", "//!", "//", "/**", "/*", "-- ", "- ", "REM ", "=>", "->", ">", "%"];
const TRAILING_MARKS: [&str; 11] =
    [" # ", "\t# ", " //", "\t//", "/* ", " */", "-->", "=>", "->", "<-", "→"];

/// What stood around a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Wrapping {
    /// The first character of the comment mark before it.
    pub comment: Option<char>,
    pub bracketed: bool,
    /// The row came after a name and `=` or `:`.
    pub named: bool,
    /// The row is in parentheses that are not a call, or its line speaks of positions.
    pub tuple: bool,
    /// The row's line holds a whole nested list.
    pub inline: bool,
}

/// A part of a line.
pub(super) enum Part {
    /// It may be a row. An empty one separates boards.
    Text(Range<u32>),
    /// It is code, whatever numbers it holds.
    Code,
}

pub(super) struct Unwrapped {
    pub wrapping: Wrapping,
    pub pieces: Vec<Part>,
    /// The comment after the last piece.
    pub trailing_comment: Range<usize>,
}

/// Where `part`, which is a slice of `line`, stands in it.
pub(super) fn range_in(line: &str, part: &str) -> Range<u32> {
    let start = part.as_ptr().addr() - line.as_ptr().addr();
    start as u32..(start + part.len()) as u32
}

pub(super) fn unwrap(line: &str) -> Unwrapped {
    let range = |part: &str| range_in(line, part);
    let (comment, body) = without_leading_marks(line);
    let (body, trailing_comment) = body.split_at(trailing_comment_start(body));
    let (whole, (named, body)) = (body, without_name(body));
    let mut pieces = Vec::new();
    let bracketed = body.contains(OPENERS) && body.contains(CLOSERS);
    let is_assigned = whole[..whole.len() - body.len()].trim_end().ends_with('=');
    if bracketed {
        add_innermost_lists(line, body, &mut pieces);
    } else if is_assigned && source::is_long_number(body) {
        pieces.push(Part::Code);
    } else {
        let after_opener = body.rfind(OPENERS).map_or(body, |opener| &body[opener + 1..]);
        add_rows(line, after_opener.split(CLOSERS).next().unwrap_or(after_opener), &mut pieces);
    }
    let trailing_comment = range(trailing_comment);
    Unwrapped {
        wrapping: Wrapping {
            comment,
            bracketed,
            named,
            tuple: bracketed && has_tuples(whole),
            inline: bracketed && is_inline(body),
        },
        pieces,
        trailing_comment: trailing_comment.start as usize..trailing_comment.end as usize,
    }
}

fn starts_with_number(list: &str) -> bool {
    list.trim_start_matches([' ', '-']).starts_with(|c: char| c.is_ascii_digit())
}

fn has_tuples(body: &str) -> bool {
    const POSITIONS: [&str; 9] =
        ["coord", "pos", "point", "pair", "move", "path", "group", "좌표", "그룹"];
    let is_list = |&at: &usize| {
        let items = body[at + 1..].split(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)).next();
        items.is_some_and(|items| starts_with_number(items) && items.contains(','))
    };
    let Some(opener) = body.match_indices(OPENERS).map(|(at, _)| at).find(is_list) else {
        return false;
    };
    let (before, list) = body.split_at(opener);
    let is_pair = list.split(CLOSERS).next().is_some_and(|items| items.matches(',').count() == 1);
    let speaks_of_positions = || {
        let before = before.to_lowercase();
        let mut words = before.split(|c: char| !c.is_alphabetic());
        words.any(|word| POSITIONS.iter().any(|start| word.starts_with(start)))
    };
    list.starts_with('(') && !before.ends_with(char::is_alphanumeric) && !before.ends_with('>')
        || is_pair && speaks_of_positions()
}

fn is_inline(body: &str) -> bool {
    let lists = body.split(OPENERS).skip(1).filter_map(|rest| Some(rest.split_once(CLOSERS)?.0));
    let is_nested = body.contains("[[")
        || body.contains("[(")
        || lists.filter(|list| starts_with_number(list) && list.contains(',')).nth(1).is_some();
    is_nested
        && body.matches(OPENERS).count() == body.matches(CLOSERS).count()
        && !body.trim_end().ends_with(',')
}

fn without_leading_marks(line: &str) -> (Option<char>, &str) {
    let (mut comment, mut body) = (None, line);
    // Marks nest, as in a quoted comment, but not deeply.
    for _ in 0..4 {
        let text = body.trim_start();
        let marked = LEADING_MARKS.iter().find_map(|mark| text.strip_prefix(mark));
        // `#` and `*` are also cells: they are marks only before a space or a row with separators.
        let after = text.trim_start_matches(['#', '*']);
        let separated = after.trim_end_matches([' ', '\t', ',']).contains([' ', '\t', ','])
            && !after.contains(['#', '*', '/']);
        let is_mark = after.len() < text.len()
            && (after.starts_with([' ', '\t']) && !after.trim().is_empty()
                || separated
                || after.trim() == "/");
        let Some(rest) = marked.or(is_mark.then_some(after)) else { break };
        (comment, body) = (comment.or(text.chars().next()), rest);
    }
    (comment, body)
}

/// Where a comment after the cells begins.
fn trailing_comment_start(body: &str) -> usize {
    // These are also cells, brackets or slashes between rows, so they count only after several cells.
    let follows_cells = |&at: &usize| {
        body[..at].trim().contains(' ')
            && body[..at].chars().all(|c| c.is_ascii_digit() || " -,".contains(c))
    };
    let asides =
        ["(", "#", "//", "*/"].into_iter().filter_map(|mark| body.find(mark)).filter(follows_cells);
    TRAILING_MARKS
        .iter()
        .filter_map(|mark| body.find(mark))
        .chain(asides)
        .min()
        .unwrap_or(body.len())
}

/// Drops `grid =`, `int a[5][5] =` and `row 3:`.
fn without_name(body: &str) -> (bool, &str) {
    let mut depth = 0;
    let sign = body.find(|c| {
        depth += i32::from(OPENERS.contains(&c)) - i32::from(CLOSERS.contains(&c));
        depth == 0 && matches!(c, '=' | ':')
    });
    match sign {
        // This is a comparison and not a name, as in `assert solve([[1, 1], [2, 2]]) == 8`.
        Some(at) if body[at..].starts_with("==") && body[..at].contains(CLOSERS) => (false, body),
        // A type may stand between `:` and `=`.
        Some(at) if body[at..].starts_with(':') && body[at..].contains(" = ") => {
            (true, body.split_once(" = ").map_or(body, |(_, value)| value))
        }
        Some(at) => (true, &body[at + 1..]),
        None => (false, body),
    }
}

/// Adds the rows of each bracket that holds no other, and an empty text between two outer lists.
fn add_innermost_lists(line: &str, body: &str, pieces: &mut Vec<Part>) {
    let is_among_words = body.contains(char::is_alphabetic);
    let (mut start, mut outer_closed, mut index_end) = (None, false, None);
    for (at, c) in body.char_indices() {
        if OPENERS.contains(&c) {
            start = Some(at + 1);
        } else if CLOSERS.contains(&c) {
            let Some(start) = start.take() else {
                outer_closed = true;
                continue;
            };
            let inside = &body[start..at];
            if inside.is_empty() {
                continue;
            }
            let is_next_index = index_end.is_some_and(|end| &body[end..start] == "][");
            if is_next_index || source::is_size_or_index(&body[..start], inside, is_among_words) {
                index_end = Some(at);
                continue;
            }
            if std::mem::take(&mut outer_closed) {
                pieces.push(Part::Text(0..0));
            }
            add_rows(line, inside, pieces);
        }
    }
    // An index beside a row, as in `fill(grid[0], {1, 2, 0})`, must not part it from the next row.
    if index_end.is_some() && pieces.is_empty() {
        pieces.push(Part::Code);
    }
    if outer_closed {
        pieces.push(Part::Text(0..0));
    }
}

fn add_rows(line: &str, text: &str, pieces: &mut Vec<Part>) {
    let rows = strings(text).flat_map(escaped_lines);
    pieces.extend(rows.map(|row| Part::Text(range_in(line, row))));
}

/// Returns the quoted strings if they are rows. If the quotes are around cells, returns the whole text.
fn strings(text: &str) -> impl Iterator<Item = &str> {
    let quoted = || text.split(QUOTES).skip(1).step_by(2).filter(|string| !string.is_empty());
    let is_row = |string: &str| {
        string.trim().len() > 1
            && (string.trim().contains(' ')
                || !string.contains(['-', '.'])
                || string.starts_with('.'))
    };
    let is_glue =
        |between: &str| between.chars().all(|c| matches!(c, ' ' | '\t' | ',' | '+' | ';' | '\\'));
    let are_rows = text.contains(QUOTES)
        && 2 * quoted().filter(|string| is_row(string)).count() > quoted().count()
        && text.split(QUOTES).step_by(2).all(is_glue);
    are_rows.then(quoted).into_iter().flatten().chain((!are_rows).then_some(text))
}

/// Splits at the line breaks that source code, web pages and prose spell out.
fn escaped_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text
        .split("\\n")
        .flat_map(|part| part.split("<br>"))
        .flat_map(|part| part.split(" / "))
        .map(|part| part.trim_end_matches("\\r"));
    lines.filter(move |part| {
        part.len() == text.len()
            || !part.trim_matches(|c| QUOTES.contains(&c) || " \t,;+\\".contains(c)).is_empty()
    })
}
