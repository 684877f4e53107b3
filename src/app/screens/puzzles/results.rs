//! How the player's first tries have gone, by idea.

use egui::{Response, ScrollArea, Ui};

use super::heading;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, figure, meter};
use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, note, section};
use crate::app::widgets::theme::{GAP, palette};
use crate::language::tr;
use crate::reasons::{Idea, wording};
use crate::state::State;
use crate::state::action::Action;
use crate::store::places::RandomChoice;

const WIDTH: f32 = 560.0;

/// Returns the Back button.
pub fn show(ui: &mut Ui, state: &State, commands: &mut Commands) -> Option<Response> {
    let progress = state.profile().progress();
    let back = heading(ui, &tr!("results"), commands, |_, _| {});
    ScrollArea::vertical().id_salt("results").auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(WIDTH.min(ui.available_width()));
        if let Some(endless) = progress.endless.run() {
            section(ui, &tr!("endless"));
            figure(ui, &tr!("endless-rating"), endless.rating);
            figure(ui, &tr!("endless-best-run"), endless.best_run);
            note(ui, &tr!("rating-about"));
        }
        section(ui, &tr!("heading-by-idea"));
        note(ui, &tr!("by-idea-about"));
        let mut ideas = Idea::ALL;
        ideas.sort_by_key(|&idea| progress.first_tries_at(idea).1 == 0);
        for idea in ideas {
            let (won, tried) = progress.first_tries_at(idea);
            let (name, about) = wording::idea(idea);
            ui.add_space(GAP);
            figure(
                ui,
                &name,
                if tried > 0 { tr!("won-of", won = won, tried = tried) } else { "–".into() },
            );
            meter(ui, won as f32 / tried.max(1) as f32, palette(ui).accent);
            ui.horizontal(|ui| {
                let button = Button::new(tr!("practice")).name(tr!("practice-idea", idea = name));
                let request = state.library().supply.next_random(RandomChoice::to_practice(idea));
                commands.button(
                    ui,
                    button.height(CAPTION_CONTROL_HEIGHT),
                    Action::StartWhenMade(request),
                );
                note(ui, &about);
            });
        }
    });
    Some(back)
}
