use proptest::prelude::*;
use shark_school::format::{Cause, Warning, read, to_ron};
use shark_school::puzzle::{Goals, Puzzle, SavedGame};
use shark_school::rules::Pos;
use shark_school::solver::classic;

use crate::support::{board, boards, data, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_puzzle_survives_its_file(board in boards(1..=32), texts: [String; 3], controls in "[\\x00-\\x20\"\\\\\u{7f}\u{2028}]{0,9}", played: usize) {
        let moves = classic(&board).moves;
        let mut puzzle = Puzzle::new(board);
        [puzzle.title, puzzle.author, puzzle.notes] = texts.map(|text| text + &controls);
        puzzle.game = SavedGame { played: played % (moves.len() + 1), moves: moves.clone() };
        (puzzle.best, puzzle.goals) = (moves, Goals::new([1, 2, played as u32]));
        let contents = read(to_ron(&puzzle).as_bytes()).unwrap();
        prop_assert_eq!((&contents.entries[0].puzzle, contents.is_ron, contents.warnings), (&puzzle, true, vec![]));
    }
}

#[test]
fn a_plain_puzzle_is_written_with_no_empty_fields() {
    assert_eq!(
        to_ron(&Puzzle::new(board("12/*#"))),
        "Puzzle(\n    version: 1,\n    rows: [\n        \"12\",\n        \"*#\",\n    ],\n)\n"
    );
}

#[test]
fn a_puzzle_file_of_version_1_opens_whole() {
    let contents = read(&std::fs::read(data("version-1/puzzle.ron")).unwrap()).unwrap();
    let Puzzle { board: rows, title, author, notes, goals, best, game, .. } =
        &contents.entries[0].puzzle;
    assert_eq!(
        (rows, &title[..], &author[..], &notes[..]),
        (&board("1113/3233/12#3/##11"), "상어 \"three\"", "Shark School", "Two\nlines")
    );
    assert_eq!(goals.map(|goals| (goals.scores(), goals.is_stale())), Some(([34, 40, 49], true)));
    assert_eq!((best.len(), contents.entries[0].puzzle.best_score()), (4, Some(49)));
    assert_eq!(game, &SavedGame { moves: vec![Pos::new(1, 1), Pos::new(0, 3)], played: 1 });
}

#[test]
fn a_file_copied_from_a_web_page_or_with_bare_returns_opens() {
    let text = "// mine\rPuzzle(\r\u{a0}version:\u{a0}1, title: \"a\u{a0}b\", rows: [\"1\"])\u{a0}";
    assert_eq!(read(text.as_bytes()).unwrap().entries[0].puzzle.title, "a\u{a0}b");
}

#[test]
fn a_line_that_no_longer_replays_is_left_out_with_a_warning() {
    let contents = read(br#"(version: 1, rows: ["11", "23"], best: [(1, 0)], game: (moves: [(0, 1), (99, 99)], played: 1))"#).unwrap();
    assert_eq!(contents.entries[0].puzzle, Puzzle::new(board("11/23")));
    assert!(
        matches!(contents.warnings[..], [Warning::BestDropped(best), Warning::GameDropped(game)] if (best.number, game.number) == (1, 2))
    );
}

#[test]
fn a_newer_version_is_refused_whatever_else_the_file_holds() {
    for text in [
        "Puzzle(version: 2)",
        "Level(\n  layers: <<>>, notes: \"version: 1\", inner: (version: 1),\n  version: 99999999999999999999999)",
        "/* version: 1 */ (rows: 7, version: 2",
    ] {
        assert_eq!(read(text.as_bytes()).unwrap_err().cause, Cause::Newer, "{text}");
    }
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    let long_title = format!("title: \"{}\",\n rows: [\"1\"]", "x".repeat(201));
    for (fields, expected) in [
        ("rows: [\n\"12\",\n\"123\"]", "line 4: this row has 3 cells"),
        ("rows: [\n\"12\", // \"not a row\"\n\"1x\"]", "line 4: unknown cell \"x\""),
        ("rows: []", "line 2: a board's side must be from 1 to 32"),
        ("rows: [\"1\"],\n titel: \"\"", "line 3: Unexpected field named `titel`"),
        ("rows: [\"1\"],\n goals: [3, 2, 1]", "line 3: `goals` must be three scores"),
        ("title: \"no rows\"", "`rows`"),
        (&long_title, "line 2: `title` is longer than its limit of 200"),
    ] {
        let error =
            read(format!("Puzzle(version: 1,\n{fields})").as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
