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
    /// The row's line has several lists with no bracket around them, as in `dx, dy = [0, 1], [1, 0]`.
    pub side_by_side: bool,
    /// The row's line, or the line that opens its list, speaks of directions.
    pub directions: bool,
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
    let (comment, body) = without_leading_marks(line);
    let (body, trailing_comment) = body.split_at(trailing_comment_start(body));
    let trailing_comment = line.len() - trailing_comment.len()..line.len();
    let whole = source::without_end_of_string(body);
    if let Some(pieces) = lines_of_strings(line, whole) {
        let wrapping = Wrapping { comment, ..Wrapping::default() };
        return Unwrapped { wrapping, pieces, trailing_comment };
    }
    let (named, body) = without_name(whole);
    let (mut pieces, mut outermost_lists) = (Vec::new(), 0);
    let bracketed = body.contains(OPENERS) && body.contains(CLOSERS);
    let is_assigned = whole[..whole.len() - body.len()].trim_end().ends_with('=');
    if is_table_row_with_brackets(body) {
        pieces.push(Part::Text(range_in(line, body)));
        return Unwrapped {
            wrapping: Wrapping { comment, named, ..Wrapping::default() },
            pieces,
            trailing_comment,
        };
    }
    if bracketed {
        outermost_lists = add_innermost_lists(line, body, &mut pieces);
    } else if is_assigned && source::is_number(body) {
        pieces.push(Part::Code);
    } else {
        let after_opener = body.rfind(OPENERS).map_or(body, |opener| &body[opener + 1..]);
        add_rows(line, after_opener.split(CLOSERS).next().unwrap_or(after_opener), &mut pieces);
    }
    Unwrapped {
        wrapping: Wrapping {
            comment,
            bracketed,
            named,
            tuple: bracketed && has_tuples(whole),
            inline: bracketed && is_inline(body),
            side_by_side: outermost_lists > 1,
            directions: whole.contains(OPENERS) && source::speaks_of_directions(whole),
        },
        pieces,
        trailing_comment,
    }
}

/// A string that spells out several rows, as in `run("2 1\n1 1\n1 0", 16)`, is a text of its own.
/// Its lines are read as they would be in a file, and the code around it only keeps texts apart.
fn lines_of_strings(line: &str, body: &str) -> Option<Vec<Part>> {
    let has_rows =
        |string: &str| escaped_lines(string).filter(|row| source::is_cells(row)).count() > 1;
    if !body.contains("\\n") || !body.contains(QUOTES) || !body.split(QUOTES).any(has_rows) {
        return None;
    }
    let mut pieces = Vec::new();
    for part in body.split(QUOTES) {
        let joins_strings = part.chars().all(|c| " \t+\\".contains(c));
        if part.contains("\\n") || source::is_cells(part) {
            pieces.extend(escaped_lines(part).map(|row| Part::Text(range_in(line, row))));
        } else if !joins_strings {
            pieces.push(Part::Code);
        }
    }
    Some(pieces)
}

/// A spreadsheet may write -1 as `(1)`. That is an unknown cell among the others, and not a list.
fn is_table_row_with_brackets(body: &str) -> bool {
    let is_number = |field: &str| field.chars().all(|c| c.is_ascii_digit() || c == '-');
    let is_field = |field: &str| {
        let in_brackets = field.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        is_number(in_brackets.unwrap_or(field))
    };
    let fields = || body.split(['\t', ',', ';']);
    body.contains('(') && fields().count() > 2 && fields().all(is_field)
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
        // This adds a row to a text, as in `input += "1 2 0\n"`, so the name starts nothing new.
        Some(at) if body[..at].ends_with('+') && body.contains(QUOTES) => (false, &body[at + 1..]),
        // A type may stand between `:` and `=`.
        Some(at) if body[at..].starts_with(':') && body[at..].contains(" = ") => {
            (true, body.split_once(" = ").map_or(body, |(_, value)| value))
        }
        Some(at) => (true, &body[at + 1..]),
        None => (false, body),
    }
}

/// Adds the rows of each bracket that holds no other, and an empty text between two outer lists.
/// Returns how many of these brackets are in no other.
fn add_innermost_lists(line: &str, body: &str, pieces: &mut Vec<Part>) -> usize {
    let is_among_words = body.contains(char::is_alphabetic);
    let (mut start, mut outer_closed, mut index_end) = (None, false, None);
    let (mut depth, mut outermost) = (0, 0);
    for (at, c) in body.char_indices() {
        if OPENERS.contains(&c) {
            depth += 1;
            start = Some(at + 1);
        } else if CLOSERS.contains(&c) {
            depth -= 1;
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
            let earlier = pieces.len();
            add_rows(line, inside, pieces);
            // A list of strings holds several rows, so it is an outer list too.
            outer_closed = pieces.len() > earlier + 1;
            outermost += usize::from(depth == 0);
        }
    }
    // An index beside a row, as in `fill(grid[0], {1, 2, 0})`, must not part it from the next row.
    if index_end.is_some() && pieces.is_empty() {
        pieces.push(Part::Code);
    }
    if outer_closed {
        pieces.push(Part::Text(0..0));
    }
    outermost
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
        // In a string that is itself inside a string, each backslash is doubled.
        .map(|part| part.trim_end_matches('\\').trim_end_matches("\\r").trim_end_matches('\\'));
    lines.filter(move |part| {
        part.len() == text.len()
            || !part.trim_matches(|c| QUOTES.contains(&c) || " \t,;+\\".contains(c)).is_empty()
    })
}
