//! The score that one line states.

/// A longer line is not looked at.
const LONGEST: usize = 200;
/// The problem's own number, which heads many a file.
const PROBLEM: u32 = 21609;

/// These also head a section, as in "Output 1", so they label a score only with a sign after them.
const HEADINGS: [&str; 4] = ["output", "출력", "result", "결과"];

pub(super) fn speaks_of_output(line: &str) -> bool {
    line.len() <= LONGEST && HEADINGS.iter().any(|word| line.to_lowercase().contains(word))
}

/// How a line gives its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// A number and no word.
    Bare,
    /// After a word for "answer".
    Labeled,
    /// After an arrow, or after the bracket that closes a board.
    Sequel,
    /// A whole assertion, about something that came before it.
    Assertion,
    /// An assertion that goes on in the lines below.
    OpenAssertion,
}

pub(super) fn statement(line: &str) -> Option<(u32, Manner)> {
    if !line.contains(|c: char| c.is_ascii_digit()) {
        None
    } else if is_assertion(line) {
        let is_open = line.matches('(').count() > line.matches(')').count();
        Some((asserted(line)?, if is_open { Manner::OpenAssertion } else { Manner::Assertion }))
    } else {
        last_number(line).filter(|&(score, _)| score != PROBLEM)
    }
}

/// The number that ends a line, if it stands alone or after a word for "answer".
fn last_number(line: &str) -> Option<(u32, Manner)> {
    const ANSWERS: [&str; 6] = ["answer", "expect", "want", "score", "답", "점수"];
    if line.len() > LONGEST {
        return None;
    }
    let line = line.trim_end_matches(|c: char| c == '점' || !c.is_alphanumeric());
    let label = line.trim_end_matches(|c: char| c.is_ascii_digit());
    let score = line[label.len()..].parse().ok()?;
    let label = label.to_lowercase();
    let words = label.trim_end_matches(|c: char| !c.is_alphanumeric());
    let sign = label[words.len()..].replace("->", "→").replace("=>", "→");
    if label.ends_with(['-', '.']) && !label.ends_with("..") {
        return None;
    } else if words.is_empty() {
        let is_sequel = sign.contains(['→', ']', ')', '}']);
        return Some((score, if is_sequel { Manner::Sequel } else { Manner::Bare }));
    }
    let has = |known: &[&str]| known.iter().any(|word| words.contains(word));
    let is_named = has(&ANSWERS)
        || words.split(|c: char| !c.is_alphabetic()).any(|word| word == "ans")
        || has(&HEADINGS) && label.contains([':', '=', '>']);
    // A program counts its own score: `score = 0`, `score += 1`, `if score > 9`.
    let is_program = sign.replace("**", "").contains(['+', '*', '/', '%', '<', '>', '!', '['])
        || sign.contains("-=")
        || score == 0 && sign.contains('=') && !has(&["expect", "want"]);
    (is_named && !is_program).then_some((score, Manner::Labeled))
}

/// Words, whole numbers and single signs, without what is in quotes.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let first = rest.chars().next()?;
            if let Some((_, after)) = rest.strip_prefix('"').and_then(|text| text.split_once('"')) {
                rest = after;
                continue;
            }
            let word = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            let token;
            (token, rest) = rest.split_at(word.max(first.len_utf8()));
            return Some(token);
        }
    })
}

/// Whether test libraries use this word to compare.
fn is_checking(word: &str) -> bool {
    const STARTS: [&str; 7] =
        ["assert", "expect_", "should", "tobe", "toequal", "isequal", "areequal"];
    let starts =
        |start: &&str| word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    // A variable such as `expect_score` compares nothing.
    STARTS.iter().any(starts) && !word.starts_with("expect_")
        || ["expect", "equal", "Equal", "equalTo", "eq", "REQUIRE", "CHECK"].contains(&word)
}

fn is_assertion(line: &str) -> bool {
    // In prose, `expect 20` is a label.
    tokens(line).any(is_checking) && (line.contains(['(', '=']) || line.contains("should"))
}

/// The one number that an assertion compares with, unless it is about something other than a score.
fn asserted(line: &str) -> Option<u32> {
    const OTHER_THINGS: [&str; 9] =
        ["len", "length", "size", "count", "rows", "n", "m", "side", "moves"];
    const OTHER_TESTS: [&str; 7] = ["not", "_ne", "greater", "less", "_gt", "_lt", "least"];
    let (mut scores, mut hidden, mut previous) = (Vec::new(), 0, "");
    for token in tokens(line) {
        let follows_name = previous.starts_with(char::is_alphabetic) && !is_checking(previous);
        match token {
            // What the program under test is given says nothing about its result.
            "(" | "[" | "{" if hidden > 0 => hidden += 1,
            ")" | "]" | "}" if hidden > 0 => hidden -= 1,
            _ if hidden > 0 => {}
            "(" if follows_name => hidden = 1,
            "#" | "/" if !scores.is_empty() => break,
            "=" if previous == "!" => return None,
            "[" | "<" | ">" | "-" | "+" | "*" => return None,
            _ => {
                let word = token.to_lowercase();
                if OTHER_THINGS.contains(&&word[..])
                    || OTHER_TESTS.iter().any(|test| word.contains(test))
                {
                    return None;
                }
                scores.extend(word.trim_end_matches('l').parse::<u32>().ok());
            }
        }
        // The mark of a Rust macro is part of its name.
        previous = if token == "!" && is_checking(previous) { previous } else { token };
    }
    if let [score] = scores[..] { Some(score) } else { None }
}
