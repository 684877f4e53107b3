//! Input past the limits, and input that is no board at all.

use proptest::prelude::*;
use shark_school::format::{Cause, MAX_PUZZLE_BYTES, read};

use crate::support::{cli, seeded};

fn refusal(command: &mut assert_cmd::Command) -> String {
    let output = command.assert().code(1).stdout("").get_output().clone();
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_huge_file_is_refused_by_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(65 << 20).unwrap();
    assert!(refusal(cli().arg("auto").arg(file.path())).contains("64 MiB"));
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused() {
    assert!(refusal(cli().args(["auto", "/dev/zero"])).contains("64 MiB"));
}

#[test]
fn a_puzzle_file_has_a_lower_limit_and_may_not_nest_deeply() {
    let padded = format!("Puzzle(version: 1, rows: [\"1\"]){}", " ".repeat(MAX_PUZZLE_BYTES));
    assert_eq!(read(padded.as_bytes()).unwrap_err().cause, Cause::PuzzleTooLarge);
    let nested = format!("Puzzle(version: 1, rows: {}", "[".repeat(500_000));
    assert!(matches!(read(nested.as_bytes()).unwrap_err().cause, Cause::Syntax(_)));
    let commented = format!("Puzzle(version: 1, {}", "/*".repeat(300_000));
    assert!(matches!(read(commented.as_bytes()).unwrap_err().cause, Cause::Syntax(_)));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_boards_or_an_error(text in r##"([0-4]|-1|[0-4] |[0-4],|12|\n|\n|[ \t,;|#*./"'=:\[\]{}()X\\-]|상|<tr>|<td>|<th>|</table>|<|&minus;|//|\\n){0,60}"##) {
        match read(text.as_bytes()) {
            Ok(contents) => prop_assert!(!contents.entries.is_empty()),
            Err(error) => prop_assert!(error.line.is_none_or(|line| (1..=text.lines().count()).contains(&line))),
        }
    }
}
