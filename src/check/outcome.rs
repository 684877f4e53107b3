//! What one run came to, and how an answer is read from its output.

use std::process::ExitStatus;
use std::time::Duration;

/// A run or a whole check, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The right answer.
    Pass,
    /// Another answer, or none.
    Wrong,
    /// An abnormal end.
    Crash,
    /// No end.
    Timeout,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With this answer.
    Answered(String),
    /// Normally, with nothing printed.
    Silent,
    /// Abnormally.
    Crashed(Crash),
    /// It had to be stopped.
    Overran(Overrun),
}

/// An abnormal end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// An exit code other than 0.
    Code(i32),
    /// A segmentation fault, or its like on Windows.
    BadAccess,
    /// Any other signal.
    Signal(i32),
    /// It was stopped for the memory that it took.
    Memory,
}

/// Why a run had to be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    /// It computed for this long.
    Busy(Duration),
    /// It waited for this long, and did nothing.
    Idle(Duration),
    /// It printed past the cap.
    Output,
}

impl Outcome {
    /// The answer, if there was one.
    pub fn answer(&self) -> Option<&str> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    /// The answer, if it is written as a judge wants it.
    pub(super) fn score(&self) -> Option<u32> {
        let answer = self.answer()?;
        answer.parse().ok().filter(|score: &u32| score.to_string() == answer)
    }

    pub(super) fn verdict(&self, expected: u32) -> Verdict {
        match self {
            Self::Answered(_) if self.score() == Some(expected) => Verdict::Pass,
            Self::Answered(_) | Self::Silent => Verdict::Wrong,
            Self::Crashed(_) => Verdict::Crash,
            Self::Overran(_) => Verdict::Timeout,
        }
    }

    /// The answer is the last line. If that ends in a number, as `answer: 77` does, it is the number.
    pub(super) fn of_output(output: &str) -> Self {
        const LONGEST: usize = 80;
        let Some(line) = output.lines().map(str::trim).rfind(|line| !line.is_empty()) else {
            return Self::Silent;
        };
        let ends_label = |c: char| c.is_whitespace() || matches!(c, ':' | '=' | '\u{feff}');
        let number = line.rsplit(ends_label).next().filter(|word| word.parse::<f64>().is_ok());
        Self::Answered(number.unwrap_or(line).chars().take(LONGEST).collect())
    }
}

impl Crash {
    pub(super) fn of(status: ExitStatus) -> Self {
        #[cfg(unix)]
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(signal_hook::consts::SIGSEGV | signal_hook::consts::SIGBUS) => {
                return Self::BadAccess;
            }
            Some(signal) => return Self::Signal(signal),
            None => {}
        }
        const ACCESS_VIOLATION: u32 = 0xC000_0005;
        const STACK_OVERFLOW: u32 = 0xC000_00FD;
        let code = status.code().unwrap_or(-1);
        match code.cast_unsigned() {
            ACCESS_VIOLATION | STACK_OVERFLOW => Self::BadAccess,
            _ => Self::Code(code),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_end_of_the_last_line() {
        for output in ["77", "77\r\n\r\n", "[1, 2]\n 77 \n", "answer: 77", "score=77", "#1 77"] {
            assert_eq!(Outcome::of_output(output).verdict(77), Verdict::Pass, "{output:?}");
        }
    }

    #[test]
    fn an_answer_in_another_form_is_wrong() {
        for output in ["77.0", "077", "+77", "-77", "177", "77\ndone", "[77]", ""] {
            assert_eq!(Outcome::of_output(output).verdict(77), Verdict::Wrong, "{output:?}");
        }
    }
}
