//! Rewrites a row of an HTML table as a row of a Markdown table, for stage 1.
//!
//! The tags around the rows, such as `<table>`, stay in the text. The later stages take them for
//! prose, which keeps one table apart from the next.

/// One `<tr>` element.
pub(super) struct TableRow<'a> {
    /// The cells between bars, as in `|1|2|0|`.
    pub line: String,
    /// The row is in the table's head, so it may only label the columns.
    pub is_heading: bool,
    /// The text after the row, from the table's next row on if there is one.
    pub rest: &'a str,
}

struct Tag<'a> {
    /// The name is in lowercase, and starts with `/` in a closing tag.
    name: String,
    rest: &'a str,
}

/// Reads the tag or the comment that the text starts with.
fn tag(text: &str) -> Option<Tag<'_>> {
    let inside = text.strip_prefix('<')?;
    if !inside.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!') {
        return None;
    }
    let (mut quote, mut previous) = (None, ' ');
    for (at, c) in inside.char_indices() {
        if c == '<' {
            // Giving up here keeps a text full of unclosed tags from being searched again and again.
            return None;
        } else if quote == Some(c) {
            quote = None;
        } else if quote.is_none() && previous == '=' && matches!(c, '"' | '\'') {
            quote = Some(c);
        } else if quote.is_none() && c == '>' {
            let name = inside[..at].split_whitespace().next()?.trim_end_matches('/');
            return Some(Tag { name: name.to_ascii_lowercase(), rest: &inside[at + 1..] });
        }
        previous = c;
    }
    None
}

/// Reads the next tag, if only comments, spaces and marks such as the `>` of a quotation precede it.
fn next_tag(mut text: &str) -> Option<(&str, Tag<'_>)> {
    loop {
        let start = text.trim_start_matches(|c: char| c != '<' && !c.is_alphanumeric());
        let tag = tag(start)?;
        if !tag.name.starts_with('!') {
            return Some((start, tag));
        }
        text = tag.rest;
    }
}

/// Reads the row that the text starts with. HTML lets a page leave out `</td>` and `</tr>`.
pub(super) fn row(text: &str) -> Option<TableRow<'_>> {
    let opening = tag(text)?;
    if opening.name != "tr" {
        return None;
    }
    let (mut rest, mut headings, mut cells) = (opening.rest, Vec::new(), Vec::new());
    let mut is_in_head = false;
    while let Some((start, tag)) = next_tag(rest) {
        match &tag.name[..] {
            "th" | "td" => {
                let (content, after) = cell(tag.rest)?;
                if tag.name == "th" {
                    headings.push(content);
                } else {
                    cells.push(content);
                }
                rest = after;
            }
            "/thead" => (is_in_head, rest) = (true, tag.rest),
            "/th" | "/td" | "/tr" | "tbody" | "/tbody" | "tfoot" | "/tfoot" => rest = tag.rest,
            "tr" | "/table" => {
                rest = start;
                break;
            }
            _ => break,
        }
    }
    let is_heading = is_in_head || cells.is_empty();
    // Beside other cells, a `<th>` only labels its row.
    let cells = if cells.is_empty() { headings } else { cells };
    if cells.is_empty() {
        return None;
    }
    Some(TableRow { line: format!("|{}|", cells.join("|")), is_heading, rest })
}

/// Returns a cell's text without tags such as `<b>`, and what follows the cell. Returns `None` if
/// it has several lines, since the table then only lays out a page, and may hold a whole board.
fn cell(mut text: &str) -> Option<(String, &str)> {
    const ENDS: [&str; 7] = ["td", "th", "tr", "table", "thead", "tbody", "tfoot"];
    let mut content = String::new();
    loop {
        let (words, rest) = text.split_at(text.find('<')?);
        content += words;
        let tag = tag(rest)?;
        if ENDS.contains(&tag.name.trim_start_matches('/')) {
            text = rest;
            break;
        }
        if matches!(&tag.name[..], "br" | "/p" | "/div") {
            content.push('\n');
        }
        text = tag.rest;
    }
    let content = content.trim();
    if content.contains(['\n', '\r']) { None } else { Some((content.into(), text)) }
}
