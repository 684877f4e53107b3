//! A game that is being watched: the player's record, or one that came with the puzzle.

use egui::Ui;

use super::PlayAction;
use super::effects::Age;
use crate::app::command::{BoardCommand, Command, Commands};
use crate::app::language::tr;
use crate::app::theme::palette;
use crate::app::widgets::controls::{Button, meter};
use crate::puzzle::Game;
use crate::puzzle::attempt::Mover;
use crate::rules::Group;

/// How long each move is marked before it is played.
const PAUSE_SECONDS: f32 = 0.7;

pub struct Watch {
    pub game: Game,
    pub by: Mover,
    /// Set while it plays by itself: how long the board has been at rest.
    pub waiting: Option<Age>,
}

impl Watch {
    pub fn new(mut game: Game, by: Mover) -> Self {
        game.seek(0);
        Self { game, by, waiting: Some(Age::default()) }
    }

    pub fn next_group(&self) -> Option<&Group> {
        Some(self.game.rounds().get(self.game.played())?.group())
    }

    /// Whether the next move is due.
    pub fn update(&mut self, now: f64, ctx: &egui::Context) -> bool {
        let has_next = self.next_group().is_some();
        let Some(age) = self.waiting.as_mut().filter(|_| has_next) else { return false };
        ctx.request_repaint();
        let is_due = age.update(now) >= PAUSE_SECONDS;
        if is_due {
            *age = Age::default();
        }
        is_due
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands) {
        let (played, count) = (self.game.played(), self.game.rounds().len());
        let key = if self.by == Mover::Player { "watching-record" } else { "watching-rival" };
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.label(tr!(key, played = played, count = count));
        meter(ui, played as f32 / count.max(1) as f32, palette(ui).star);
        let width = Button::share(ui, 2).min(200.0);
        ui.horizontal(|ui| {
            let back = Button::new(tr!("stop-watching")).primary().width(width);
            commands.add(ui, Command::Board(BoardCommand::Dismiss), back);
            if ui.add(Button::new(tr!("play-on")).width(width)).clicked() {
                commands.ask(PlayAction::TakeOver);
            }
        });
    }
}
