//! Puzzles as one word.

use std::fs;

use proptest::prelude::*;
use shark_school::format::{Cause, Kind, Warning, read, to_code};
use shark_school::puzzle::{Puzzle, Recipe};

use crate::support::{SAMPLE, board, data, output, puzzles, run, seeded};

fn found(text: &str) -> Result<Vec<Puzzle>, Cause> {
    read(text.as_bytes()).map(|contents| contents.into_pack().puzzles).map_err(|error| error.cause)
}

fn sample() -> (Puzzle, String) {
    let puzzle = Puzzle::new(board(SAMPLE));
    let code = to_code(&puzzle);
    (puzzle, code)
}

/// A code of these digits, with the right checksum.
fn sealed(digits: &str) -> String {
    let sum = crc32fast::hash(digits.as_bytes()) as usize;
    let digit =
        |place: usize| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[(sum >> (5 * place)) % 32]);
    format!("shark:{digits}{}", (0..7).map(digit).collect::<String>())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_puzzle_survives_its_code(puzzle in puzzles(1..=9).boxed().prop_union(puzzles(1..=32).boxed())) {
        let code = to_code(&puzzle);
        prop_assert!(code["shark:".len()..].chars().all(|c| c.is_ascii_alphanumeric()));
        prop_assert_eq!(found(&code), Ok(vec![puzzle]));
    }

    #[test]
    fn a_code_that_is_changed_or_cut_anywhere_is_refused(puzzle in puzzles(1..=4), other in "[0-9a-z]") {
        let code = to_code(&puzzle);
        for place in "shark:".len()..code.len() {
            let (head, tail) = (&code[..place], &code[place + 1..]);
            for damaged in [head.into(), format!("{head}{tail}"), format!("{head}{other}{tail}")] {
                prop_assert!(damaged == code || found(&damaged).is_err(), "{}", damaged);
            }
        }
    }

    #[test]
    fn any_digits_with_a_right_checksum_give_a_puzzle_or_an_error(digits in "z1[01][0-9]{2,4}[0-3tanckgmsxbpz]{0,20}") {
        if let Ok(puzzles) = found(&sealed(&digits)) {
            prop_assert_eq!(found(&to_code(&puzzles[0])), Ok(puzzles));
        }
    }
}

#[test]
fn released_codes_open_whole() {
    let [codes, pack] = ["codes.txt", "pack.ron"]
        .map(|name| found(&fs::read_to_string(data("version-2").join(name)).unwrap()).unwrap());
    assert_eq!(codes, pack);
}

#[test]
fn a_bare_8_by_8_fits_in_80_characters() {
    assert!(to_code(&Puzzle::new(Recipe::new(8).board(1))).len() <= 80);
}

#[test]
fn a_code_is_found_as_chats_and_phones_leave_it() {
    let (puzzle, code) = sample();
    for text in [
        format!("[9:41] got 244, beat me: `{code}`!"),
        format!("Shark: my best so far\n> ({code}).\n"),
        format!("이거 {code}를 풀어 봐"),
        format!("{{\"text\": \"{code}\\n\"}}"),
        code.to_uppercase(),
        code.replace("shark:", "Shark: "),
        format!("{}\u{200b}{}", &code[..20], &code[20..]),
    ] {
        assert_eq!(found(&text), Ok(vec![puzzle.clone()]), "{text}");
    }
}

#[test]
fn one_damaged_code_among_others_is_an_error_with_its_line() {
    let (_, code) = sample();
    let error = read(format!("{code}\n\n{}\n{code}", &code[..20]).as_bytes()).unwrap_err();
    assert_eq!((error.line, error.cause), (Some(3), Cause::DamagedCode));
}

#[test]
fn a_code_of_a_later_version_is_refused_as_newer() {
    assert_eq!(found(&sealed("z2anything")), Err(Cause::Newer));
}

#[test]
fn a_code_keeps_the_limits_of_a_file() {
    // A 1×1 board, and then a limit of no moves, or a title of 201 bytes.
    assert_eq!(found(&sealed("z1010m0")), Err(Cause::MoveLimit));
    let long = sealed(&format!("z1010tsc{}", "0".repeat(322)));
    assert_eq!(found(&long), Err(Cause::TooLong { field: "title", limit: 200 }));
}

#[test]
fn a_board_labeled_shark_is_still_a_board() {
    assert_eq!(read(b"shark: level2\n11/22").unwrap().kind, Kind::Boards);
}

#[test]
fn a_board_beside_a_code_is_mentioned() {
    let contents = read(format!("{}\n{SAMPLE}", sample().1).as_bytes()).unwrap();
    assert_eq!(contents.warnings, [Warning::BoardLeftOut { line: 2 }]);
}

#[test]
fn a_code_may_stand_for_a_file() {
    let code = output(&["convert", "--to", "code"], SAMPLE);
    assert_eq!(output(&["auto", code.trim()], ""), "77\n");
    let (status, _, errors) = run(&["auto", &code[..20]], "");
    assert_eq!(status, 1);
    assert!(errors.contains("damaged or cut short"), "{errors}");
}
