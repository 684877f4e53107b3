//! Pack files, in the library and on the command line.

use std::fs;

use proptest::prelude::*;
use shark_school::format::{
    Cause, Kind, MAX_PACK_BYTES, MAX_PACK_PUZZLES, Warning, read, to_pack, to_ron,
};
use shark_school::puzzle::{MAX_NOTES, Pack, Puzzle, Recipe};

use crate::support::{Folder, board, data, output, puzzles, run, seeded};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_pack_survives_its_file(puzzles in prop::collection::vec(puzzles(1..=9), 1..5), words: [String; 3]) {
        let mut pack = Pack::new(puzzles);
        [pack.title, pack.author, pack.notes] = words;
        let contents = read(to_pack(&pack).unwrap().as_bytes()).unwrap();
        prop_assert_eq!(&contents.warnings, &[]);
        prop_assert_eq!(contents.into_pack(), pack);
    }
}

#[test]
fn a_pack_of_version_2_opens_whole() {
    let text = fs::read_to_string(data("version-2/pack.ron")).unwrap();
    let contents = read(text.as_bytes()).unwrap();
    let lines: Vec<usize> = contents.entries.iter().map(|entry| entry.line).collect();
    assert_eq!(lines, [7, 28, 36, 47]);
    assert!(matches!(contents.kind, Kind::Pack { .. }));
    let written = to_pack(&contents.into_pack()).unwrap();
    assert_eq!(written.lines().collect::<Vec<_>>(), text.lines().collect::<Vec<_>>());
}

fn with_second(puzzle: &str) -> String {
    format!("Pack(version: 2, puzzles: [\n(rows: [\"1\"]), // ),\n{puzzle},\n])")
}

#[test]
fn a_damaged_puzzle_is_an_error_with_its_line() {
    for (puzzle, expected) in [
        ("(rows: [\"12\",\n\"1\"])", "line 4: this row has 1 cells"),
        ("(rows: [\"1\"],\nobjective: Group(1))", "line 4: `objective` must be"),
        ("(rows: [\"1\"],\ngoals: [1])", "line 4: `goals` must be"),
        ("(rows: [\"1\"],\ntitel: \"\")", "line 4: Unexpected field named `titel`"),
        ("Puzzle(version: 4,\nportals: [])", "line 3: made by a newer release"),
    ] {
        let error = read(with_second(puzzle).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_warning_says_which_puzzle_it_is_about() {
    let contents = read(with_second("(rows: [\"1\"], best: [(0, 0)])").as_bytes()).unwrap();
    assert!(matches!(contents.warnings[..], [Warning::InPuzzle { line: 3, .. }]));
}

#[test]
fn a_newer_pack_is_refused_as_newer() {
    assert_eq!(read(b"Pack(version: 4, worlds: <>)").unwrap_err().cause, Cause::Newer);
}

#[test]
fn the_most_puzzles_of_side_20_are_written_and_read() {
    let pack = Pack::new(vec![Puzzle::new(Recipe::new(20).board(1)); MAX_PACK_PUZZLES]);
    assert_eq!(read(to_pack(&pack).unwrap().as_bytes()).unwrap().into_pack(), pack);
}

#[test]
fn a_pack_past_the_limits_is_not_written() {
    let mut puzzle = Puzzle::new(board("1"));
    assert_eq!(to_pack(&Pack::default()), Err(Cause::EmptyPack));
    let many = Pack::new(vec![puzzle.clone(); MAX_PACK_PUZZLES + 1]);
    assert_eq!(to_pack(&many), Err(Cause::TooManyPuzzles));
    puzzle.notes = "🦈".repeat(MAX_NOTES);
    let count = MAX_PACK_BYTES / puzzle.notes.len() + 1;
    assert_eq!(to_pack(&Pack::new(vec![puzzle; count])), Err(Cause::PackTooLarge));
}

#[test]
fn a_pack_past_the_limits_is_not_read() {
    let pack = |count| format!("Pack(version: 2, puzzles: [{}])", "(rows: [\"1\"]),".repeat(count));
    for (text, cause) in [
        (pack(0), Cause::EmptyPack),
        (pack(MAX_PACK_PUZZLES + 1), Cause::TooManyPuzzles),
        (pack(1) + &" ".repeat(MAX_PACK_BYTES), Cause::PackTooLarge),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap_err().cause, cause);
    }
}

#[test]
fn convert_packs_files_in_the_order_given_and_keeps_a_packs_words() {
    let folder = Folder::new();
    let (out, text) = (folder.path("out.ron"), folder.with("z.txt", "77/77"));
    let old = data("version-2/pack.ron");
    let files = [&text, old.to_str().unwrap()];
    output(&["convert", files[0], files[1], "--to", "pack", "--author", "Me", "-o", &out], "");
    let mut expected = read(&fs::read(old).unwrap()).unwrap().into_pack();
    expected.puzzles.insert(0, Puzzle::new(board("77/77")));
    expected.author = "Me".into();
    assert_eq!(read(&fs::read(out).unwrap()).unwrap().into_pack(), expected);
}

#[test]
fn convert_writes_no_pack_if_a_file_cannot_be_read() {
    let folder = Folder::new();
    let (good, bad) = (folder.with("a.txt", "11/22"), folder.with("b.txt", "123/12/123"));
    assert_eq!(run(&["convert", &good, &bad, "--to", "pack", "-o", &bad], "").0, 1);
    assert_eq!(run(&["convert", &good, &bad, "--to", "pack"], "").1, "");
    assert_eq!(fs::read_to_string(bad).unwrap(), "123/12/123");
}

#[test]
fn commands_take_a_whole_pack_or_one_of_its_puzzles() {
    let pack = fs::read_to_string(data("version-2/pack.ron")).unwrap();
    assert_eq!(output(&["auto"], &pack), "33\n9\n9\n0\n");
    assert_eq!(run(&["replay"], &pack).1, "4\n0\n0\n0\n");
    assert_eq!(output(&["replay", "--puzzle", "2", "--moves", "0,0"], &pack), "9\n");
    assert!(run(&["replay", "--moves", "0,0"], &pack).2.contains("--puzzle"));
    assert!(run(&["replay", "--puzzle", "5"], &pack).2.contains("no puzzle 5"));
}

#[test]
fn replay_refuses_moves_after_the_end_of_the_game() {
    let mut puzzle = Puzzle::new(board("11/22"));
    puzzle.aim.move_limit = Some(std::num::NonZero::<usize>::MIN);
    let (code, _, errors) = run(&["replay", "--moves", "0,0 1,1"], &to_ron(&puzzle));
    assert_eq!(code, 1);
    assert!(errors.contains("move 2: the move limit is 1"), "{errors}");
}

#[test]
fn a_pack_is_given_another_title_in_place() {
    let (folder, text) = (Folder::new(), fs::read_to_string(data("version-2/pack.ron")).unwrap());
    let pack = folder.with("pack.ron", &text);
    output(&["convert", &pack, "--to", "pack", "--title", "New", "-o", &pack, "--force"], "");
    assert_eq!(read(&fs::read(pack).unwrap()).unwrap().into_pack().title, "New");
}

#[test]
fn a_pack_that_is_made_again_in_the_folder_of_its_puzzles_has_each_once() {
    let folder = Folder::new();
    folder.with("a.txt", "11/22");
    let (all, pack) = (folder.path(""), folder.path("pack.ron"));
    for _ in 0..2 {
        output(&["convert", &all, "--to", "pack", "-o", &pack], "");
        assert_eq!(output(&["auto", &pack], ""), "8\n");
    }
}

#[test]
fn a_pack_or_puzzle_after_stray_text_is_refused_and_not_read_as_plain_boards() {
    let puzzle = r#"(version: 2, rows: ["11", "22"], objective: Clear)"#;
    let pack = format!("Pack(\n    version: 2,\n    puzzles: [Puzzle{puzzle}],\n)");
    for ron in [puzzle.to_string(), format!("Puzzle{puzzle}"), pack] {
        let clean = read(ron.as_bytes()).unwrap().into_pack();
        assert!(!clean.puzzles[0].aim.is_plain());
        let fenced = format!("```ron\n{ron}\n```\n");
        assert_eq!(read(fenced.as_bytes()).unwrap().into_pack(), clean);

        let highlighted = ron.replace("rows", "\u{1b}[1;34mrows\u{1b}[0m");
        for (text, line) in [
            (format!("\u{1b}[32m{highlighted}\u{1b}[0m"), 1),
            (format!("Try this one: {ron}"), 1),
            (format!("It's a 2\" board :(\r\n\r\n{ron}"), 3),
            (format!("Here it is:\n{fenced}"), 3),
            (format!("{fenced}Have fun!"), 2),
            (format!("```ron\n{ron}"), 2),
            (format!("> Quoted:\n> {}", ron.replace('\n', "\n> ")), 2),
        ] {
            let error = read(text.as_bytes()).unwrap_err();
            assert_eq!((error.cause, error.line), (Cause::StrayText, Some(line)), "{text}");
        }
    }
}

#[test]
fn a_text_that_only_speaks_of_rows_and_puzzles_is_still_read_as_boards() {
    let text = "This Puzzle (the small one) has two rows:\n2 2\n1 1\n2 2\n";
    assert_eq!(read(text.as_bytes()).unwrap().kind, Kind::Boards);
}
