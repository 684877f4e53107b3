//! Boards in the forms that people keep them in.

use proptest::prelude::*;
use shark_school::format::{Cause, MAX_BOARDS, ReadError, Warning, read, to_compact, to_judge};
use shark_school::puzzle::Recipe;
use shark_school::rules::Board;

use crate::support::{boards, data, run, seeded};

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
    ["<table>", "<tr><td>", "</td><td>", "</td></tr>", "</table>"],
    ["<table>\n", " <tr>\n  <td>", "</td>\n  <td>", "</td>\n </tr>\n", "</table>\n"],
    ["<TABLE BORDER=1>\r\n", "<TR><TD>", "<TD ALIGN=right>", "\r\n", "</TABLE>\r\n"],
    [
        "<table border=\"1\"><caption>Board</caption><tbody>\n",
        "<tr class='a>b'><!-- it's a row --><th scope=\"row\">Row</th><td\n width=\"21\">\n <b>",
        "</b>\n</td> <td style=\"color: red;\"><p>&nbsp;",
        "</p></td></tr>\n\n",
        "</tbody></table>\n",
    ],
    ["> <table>\n", "> <tr>\n> <td>", "</td>\n> <td>", "</td>\n> </tr>\n", "> </table>\n"],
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
        ("1,2,0E+00\n-1,3,-2\n2,2,1.00E+00\n", three),
        ("1.000000000000000000e+00 2.0e+00\n0.000000000000000000e+00 -1.0e+00\n", "12/*#"),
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
        (",0,1,2\n0,1,2,0\n1,-1,3,\n2,2,2,1\n", three),
        (",1,2,3\n1,,,\n2,,1,\n3,2,2,1\n", ".../.1./221"),
        (",1,2\n1,1,1\n3,2,2\n", ".12/111/322"),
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

/// An HTML table whose rows are joined by `/`, with spaces between cells. A `!` marks a `<th>`.
fn html_table(head: &str, body: &str) -> String {
    let cell = |cell: &str| match cell.strip_prefix('!') {
        Some(heading) => format!("<th>{heading}</th>\n"),
        None => format!("<td>{cell}</td>\n"),
    };
    let rows = |rows: &str| -> String {
        let row =
            |row: &str| format!("<tr>\n{}</tr>\n", row.split(' ').map(cell).collect::<String>());
        rows.split_terminator('/').map(row).collect()
    };
    format!("<table>\n<thead>{}</thead>\n<tbody>{}</tbody></table>\n", rows(head), rows(body))
}

#[test]
fn an_html_table_is_read_without_its_labels() {
    let (three, labeled) = ("1 2 0/-1 3 /2 2 1", "!0 1 2 0/!1 -1 3 /!2 2 2 1");
    for (head, body, expected) in [
        ("!A !B !C", three, "12*/#3./221"),
        ("!0 !1 !2", three, "12*/#3./221"),
        ("1 2 3", three, "12*/#3./221"),
        ("!Example", three, "12*/#3./221"),
        ("! !0 !1 !2", labeled, "12*/#3./221"),
        ("!r\\c !0 !1 !2", labeled, "12*/#3./221"),
        ("! !1 !2 !3", "1 1 2 0/2 -1 3 /3 2 2 1", "12*/#3./221"),
        ("!1 !2 !0", "-1 3 /2 2 1", "12*/#3./221"),
        ("", "!1 !2 !3/1 2 0/-1 3 /2 2 1", "12*/#3./221"),
        ("", "&#49; 2 0/&minus;1 &#8722;1 &#x2212;1/&nbsp; &ndash;1 1", "12*/###/.#1"),
        ("", "1 0/# 1", "1*/#1"),
        ("!1 !2", "1 0/-1 3", "1*/#3"),
        ("! !1 !2", "!1 1 0/!2 -1 3", "1*/#3"),
        ("", "2 1/-1 3", "21/#3"),
    ] {
        let table = html_table(head, body);
        for text in [table.replace('\n', ""), table] {
            assert_eq!(found(&text), Ok(vec![expected.into()]), "{text}");
            assert_eq!(found(&text.repeat(2)), Ok(vec![expected.into(); 2]), "{text}");
        }
    }
}

#[test]
fn damage_in_an_html_table_is_reported_on_the_line_of_its_row() {
    let error = found(&html_table("", "1 2 0/1 8 1/2 2 1")).unwrap_err();
    assert_eq!((error.line, error.cause), (Some(8), Cause::UnknownCell("8".into())));
}

#[test]
fn a_table_that_only_lays_out_a_page_does_not_hide_a_board() {
    let page = "<table><tr><td><pre>\n2 1\n1 0\n-1 1\n</pre></td><td>9</td></tr></table>";
    assert_eq!(found(page), Ok(vec!["1*/#1".into()]));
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
        (
            "1\t(1)\t2\t2\n2\t1\t2\t3\n(1)\t1\t3\t1\n2\t1\t2\t1",
            Some(1),
            Cause::UnknownCell("(1)".into()),
        ),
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
    assert_eq!(read(b"1 1\n1\n\xff\0").unwrap_err().cause, Cause::NotText);
}

#[test]
fn boards_are_read_whatever_their_comments_are_in() {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (encoding, comment) in [
        (WINDOWS_1252, "Grüße"),
        (WINDOWS_1252, "café"),
        (WINDOWS_1251, "пример"),
        (SHIFT_JIS, "入力の例です"),
        (GBK, "测试数据"),
        (BIG5, "測試資料"),
        (EUC_KR, "예제"),
    ] {
        let text = format!("# {comment}\n2 1\n1 0 // {comment}\n-1 1\nanswer: 9\n");
        let entry = read(&encoding.encode(&text).0).unwrap().entries.remove(0);
        assert_eq!(
            (entry.puzzle.board.to_string(), entry.stated_answer),
            ("1*/#1".into(), Some(9))
        );
    }
}

#[test]
fn korean_words_for_an_answer_are_found_in_cp949() {
    for answer in ["답: 9", "정답 9", "점수 = 9", "출력: 9", "결과: 9", "정답은 9점"] {
        let text = format!("2 1\n1 0\n-1 1\n{answer}\n");
        let contents = read(&encoding_rs::EUC_KR.encode(&text).0).unwrap();
        assert_eq!(contents.entries[0].stated_answer, Some(9), "{answer}");
    }
}

#[test]
fn utf_16_is_read_in_either_order_and_needs_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> =
            "\u{feff}입력\n2 1\n1 1\n0 -1\n".encode_utf16().flat_map(order).collect();
        assert_eq!(read(&bytes).unwrap().entries[0].puzzle.board.to_string(), "11/*#");
        assert!(read(&bytes[2..]).unwrap_err().to_string().contains("save it as UTF-8"));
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
    let warnings =
        |after: &str| read(format!("2 1\n1 1\n1 1\n\n{after}").as_bytes()).unwrap().warnings;
    assert_eq!(warnings("grid = [[1, 0], [1, 1]]"), [Warning::GridLeftOut { line: 5 }]);
    assert_eq!(warnings("Output\n16\n16"), []);
}

#[test]
fn every_form_is_read_or_refused_as_expected() {
    for line in std::fs::read_to_string(data("forms/expected.tsv")).unwrap().lines().skip(1) {
        let mut fields = line.split('\t');
        let [name, scores, cause, answers] = [(); 4].map(|()| fields.next().unwrap_or(""));
        let path = data("forms").join(name);
        let (code, out, errors) = run(&["auto", path.to_str().unwrap()], "");
        if scores == "refused" {
            assert_eq!((code, &out[..]), (1, ""), "{name}");
            assert!(errors.rsplit_once(name).unwrap().1.contains(cause), "{errors}");
        } else {
            assert_eq!((code, out.trim().replace('\n', " ")), (0, scores.into()), "{errors}");
        }
        if !answers.is_empty() {
            assert_eq!(stated(&std::fs::read_to_string(path).unwrap()), answers, "{name}");
        }
    }
}

/// The stated answers, with `-` for none. `<A>` stands for a board, and `<L>` for one as a nested list.
fn stated(text: &str) -> String {
    let text = text
        .replace("<A>", "3 3\n1 2 0\n-1 3 3\n2 2 1")
        .replace("<L>", "[[1, 2, 0], [-1, 3, 3], [2, 2, 1]]");
    let entries = read(text.as_bytes()).unwrap().entries;
    let answers = entries
        .iter()
        .map(|entry| entry.stated_answer.map_or("-".into(), |score| score.to_string()));
    answers.collect::<Vec<_>>().join(" ")
}

#[test]
fn an_answer_goes_to_its_own_board_or_to_none() {
    for (text, expected) in [
        ("37\n<A>\n20\n<A>", "37 20"),
        ("<A>\n37\n<A>\n20", "37 20"),
        ("# answer: 37\na = <L>\n\n# answer: 20\nb = <L>\n\nc = <L>", "37 20 -"),
        ("<A>\n\n정답 20\n<A>", "- 20"),
        ("<A>\n37\n\n<A>", "37 -"),
        ("<A>\n37\n<A>", "- -"),
        ("<A>\n\nOutput\n37\n\n<A>", "37 -"),
        ("[3, 3]\n<L>\n37\n[3, 3]\n<L>\n20", "37 20"),
        ("<A>\n=> 37\n<A>", "37 -"),
        ("<A>\n37\n\n20\n<A>", "37 20"),
        ("# 21609\n<A>", "-"),
        ("2026\n<A>\n37\n<A>\n20", "37 20"),
        ("2\n<A>\n<A>", "- -"),
        ("# 1\n<A>\n# 2\n<A>\n# 3\n<A>", "- - -"),
        ("1.\n<A>\n37\n2.\n<A>\n20", "37 20"),
        ("<A>\n\n<A>\n\n37\n20", "- -"),
        ("answer: 37\n<A>\nanswer: 20", "-"),
        ("score = 0\na = <L>\nscore += 4", "-"),
        ("a = <L>\ntranspose 2", "-"),
        ("<A>\nscore 3.5", "-"),
        ("<A>\n**Answer:** 37", "37"),
    ] {
        assert_eq!(stated(text), expected, "{text}");
    }
}

#[test]
fn an_answer_is_found_in_an_assertion() {
    for assertion in [
        "assert solve(3, n, grid) == 20",
        "assert 20 == solve(grid), \"case 1\"  # 2 moves",
        "self.assertEqual(solve(3, 3, grid), 20)",
        "assertEquals(20, new Main().solve(grid[0]));",
        "assertThat(got).isEqualTo(20L);",
        "assert_eq!(solve(&grid), 20);",
        "EXPECT_EQ(solve(3, grid), 20);",
        "expect(solve(grid)).toBe(20);",
        "Assert.AreEqual(20, got);",
        "got shouldBe 20",
        "assert len(grid) == 3\na()\nb()\nassert got == 20",
    ] {
        assert_eq!(stated(&format!("grid = <L>\n{assertion}\nother = <L>")), "20 -", "{assertion}");
    }
    assert_eq!(stated("assert solve(<L>) == 37\nassert solve(<L>) == 20"), "37 20");
    assert_eq!(stated("assert solve(\n<L>\n) == 37\nassert solve(\n<L>\n) == 20"), "37 20");
    assert_eq!(stated("assertEquals(37, f(\n<L>\n));\nassertEquals(20, f(\n<L>\n));"), "37 20");
}

#[test]
fn an_assertion_about_something_else_states_no_answer() {
    for assertion in [
        "assert len(grid) == 3",
        "assertEquals(3, grid.size)",
        "assert grid[0][0] == 1",
        "assert solve(grid) != 20",
        "assert solve(grid) >= 20",
        "assertNotEquals(20, got)",
        "expect(got).not.toBe(20)",
        "assert f(a) == 37\nassert f(b) == 20",
    ] {
        assert_eq!(stated(&format!("grid = <L>\n{assertion}")), "-", "{assertion}");
    }
}

#[test]
fn coordinates_and_tuples_are_no_boards() {
    let lists = "[1, 2, 0]\n[-1, 3, 3]\n[2, 2, 1]";
    for stray in [
        "Take (2, 0) and (1, 1).",
        "[(2, 1), (1, 1), (1, 2)]",
        "(0, 1)\n(1, 1)",
        "moves = [[1, 1], [0, 3]]",
        "listOf(Pair(0, 1), Pair(1, 1))",
        "[[0, 1], [1, 1], [2, 1], [2, 2], [1, 2], [0, 2]]",
        "[(0, 0, 2), (0, 1, 2)]",
        "[(0, 0, 2, 1), (0, 1, 2, 1), (1, 1, 0, 1), (1, 2, 2, 1)]",
        "(0, 0, 2)\n(0, 1, 2)\n(1, 1, 0)\n(1, 2, 2)",
        "[[3, 1, 0, 2], [2, 0, 1, 1]]",
        "[[3, 1, 0]]",
    ] {
        for grid in ["1 2 0\n-1 3 3\n2 2 1", lists] {
            for text in [format!("{stray}\n{grid}"), format!("{grid}\n{stray}")] {
                assert_eq!(found(&text), Ok(vec!["12*/#33/221".into()]), "{text}");
            }
        }
    }
}

#[test]
fn sizes_indices_and_arguments_are_no_boards() {
    for code in [
        "static int seen[21][21];",
        "int seen [21] [21];",
        "int count[4];",
        "int a[111], b[111], c[111];",
        "int a[22];\nint b[22];",
        "int queue[21*21], next[21*21];",
        "bool seen[2 + 1][2 + 1];",
        "int n = 21;\nint m = 21;",
        "vector<vector<int>> seen(21, vector<int>(21));",
        "auto a = f(vector<int>(2, 1), vector<int>(2, 2));",
        "boolean[][] seen = new boolean[21][21];",
        "var a = f(new int[2, 2], new int[3, 3]);",
        "val seen = Array(21) { IntArray(21) }",
        "var seen [21][21]bool",
        "let a = [0; 4];\nlet b = [1; 4];",
        "seen = [[0] * 21 for _ in range(21)]",
        "print(grid[1, 2], grid[2, 1])",
        "swap(grid[11][12], grid[12][11]);",
        "return grid[x][1];",
        "grid[1][2] = 3;\ngrid[2][1] = -1;",
        "x = cube[1, 2, 3]\ny = cube[1, 1, 1]\nz = cube[2, 2, 2]",
        "visit(1, 2, 3);\nvisit(1, 1, 1);\nvisit(2, 2, 2);",
        "int dx[4] = {0, 1, 0, -1};",
        "int dx[] = {0, 1}, dy[] = {1, 0};",
        "visit(1, 2);\nvisit(2, 2);",
    ] {
        assert_eq!(found(code).map_err(|error| error.cause), Err(Cause::NoBoard), "{code}");
        for (board, expected) in [
            ("int a[3][3] = {{1, 2, 0}, {-1, 3, 3}, {2, 2, 1}};", "12*/#33/221"),
            ("1 2\n2 2", "12/22"),
        ] {
            for text in [format!("{code}\n{board}"), format!("{board}\n{code}")] {
                assert_eq!(found(&text), Ok(vec![expected.into()]), "{text}");
            }
        }
    }
}

#[test]
fn a_size_or_an_index_beside_the_rows_does_not_hide_them() {
    for text in [
        "grid := [3][3]int{{1, 2, 0}, {-1, 3, 3}, {2, 2, 1}}",
        "var grid = new int[3, 3] {{1, 2, 0}, {-1, 3, 3}, {2, 2, 1}};",
        "fill(g[0], {1, 2, 0});\nfill(g[1], {-1, 3, 3});\nfill(g[2], {2, 2, 1});",
        "g[0] = [1, 2, 0]\ng[1] = [-1, 3, 3]\ng[2] = [2, 2, 1]",
    ] {
        assert_eq!(found(text), Ok(vec!["12*/#33/221".into()]), "{text}");
    }
}

/// Ways to keep a 2×2 board in a program. `A` to `D` stand for its cells.
const TWO_BY_TWO: &[&str] = &[
    r#"text = "2 3\nA B\nC D\n""#,
    r#"text = '2 3\r\nA\tB\r\nC\tD'"#,
    r#"expect("2 3\nA B\nC D\n", "16\n")"#,
    r#"    ("2 3\nA B\nC D", 4),"#,
    r#"{"input": "2 3\nA B\nC D\n", "output": "16"}"#,
    r#""run(\"2 3\\nA B\\nC D\\n\")\n","#,
    r#"printf '2 3\nA B\nC D\n' | ./a.out"#,
    r#"String text = "2 3\n" + "A B\n" + "C D\n";"#,
    "check(\"2 3\\n\" +\n  \"A B\\n\" +\n  \"C D\\n\", 16);",
    "text = \"2 3\\n\"\ntext += \"A B\\n\"\ntext += \"C D\\n\"",
    "check(\"\"\"2 3\nA B\nC D\"\"\", 16)",
    "lines = ['2 3', 'A B', 'C D']",
    "run(['2 3', 'A B', 'C D'])",
    "grid = [[A, B], [C, D]]",
    "    [[A, B], [C, D]],",
    "grid = [\n    [A, B],\n    [C, D],\n]",
    "int grid[2][2] = {{A, B}, {C, D}};",
    "score(new int[][]{{A,B},{C,D}}); // 16",
    "var grid = new int[2, 2] { { A, B }, { C, D } };",
    "val grid = arrayOf(intArrayOf(A, B), intArrayOf(C, D))",
    "assert_eq!(solve(vec![vec![A, B], vec![C, D]]), 16);",
    "assert solve(np.array([[A, B], [C, D]])) == 16",
];

#[test]
fn every_2x2_board_is_read_in_source_code() {
    let cells = [("-1", '#'), ("0", '*'), ("1", '1'), ("2", '2'), ("3", '3')];
    let case = |form: &str, number: usize| {
        let [a, b, c, d] = [1, 5, 25, 125].map(|place| cells[number / place % 5]);
        // The types of Java and Kotlin have capitals too.
        let text = form.replace("Array", "array").replace('A', a.0).replace('B', b.0);
        let board = format!("{}{}/{}{}", a.1, b.1, c.1, d.1);
        (text.replace('C', c.0).replace('D', d.0), board)
    };
    let mut misread = Vec::new();
    for form in TWO_BY_TWO {
        for number in 0..625 {
            let [(one, first), (two, second)] = [number, number * 7 + 3].map(|n| case(form, n));
            let both = format!("import os\n{one}\n{two}\nmain()");
            if found(&one) != Ok(vec![first.clone()]) || found(&both) != Ok(vec![first, second]) {
                misread.push(both);
                break;
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn a_last_row_that_could_be_a_header_completes_a_2x2_board() {
    assert_eq!(found("Try this:\n1 2\n3 3\nThanks"), Ok(vec!["12/33".into()]));
    let lists = "a = [\n[1, 2],\n[3, 3]\n]\nb = [\n[1, 1, 1],\n[2, 2, 2],\n[3, 3, 3]\n]";
    assert_eq!(found(lists), Ok(vec!["12/33".into(), "111/222/333".into()]));
}

#[test]
fn directions_are_no_2x2_board() {
    for directions in [
        "dirs = [[0, 1], [1, 0]]",
        "int d[2][2] = {{0, 1}, {1, 0}};",
        "DELTAS = [\n  [0, 1],\n  [1, 0],\n]",
        "for dr, dc in [[0, 1], [1, 0]]:",
        "a, b = [0, 1], [1, 0]",
        "dx = [1, -1]\ndy = [1, 1]",
        "near = [[0, 1], [1, 0], [0, -1], [-1, 0]]",
        "queue.push({0, 0});\nqueue.push({1, 1});",
    ] {
        let text = format!("{directions}\ngrid = [[1, 0], [0, 1]]");
        assert_eq!(found(&text), Ok(vec!["1*/*1".into()]), "{text}");
    }
}

#[test]
fn a_board_of_tuples_is_a_board() {
    let turned = "[(1, 2, 0), (-1, 3, 3), (2, 2, 1)]";
    assert_eq!(found(turned).unwrap(), ["12*/#33/221"]);
    assert_eq!(found(&format!("1 1 1\n2 2 2\n3 3 3\n{turned}")).unwrap().len(), 2);
    assert_eq!(found("intArrayOf(1, 1),\nintArrayOf(2, 0),").unwrap(), ["11/2*"]);
}

#[test]
fn a_list_that_is_left_out_is_mentioned() {
    let contents = read(b"1 1 1\n2 2 2\n3 3 3\n\n[[1, 1], [0, 3]]").unwrap();
    assert_eq!(contents.entries.len(), 1);
    assert_eq!(contents.warnings, [Warning::ListLeftOut { line: 5 }]);
}

#[test]
fn empty_cells_may_be_any_one_negative_number_or_a_hash_beside_minus_one() {
    for empty in ["-3", "-9", "-99999", "#", "'#'"] {
        for form in [" ", "\t", ",", ", "] {
            let text = "E E 0\nE -1 E\n2 E 1".replace(' ', form).replace('E', empty);
            for text in
                [format!("3 3\n{text}"), format!("[[{}]]", text.replace('\n', "],\n[")), text]
            {
                // In brackets, a bare `#` among spaces starts a comment.
                if !(empty == "#" && text.starts_with('[') && !form.contains(',')) {
                    assert_eq!(found(&text), Ok(vec!["..*/.#./2.1".into()]), "{text}");
                }
            }
        }
    }
    assert_eq!(found("# 1 0\n2 # 1\n2 2 1").unwrap(), ["#1*/2#1/221"]);
}

#[test]
fn a_second_negative_number_is_an_unknown_cell() {
    let error = found("-3 1 1\n-9 -9 1\n-9 2 2").unwrap_err();
    assert_eq!((error.line, error.cause), (Some(1), Cause::UnknownCell("-3".into())));
}

#[test]
fn a_text_of_too_many_boards_is_refused() {
    let error = read("1 1\n1\n".repeat(MAX_BOARDS + 2).as_bytes()).unwrap_err();
    assert_eq!((error.line, error.cause), (Some(2 * MAX_BOARDS + 1), Cause::TooManyBoards));
}
