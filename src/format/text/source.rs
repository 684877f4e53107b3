//! Tells which brackets and strings of a program's source could hold rows, for stage 2.

use super::unwrap::QUOTES;

/// Whether the bracket that `before` ends in holds a size, an index or arguments, and so no row.
/// `is_among_words` says whether the line has letters.
pub(super) fn is_size_or_index(before: &str, inside: &str, is_among_words: bool) -> bool {
    let commas = inside.matches(',').count();
    if commas > 2 || inside.contains(QUOTES) {
        return false;
    }
    let words = inside.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).count();
    let is_long_number =
        inside.trim().len() > 1 && inside.trim().chars().all(|c| c.is_ascii_digit());
    if words == 1 && (is_among_words || is_long_number) {
        return true;
    }
    let Some(before_bracket) = before.strip_suffix(['[', '(']) else { return false };
    let name = last_name(before_bracket);
    if before.ends_with('[') && commas < 2 {
        // Rust writes an array's size after a semicolon, as in `[0; 4]`.
        let is_repetition = words == 2 && inside.contains(';');
        return is_repetition || !name.is_empty() || before_bracket.ends_with(')');
    }
    !name.is_empty() && !builds_list(name)
}

/// Whether the text after a `=` is one whole number. In code, only quotes make digits a compact row.
pub(super) fn is_number(text: &str) -> bool {
    text.trim_matches([' ', '\t', ',', ';']).parse::<i128>().is_ok()
}

/// The name that the text ends in, without its type arguments. It is empty if there is none.
fn last_name(text: &str) -> &str {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut text = text;
    if let Some(rest) = text.strip_suffix('>') {
        text = rest.trim_end_matches(is_in_name).strip_suffix('<').unwrap_or(text);
    }
    &text[text.trim_end_matches(is_in_name).len()..]
}

/// Whether a function of this name makes a list of its arguments, as `intArrayOf` and `List.of` do.
fn builds_list(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "c" || ["of", "list", "array", "seq", "row"].iter().any(|end| name.ends_with(end))
}

/// Whether some word of the text is a usual name for a table of directions.
pub(super) fn speaks_of_directions(text: &str) -> bool {
    const NAMES: [&str; 10] = ["d", "dx", "dy", "dr", "dc", "di", "dj", "dxy", "dyx", "drc"];
    const STARTS: [&str; 7] = ["dir", "delta", "offset", "step", "neighbo", "adj", "방향"];
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| NAMES.contains(&word) || STARTS.iter().any(|start| word.starts_with(start)))
}

/// Whether the text has only what cells and their separators are written with.
pub(super) fn is_cells(text: &str) -> bool {
    let text = text.trim();
    !text.is_empty()
        && !text.starts_with(',')
        && text.chars().all(|c| c.is_ascii_digit() || " \t,-.*#".contains(c))
}

/// Drops the code after a string of several lines that ends on this line, as in `1 0""", 16)`.
pub(super) fn without_end_of_string(text: &str) -> &str {
    let Some((row, _)) = text.split_once(QUOTES) else { return text };
    if is_cells(row) && row.ends_with(|c: char| c.is_ascii_digit()) { row } else { text }
}
