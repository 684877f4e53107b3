//! Which module may use which, as docs/architecture.md says.

use std::path::{Path, PathBuf};

/// A module may use only those before it, so no two can use each other.
const MODULES: [&str; 20] = [
    "helper_process",
    "random",
    "language",
    "rules",
    "puzzle",
    "format",
    "engine",
    "solver",
    "reasons",
    "study",
    "tasks",
    "generate",
    "store",
    "check",
    "art",
    "web",
    "state",
    "platform",
    "cli",
    "app",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Each file of `module` with its code, without comments and tests.
fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let mut files = sources(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
    files.retain(|file| !file.with_extension("").iter().rev().take(2).any(|part| part == "tests"));
    let with_code = |file: PathBuf| {
        let text = std::fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        (file, lines.collect::<Vec<_>>().join("\n"))
    };
    files.into_iter().map(with_code).collect()
}

#[track_caller]
fn assert_never_mentions(module: &str, names: &[String]) {
    for (file, code) in code_of(module) {
        for name in names {
            let is_whole = |at: usize| !code[at + name.len()..].starts_with(char::is_alphanumeric);
            let is_mentioned = code.match_indices(name).any(|(at, _)| is_whole(at));
            assert!(!is_mentioned, "{} must not use {name}", file.display());
        }
    }
}

/// The first name of each path that starts at the crate's root. `depth` is how many `super`s lead there.
fn modules_used_by(code: &str, depth: usize) -> Vec<String> {
    let code = code.replace(&"super::".repeat(depth), "crate::");
    assert!(!code.contains("crate as ") && !code.contains("crate::*"), "the root has another name");
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut braces, mut is_first_name) = (0, true);
        for piece in path.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
            let name = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
            if is_first_name && !name.is_empty() {
                used.push(name.into());
                is_first_name = false;
            }
            braces += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
            is_first_name |= braces == 1 && piece.ends_with(',');
            if braces == 0 || !path.starts_with('{') {
                break;
            }
        }
    }
    used
}

#[test]
fn every_spelling_of_an_import_is_seen() {
    let code = "use crate::{art::{a, b},\n store::c, web}; use super::super::cli; crate::app::d(super::e);";
    assert_eq!(modules_used_by(code, 2), ["art", "store", "web", "cli", "app"]);
}

#[test]
fn no_module_uses_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for entry in std::fs::read_dir(&root).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        if ["lib", "main", "bin"].contains(&&*name) {
            continue;
        }
        let place = MODULES.iter().position(|module| *module == name).expect(&name);
        for (file, code) in code_of(&name) {
            let depth = file.strip_prefix(&root).unwrap().iter().count()
                - usize::from(file.ends_with("mod.rs"));
            for used in modules_used_by(&code, depth) {
                assert!(
                    MODULES[..=place].contains(&&*used),
                    "{} must not use {used}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn the_state_leaves_the_disk_to_the_store() {
    let names = ["fs::", ".is_file(", ".is_dir(", ".exists(", ".metadata(", ".read_dir("];
    for (file, code) in code_of("state") {
        assert!(names.iter().all(|name| !code.contains(name)), "{}", file.display());
    }
}

#[test]
fn the_state_names_no_part_of_the_window_and_no_clock() {
    assert_never_mentions(
        "state",
        &["egui", "eframe", "rfd", "Instant", "SystemTime"].map(String::from),
    );
}

#[test]
fn no_screen_uses_another_or_the_shell_and_no_widget_uses_a_screen() {
    let others = ["app::screens", "app::shell"].map(String::from);
    assert_never_mentions("app/widgets", &others);
    let screens = ["check", "design", "play", "puzzles"];
    for screen in screens {
        let others = screens.iter().filter(|&&other| other != screen);
        let paths =
            others.flat_map(|other| [format!("screens::{other}"), format!("super::{other}")]);
        let names: Vec<_> = paths.chain(["app::shell".into()]).collect();
        assert_never_mentions(&format!("app/screens/{screen}"), &names);
    }
}
