//! The Share dialog.

use egui::{Align2, Sense, Ui, vec2};

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{clipped, describe, meter, paint_background, paint_line};
use crate::app::widgets::layout::{caption, colored_note, note, question};
use crate::app::widgets::list::{self, Row};
use crate::app::widgets::theme::{self, RADIUS, WIDE_QUESTION_WIDTH, font_size, metrics, palette};
use crate::language::{one_line, tr};
use crate::state::command::{Command, Picture, Sharing};
use crate::state::files::questions::Reply;
use crate::state::files::share::{Share, Way};
use crate::state::messages;
use crate::study::{Flaw, PuzzleFlaw};

/// Each way, with the keys of its name and of whom it suits.
const WAYS: [(Way, &str, &str); 6] = [
    (Way::Message(Sharing::Puzzle), "way-code", "way-code-about"),
    (Way::Message(Sharing::Challenge), "way-challenge", "way-challenge-about"),
    (Way::WebPage, "way-page", "way-page-about"),
    (Way::File, "way-file", "way-file-about"),
    (Way::Picture(Picture::Png), "way-png", "way-png-about"),
    (Way::Picture(Picture::Gif), "way-gif", "way-gif-about"),
];

pub fn show(ctx: &egui::Context, share: &Share, commands: &Commands) -> Option<Reply> {
    let mut replies = vec![(tr!("close"), &Reply::Cancel)];
    if share.findings.iter().flatten().any(|finding| is_about_goals(finding.flaw)) {
        replies.insert(0, (tr!("command-set-all-goals"), &Reply::SetGoals));
    }
    let mut chosen = None;
    let reply = question(ctx, &tr!("share"), WIDE_QUESTION_WIDTH, &replies, |ui| {
        for (way, name, about) in WAYS {
            let is_open = match way {
                Way::Message(what) => commands.status(Command::Share(what)).enabled,
                Way::WebPage | Way::File | Way::Picture(_) => true,
            };
            let about = tr!(if is_open { about } else { "way-challenge-closed" });
            if ui.add_enabled_ui(is_open, |ui| way_row(ui, &tr!(name), &about)).inner {
                chosen = Some(Reply::Share(way));
            }
        }
        if share.snapshot.draft.is_pack() {
            note(ui, &tr!("share-of-pack"));
        }
        if share.snapshot.is_document {
            chosen = show_check(ui, share).or(chosen.take());
        }
    });
    chosen.or(reply.cloned())
}

/// Returns whether it was clicked.
fn way_row(ui: &mut Ui, name: &str, about: &str) -> bool {
    let (palette, height) = (palette(ui), metrics(ui).control_height + 10.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    describe(&response, &format!("{name} {about}"), None);
    paint_background(ui, &response, RADIUS, palette.control);
    let (left, right) = rect.shrink2(vec2(12.0, 0.0)).split_left_right_at_fraction(0.32);
    paint_line(ui, left, Align2::LEFT_CENTER, name, theme::bold(font_size::BODY), palette.text);
    let words =
        clipped(ui, about, theme::regular(font_size::DETAIL), palette.muted, right.width(), 2);
    let place = Align2::LEFT_CENTER.align_size_within_rect(words.size(), right);
    ui.painter().galley(place.min, words, palette.muted);
    response.clicked()
}

/// Lists the flaws. A click on one turns to its puzzle.
fn show_check(ui: &mut Ui, share: &Share) -> Option<Reply> {
    let puzzles = share.snapshot.draft.puzzles();
    caption(ui, &tr!("audit-title"));
    let Some(findings) = &share.findings else {
        note(ui, &tr!("audit-running"));
        meter(ui, share.done as f32 / puzzles.len() as f32, palette(ui).accent);
        return None;
    };
    if findings.is_empty() {
        colored_note(ui, &tr!("audit-clean"), palette(ui).accent);
    }
    let mut chosen = None;
    for &PuzzleFlaw { index, flaw } in findings {
        let row = || {
            let number = tr!("puzzle-number", number = index + 1);
            let name = format!("{number} {}", one_line(&puzzles[index].title));
            Row { block: None, text: name.trim_end().into(), value: text(flaw), selected: false }
        };
        if list::row(ui, row).clicked() {
            chosen = Some(Reply::Puzzle(index));
        }
    }
    chosen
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
