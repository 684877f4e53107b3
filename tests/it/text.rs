//! Boards in the forms that people keep them in.

use proptest::prelude::*;
use shark_school::format::{Cause, ReadError, Warning, read, to_compact, to_judge};
use shark_school::puzzle::Recipe;
use shark_school::rules::Board;

use crate::support::{boards, seeded};

fn found(text: &str) -> Result<Vec<String>, ReadError> {
    Ok(read(text.as_bytes())?.entries.iter().map(|entry| entry.puzzle.board.to_string()).collect())
}

/// What stands before the lines, before each, between cells, after each, and after the lines.
type Form = [&'static str; 5];

/// Spoils one of the rows.
type Damage = fn(&mut Vec<Vec<String>>, usize);

const FORMS: &[Form] = &[
    ["", "", " ", "\n", ""],
    ["", "", " ", " \r\n", ""],
    ["", "", " ", "\r", ""],
    ["", "", " ", "\n\n", ""],
    ["", "\t", "  ", "\n", ""],
    ["", "", "\t", "\t\n", ""],
    ["", "", "\u{a0}", "\u{2028}", ""],
    ["", "", ",", "\n", ""],
    ["", "", ", ", ",\n", ""],
    ["", "\"", "\",\"", "\"\r\n", ""],
    ["Title\n", "", ";", "\n", ""],
    ["", "# ", " ", "\n", "#\n"],
    ["", "#", " ", "\n", ""],
    ["}\n", "    // ", " ", "\n", "\n"],
    ["/**\n", " * ", " ", "\n", " */\n"],
    ["<!--\n", "", " ", "<br>\n", "-->\n"],
    ["", "> ", " ", "\n", "\n"],
    ["", "-- ", " ", "\n", ""],
    ["```text\n", "", " ", "\n", "```\n"],
    ["text = \"\"\"", "", " ", "\n", "\"\"\"\n"],
    ["String text = \"\" +\n", "  \"", " ", "\\n\" +\n", "  \"\";\n"],
    ["const lines = [\n", "  '", " ", "',\n", "];\n"],
    ["grid = [\n", "    [", ", ", "],\n", "]\n"],
    ["int grid[9][9] = {\n", "\t{ ", ", ", " },\n", "};\n"],
    ["let grid = vec![\n", "    vec![", ", ", "],\n", "];\n"],
    ["", "| ", " | ", " |\n", "\n"],
    ["예제 입력 1\n", "", " ", "\n", "예제 출력 1\n77\n"],
];

fn rows(board: &Board, has_header: bool) -> Vec<Vec<String>> {
    to_judge(board)
        .lines()
        .skip(usize::from(!has_header))
        .map(|line| line.split(' ').map(String::from).collect())
        .collect()
}

fn written(rows: &[Vec<String>], [opening, before, between, after, closing]: Form) -> String {
    let lines: String =
        rows.iter().map(|row| format!("{before}{}{after}", row.join(between))).collect();
    format!("{opening}{lines}{closing}")
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_board_survives_the_formats_that_are_written(boards in prop::collection::vec(boards(1..=4).boxed().prop_union(boards(1..=32).boxed()), 1..6)) {
        let expected: Vec<String> = boards.iter().map(Board::to_string).collect();
        let judge: String = boards.iter().map(to_judge).collect();
        for text in [format!("Boards\n{judge}"), judge, to_compact(boards.iter())] {
            prop_assert_eq!(found(&text), Ok(expected.clone()), "{}", text);
        }
        let rows = boards[0].compact_rows().join("\n");
        prop_assert_eq!(found(&rows), Ok(expected[..1].to_vec()), "{}", rows);
    }

    #[test]
    fn every_board_is_read_in_every_form(first in boards(3..=12), second in boards(3..=7), has_header: bool) {
        for &form in FORMS {
            let [one, two] = [&first, &second].map(|board| written(&rows(board, has_header), form));
            prop_assert_eq!(found(&one), Ok(vec![first.to_string()]), "{}", one);
            let both = format!("Case one\n{one}\nAnd another:\n{two}");
            prop_assert_eq!(found(&both), Ok(vec![first.to_string(), second.to_string()]), "{}", both);
        }
    }

    #[test]
    fn a_damaged_board_is_refused_in_every_form(side in 4usize..9, seed: u64, place: usize, has_header: bool) {
        let (board, row) = (Recipe::new(side).board(seed), usize::from(has_header) + place % side);
        let damages: [Damage; 6] = [
            |rows, row| drop(rows[row].pop()),
            |rows, row| rows[row].push("1".into()),
            |rows, row| drop(rows.remove(row)),
            |rows, row| rows.insert(row, rows[row].clone()),
            |rows, row| rows[row][1] = "8".into(),
            |rows, row| rows[row][0] = "q".into(),
        ];
        // With a separator after every row, an extra row is a table with a blank column, which warns.
        for (form, damage) in FORMS.iter().flat_map(|&form| damages.map(|damage| (form, damage))) {
            let mut damaged = rows(&board, has_header);
            damage(&mut damaged, row);
            let (whole, damaged) = (written(&rows(&board, has_header), form), written(&damaged, form));
            for text in [format!("{whole}\nNext\n{damaged}"), format!("{damaged}\nNext\n{whole}"), damaged] {
                match read(text.as_bytes()) {
                    Ok(contents) => prop_assert!(!has_header && matches!(contents.warnings[..], [Warning::BlankColumn { .. }]), "{}", text),
                    Err(error) => prop_assert!(error.line.is_some(), "{}\n{}", error, text),
                }
            }
        }
    }
}

#[test]
fn reads_what_people_bring() {
    let three = "12*/#3./221";
    for (text, expected) in [
        ("1", "1"),
        ("1 1\n-1\n", "#"),
        ("1 1\n1\n0\n", "1"),
        ("1 1 2", "2"),
        ("1 2\n2 1\n", "12/21"),
        ("[[2, 1], [1, 0]]", "21/1*"),
        ("2 1\n1 1\n1 0\n16\n", "11/1*"),
        ("2 3 1 2 0 -1", "12/*#"),
        ("1 2 0 -1 3 9 2 2 1", three),
        ("3 3\n1 2 0 -1 3 9 2 2 1", three),
        ("1 1 1\n1 1 1\n1 2 1", "111/111/121"),
        ("1 2 0\n-1 3 .\n2 2 1\n", three),
        ("1 2 0\n–1 3 X\n2 2 1\n", three),
        ("１ ２ ０\n－１ ３ -100\n２ ２ １\n", three),
        ("[[1,2,0],[-1,3,-2],[2,2,1]]", three),
        ("np.array([[ 1.  2.  0.]\n [-1.  3. -2.]\n [ 2.  2.  1.]], dtype=float)", three),
        (
            "[\n [\n  1,\n  2,\n  0\n ],\n [\n  -1,\n  3,\n  -2\n ],\n [\n  2,\n  2,\n  1\n ]\n]",
            three,
        ),
        ("[['1', '2', '0'], ['-1', '3', 'X'], ['2', '2', '1']]", three),
        ("run(\"3 3\\n1 2 0\\n-1 3 -2\\n2 2 1\\n\")", three),
        ("['3 3', '1 2 0', '-1 3 -2', '2 2 1']", three),
        ("/* 3 3\n1 2 0\n-1 3 -2\n2 2 1 */", three),
        ("/*3 3\n1 2 0// top\n-1 3 -2# middle\n2 2 1*/", three),
        ("- 1 2 0\n- -1 3 -2\n- 2 2 1", three),
        ("1 2 0 / -1 3 -2 / 2 2 1", three),
        ("0 1\n1 0\n0 -1\n\n3 3\n1 2 0\n-1 3 -2\n2 2 1\n2. done in 3 4 5", three),
        ("row 0: 1 2 0\nrow 1: -1 3 -2\nrow 2: 2 2 1", three),
        (
            "dx = [1, 0, -1, 0]\ndy = [0, 1, 0, -1]\ngrid = [[1, 2, 0],\n  [-1, 3, -2],\n  [2, 2, 1]]",
            three,
        ),
        (
            "int d[4][2] = {\n{1, 0},\n{0, 1},\n{-1, 0},\n{0, -1}};\nx, y = 1, 1\nz = 0\nf(3, 4)\n/*\n3 3\n1 2 0\n-1 3 -2\n2 2 1\n*/",
            three,
        ),
        ("2026 12 25\n1 2 0\n-1 3 -2\n2 2 1", three),
        ("3,3,\n1,2,0\n-1,3,\n2,2,1\n77,,\n", three),
        ("3,3,,,\n1,2,0,,\n-1,3,,,\n2,2,1,,\n", three),
        (",,\n,,\n,1,\n2,2,1\n,,\n", ".../.1./221"),
        ("3,2,\n,,\n,1,\n2,2,1\n2,1,\n1,1,\n1,0,\n", ".../.1./221 11/1*"),
        ("| 0 | 1 | 2 |\n|:-:|:-:|:-:|\n| 1 | 2 | 0 |\n| -1 | 3 | |\n| 2 | 2 | 1 |", three),
        ("| 1 | 2 | 0 |\n|---|---|---|\n| -1 | 3 | |\n| 2 | 2 | 1 |", three),
        (
            "┌───┬───┬───┐\n│ 1 │ 2 │ 0 │\n├───┼───┼───┤\n│-1 │ 3 │   │\n├───┼───┼───┤\n│ 2 │ 2 │ 1 │\n└───┴───┴───┘",
            three,
        ),
        ("On 12/25, the board `12*/#3./221` scored 1/2 of that.", three),
        ("# 12*\n# #3.\n# 221\n# 13\n", three),
        ("rows = [\"12*\", \"#3.\", \"221\"]", three),
        ("12*\n#3.\n221\n\n11\n2#\n", "12*/#3./221 11/2#"),
        ("[[[1,2,0],[-1,3,-2],[2,2,1]],[[1,1,1],[2,2,2],[3,3,3]]]", "12*/#3./221 111/222/333"),
        ("3 3 1 2 0 -1 3 -2 2 2 1\n3 1 1 1 1 1 1 1 1 1 0\n", "12*/#3./221 111/111/11*"),
        ("```ron\nPuzzle(version: 1, rows: [\"12*\", \"#3.\", \"221\"])\n```", three),
    ] {
        assert_eq!(found(text).map(|boards| boards.join(" ")), Ok(expected.into()), "{text}");
    }
}

#[test]
fn refuses_with_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("3 3\n1 2 0\n1 2\n2 2 1\n", Some(3), Cause::RowLength { found: 2, side: 3 }),
        ("1 2 0 1\n1 2 3\n2 2 1\n", Some(1), Cause::RowLength { found: 4, side: 3 }),
        ("3 3\n1 2 0\n1 2 3\nThe end\n", Some(3), Cause::MissingRow { found: 2, side: 3 }),
        ("2 1\n1 1\n1 1\n-1 1\n", Some(4), Cause::ExtraRow { side: 2 }),
        ("2 1\n1 1\n1 1\n5 4\nThe end", Some(4), Cause::ExtraRow { side: 2 }),
        ("2 1\n1 1\n1 1\n\n5 4\n", Some(5), Cause::MissingRow { found: 0, side: 5 }),
        ("2 1\n1 1\n1 8\n", Some(3), Cause::UnknownCell("8".into())),
        ("123\n1o3\n123\n", Some(2), Cause::UnknownCell("o".into())),
        ("123/12/123", Some(1), Cause::RowLength { found: 2, side: 3 }),
        ("3 3 1 2 0 -1 3 -2 2 2", Some(1), Cause::NotSquare { found: 10 }),
        ("33 5\n1 2 3\n", Some(1), Cause::Side),
        ("The answer is\n7\n", None, Cause::NoBoard),
        ("dx = [1, 0, -1, 0]\ndy = [0, 1, 0, -1]\n", None, Cause::NoBoard),
        ("", None, Cause::NoBoard),
        ("1 1\n\0\n", None, Cause::NotText),
    ] {
        assert_eq!(
            found(text).map_err(|error| (error.line, error.cause)),
            Err((line, cause)),
            "{text}"
        );
    }
    assert_eq!(read(b"1 1\n1\n\xff\xff").unwrap_err().cause, Cause::NotText);
}

#[test]
fn utf_16_is_read_in_either_order_with_or_without_its_mark() {
    for (mark, order) in [
        ("", u16::to_le_bytes as fn(u16) -> [u8; 2]),
        ("", u16::to_be_bytes),
        ("\u{feff}", u16::to_be_bytes),
    ] {
        let bytes: Vec<u8> =
            format!("{mark}입력\n2 1\n1 1\n0 -1\n").encode_utf16().flat_map(order).collect();
        assert_eq!(read(&bytes).unwrap().entries[0].puzzle.board.to_string(), "11/*#");
    }
}

#[test]
fn finds_the_answer_stated_after_a_board() {
    let after = [
        ("37", Some(37)),
        ("\nans: 37", Some(37)),
        ("=> 37", Some(37)),
        ("정답 37", Some(37)),
        ("예제 출력 1\n37", Some(37)),
        ("case 2", None),
    ];
    for (text, answer) in after
        .map(|(text, answer)| (format!("2 1\n1 1\n1 1\n{text}\n"), answer))
        .into_iter()
        .chain([("2 1\n1 1\n1 1  # 16".into(), Some(16))])
    {
        assert_eq!(read(text.as_bytes()).unwrap().entries[0].stated_answer, answer, "{text}");
    }
}

#[test]
fn a_grid_left_out_beside_headed_boards_is_mentioned() {
    let contents = read(b"2 1\n1 1\n1 1\n\nkernel\n1 2 1\n2 4 2\n1 2 1\n").unwrap();
    assert_eq!(
        (contents.entries.len(), contents.warnings),
        (1, vec![Warning::GridLeftOut { line: 6 }])
    );
}
