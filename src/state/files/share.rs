//! Checking a puzzle or a pack that is about to be shared.

use super::export::ShownPuzzle;
use super::questions::Reply;
use crate::puzzle::{Puzzle, Solution};
use crate::state::command::Export;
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

pub struct Audit {
    pub snapshot: ShownPuzzle,
    /// The export that waits for this check.
    pub export: Export,
    pub done: usize,
    pub findings: Option<Vec<PuzzleFlaw>>,
    job: Job<AuditStep>,
}

impl Audit {
    pub fn start(snapshot: ShownPuzzle, export: Export, context: &mut Context) -> Self {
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
        Self { snapshot, export, done: 0, findings: None, job }
    }

    /// If the audit finds nothing wrong, this gives the reply to go ahead, so nobody is asked.
    pub fn poll(&mut self, profile: &mut Profile) -> Option<Reply> {
        for report in self.job.poll() {
            match report {
                AuditStep::Examined(key, line) => {
                    self.done += 1;
                    profile.learn(key, line);
                }
                AuditStep::Done(findings) => self.findings = Some(findings),
            }
        }
        self.findings.as_ref().is_some_and(Vec::is_empty).then_some(Reply::GoAhead)
    }
}
