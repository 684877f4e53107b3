//! Stage 1 splits the text into numbered lines, and replaces look-alike characters with ASCII.

use super::html;
use crate::rules::MAX_SIDE;

const ENDINGS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn line_breaks(text: &str) -> usize {
    text.matches(ENDINGS).count() - text.matches("\r\n").count()
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    /// The number of the line that `rest` starts on.
    number: usize,
    /// The number of the line with a table's heading, while the rule under it has yet to come.
    rule_after: Option<usize>,
    /// The last character so far that is not a space or a comma.
    last_mark: char,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1, rule_after: None, last_mark: ' ' }
    }

    /// Returns the next line with its number. A row of an HTML table is a line of its own, wherever
    /// it starts and ends, so several lines may have the same number.
    fn physical(&mut self) -> Option<(usize, String)> {
        if let Some(number) = self.rule_after.take() {
            return Some((number, "|---|".into()));
        }
        if self.rest.is_empty() {
            return None;
        }
        let number = self.number;
        if let Some(row) = html::row(self.rest) {
            self.number += line_breaks(&self.rest[..self.rest.len() - row.rest.len()]);
            self.rest = row.rest;
            if row.is_heading {
                self.rule_after = Some(number);
            }
            return Some((number, plain_line(&row.line)));
        }
        let ends_line = |&(at, c): &(usize, char)| {
            ENDINGS.contains(&c) || c == '<' && html::row(&self.rest[at..]).is_some()
        };
        let end = self.rest.char_indices().find(ends_line).map_or(self.rest.len(), |(at, _)| at);
        let (line, rest) = self.rest.split_at(end);
        self.rest = rest;
        if let Some(next) = rest.strip_prefix("\r\n").or(rest.strip_prefix(ENDINGS)) {
            self.rest = next;
            self.number += 1;
        }
        Some((number, plain_line(line)))
    }

    /// If a formatter has wrapped a long row of a nested list, returns the rest of that row.
    fn continuation(&mut self, line: &str) -> Option<String> {
        let before = line.trim_end_matches(is_list_filler).strip_suffix(['[', '{'])?;
        last_mark(before).or(Some(self.last_mark)).filter(|mark| "[]{}".contains(*mark))?;
        let (mut ahead, mut joined) = (self.clone(), String::new());
        for _ in 0..=MAX_SIDE {
            let (_, next) = ahead.physical()?;
            let rest = next.trim_start_matches(is_list_filler);
            joined = joined + " " + &next;
            if rest.starts_with([']', '}']) {
                *self = ahead;
                return Some(joined);
            } else if !rest.is_empty() {
                break;
            }
        }
        None
    }
}

fn is_list_filler(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, ' ' | '\t' | ',' | '-')
}

fn last_mark(text: &str) -> Option<char> {
    text.chars().rfind(|c| !matches!(c, ' ' | '\t' | ','))
}

impl Iterator for Lines<'_> {
    type Item = (usize, String);

    fn next(&mut self) -> Option<Self::Item> {
        let (number, mut line) = self.physical()?;
        line.extend(self.continuation(&line));
        self.last_mark = last_mark(&line).unwrap_or(self.last_mark);
        Some((number, line))
    }
}

/// Replaces HTML entities such as `&minus;`, look-alike characters, and the tabs that a string spells out.
fn plain_line(line: &str) -> String {
    let line: String = html_escape::decode_html_entities(line).chars().filter_map(plain).collect();
    if line.contains("\\t") && line.contains("\\n") { line.replace("\\t", "\t") } else { line }
}

/// The ASCII that `c` stands for, or `None` where it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\t' | ' '..='~' => c,
        _ if is_invisible(c) => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '─' | '━' | '═' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32)?,
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() => return None,
        _ => c,
    })
}
