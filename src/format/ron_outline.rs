//! The outer fields of RON, found without parsing it.
//!
//! A newer release may write what this one cannot parse, and its version must still be found.

use std::ops::Range;

/// A word, a string or one other character.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    /// From 1.
    pub line: usize,
    /// The brackets that are open around it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

/// Where an outer field stands, in bytes.
pub(super) struct Field<'a> {
    pub name: &'a str,
    pub start: usize,
    pub value: Range<usize>,
    pub after_comma: Option<usize>,
}

fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut index) = (0, 0);
    while let Some(pair) = text.as_bytes().get(index..index + 2) {
        let step = match pair {
            b"/*" => 1,
            b"*/" => -1,
            _ => 0,
        };
        (depth, index) = (depth + step, index + if step == 0 { 1 } else { 2 });
        if depth == 0 {
            return index;
        }
    }
    text.len()
}

fn string_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let body = raw.trim_start_matches('#').strip_prefix('"')?;
        let closer = format!("\"{}", &raw[..raw.len() - body.len() - 1]);
        return Some(
            body.find(&closer)
                .map_or(text.len(), |end| text.len() - body.len() + end + closer.len()),
        );
    }
    let mut escaped = false;
    let end = text.strip_prefix('"')?.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    Some(end.map_or(text.len(), |end| end + 2))
}

/// Leaves out spaces, comments and `#![…]` attributes.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    let (whole, mut line, mut depth) = (rest.len(), 1, 0usize);
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let until = |end: fn(char) -> bool| rest.find(end).unwrap_or(rest.len());
            let (length, kept) = match first {
                '/' if rest.starts_with("//") => (until(|c| c == '\n'), false),
                '/' if rest.starts_with("/*") => (block_comment_length(rest), false),
                '#' if rest.starts_with("#![") => {
                    (rest.find(']').map_or(rest.len(), |end| end + 1), false)
                }
                _ if first.is_whitespace() => (until(|c| !c.is_whitespace()), false),
                _ => {
                    let word = || until(|c| !c.is_alphanumeric() && c != '_').max(first.len_utf8());
                    (string_length(rest).unwrap_or_else(word), true)
                }
            };
            let start = whole - rest.len();
            let text;
            (text, rest) = rest.split_at(length);
            depth = depth.saturating_sub(usize::from(matches!(text, ")" | "]" | "}")));
            let token = Token { text, start, line, depth };
            depth += usize::from(matches!(text, "(" | "[" | "{"));
            line += text.bytes().filter(|&byte| byte == b'\n').count();
            if kept {
                return Some(token);
            }
        }
    })
}

/// The tokens from the value of the outer field `name` on.
pub(super) fn field<'a>(text: &'a str, name: &str) -> impl Iterator<Item = Token<'a>> {
    let mut tokens = tokens(text);
    let mut previous = "";
    tokens.find(|token| {
        std::mem::replace(&mut previous, token.text) == name
            && token.text == ":"
            && token.depth == 1
    });
    tokens
}

/// The outer fields of a struct that the parser has accepted.
pub(super) fn fields(text: &str) -> Vec<Field<'_>> {
    let inner: Vec<Token> = tokens(text).filter(|token| token.depth > 0).collect();
    let is_comma = |token: &Token| token.depth == 1 && token.text == ",";
    let field = |tokens: &[Token<'_>]| {
        let comma = tokens.last().filter(|token| is_comma(token));
        let colon = tokens.iter().position(|token| token.text == ":")?;
        let value = &tokens[colon + 1..tokens.len() - usize::from(comma.is_some())];
        let name = tokens[..colon].last()?;
        Some(Field {
            name: &text[name.start..name.end()],
            start: tokens[0].start,
            value: value.first()?.start..value.last()?.end(),
            after_comma: comma.map(|comma| comma.end()),
        })
    };
    inner.split_inclusive(is_comma).filter_map(field).collect()
}

/// Whether the outer field `version` is a number above `known`.
pub(crate) fn is_newer(text: &str, known: u32) -> bool {
    field(text, "version").next().is_some_and(|token| {
        token.text.bytes().all(|byte| byte.is_ascii_digit())
            && token.text.parse().ok().is_none_or(|found: u32| found > known)
    })
}
