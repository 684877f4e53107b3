//! Writing over a puzzle file or a pack, and keeping its comments and layout.

use proptest::prelude::*;
use shark_school::format::{
    Cause, Kind, MAX_PUZZLE_BYTES, Rewritten, read, rewrite_pack, rewrite_puzzle, to_pack, to_ron,
};
use shark_school::puzzle::{Objective, Pack, Puzzle, SavedGame};
use shark_school::rules::Pos;

use crate::support::{Folder, board, data, puzzles, run, seeded};

fn sample(name: &str) -> String {
    std::fs::read_to_string(data(name)).unwrap().replace("\r\n", "\n")
}

fn pack_of(text: &str) -> Pack {
    read(text.as_bytes()).unwrap().into_pack()
}

/// Returns the text after the change, which must lose no comment.
fn with_puzzle_changed(old: &str, change: impl FnOnce(&mut Puzzle)) -> String {
    let mut puzzle = pack_of(old).puzzles.remove(0);
    change(&mut puzzle);
    let Rewritten { text, lost_comments } = rewrite_puzzle(old.as_bytes(), &puzzle).unwrap();
    assert_eq!((pack_of(&text).puzzles, lost_comments), (vec![puzzle], vec![]));
    text
}

fn with_pack_changed(old: &str, change: impl FnOnce(&mut Pack)) -> Rewritten {
    let mut pack = pack_of(old);
    change(&mut pack);
    let rewritten = rewrite_pack(old.as_bytes(), &pack).unwrap();
    assert_eq!(pack_of(&rewritten.text), pack);
    rewritten
}

#[test]
fn every_byte_outside_a_changed_value_is_kept() {
    let commented = sample("commented.ron");
    let odd = "#![enable(implicit_some)]\n(r#version: 0x2, title: \"\", notes: r#\"a\n// b\"#,
        rows: [\"11\",\"22\"] , objective: Some(Clear), best: [(0, 1)], game: Game(moves: [(9, 9)], played: 7))";
    for old in [
        &commented,
        &commented.replace('\n', "\r\n"),
        &commented.replace('\n', "\r"),
        &commented.replacen('\n', "\r\n", 2),
        &commented.replace("  ", "\u{a0} "),
        &format!("\u{feff}{commented}"),
        &format!("```ron\n{commented}```\n"),
        odd,
    ] {
        assert_eq!(with_puzzle_changed(old, |_| {}), old);
        let renamed = with_puzzle_changed(old, |puzzle| puzzle.title = "Yours".into());
        assert_eq!(
            renamed,
            old.replace("Mine", "Yours").replace("title: \"\"", "title: \"Yours\"")
        );
    }
}

#[test]
fn comments_stay_beside_their_fields_and_rows() {
    let text = with_puzzle_changed(&sample("commented.ron"), |puzzle| {
        puzzle.board = board("77777/11111/22222/33333/44444");
        (puzzle.title, puzzle.game) = (String::new(), SavedGame::default());
        puzzle.aim.objective = Some(Objective::Clear);
        puzzle.best = vec![Pos::new(0, 0)];
    });
    let expected = r#"// A comment above the puzzle.
Puzzle(
    version: 2,
    author: "Me", notes: "Long notes",
    rows: [
        "77777", // the trap is here
        "11111",
        "22222",
        "33333",
        "44444",
    ],
    objective: Clear,
    goals: [20, 30, 40], /* a comment on the goals */
    best: [(0, 0)],
)
"#;
    assert_eq!(text, expected);
}

#[test]
fn the_comments_of_a_removed_field_or_row_stay_in_its_place() {
    let old =
        "(\n version: 1,\n title: \"A\", // name\n rows: [\n  \"11\",\n  \"22\", // last\n ],\n)";
    let text = with_puzzle_changed(old, |puzzle| *puzzle = Puzzle::new(board("1")));
    assert_eq!(text, "(\n version: 1,\n // name\n rows: [\n  \"1\",\n  // last\n ],\n)");
}

#[test]
fn a_line_that_did_not_fit_the_old_board_does_not_come_back_with_the_new_one() {
    let old = r#"(version: 1, rows: ["12", "34"], best: [(0, 0)]) // mine"#;
    let text = with_puzzle_changed(old, |puzzle| puzzle.board = board("11/34"));
    assert_eq!(text, r#"(version: 1, rows: ["11", "34"]) // mine"#);
}

#[test]
fn a_puzzle_takes_its_comments_along_when_it_is_moved_and_edited() {
    let old = sample("commented-pack.ron");
    let Rewritten { text, lost_comments } = with_pack_changed(&old, |pack| {
        pack.puzzles.reverse();
        pack.puzzles[2].title = "First".into();
        pack.puzzles[1].board = board("33/3*");
    });
    let lines: Vec<&str> = old.lines().collect();
    let expected = [0, 1, 2, 6, 4, 5, 3, 7].map(|index| format!("{}\n", lines[index])).concat();
    let expected = expected.replace("\"A\"", "\"First\"").replace(r#""11","2*""#, r#""33","3*""#);
    assert_eq!((text, lost_comments), (expected, vec![]));
}

#[test]
fn untitled_puzzles_are_known_by_a_similar_board_or_by_their_place() {
    let pack =
        |first: &str, second: &str| format!("Pack(version: 2, puzzles: [\n{first}\n{second}\n])");
    let old = pack(r#"(rows: ["11", "22"]), // a"#, r#"(rows: ["33", "44"]), // b"#);
    let change = |boards: [&str; 2]| {
        with_pack_changed(&old, |pack| {
            pack.puzzles = boards.map(|rows| Puzzle::new(board(rows))).into()
        })
    };
    assert_eq!(
        change(["33/45", "11/25"]).text,
        pack(r#"(rows: ["33", "45"]), // b"#, r#"(rows: ["11", "25"]), // a"#)
    );
    assert_eq!(change(["11/22", "44/33"]).text, old.replace(r#""33", "44""#, r#""44", "33""#));
}

#[test]
fn copies_of_a_puzzle_do_not_trade_comments_when_one_is_solved() {
    let old = "Pack(version: 2, puzzles: [\n(ROWS), // a\n(ROWS, best: [(0, 0)]), // b\n])"
        .replace("ROWS", r#"rows: ["11", "22"]"#);
    let text = with_pack_changed(&old, |pack| pack.puzzles[0].best = vec![Pos::new(0, 0)]).text;
    assert_eq!(text, old.replace("]), // a", "], best: [(0, 0)]), // a"));
}

#[test]
fn a_removed_puzzle_loses_its_own_comments_but_a_commented_out_one_stays() {
    let Rewritten { text, lost_comments } =
        with_pack_changed(&sample("commented-pack.ron"), |pack| {
            pack.puzzles.drain(..2);
            pack.puzzles.push(Puzzle::new(board("7")));
        });
    assert_eq!(lost_comments, ["// week 1"]);
    assert!(text.contains("[\n    // Puzzle(title: \"Parked for later\""), "{text}");
    assert!(text.contains("),\n    Puzzle(\n        version: 1,\n"), "{text}");
}

#[test]
fn a_puzzle_and_a_pack_turn_into_each_other_with_their_comments() {
    let grown = with_pack_changed(&sample("commented.ron"), |pack| {
        pack.puzzles.insert(0, Puzzle::new(board("7")));
    });
    assert!(grown.lost_comments.is_empty());
    assert!(
        grown.text.contains("\n                \"1113\", // the trap is here\n"),
        "{}",
        grown.text
    );

    let old = sample("commented-pack.ron");
    let puzzle = pack_of(&old).puzzles.remove(1);
    let Rewritten { text, lost_comments } = rewrite_puzzle(old.as_bytes(), &puzzle).unwrap();
    let expected = r#"// Course pack. Do not reorder!
// Puzzle(title: "Parked for later", rows: ["12","12"]),
Puzzle(version: 2, title: "B", rows: ["11","2*"], objective: Clear)
"#;
    assert_eq!((&text[..], lost_comments), (expected, vec!["// week 1".into()]));
}

#[test]
fn comments_that_no_longer_fit_the_size_limit_are_reported_and_write_refuses() {
    let start = "(version: 1, rows: [\"11\", \"22\"]) ";
    let comment = "/".repeat(MAX_PUZZLE_BYTES - start.len());
    let old = [start, &comment].concat();
    let mut puzzle = pack_of(&old).puzzles.remove(0);
    puzzle.title = "Longer".into();
    let expected = Rewritten { text: to_ron(&puzzle), lost_comments: vec![comment] };
    assert!(rewrite_puzzle(old.as_bytes(), &puzzle) == Ok(expected));

    let folder = Folder::new();
    let path = folder.with("full.ron", &old);
    assert_eq!(run(&["solve", "--write", &path], "").0, 1);
    assert!(std::fs::read_to_string(path).unwrap() == old);
}

#[test]
fn utf_16_is_rewritten_as_utf_8_and_other_formats_are_refused() {
    let text = r#"(version: 1, title: "상어", rows: ["1"]) // 주석"#;
    let puzzle = pack_of(text).puzzles.remove(0);
    let old: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(rewrite_puzzle(&old, &puzzle).unwrap().text, text);
    assert_eq!(rewrite_puzzle(b"11/22", &puzzle).unwrap_err().cause, Cause::NotRewritable);
}

/// Lays out a written file as `choices` say, with numbered comments. Also returns those comments.
fn scrambled(text: &str, choices: &[u8]) -> (String, Vec<String>) {
    let (mut result, mut comments) = (String::new(), Vec::new());
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    for ((index, line), choice) in lines.iter().enumerate().zip(choices.iter().cycle()) {
        let is_last = lines.get(index + 1).is_some_and(|next| next.starts_with([']', ')']));
        let bare = line.trim_end_matches(',');
        let comma = if is_last && choice & 8 != 0 { "" } else { &line[bare.len()..] };
        let (slashes, block) = (format!("// <{index}> \"),"), format!("/* <{index}>\n] */"));
        result += &match choice % 8 {
            0 => format!("{bare}{comma} {slashes}\n"),
            1 => format!("{bare}{comma}\n  {slashes}\n  "),
            2 => format!("{bare} {slashes}\n{comma}"),
            3 => format!("{bare}{comma}{block}"),
            4 => format!("{bare}{block}{comma}\n"),
            5 => format!("{bare}{comma}"),
            _ => format!("{bare}{comma}\n\t"),
        };
        comments.extend([slashes, block].into_iter().filter(|comment| result.contains(comment)));
    }
    (result, comments)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_rewritten_file_reads_back_and_accounts_for_every_comment(
        old in prop::collection::vec(puzzles(1..=6), 1..4),
        others in prop::collection::vec(puzzles(1..=6), 1..4),
        changes in prop::array::uniform3(0..4),
        layout in prop::collection::vec(any::<u8>(), 1..30),
        (from_pack, to_a_pack, title) in any::<(bool, bool, String)>(),
    ) {
        let written = if from_pack { to_pack(&Pack::new(old.clone())).unwrap() } else { to_ron(&old[0]) };
        let (old_text, comments) = scrambled(&written, &layout);
        let bytes = old_text.as_bytes();
        let same = if from_pack { rewrite_pack(bytes, &pack_of(&old_text)) } else { rewrite_puzzle(bytes, &old[0]) };
        prop_assert_eq!(&same.unwrap().text, &old_text);

        let mut new = Pack::new(others);
        new.title = title;
        for ((puzzle, earlier), change) in new.puzzles.iter_mut().zip(old.iter().rev()).zip(changes) {
            match change {
                0 => *puzzle = earlier.clone(),
                1 => puzzle.title = earlier.title.clone(),
                2 => *puzzle = Puzzle::new(earlier.board.clone()),
                _ => {}
            }
        }
        if !to_a_pack {
            new = Pack::new(new.puzzles[..1].into());
        }
        let rewritten = if to_a_pack { rewrite_pack(bytes, &new) } else { rewrite_puzzle(bytes, &new.puzzles[0]) };
        let Rewritten { text, lost_comments } = rewritten.unwrap();
        let contents = read(text.as_bytes()).unwrap();
        prop_assert_eq!((contents.kind != Kind::Puzzle, contents.into_pack()), (to_a_pack, new.clone()));
        for comment in &comments {
            prop_assert_eq!(text.matches(comment).count(), usize::from(!lost_comments.contains(comment)));
        }
        // Giving up and writing a new file would pass the checks above, but not these.
        let has_board = |puzzle: &Puzzle| new.puzzles.iter().any(|new| new.board == puzzle.board);
        if !from_pack && (!to_a_pack || has_board(&old[0])) {
            prop_assert_eq!(lost_comments, Vec::<String>::new(), "{}", text);
        } else if from_pack && to_a_pack {
            let head = &old_text[..old_text.find("puzzles").unwrap()];
            prop_assert!(lost_comments.iter().all(|comment| !head.contains(comment)), "{}", text);
        }
    }
}
