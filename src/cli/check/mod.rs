//! `check`: tests a person's own solution of the problem.

mod terminal;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::console::{Console, Stop, progress_bar};
use crate::check::{
    self, CheckError, CheckReport, Mistake, OtherFailure, Program, Progress, Verdict, wording,
};
use crate::format::to_judge;
use crate::language::{Language, use_korean};
use crate::solver::Cancel;

const BAR_LENGTH: f32 = 1000.0;

#[derive(Args)]
#[command(
    override_usage = "shark-school-cli check [OPTIONS] <FILE>\n       shark-school-cli check [OPTIONS] -- <COMMAND>...",
    after_help = "The program runs with your own rights, so check only what you would run yourself."
)]
pub(super) struct Check {
    /// A source file in Python, C, C++, Java, JavaScript or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Processor time for each run [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = super::arguments::seconds)]
    time: Option<Duration>,
    /// The language of the report
    #[arg(long, value_enum, default_value_t = Language::System)]
    language: Language,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Skip the extra boards, so that this project's own tests are quick and do not depend on the clock
    #[arg(long, hide = true)]
    no_extra_boards: bool,
}

#[derive(Serialize)]
struct JsonReport<'a> {
    verdict: Verdict,
    board: Option<String>,
    expected: Option<u32>,
    got: Option<&'a str>,
    mistakes: Vec<&'static str>,
    round: Option<usize>,
    input: Option<String>,
    error_output: Option<&'a str>,
    boards: usize,
    others: Vec<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    verdict: Verdict,
    board: String,
    error_output: &'a str,
}

impl<'a> From<&'a OtherFailure> for JsonFailure<'a> {
    fn from(OtherFailure { verdict, board, error_output }: &'a OtherFailure) -> Self {
        Self { verdict: *verdict, board: board.to_string(), error_output }
    }
}

pub(super) fn run(options: &Check, console: &mut Console) -> Result<(), Stop> {
    let program = match (&options.file, options.command.split_first()) {
        (Some(file), _) => Program::Source(file.clone()),
        (None, Some((program, arguments))) => Program::Command(program.clone(), arguments.into()),
        (None, None) => {
            return Err(Stop::Usage("name a source file, or a command after --".into()));
        }
    };
    use_korean(options.language.is_korean(sys_locale::get_locale().as_deref()));
    let cancel = Cancel::default();
    cancel_on_signals(&cancel)
        .map_err(|error| Stop::Failed(format!("cannot watch for Ctrl+C: {error}")))?;
    let bar = progress_bar(BAR_LENGTH as u64, "{elapsed}, {msg}");
    let limit = options.time.unwrap_or(check::DEFAULT_TIME_LIMIT);
    let tries_extra_boards = !options.no_extra_boards;
    let result =
        check::check_boards(&program, limit, tries_extra_boards, &cancel, |progress: Progress| {
            bar.set_position((progress.share * BAR_LENGTH) as u64);
            bar.set_message(wording::progress(progress));
        });
    bar.finish_and_clear();
    let report = result.map_err(|error| {
        if let CheckError::Build(words) = &error {
            // With no standard error, the exit code still tells.
            let _ = terminal::quote(&mut io::stderr(), "", words.lines());
        }
        Stop::Failed(error.to_string())
    })?;

    if options.json {
        console.json(&json_report(&report))?;
    } else {
        terminal::write_report(&mut console.out, &report)?;
    }
    for &note in &report.notes {
        console.warn(wording::note(note));
    }
    console.out.flush()?;
    if report.failure.is_some() { Err(Stop::Rejected) } else { Ok(()) }
}

fn json_report(report: &CheckReport) -> JsonReport<'_> {
    let failure = report.failure.as_ref();
    let explanation = failure.and_then(|failure| failure.explanation.as_ref());
    JsonReport {
        verdict: report.verdict(),
        board: failure.map(|failure| failure.board.to_string()),
        expected: failure.map(|failure| failure.expected),
        got: failure.and_then(|failure| failure.outcome.answer()),
        mistakes: explanation
            .iter()
            .flat_map(|found| found.mistakes())
            .map(Mistake::name)
            .collect(),
        round: explanation.map(|found| found.first_difference.round + 1),
        input: failure.map(|failure| to_judge(&failure.board)),
        error_output: failure.map(|failure| &*failure.error_output),
        boards: report.boards,
        others: failure.iter().flat_map(|failure| &failure.others).map(JsonFailure::from).collect(),
    }
}

/// The program's processes are in groups of their own, so no signal reaches them by itself.
#[cfg(unix)]
fn cancel_on_signals(cancel: &Cancel) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let cancel = cancel.clone();
    std::thread::Builder::new().spawn(move || {
        for _ in signals.forever() {
            cancel.cancel();
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
fn cancel_on_signals(cancel: &Cancel) -> io::Result<()> {
    let cancel = cancel.clone();
    ctrlc::set_handler(move || cancel.cancel()).map_err(io::Error::other)
}
