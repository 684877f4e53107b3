//! The Review panel.

use egui::Ui;

use super::why;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, meter};
use crate::app::widgets::layout::{closable_caption, colored_note, note, section};
use crate::app::widgets::list::{self, Row};
use crate::app::widgets::theme::palette;
use crate::language::tr;
use crate::reasons::{Prospect, wording};
use crate::rules::{Cell, Round};
use crate::solver::Verdict;
use crate::state::command::{Command, PlayCommand};
use crate::state::messages;
use crate::state::play::commands::PlayAction;
use crate::state::play::replayed::ReplayedAttempt;
use crate::state::play::review::Review;

pub fn show(
    ui: &mut Ui,
    review: &Review,
    replayed: &ReplayedAttempt,
    hidden_turns: usize,
    commands: &mut Commands,
) {
    commands.bind(Command::Play(PlayCommand::Review), closable_caption(ui, &tr!("command-review")));
    let (at, rounds) = (replayed.game().played(), replayed.game().rounds());
    let Some(here) = review.prospects.get(at) else {
        note(ui, &tr!("reviewing"));
        return meter(ui, review.done as f32 / (review.moves.len() + 1) as f32, palette(ui).accent);
    };
    // The list below keeps its place, however much there is to say of a move.
    ui.scope(|ui| {
        ui.set_min_height(120.0);
        match rounds.get(at).filter(|_| at < review.moves.len()) {
            Some(round) => {
                let (size, blocks) = (round.group().size(), messages::color(round.group().color()));
                let key = if review.is_own { "review-own" } else { "review-other" };
                ui.label(tr!(key, number = at + 1, size = size, blocks = blocks));
                judge(ui, review, at, here, round, hidden_turns);
            }
            None if review.prospects.iter().any(|prospect| prospect.mistake) => {
                note(ui, &tr!("review-choose"));
            }
            None if review.had_no_win() => {
                note(ui, &tr!("review-no-win"));
            }
            None => {
                note(
                    ui,
                    &tr!(if review.prospects[0].verdict.is_proved() {
                        "review-perfect"
                    } else {
                        "review-nothing-better"
                    }),
                );
            }
        }
        if let Some(obstacle) = replayed.obstacle() {
            colored_note(ui, &wording::obstacle(obstacle), palette(ui).text);
        }
    });
    let reveal = Button::new(tr!("review-reveal")).width(ui.available_width());
    if ui.add_enabled(here.mistake && review.revealed_move(at).is_none(), reveal).clicked() {
        commands.ask(PlayAction::Reveal);
    }
    section(ui, &tr!(if review.is_own { "heading-moves" } else { "heading-other-moves" }));
    for (index, round) in rounds.iter().enumerate().take(review.moves.len()) {
        let row = || Row {
            block: Some(Cell::Color(round.group().color())),
            text: tr!("move-number", number = index + 1),
            value: cost(review, index),
            selected: index == at,
        };
        if list::row(ui, row).clicked() {
            commands.ask(PlayAction::Seek(index));
        }
    }
}

fn judge(
    ui: &mut Ui,
    review: &Review,
    at: usize,
    here: &Prospect,
    round: &Round,
    hidden_turns: usize,
) {
    let reach = match here.verdict {
        Verdict::Scored { proved } => {
            tr!(if proved { "reach-proved" } else { "reach-found" }, score = here.total)
        }
        Verdict::Won { .. } => tr!("reach-win"),
        Verdict::Missed { proved, .. } => {
            tr!(if proved { "plan-no-win" } else { "plan-none-found" })
        }
    };
    note(ui, &reach);
    if here.mistake {
        match &here.reason {
            Some(reason) => why::show(ui, "", reason, round.after(), hidden_turns + 1),
            None => {
                colored_note(ui, &tr!("reason-unknown"), palette(ui).text);
            }
        }
        let next = if review.revealed_move(at).is_some() {
            tr!("review-marked")
        } else {
            tr!("review-look")
        };
        colored_note(ui, &next, palette(ui).warning);
    }
}

fn cost(review: &Review, at: usize) -> String {
    let (before, after) = (&review.prospects[at], &review.prospects[at + 1]);
    // A loss is certain only between two proved results.
    let is_exact = before.verdict.is_proved() && after.verdict.is_proved();
    match before.verdict {
        _ if !before.mistake => String::new(),
        Verdict::Scored { .. } => {
            tr!(if is_exact { "loss-exact" } else { "loss-about" }, points = review.loss(at))
        }
        _ => tr!(if after.verdict.is_proved() { "loss-win" } else { "loss-win-maybe" }),
    }
}
