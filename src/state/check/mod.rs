//! Check my solution: running a person's program, and what it showed.

pub mod findings;
pub mod prints;

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use self::findings::Inspection;
use self::prints::Prints;
use super::context::Context;
use super::effect::Effect;
use super::job::Job;
use crate::check::{
    self, CheckError, CheckReport, Failure, Moment, Note, Outcome, Program, Progress, Stage,
};

pub enum CheckAction {
    Open,
    Close,
    /// The person chose this program in the file dialog. Nothing else may send this, since it runs
    /// the program.
    Chosen(PathBuf),
    RunAgain,
    Stop,
    Show(View),
    GoTo(Moment),
    AskForPaste,
    Paste(String),
    UsePrintsOfRun,
}

/// What the middle of the page shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Games,
    Prints,
    Errors,
}

#[derive(Default)]
pub struct Check {
    is_open: bool,
    pub file: Option<PathBuf>,
    pub state: CheckStatus,
    pub view: View,
    pub prints: Option<Prints>,
    job: Job<CheckStatus>,
    /// Fields are dropped in order, so `job` is cancelled before this waits for it.
    running_checks: RunningChecks,
}

#[derive(Default)]
pub enum CheckStatus {
    #[default]
    Idle,
    Running(Progress),
    Stopped,
    Refused(CheckError),
    Passed {
        boards: usize,
        notes: Vec<Note>,
    },
    Failed(Box<Inspection>),
}

impl Check {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn run(&mut self, action: CheckAction, context: &mut Context) {
        match action {
            CheckAction::Open => self.is_open = true,
            CheckAction::Close => {
                // A program must not go on running once its page is closed.
                self.job.stop();
                self.is_open = false;
            }
            CheckAction::Chosen(path) => {
                self.file = Some(path);
                self.start(context);
            }
            CheckAction::RunAgain => self.start(context),
            CheckAction::Stop => self.job.stop(),
            CheckAction::Show(view) => self.view = view,
            CheckAction::GoTo(step) => {
                if let CheckStatus::Failed(findings) = &mut self.state {
                    findings.step = step;
                    self.view = View::Games;
                }
            }
            CheckAction::AskForPaste => context.effects.push(Effect::ReadClipboard),
            CheckAction::Paste(text) => {
                self.prints =
                    Some(Prints::pasted(&text, self.findings().map(|found| &found.failure.board)));
                self.view = View::Prints;
            }
            CheckAction::UsePrintsOfRun => {
                self.prints = self.findings().and_then(|found| found.prints.clone())
            }
        }
    }

    pub fn poll(&mut self) {
        if let Some(state) = self.job.poll().pop() {
            self.state = state;
            if let CheckStatus::Failed(findings) = &self.state {
                let Failure { outcome, error_output, .. } = &findings.failure;
                let has_trace =
                    matches!(outcome, Outcome::Crashed(_)) && !error_output.trim().is_empty();
                self.view = if has_trace { View::Errors } else { View::Games };
                self.prints = findings.prints.clone();
            }
        }
        if matches!(self.state, CheckStatus::Running(_)) && !self.job.is_running() {
            // The job has failed, and a notice says so.
            self.state = CheckStatus::Stopped;
        }
    }

    pub fn findings(&self) -> Option<&Inspection> {
        if let CheckStatus::Failed(findings) = &self.state { Some(findings) } else { None }
    }

    fn start(&mut self, context: &mut Context) {
        let Some(program) = self.file.clone().map(Program::Source) else { return };
        (self.is_open, self.view, self.prints) = (true, View::Games, None);
        self.state = CheckStatus::Running(Progress { stage: Stage::Building, runs: 0, share: 0.0 });
        let token = self.running_checks.token();
        self.job = Job::start(&mut context.effects, move |reporter| {
            let progress = |progress| reporter.send(CheckStatus::Running(progress));
            let result =
                check::check(&program, check::DEFAULT_TIME_LIMIT, &reporter.cancel, progress);
            drop(token);
            reporter.send(match result {
                Ok(CheckReport { boards, notes, failure: None }) => {
                    CheckStatus::Passed { boards, notes }
                }
                Ok(CheckReport { boards, notes, failure: Some(failure) }) => {
                    CheckStatus::Failed(Box::new(Inspection::new(failure, boards, notes)))
                }
                Err(CheckError::Cancelled) => CheckStatus::Stopped,
                Err(error) => CheckStatus::Refused(error),
            });
        });
    }
}

/// Dropping it waits until every check has ended its program's processes.
struct RunningChecks {
    token: Option<Sender<Infallible>>,
    all_gone: Receiver<Infallible>,
}

impl Default for RunningChecks {
    fn default() -> Self {
        let (token, all_gone) = channel();
        Self { token: Some(token), all_gone }
    }
}

impl RunningChecks {
    /// A check holds this for as long as it has processes.
    fn token(&self) -> Option<Sender<Infallible>> {
        self.token.clone()
    }
}

impl Drop for RunningChecks {
    fn drop(&mut self) {
        self.token = None;
        // The wait ends when the last token is dropped. The limit keeps a process that cannot be
        // killed from hanging Quit.
        let _ = self.all_gone.recv_timeout(Duration::from_secs(10));
    }
}
