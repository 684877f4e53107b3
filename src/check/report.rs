//! What a check tells, while it runs and at its end.

use std::io;
use std::path::PathBuf;

use super::{
    Clue, Comparison, Game, Mistake, Moment, Outcome, SourceLanguage, Verdict, compare_prints,
};
use crate::rules::Board;

/// What a check is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Finding the tools, and compiling.
    Building,
    /// Running the suite of boards, and extra ones while there is time.
    Trying,
    /// Testing explanations of the wrong answers.
    Diagnosing,
    /// Making the failing board smaller.
    Shrinking,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// What it does now.
    pub stage: Stage,
    /// The boards tried so far.
    pub runs: usize,
    /// An estimate of the work done, from 0 to 1.
    pub share: f32,
}

/// The result of a check.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckReport {
    /// How many different boards the program was run on.
    pub boards: usize,
    /// What a judge would reject, whatever the answers.
    pub notes: Vec<Note>,
    /// `None` for a pass.
    pub failure: Option<Failure>,
}

impl CheckReport {
    /// The result in a word.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Pass, Failure::verdict)
    }
}

/// A habit that the check puts up with, and a judge does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The program prints more than its answer.
    ExtraOutput,
    /// It needs a file such as `input.txt`.
    ReadsFile,
    /// It writes its answer to `output.txt`.
    WritesFile,
}

/// The smallest board found on which the program fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// A valid input of the problem.
    pub board: Board,
    /// The right answer.
    pub expected: u32,
    /// What the program did.
    pub outcome: Outcome,
    /// The start of its standard output.
    pub output: String,
    /// The end of its error output.
    pub error_output: String,
    /// Wrong rules that give every one of its answers, if any do.
    pub explanation: Option<Explanation>,
    /// What else is known.
    pub clues: Vec<Clue>,
    /// The smallest board seen for each other way in which it fails.
    pub others: Vec<OtherFailure>,
}

/// A failure of another kind than the one that is explained.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherFailure {
    /// Its kind.
    pub verdict: Verdict,
    /// A valid input of the problem.
    pub board: Board,
    /// The end of the program's error output there.
    pub error_output: String,
}

impl Failure {
    /// The kind of failure.
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.expected)
    }

    /// How its prints of the board compare, in whichever output has any.
    pub fn prints(&self) -> Option<Comparison> {
        let outputs = [&*self.output, &*self.error_output];
        outputs.into_iter().find_map(|text| compare_prints(&self.board, text))
    }

    /// Whether the rules seem to be wrong, in a way that no named mistake explains.
    pub fn is_unexplained(&self) -> bool {
        self.outcome.score().is_some()
            && self.explanation.is_none()
            && !self.clues.iter().any(|clue| clue.is_cause())
    }
}

/// One or two mistakes, and the game that they play on the failing board.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// Those that change the answer on the failing board.
    pub shown: Vec<Mistake>,
    /// Those that only other boards bring out.
    pub elsewhere: Vec<Mistake>,
    /// The game that ends in the program's answer.
    pub game: Game,
    /// Where it leaves the right game.
    pub first_difference: Moment,
}

impl Explanation {
    /// Every mistake, those of the failing board first.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.shown.iter().chain(&self.elsewhere).copied()
    }
}

/// Why a program could not be checked. Its messages are in [`wording`](super::wording).
#[derive(Debug)]
#[allow(missing_docs, reason = "the names say what went wrong")]
pub enum CheckError {
    Unreadable {
        path: PathBuf,
        error: io::Error,
    },
    UnknownLanguage(PathBuf),
    MissingTool(SourceLanguage),
    /// Holds the name of the module that only PyPy has.
    NeedsPyPy(String),
    MissingModule(String),
    /// Holds what the compiler printed.
    Build(String),
    NoMainClass,
    Start {
        program: String,
        error: io::Error,
    },
    Scratch(io::Error),
    Cancelled,
}

impl std::error::Error for CheckError {}

impl From<io::Error> for CheckError {
    fn from(error: io::Error) -> Self {
        Self::Scratch(error)
    }
}
