//! The Puzzles screen: a home page, and pages for a collection, the past days, a random puzzle and
//! the results.

mod batch;
mod columns;
mod days;
mod home;
mod offers;
mod page;
mod random;
mod results;
mod table;
mod tiles;
mod today;

use egui::{Align2, Response, Ui, vec2};

use self::page::CollectionPage;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, label_line};
use crate::app::widgets::layout::center;
use crate::app::widgets::sea::Sea;
use crate::app::widgets::theme::{self, GAP, font_size, palette};
use crate::language::tr;
use crate::state::State;
use crate::state::puzzles::{Page, PuzzlesAction};

#[derive(Default)]
pub struct PuzzlesScreen {
    collection: CollectionPage,
    /// Whether the page's first widget should take the focus, because an arrow key was pressed
    /// while nothing had it.
    pub wants_focus: bool,
}

impl PuzzlesScreen {
    pub fn show(&mut self, ui: &mut Ui, state: &State, sea: &mut Sea, commands: &mut Commands) {
        let puzzles = state.puzzles();
        let first = center(ui, |ui| match puzzles.page() {
            Page::Home => home::show(ui, state, sea, commands),
            Page::Collection(origin) => self.collection.show(ui, origin, state, commands),
            Page::Results => results::show(ui, state, commands),
            Page::Days => days::show(ui, state, commands),
            Page::Random => random::show(ui, puzzles.wish, &state.library().supply, commands),
        });
        if let Some(first) = first.filter(|_| std::mem::take(&mut self.wants_focus)) {
            first.request_focus();
            // Otherwise egui would use the same arrow key to move the focus one step further.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
    }
}

/// Shows a Back button, the page's title, and `extras` at the right. Returns the Back button.
fn heading(
    ui: &mut Ui,
    title: &str,
    commands: &mut Commands,
    extras: impl FnOnce(&mut Ui, &mut Commands),
) -> Response {
    let row = |ui: &mut Ui| {
        let back = Button::new("←").name(tr!("back-home")).width(40.0);
        let back = commands.button(ui, back, PuzzlesAction::Turn(Page::Home));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            extras(ui, commands);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), 32.0));
            let rect = rect.shrink2(vec2(GAP, 0.0));
            let font = theme::bold(font_size::TITLE);
            label_line(ui, rect, Align2::LEFT_CENTER, title, font, palette(ui).text);
        });
        back
    };
    ui.horizontal(row).inner
}
