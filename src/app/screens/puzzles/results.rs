//! How the player's first tries have gone, by idea.

use egui::{Response, ScrollArea, Ui};

use super::heading;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{figure, meter};
use crate::app::widgets::layout::{note, section};
use crate::app::widgets::theme::{GAP, palette};
use crate::language::tr;
use crate::reasons::{Idea, wording};
use crate::store::progress::Progress;

const WIDTH: f32 = 560.0;

/// Returns the Back button.
pub fn show(ui: &mut Ui, progress: &Progress, commands: &mut Commands) -> Option<Response> {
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
        for idea in Idea::ALL {
            let (won, tried) = progress.first_tries_at(idea);
            if tried > 0 {
                let (name, about) = wording::idea(idea);
                ui.add_space(GAP);
                figure(ui, &name, tr!("won-of", won = won, tried = tried));
                meter(ui, won as f32 / tried as f32, palette(ui).accent);
                note(ui, &about);
            }
        }
    });
    Some(back)
}
