//! The notices that float over the bottom of the window. They never take the keyboard's focus.

use egui::accesskit::Live;
use egui::{Align2, Area, Frame, Id, Order, Stroke, Ui, vec2};

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::Button;
use crate::app::widgets::layout::colored_note;
use crate::app::widgets::theme::{CARD_RADIUS, metrics, palette};
use crate::language::tr;
use crate::state::State;
use crate::state::action::Action;
use crate::state::command::{Command, FileCommand};
use crate::state::files::FilesAction;
use crate::state::files::outside::Conflict;
use crate::state::notices::{Notice, Tone};

const MARGIN: i8 = 12;

/// Shows the notices, and keeps them `clearance` points above the window's bottom.
pub fn show(ctx: &egui::Context, state: &State, clearance: f32, commands: &mut Commands) {
    let notices = &state.notices().list;
    let recovery = state.files().recovered.offer(state.document());
    let button_of = |notice: &Notice| match &notice.offer {
        Some((text, _)) => Some(text.clone()),
        None => (notice.tone != Tone::Info).then(|| tr!("dismiss")),
    };
    // Where no notice has a button, clicks go through to what they cover.
    let conflict = state.files().outside.conflict.as_ref();
    let has_buttons = recovery.is_some()
        || conflict.is_some()
        || notices.iter().any(|notice| button_of(notice).is_some());
    let area = Area::new(Id::unique("notices"))
        .order(Order::Foreground)
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -14.0 - clearance));
    area.fade_in(false).interactable(has_buttons).show(ctx, |ui| {
        if let Some((text, choices)) = recovery {
            let buttons: Vec<String> = choices.iter().map(|choice| choice.label()).collect();
            if let Some(index) = show_notice(ui, Tone::Warning, &text, &buttons) {
                commands.ask(FilesAction::Recovery(choices[index]));
            }
        }
        if let Some(Conflict { text, remedy }) = conflict {
            let name = if *remedy == FileCommand::Revert { "reload" } else { "save-mine-as" };
            match show_notice(ui, Tone::Warning, text, &[tr!(name), tr!("keep-mine")]) {
                Some(0) => commands.ask(Command::File(*remedy)),
                Some(_) => commands.ask(FilesAction::KeepMine),
                None => {}
            }
        }
        for notice in notices {
            if show_notice(ui, notice.tone, &notice.text, button_of(notice).as_slice()).is_some() {
                commands.ask(Action::CloseNotice(notice.text.clone()));
            }
        }
    });
}

/// Shows one notice, and returns the index of the button that was clicked.
fn show_notice(ui: &mut Ui, tone: Tone, text: &str, buttons: &[String]) -> Option<usize> {
    let palette = palette(ui);
    let edge = match tone {
        Tone::Info => palette.accent,
        Tone::Warning => palette.warning,
        Tone::Error => palette.danger,
    };
    let frame = Frame::popup(ui.style())
        .stroke(Stroke::new(1.5, edge))
        .corner_radius(CARD_RADIUS)
        .inner_margin(MARGIN);
    // A notice stays between the side panels, whose main buttons are at the bottom too.
    let room = ui.ctx().content_rect().width() - 2.0 * metrics(ui).right_panel;
    let width = (room - 4.0 * f32::from(MARGIN)).clamp(240.0, 420.0);
    let content = |ui: &mut Ui| {
        ui.set_width(width);
        let label = colored_note(ui, text, palette.text);
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        let row = |ui: &mut Ui| {
            (0..buttons.len())
                .filter(|&index| ui.add(Button::new(&buttons[index])).clicked())
                .last()
        };
        (!buttons.is_empty()).then(|| ui.horizontal(row).inner).flatten()
    };
    frame.show(ui, content).inner
}
