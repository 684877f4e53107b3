//! Where a check stands, in words, and the buttons that start and stop it.

use egui::{Color32, RichText, ScrollArea, Ui};

use super::quote;
use crate::app::widgets::board::announce;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, figure, meter};
use crate::app::widgets::fonts::drawable;
use crate::app::widgets::layout::{closable_caption, colored_note, note, section};
use crate::app::widgets::theme::{self, font_size, palette};
use crate::check::{CheckError, Failure, Note, OtherFailure, Verdict, wording};
use crate::format::to_judge;
use crate::language::{one_line, tr};
use crate::state::action::Action;
use crate::state::check::findings::Inspection;
use crate::state::check::{Check, CheckAction, CheckStatus, View};
use crate::state::command::{Command, FileCommand};
use crate::state::messages;

pub fn show(check: &Check, ui: &mut Ui, commands: &mut Commands) {
    let palette = palette(ui);
    if closable_caption(ui, &tr!("check-page")).clicked() {
        commands.ask(CheckAction::Close);
    }
    let (title, color) = match &check.state {
        CheckStatus::Idle => (tr!("check-welcome"), palette.text),
        CheckStatus::Running(_) => (tr!("check-running"), palette.text),
        CheckStatus::Stopped => (tr!("check-stopped"), palette.text),
        CheckStatus::Refused(_) => (tr!("check-refused"), palette.danger),
        CheckStatus::Passed { .. } => (wording::verdict(Verdict::Pass), palette.accent),
        CheckStatus::Failed(findings) => {
            (wording::verdict(findings.failure.verdict()), palette.danger)
        }
    };
    ui.label(RichText::new(&title).heading().color(color));
    if let Some(path) = &check.file {
        let name = one_line(&messages::file_name(path));
        ui.add(egui::Label::new(RichText::new(drawable(ui.ctx(), &name)).weak()).truncate());
        announce(ui, "check", &format!("{name}: {title}"));
    }
    match &check.state {
        CheckStatus::Idle => {
            ui.label(tr!("check-about"));
            note(ui, &tr!("check-rights"));
        }
        CheckStatus::Running(progress) => {
            meter(ui, progress.share, palette.accent);
            note(ui, &wording::progress(*progress));
        }
        CheckStatus::Stopped => {}
        CheckStatus::Refused(error) => {
            ui.label(drawable(ui.ctx(), &error.to_string()));
            if let CheckError::Build(text) = error {
                let room = ui.ctx().content_rect().height() * 0.33;
                let area = ScrollArea::vertical().max_height(room).auto_shrink([false, true]);
                area.show(ui, |ui| quote(ui, text));
            }
        }
        CheckStatus::Passed { boards, notes } => {
            ui.label(wording::passed(*boards));
            show_notes(ui, notes);
        }
        CheckStatus::Failed(findings) => show_failure(ui, findings, commands),
    }
}

fn show_failure(ui: &mut Ui, findings: &Inspection, commands: &mut Commands) {
    let Inspection { failure, boards, notes, .. } = findings;
    let Failure { board, expected, outcome, explanation, clues, others, .. } = failure;
    let paragraph = |ui: &mut Ui, text: &str, color: Color32| {
        ui.label(
            RichText::new(drawable(ui.ctx(), text))
                .font(theme::medium(font_size::BODY))
                .color(color),
        );
    };
    figure(ui, &tr!("check-right-answer"), expected);
    match outcome.answer().filter(|answer| answer.parse::<i64>().is_ok()) {
        Some(answer) => figure(ui, &tr!("check-your-answer"), answer),
        None => paragraph(ui, &one_line(&wording::outcome(outcome)), palette(ui).text),
    }
    let actions = [
        (tr!("check-copy-input"), Action::Copy(to_judge(board))),
        (tr!("check-explain"), Action::Explain(board.clone())),
    ];
    commands.button_row(ui, actions.map(|(text, action)| (Button::new(text), action)).into());

    if let Some(explanation) = explanation {
        section(ui, &tr!("check-as-if"));
        for mistake in explanation.mistakes() {
            let text = tr!("check-as-if-ending", mistake = wording::mistake(mistake));
            paragraph(ui, &text, palette(ui).text);
            note(ui, &tr!("check-rule", rule = wording::rule(mistake)));
            if explanation.elsewhere.contains(&mistake) {
                note(ui, &tr!("check-elsewhere"));
            }
        }
    } else if failure.is_unexplained() || !clues.is_empty() {
        section(ui, &tr!("check-known"));
        for &clue in clues {
            paragraph(ui, &wording::clue(clue, failure.verdict(), *boards), palette(ui).text);
        }
        if failure.is_unexplained() {
            note(ui, &tr!("check-unexplained"));
        }
    }
    if !others.is_empty() {
        section(ui, &tr!("check-others"));
    }
    for OtherFailure { verdict, board, error_output } in others {
        let text = tr!(
            "check-copy-other",
            verdict = wording::verdict(*verdict),
            size = messages::size(board.side())
        );
        commands.button_row(ui, vec![(Button::new(text), Action::Copy(to_judge(board)))]);
        if !error_output.trim().is_empty() {
            let area = ScrollArea::vertical()
                .id_salt(*verdict as u8)
                .max_height(140.0)
                .stick_to_bottom(true);
            area.show(ui, |ui| quote(ui, error_output));
        }
    }
    show_notes(ui, notes);
}

fn show_notes(ui: &mut Ui, notes: &[Note]) {
    if !notes.is_empty() {
        section(ui, &tr!("check-before-submitting"));
    }
    for &found in notes {
        colored_note(ui, &wording::note(found), palette(ui).warning);
    }
}

pub fn buttons(check: &Check, ui: &mut Ui, commands: &mut Commands) {
    let choose =
        |text| (Button::new(text), Action::from(Command::File(FileCommand::ChooseProgram)));
    let mut buttons = match check.state {
        CheckStatus::Idle => vec![choose(tr!("check-choose"))],
        CheckStatus::Running(_) => vec![(Button::new(tr!("check-stop")), CheckAction::Stop.into())],
        CheckStatus::Stopped
        | CheckStatus::Refused(_)
        | CheckStatus::Passed { .. }
        | CheckStatus::Failed(_) => {
            vec![
                (Button::new(tr!("check-again")), CheckAction::RunAgain.into()),
                choose(tr!("check-another")),
            ]
        }
    };
    let (first, action) = buttons.remove(0);
    buttons.insert(0, (first.primary(), action));
    if matches!(check.state, CheckStatus::Idle) && check.view != View::Prints {
        buttons.push((Button::new(tr!("check-prints")), CheckAction::Show(View::Prints).into()));
    }
    commands.button_row(ui, buttons);
}
