use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::app::language::{ENGLISH, KOREAN, KOREAN_PUZZLES};
use crate::store::packs::levels;

/// Each key with the names of its arguments.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    assert!(fluent_bundle::FluentResource::try_new(source.into()).is_ok());
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            key = line.split(" =").next().unwrap();
        }
        messages
            .entry(key)
            .or_default()
            .extend(line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap()));
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |path: PathBuf| {
        if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }
    };
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("tests"))
        .map(read)
        .collect()
}

#[test]
fn both_languages_have_the_same_keys_and_arguments() {
    assert_eq!(messages(ENGLISH), messages(KOREAN));
    let puzzles = messages(KOREAN_PUZZLES);
    for level in levels() {
        assert!(puzzles.contains_key(&format!("title-{}", level.id)[..]), "{}", level.id);
        assert_eq!(
            puzzles.contains_key(&format!("notes-{}", level.id)[..]),
            !level.puzzle.notes.is_empty(),
            "{}",
            level.id
        );
    }
}

#[test]
fn the_code_and_the_translations_name_the_same_keys() {
    let (code, english) =
        (sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app")), messages(ENGLISH));
    let code = code.replace("include_str!", "");
    for key in code
        .split("tr!(")
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
    {
        assert!(english.contains_key(key), "{key} is not translated");
    }
    for key in english.keys().filter(|key| !key.starts_with("pack-")) {
        assert!(code.contains(&format!("\"{key}\"")), "{key} is not used");
    }
}

/// The test harness has no system fonts, and panics where a box would be drawn.
#[test]
fn without_a_korean_font_the_window_says_so_and_draws_no_boxes() {
    let computer = Computer::new();
    let file = computer.write(
        "상어.ron",
        r#"(version: 1, title: "상어", author: "가", notes: "나 a", rows: ["11", "11"])"#,
    );
    let mut window = computer.start_as(Startup {
        locale: Some("ko-KR".into()),
        file: Some(file),
        ..computer.startup()
    });
    assert!(
        window.shows("This system has no Korean font") && window.shows("a [needs a Korean font]")
    );
    window.keys("T Enter Ctrl+S Ctrl+1");
    ["Recent files", "View", "Language"].into_iter().for_each(|name| window.click(name));
    window.wait();
    assert!(window.shows("Korean"));
}
