//! `check`, on real programs. Tests that need more than Rust are ignored here, and run by `.ci/run`.

mod languages;
mod learners;
#[cfg(unix)]
mod limits;
mod programs;

use std::path::PathBuf;

use serde_json::{Value, json};
use shark_school::check::{Mistake, wording};
use tempfile::TempDir;

use self::programs::RUST;
use crate::support::cli;

/// A source file in a folder of its own, whose name has a space and Korean.
struct Source {
    folder: TempDir,
    path: PathBuf,
}

struct Checked {
    code: i32,
    out: String,
    err: String,
}

impl Source {
    fn new(name: &str, text: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        Self { folder, path }
    }

    /// Also asserts that nothing is written beside the source, and that no scratch folder is left.
    fn check(&self, flags: &[&str]) -> Checked {
        let count = |folder: &TempDir| std::fs::read_dir(folder).unwrap().count();
        let (before, scratch) = (count(&self.folder), TempDir::new().unwrap());
        let checked =
            run(check_command().env("TMPDIR", scratch.path()).args(flags).arg(&self.path));
        assert_eq!(count(&self.folder), before, "a file was written beside the source");
        assert_eq!(count(&scratch), 0, "a scratch folder was left");
        checked
    }
}

impl Checked {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    fn says(&self, text: &str) {
        let all = format!("{}{}", self.out, self.err);
        assert!(all.contains(text), "{text:?} is not in:\n{all}");
    }
}

fn run(command: &mut assert_cmd::Command) -> Checked {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Checked {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// `check`, in English whatever the system's language is, and without the boards that take seconds.
fn check_command() -> assert_cmd::Command {
    let mut command = cli();
    command.args(["check", "--language", "english", "--no-extra-boards"]);
    command
}

/// The program with one piece replaced.
fn edited(program: &str, from: &str, to: &str) -> String {
    assert_eq!(program.matches(from).count(), 1, "{from}");
    program.replace(from, to)
}

#[test]
fn a_right_command_passes_and_is_told_that_this_is_no_proof() {
    let program = PathBuf::from(env!("CARGO_BIN_EXE_shark-school-cli"));
    let relative = PathBuf::from(".").join(program.file_name().unwrap());
    let checked = run(check_command()
        .current_dir(program.parent().unwrap())
        .arg("--")
        .arg(relative)
        .arg("auto"));
    checked.says("boards tried. That is no proof");
    assert_eq!(checked.err, "");
    assert_eq!(checked.code, 0);
}

#[test]
fn a_wrong_program_gets_a_small_board_and_the_name_of_its_mistake() {
    let source =
        Source::new("상어 중학교.rs", edited(RUST, "old[c][n - 1 - r]", "old[n - 1 - c][r]"));
    let checked = source.check(&["--json"]);
    let report = checked.json();
    assert_eq!(checked.code, 3);
    assert_eq!(report["verdict"], "wrong");
    assert_eq!(report["mistakes"], json!(["clockwise"]));
    assert_eq!(report["round"], 1);
    assert!(report["board"].as_str().unwrap().split('/').count() <= 3);
    let right = run(cli().arg("auto").write_stdin(report["input"].as_str().unwrap()));
    assert_eq!(right.out.trim(), report["expected"].to_string());
    assert_ne!(right.out.trim(), report["got"]);
}

#[test]
fn the_report_words_the_mistake_and_finds_the_first_wrong_print() {
    let program = edited(RUST, "grid[r][c] >= 0", "grid[r][c] >= -1");
    let program = edited(&program, "// print", r#"for row in &grid { println!("{row:?}"); }"#);
    let checked = Source::new("a.rs", program).check(&[]);
    checked.says("black blocks fell (black-falls)");
    checked.says("The two games first differ in round 1");
    checked.says("Its print on line 1 is the first that is no phase of the right game");
    checked.says("prints more than its answer, which the judge would reject");
}

#[test]
fn the_report_is_in_the_chosen_language_and_the_json_is_the_same_in_both() {
    let source = Source::new("a.rs", edited(RUST, "old[c][n - 1 - r]", "old[n - 1 - c][r]"));
    let in_korean = |flags: &[&str]| {
        run(cli().args(["check", "--language", "korean"]).args(flags).arg(&source.path))
    };
    in_korean(&[]).says("보드가 시계 방향으로 돕니다 (clockwise)");
    assert_eq!(in_korean(&["--json"]).out, source.check(&["--json"]).out);
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_the_language_unless_the_option_does() {
    let in_korea = |mut command: assert_cmd::Command, arguments: &[&str]| {
        run(command.env_clear().env("LANG", "ko_KR.UTF-8").args(arguments))
    };
    in_korea(cli(), &["check", "absent.py"]).says("읽을 수 없습니다");
    in_korea(check_command(), &["absent.py"]).says("cannot be read");
}

#[test]
fn a_crash_comes_with_its_situation_and_its_error_output() {
    let program = edited(
        RUST,
        "groups.into_iter().max().unwrap_or_default()",
        r#"groups.into_iter().max().expect("\x1b[2Jno group")"#,
    );
    let checked = Source::new("a.rs", program).check(&[]);
    checked.says("Crash on this 1x1 board");
    checked.says("crashes exactly when no colored block is left");
    checked.says(r"\u{1b}[2Jno group");
    assert_eq!(checked.code, 3);
}

#[test]
fn a_crash_beside_wrong_answers_comes_with_its_error_output_too() {
    let program =
        edited(RUST, r#"println!("{score}")"#, r#"assert!(n < 3, "too large"); println!("7")"#);
    let source = Source::new("a.rs", program);
    let checked = source.check(&[]);
    checked.says("It also crashes on this 3x3 board");
    checked.says("too large");
    let other = &source.check(&["--json"]).json()["others"][0];
    assert_eq!(other["verdict"], "crash");
    assert!(other["error_output"].as_str().unwrap().contains("too large"));
}

#[test]
fn a_program_that_uses_files_passes_with_notes() {
    let program = edited(
        RUST,
        "std::io::read_to_string(std::io::stdin())",
        r#"std::fs::read_to_string("../res/21609.txt")"#,
    );
    let program = edited(
        &program,
        r#"println!("{score}")"#,
        r#"std::fs::write("output.txt", score.to_string()).unwrap()"#,
    );
    let checked = Source::new("a.rs", program).check(&["--json"]);
    assert_eq!(checked.json()["verdict"], "pass");
    checked.says("reads the board from a file");
    checked.says("writes to output.txt");
}

#[test]
fn every_spelling_of_dev_stdin_is_standard_input() {
    let reading = r#"["/dev/stdin", "./dev/stdin", "dev/stdin", "../../../dev/stdin"]
        .map(|path| std::fs::read_to_string(path).unwrap()).into_iter().min()"#;
    let program = edited(RUST, "std::io::read_to_string(std::io::stdin())", reading);
    let checked = Source::new("a.rs", program).check(&[]);
    assert_eq!((checked.code, &*checked.err), (0, ""), "{}", checked.out);
}

#[test]
fn a_large_local_array_fits_on_the_stack() {
    let array = "fn main() { let mut big = [0u8; 20 << 20]; std::hint::black_box(&mut big);";
    let checked = Source::new("a.rs", edited(RUST, "fn main() {", array)).check(&[]);
    assert_eq!(checked.code, 0, "{}", checked.out);
}

#[test]
fn a_build_error_has_the_words_of_the_compiler() {
    let checked = Source::new("a.rs", "fn main() { nothing(); }").check(&["--json"]);
    checked.says("cannot find function `nothing`");
    checked.says("error: The program does not build.");
    assert_eq!((checked.code, &*checked.out), (1, ""));
}

#[test]
fn a_missing_compiler_is_named() {
    let source = Source::new("a.cpp", "int main() {}");
    let checked = run(check_command().env("PATH", source.folder.path()).arg(&source.path));
    checked.says("C++ is not installed");
    checked.says("None of these could be run: g++, clang++, c++");
    assert_eq!(checked.code, 1);
}

#[test]
fn what_cannot_be_started_is_an_error() {
    let source = Source::new("a.kt", "");
    let cases = [
        (vec!["a.kt"], "use `shark-school-cli check -- COMMAND`"),
        (vec!["b.py"], "b.py cannot be read"),
        (vec!["--", "./nothing"], "./nothing cannot be started"),
    ];
    for (arguments, message) in cases {
        let checked = run(check_command().current_dir(&source.folder).args(arguments));
        checked.says(message);
        assert_eq!(checked.code, 1, "{message}");
    }
}

#[test]
fn a_check_takes_a_file_or_a_command_and_not_both() {
    assert_eq!(run(cli().arg("check")).code, 2);
    assert_eq!(run(cli().args(["check", "a.py", "--", "b"])).code, 2);
}

#[test]
fn the_manual_lists_every_mistake() {
    let manual = include_str!("../../../docs/checking.md");
    for mistake in Mistake::all() {
        let row = format!("| `{}` | {} |", mistake.name(), wording::mistake(mistake));
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn the_example_of_the_problem_in_both_manuals_scores_77() {
    for manual in
        [include_str!("../../../docs/checking.md"), include_str!("../../../docs/checking.ko.md")]
    {
        let input = manual.split("```text").nth(1).unwrap().split("```").next().unwrap();
        assert_eq!(run(cli().arg("auto").write_stdin(input)).out.trim(), "77");
    }
}
