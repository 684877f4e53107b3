//! What a check found, in English or Korean. The window and the command line both use these
//! sentences, and only lay them out.

use std::fmt;

use super::{
    CheckError, Clue, Crash, Explanation, Game, Mismatch, Mistake, Moment, Note, Outcome, Overrun,
    Progress, Situation, Stage, Verdict,
};
use crate::language::tr;
use crate::rules::Phase;

/// What the check is doing now.
pub fn progress(Progress { stage, runs, .. }: Progress) -> String {
    match stage {
        Stage::Building => tr!("check-building"),
        Stage::Trying => tr!("check-trying", runs = runs),
        Stage::Diagnosing => tr!("check-diagnosing", runs = runs),
        Stage::Shrinking => tr!("check-shrinking", runs = runs),
    }
}

/// The verdict as a heading.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Pass => tr!("check-pass"),
        Verdict::Wrong => tr!("check-wrong"),
        Verdict::Crash => tr!("check-crash"),
        Verdict::Timeout => tr!("check-timeout"),
    }
}

/// What a pass means, after this many boards.
pub fn passed(boards: usize) -> String {
    tr!("check-passed", boards = boards)
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable { path, error } => {
                tr!("check-unreadable", file = path.to_string_lossy(), cause = error.to_string())
            }
            Self::UnknownLanguage(path) => {
                tr!("check-unknown-language", file = path.to_string_lossy())
            }
            Self::MissingTool(language) => tr!(
                "check-missing-tool",
                language = language.name(),
                tools = language.tools().join(", ")
            ),
            Self::NeedsPyPy(module) => tr!("check-needs-pypy", module = module.as_str()),
            Self::MissingModule(module) => tr!("check-missing-module", module = module.as_str()),
            Self::Build(_) => tr!("check-build-error"),
            Self::NoMainClass => tr!("check-no-main"),
            Self::Start { program, error } => {
                tr!("check-cannot-start", program = program.as_str(), cause = error.to_string())
            }
            Self::Scratch(error) => tr!("check-no-scratch", cause = error.to_string()),
            Self::Cancelled => tr!("check-interrupted"),
        })
    }
}

/// How a run ended.
pub fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Answered(answer) => tr!("check-answered", answer = answer.as_str()),
        Outcome::Silent => tr!("check-silent"),
        Outcome::Crashed(Crash::Code(code)) => tr!("check-exit-code", code = *code),
        Outcome::Crashed(Crash::Signal(signal)) => tr!("check-signal", signal = *signal),
        Outcome::Crashed(Crash::BadAccess) => tr!("check-bad-access"),
        Outcome::Crashed(Crash::Memory) => tr!("check-memory"),
        Outcome::Overran(Overrun::Busy(limit)) => tr!("check-busy", seconds = limit.as_secs_f64()),
        Outcome::Overran(Overrun::Idle(limit)) => tr!("check-idle", seconds = limit.as_secs_f64()),
        Outcome::Overran(Overrun::Output) => tr!("check-flood"),
    }
}

/// A warning about a habit that a judge rejects.
pub fn note(note: Note) -> String {
    match note {
        Note::ExtraOutput => tr!("check-extra-output"),
        Note::ReadsFile => tr!("check-reads-file"),
        Note::WritesFile => tr!("check-writes-file"),
    }
}

/// A clue to failures with this verdict, among this many boards.
pub fn clue(clue: Clue, verdict: Verdict, boards: usize) -> String {
    let fails = fails(verdict);
    match clue {
        Clue::EveryBoard => tr!("clue-every-board", boards = boards, fails = fails),
        Clue::SameAnswer => tr!("clue-same-answer"),
        Clue::WrongForm => tr!("clue-wrong-form"),
        Clue::Overflow => tr!("clue-overflow"),
        Clue::AnswerNotLast => tr!("clue-answer-not-last"),
        Clue::Unsteady => tr!("clue-unsteady"),
        Clue::FitsThisBoard(found) => {
            tr!("clue-fits-this-board", mistake = mistake(found), name = found.name())
        }
        Clue::Whenever(found) => {
            tr!("clue-whenever", boards = boards, fails = fails, situation = situation(found))
        }
        Clue::OnlyWhere(found) => {
            tr!("clue-only-where", boards = boards, fails = fails, situation = situation(found))
        }
        Clue::OnlyFromSide(side) => {
            tr!("clue-only-from-side", boards = boards, fails = fails, side = side)
        }
        Clue::TooLow => tr!("clue-too-low"),
        Clue::TooHigh => tr!("clue-too-high"),
    }
}

/// The verdict as a verb, such as "crashes".
pub fn fails(verdict: Verdict) -> String {
    match verdict {
        Verdict::Pass => tr!("check-passes"),
        Verdict::Wrong => tr!("check-answers-wrongly"),
        Verdict::Crash => tr!("check-crashes"),
        Verdict::Timeout => tr!("check-times-out"),
    }
}

fn situation(situation: Situation) -> String {
    match situation {
        Situation::NoColorLeft => tr!("situation-no-color-left"),
        Situation::NothingLeft => tr!("situation-nothing-left"),
        Situation::NoGroup => tr!("situation-no-group"),
        Situation::OneCell => tr!("situation-one-cell"),
        Situation::SizeTie => tr!("situation-size-tie"),
        Situation::FullTie => tr!("situation-full-tie"),
        Situation::SharedRainbow => tr!("situation-shared-rainbow"),
        Situation::LoneRainbows => tr!("situation-lone-rainbows"),
        Situation::Rainbow => tr!("situation-rainbow"),
        Situation::Black => tr!("situation-black"),
        Situation::FifthColor => tr!("situation-fifth-color"),
        Situation::SecondRound => tr!("situation-second-round"),
    }
}

/// The words that follow "it behaves as if".
pub fn mistake(mistake: Mistake) -> String {
    tr!(&format!("mistake-{}", mistake.name()))
}

/// The rule that the mistake breaks.
pub fn rule(mistake: Mistake) -> String {
    use Mistake::*;
    match mistake {
        RainbowsNotShared => tr!("rule-shared"),
        RainbowOnlyGroups | SingleBlocks | PairsIgnored | TwoColoredNeeded => tr!("rule-group"),
        RainbowAsReference | ReferenceIsLast | ReferenceColumnFirst | ReferenceMixesBlocks => {
            tr!("rule-reference")
        }
        TiesIgnoreRainbows | TiesFewestRainbows | RainbowsBeforeSize | TiesTakeFirst
        | TiesSmallestRow | TiesSmallestColumn | TiesColumnFirst => tr!("rule-ties"),
        GravityOneStep | GravityTopDown | TopRowStays | RainbowsStay | BlackFalls
        | FallsThroughBlack => tr!("rule-gravity"),
        Clockwise | Transposed | NoTurn | NoFirstGravity | NoSecondGravity => tr!("rule-round"),
        ScoreNotSquared => tr!("rule-score"),
    }
}

/// Where and how the mistaken game first differs from the right one.
pub fn first_difference(Explanation { game, first_difference: step, .. }: &Explanation) -> String {
    if step.phase.is_some() {
        return tr!("check-differ-in-phase", place = place(*step));
    }
    let [right, mistaken] =
        [&Game::right(&game.start), game].map(|game| match game.rounds.get(step.round) {
            Some(next) => {
                tr!("check-game-takes", blocks = next.removed.len(), points = next.points)
            }
            None => tr!("check-game-is-over"),
        });
    let round = step.round + 1;
    if right == mistaken {
        tr!("check-differ-in-group", round = round)
    } else {
        tr!("check-differ-in-move", round = round, right = right, mistaken = mistaken)
    }
}

/// That every print is right, and the furthest step that one of them shows.
pub fn prints_match(reached: Option<Moment>) -> String {
    tr!("check-prints-match", place = place(reached.unwrap_or(Moment::START)))
}

/// Which print is the first wrong one, and the step that it was most likely made at.
pub fn wrong_print(mismatch: &Mismatch) -> String {
    tr!("check-wrong-print", line = mismatch.line, place = place(mismatch.step))
}

fn place(Moment { round, phase }: Moment) -> String {
    let round = round + 1;
    match phase {
        None => tr!("check-at-start", round = round),
        Some(Phase::Removed) => tr!("check-after-removal", round = round),
        Some(Phase::FirstGravity) => tr!("check-after-first-fall", round = round),
        Some(Phase::Rotated) => tr!("check-after-turn", round = round),
        Some(Phase::SecondGravity) => tr!("check-after-second-fall", round = round),
    }
}
