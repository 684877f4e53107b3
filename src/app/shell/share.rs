//! The list of what is wrong in a puzzle or a pack that is about to be shared.

use crate::app::widgets::controls::meter;
use crate::app::widgets::layout::{note, question};
use crate::app::widgets::list::{self, Row};
use crate::app::widgets::theme::{WIDE_QUESTION_WIDTH, palette};
use crate::language::{one_line, tr};
use crate::state::files::audit::Audit;
use crate::state::files::questions::Reply;
use crate::state::messages;
use crate::study::{Flaw, PuzzleFlaw};

pub fn show(ctx: &egui::Context, audit: &Audit) -> Option<Reply> {
    let puzzles = audit.snapshot.draft.puzzles();
    let findings = audit.findings.as_deref();
    let mut replies =
        vec![(tr!("export-anyway"), &Reply::GoAhead), (tr!("cancel"), &Reply::Cancel)];
    if audit.snapshot.is_document
        && findings.into_iter().flatten().any(|finding| is_about_goals(finding.flaw))
    {
        replies.insert(0, (tr!("command-set-all-goals"), &Reply::SetGoals));
    }
    let mut chosen = None;
    let reply = question(ctx, &tr!("audit-title"), WIDE_QUESTION_WIDTH, &replies, |ui| {
        let Some(findings) = findings else {
            note(ui, &tr!("audit-running"));
            return meter(ui, audit.done as f32 / puzzles.len() as f32, palette(ui).accent);
        };
        for &PuzzleFlaw { index, flaw } in findings {
            let row = || {
                let number = tr!("puzzle-number", number = index + 1);
                let name = format!("{number} {}", one_line(&puzzles[index].title));
                Row {
                    block: None,
                    text: name.trim_end().into(),
                    value: text(flaw),
                    selected: false,
                }
            };
            if list::row(ui, row).clicked() && audit.snapshot.is_document {
                chosen = Some(Reply::Puzzle(index));
            }
        }
    });
    chosen.or(reply.cloned())
}

fn is_about_goals(flaw: Flaw) -> bool {
    matches!(flaw, Flaw::MissingGoals | Flaw::StaleGoals | Flaw::ImpossibleGoals { .. })
}

fn text(flaw: Flaw) -> String {
    match flaw {
        Flaw::NoMove => tr!("flaw-no-move"),
        Flaw::Unsolvable => tr!("flaw-unsolvable"),
        Flaw::NoWinFound => tr!("flaw-no-win-found"),
        Flaw::SeveralSolutions { count, is_exact } => {
            tr!("flaw-several-solutions", shown = messages::count(count, is_exact))
        }
        Flaw::Guesswork => tr!("flaw-guesswork"),
        Flaw::MissingGoals => tr!("flaw-missing-goals"),
        Flaw::StaleGoals => tr!("flaw-stale-goals"),
        Flaw::ImpossibleGoals { best, proved: true } => tr!("flaw-impossible-goals", best = best),
        Flaw::ImpossibleGoals { best, proved: false } => tr!("flaw-unreached-goals", best = best),
        Flaw::Duplicate { of } => tr!("flaw-duplicate", number = of + 1),
    }
}
