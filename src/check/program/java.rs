//! The names in a Java source that its compiler and its launcher must be told.

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    /// What the file must be called, without `.java`.
    pub file: String,
    /// The class with `main`, with its package.
    pub main: String,
    /// How many folders deep the package is.
    pub depth: usize,
}

pub(super) fn names(source: &str) -> Option<Names> {
    let tokens = tokens(source);
    let package = match tokens.split_first() {
        Some((&"package", rest)) => rest.split(|&token| token == ";").next()?,
        _ => &[],
    };
    // For each open brace, the class that it opened.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    let (mut public_class, mut mains) = (None, Vec::new());
    for (index, &token) in tokens.iter().enumerate() {
        match (token, &tokens[index + 1..]) {
            ("public", _) => is_public = true,
            ("class" | "interface" | "enum" | "record", &[name, ..]) if is_word(name) => {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    public_class = declared;
                }
            }
            ("void", ["main", "(", ..]) => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>())
            }
            ("{", _) => {
                scopes.push(declared.take());
                is_public = false;
            }
            ("}", _) => {
                scopes.pop();
                is_public = false;
            }
            _ => {}
        }
    }
    let main = mains.iter().find(|path| path.first().copied() == public_class).or(mains.first())?;
    let prefix = if package.is_empty() { String::new() } else { package.concat() + "." };
    Some(Names {
        file: public_class.unwrap_or(main.first()?).to_owned(),
        main: prefix + &main.join("$"),
        depth: package.iter().filter(|token| is_word(token)).count(),
    })
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_in_word)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// Words and signs, without comments and quoted text.
fn tokens(source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut rest, mut tokens) = (source.trim_start(), Vec::new());
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, first != '/');
        } else {
            let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            rest = after;
        }
        rest = rest.trim_start();
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => _ = chars.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_among_comments_strings_and_other_classes() {
        let source = r#"
            // package old; public class Old { void main(
            package boj.골드;
            import java.util.*;
            class Point { public int x; char c = '{'; String s = "\" class No {"; }
            /* public class Draft { */
            public final class 상어_21609 {
                static class Group {}
                public static void main(String[] args) { Object o = Group.class; }
            }"#;
        let expected =
            Names { file: "상어_21609".into(), main: "boj.골드.상어_21609".into(), depth: 2 };
        assert_eq!(names(source), Some(expected));
    }

    #[test]
    fn the_main_class_need_not_be_public_or_outermost() {
        let names = names("class A { static class B { public static void main(String[] a) {} } }");
        assert_eq!(names, Some(Names { file: "A".into(), main: "A$B".into(), depth: 0 }));
    }

    #[test]
    fn a_source_without_main_has_no_names() {
        assert_eq!(names("public class Solution { int solve() { return 0; } }"), None);
    }
}
