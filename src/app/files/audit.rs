//! The list of what is wrong in a puzzle or a pack that is about to be shared.

use super::export::Snapshot;
use super::questions::Reply;
use crate::app::job::{Job, Jobs};
use crate::app::language::{one_line, tr};
use crate::app::theme::palette;
use crate::app::widgets::controls::meter;
use crate::app::widgets::layout::{note, question};
use crate::app::widgets::list::{self, Row};
use crate::tasks::{Finding, Flaw, audit};

enum Report {
    Progress(usize),
    Done(Vec<Finding>),
}

pub struct Audit {
    pub snapshot: Snapshot,
    done: usize,
    findings: Option<Vec<Finding>>,
    job: Job<Report>,
}

fn is_about_goals(flaw: Flaw) -> bool {
    matches!(flaw, Flaw::MissingGoals | Flaw::StaleGoals | Flaw::ImpossibleGoals { .. })
}

fn text(flaw: Flaw) -> String {
    match flaw {
        Flaw::NoMove => tr!("flaw-no-move"),
        Flaw::Unsolvable => tr!("flaw-unsolvable"),
        Flaw::NoWinFound => tr!("flaw-no-win-found"),
        Flaw::MissingGoals => tr!("flaw-missing-goals"),
        Flaw::StaleGoals => tr!("flaw-stale-goals"),
        Flaw::ImpossibleGoals { best, proved: true } => tr!("flaw-impossible-goals", best = best),
        Flaw::ImpossibleGoals { best, proved: false } => tr!("flaw-unreached-goals", best = best),
        Flaw::Duplicate { of } => tr!("flaw-duplicate", number = of + 1),
    }
}

impl Audit {
    pub fn start(snapshot: Snapshot, jobs: &Jobs) -> Self {
        let draft = snapshot.draft.clone();
        let job = Job::start(jobs, move |job| {
            let progress = |done| job.send(Report::Progress(done));
            if let Some(mut findings) = audit(&draft.to_pack().puzzles, &job.cancel, progress) {
                // A board by itself needs no stars.
                findings.retain(|finding| draft.is_pack() || finding.flaw != Flaw::MissingGoals);
                job.send(Report::Done(findings));
            }
        });
        Self { snapshot, done: 0, findings: None, job }
    }

    /// With nothing wrong, it replies for the person.
    pub fn poll(&mut self) -> Option<Reply> {
        for report in self.job.poll() {
            match report {
                Report::Progress(done) => self.done = self.done.max(done),
                Report::Done(findings) => self.findings = Some(findings),
            }
        }
        self.findings.as_ref().is_some_and(Vec::is_empty).then_some(Reply::GoAhead)
    }

    pub fn show(&self, ctx: &egui::Context) -> Option<Reply> {
        let (puzzles, findings) = (self.snapshot.draft.puzzles(), self.findings.as_deref());
        let mut replies =
            vec![(tr!("export-anyway"), &Reply::GoAhead), (tr!("cancel"), &Reply::Cancel)];
        if self.snapshot.is_document
            && findings.into_iter().flatten().any(|finding| is_about_goals(finding.flaw))
        {
            replies.insert(0, (tr!("command-set-all-goals"), &Reply::SetGoals));
        }
        let mut chosen = None;
        let reply = question(ctx, &tr!("audit-title"), 560.0, &replies, |ui| {
            let Some(findings) = findings else {
                note(ui, &tr!("audit-running"));
                return meter(ui, self.done as f32 / puzzles.len() as f32, palette(ui).accent);
            };
            for &Finding { index, flaw } in findings {
                let row = || Row {
                    block: None,
                    text: format!(
                        "{} {}",
                        tr!("puzzle-number", number = index + 1),
                        one_line(&puzzles[index].title)
                    )
                    .trim_end()
                    .into(),
                    value: text(flaw),
                    selected: false,
                };
                if list::row(ui, row).clicked() && self.snapshot.is_document {
                    chosen = Some(Reply::Puzzle(index));
                }
            }
        });
        chosen.or(reply.cloned())
    }
}
