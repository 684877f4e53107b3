//! The right game and the mistaken one, side by side at one step.

use egui::{Key, Ui};

use super::boards::{self, Marks, TitledBoard};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::{colored_note, note};
use crate::app::widgets::theme::palette;
use crate::check::{Game, Moment, differences};
use crate::language::tr;
use crate::state::check::CheckAction;
use crate::state::check::findings::{Inspection, step_label};

pub fn show(ui: &mut Ui, findings: &Inspection, commands: &mut Commands) {
    let games = [
        (tr!("check-right-game"), Some(&findings.right)),
        (tr!("check-mistaken-game"), findings.mistaken()),
    ];
    let sides = games.into_iter().filter_map(|(title, game)| Some(side(findings, title, game?)));
    boards::show(ui, &sides.collect::<Vec<_>>(), |ui| stepper(ui, findings, commands));
}

fn side<'a>(findings: &'a Inspection, title: String, game: &'a Game) -> TitledBoard<'a> {
    let Moment { round, phase } = findings.step;
    let done = round + usize::from(phase.is_some());
    let score: u32 = game.rounds.iter().take(done).map(|round| round.points).sum();
    let board = game.board(findings.step);
    let (detail, marks) = match (game.rounds.get(round), phase) {
        (None, _) => (tr!("check-game-over", score = score), Marks::Differing(Vec::new())),
        (Some(next), None) => (
            tr!("check-takes", blocks = next.removed.len(), points = next.points),
            Marks::Taken(&next.removed),
        ),
        (Some(_), Some(_)) => {
            let other = findings.mistaken().unwrap_or(&findings.right);
            let cells =
                differences(findings.right.board(findings.step), other.board(findings.step));
            (tr!("check-score", score = score), Marks::Differing(cells))
        }
    };
    TitledBoard { title, detail, board, marks }
}

fn stepper(ui: &mut Ui, findings: &Inspection, commands: &mut Commands) {
    let steps = findings.steps();
    let index = steps.partition_point(|&step| step < findings.step);
    let previous = steps[..index].last().copied();
    let next = steps.get(index + 1).copied();
    let first_difference =
        findings.failure.explanation.as_ref().map(|found| found.first_difference);
    ui.strong(if next.is_some() { step_label(findings.step) } else { tr!("check-the-end") });
    match first_difference {
        Some(step) if step == findings.step => {
            colored_note(ui, &tr!("check-part-here"), palette(ui).danger)
        }
        Some(step) if step > findings.step => note(ui, &tr!("check-alike-so-far")),
        Some(_) => note(ui, &tr!("check-parted")),
        None => note(ui, &tr!("check-follow-along")),
    };

    let mut moves = vec![
        (tr!("command-phase-back"), previous, Some(Key::ArrowLeft)),
        (tr!("command-phase-forward"), next, Some(Key::ArrowRight)),
    ];
    moves.extend(
        first_difference
            .map(|step| (tr!("check-to-parting"), (step != findings.step).then_some(step), None)),
    );
    let width = Button::share(ui, moves.len());
    let are_arrows_free =
        ui.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ui.ctx());
    ui.horizontal(|ui| {
        for (text, to, key) in moves {
            let clicked = ui.add_enabled(to.is_some(), Button::new(text).width(width)).clicked();
            let pressed =
                are_arrows_free && key.is_some_and(|key| ui.input(|input| input.key_pressed(key)));
            if let Some(step) = to.filter(|_| clicked || pressed) {
                commands.ask(CheckAction::GoTo(step));
            }
        }
    });
}
