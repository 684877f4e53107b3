//! The controls under a game that is being watched.

use egui::Ui;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, meter};
use crate::app::widgets::layout::note;
use crate::app::widgets::theme::palette;
use crate::language::tr;
use crate::puzzle::attempt::Mover;
use crate::reasons::hint::Clue;
use crate::reasons::wording;
use crate::state::command::{BoardCommand, Command};
use crate::state::play::commands::PlayAction;
use crate::state::play::watch::Watch;

pub fn show(ui: &mut Ui, watch: &Watch, commands: &mut Commands) {
    let (played, count) = (watch.game.played(), watch.game.rounds().len());
    let key = if watch.by == Mover::Player { "watching-record" } else { "watching-rival" };
    ui.spacing_mut().item_spacing.y = 5.0;
    match &watch.idea {
        Some((idea, _)) => {
            note(ui, &wording::clue(Clue::Idea(*idea)));
        }
        None => {
            ui.label(tr!(key, played = played, count = count));
            meter(ui, played as f32 / count.max(1) as f32, palette(ui).star);
        }
    }
    let width = Button::share(ui, 2).min(200.0);
    ui.horizontal(|ui| {
        let back = Button::new(tr!("stop-watching")).primary().width(width);
        commands.add(ui, Command::Board(BoardCommand::Dismiss), back);
        if watch.idea.is_none() {
            commands.button(ui, Button::new(tr!("play-on")).width(width), PlayAction::TakeOver);
        }
    });
}
