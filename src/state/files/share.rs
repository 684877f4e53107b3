//! The Share dialog: the ways to pass a puzzle on, and the check of the designer's own work.

use super::export::ShownPuzzle;
use crate::puzzle::{Puzzle, Solution};
use crate::state::command::{Picture, Sharing};
use crate::state::context::Context;
use crate::state::job::Job;
use crate::state::profile::Profile;
use crate::store::progress::PuzzleKey;
use crate::study::{Flaw, PuzzleFlaw, audit};

enum AuditStep {
    /// One more puzzle is done, and this is its best line.
    Examined(PuzzleKey, Solution),
    Done(Vec<PuzzleFlaw>),
}

/// A way to share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Message(Sharing),
    WebPage,
    File,
    Picture(Picture),
}

pub struct Share {
    pub snapshot: ShownPuzzle,
    /// How many puzzles are checked, and the flaws once all are.
    pub done: usize,
    pub findings: Option<Vec<PuzzleFlaw>>,
    job: Job<AuditStep>,
}

impl Share {
    /// Only the document is checked, since nobody can mend the flaws of another puzzle.
    pub fn open(snapshot: ShownPuzzle, context: &mut Context) -> Self {
        if !snapshot.is_document {
            return Self { snapshot, done: 0, findings: None, job: Job::default() };
        }
        let draft = snapshot.draft.clone();
        let remembered: Vec<_> = (draft.puzzles().iter())
            .map(|puzzle| context.profile.remembered(PuzzleKey::of(puzzle), puzzle.aim))
            .collect();
        let job = Job::start(&mut context.effects, move |job| {
            let known = |index: usize| remembered[index].clone();
            let report =
                |puzzle: &Puzzle, line| job.send(AuditStep::Examined(PuzzleKey::of(puzzle), line));
            if let Some(mut findings) = audit(&draft.to_pack().puzzles, known, &job.cancel, report)
            {
                // A board by itself needs no stars.
                findings.retain(|finding| draft.is_pack() || finding.flaw != Flaw::MissingGoals);
                job.send(AuditStep::Done(findings));
            }
        });
        Self { snapshot, done: 0, findings: None, job }
    }

    pub fn poll(&mut self, profile: &mut Profile) {
        for report in self.job.poll() {
            match report {
                AuditStep::Examined(key, line) => {
                    self.done += 1;
                    profile.learn(key, line);
                }
                AuditStep::Done(findings) => self.findings = Some(findings),
            }
        }
    }
}
