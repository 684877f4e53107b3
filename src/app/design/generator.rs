//! The generator's panel. Its puzzle is only a preview until it is accepted.

use egui::Ui;

use super::MIRRORS;
use crate::app::command::{Command, DesignCommand};
use crate::app::job::Jobs;
use crate::app::language::tr;
use crate::app::messages::{self, DIFFICULTIES};
use crate::app::search::{Order, PuzzleSearch, fresh_seed};
use crate::app::widgets::controls::{Button, choice, slider};
use crate::app::widgets::layout::{caption, section};
use crate::puzzle::document::Document;
use crate::puzzle::{Puzzle, Recipe};
use crate::rules::MAX_SIDE;

pub struct Generator {
    pub is_open: bool,
    order: Order,
    search: PuzzleSearch,
    /// The plain board of the settings, shown until a search has something better.
    stand_in: Option<Puzzle>,
}

impl Default for Generator {
    fn default() -> Self {
        let order = Order { recipe: Recipe::new(8), seed: 1, difficulty: None };
        Self { is_open: false, order, search: PuzzleSearch::default(), stand_in: None }
    }
}

impl Generator {
    pub fn open(&mut self, side: usize) {
        (self.is_open, self.order.recipe.side) = (true, side);
    }

    pub fn close(&mut self) {
        *self = Self { order: self.order, ..Self::default() };
    }

    pub fn update(&mut self, jobs: &Jobs) {
        if self.is_open && self.search.follow(self.order, jobs) {
            self.stand_in = Some(Puzzle::new(self.order.recipe.board(self.order.seed)));
        }
    }

    pub fn preview(&self) -> Option<&Puzzle> {
        self.search.found().or(self.stand_in.as_ref())
    }

    /// One step that can be undone. The title, the author and the notes stay.
    pub fn accept(&mut self, document: &mut Document) {
        if let Some(found) = self.search.found() {
            let Puzzle { title, author, notes, .. } = document.puzzle().clone();
            document.replace(Puzzle { title, author, notes, ..found.clone() });
            self.close();
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let before = self.order;
        let Order { recipe, seed, difficulty } = &mut self.order;
        caption(ui, &tr!("heading-generator"));
        slider(ui, &tr!("size"), messages::size(recipe.side), &mut recipe.side, 1..=MAX_SIDE);
        slider(ui, &tr!("colors"), recipe.colors, &mut recipe.colors, 1..=7);
        slider(ui, &tr!("cell-black"), format!("{}%", recipe.black), &mut recipe.black, 0..=50);
        slider(
            ui,
            &tr!("cell-rainbow"),
            format!("{}%", recipe.rainbow),
            &mut recipe.rainbow,
            0..=50,
        );
        section(ui, &tr!("heading-symmetry"));
        for pair in MIRRORS.chunks(2) {
            choice(ui, &mut recipe.symmetry, pair, |mirror| {
                Command::Design(DesignCommand::Mirror(mirror)).label()
            });
        }
        section(ui, &tr!("heading-difficulty"));
        let [easy, medium, hard, expert] = DIFFICULTIES.map(Some);
        for row in [&[None, easy, medium][..], &[hard, expert]] {
            choice(ui, difficulty, row, |difficulty| {
                difficulty.map_or_else(|| tr!("difficulty-any"), messages::difficulty)
            });
        }
        let label = section(ui, &tr!("heading-seed"));
        let width = Button::share(ui, 2);
        ui.horizontal(|ui| {
            // Typed as text, since a drag field holds too few digits for every seed.
            let mut digits = seed.to_string();
            ui.add(
                egui::TextEdit::singleline(&mut digits)
                    .desired_width(width - 16.0)
                    .margin(egui::Margin::symmetric(8, 6)),
            )
            .labelled_by(label.id);
            *seed = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(*seed) };
            if ui.add(Button::new(tr!("another")).width(ui.available_width())).clicked() {
                *seed = fresh_seed();
            }
        });
        self.search.show_progress(ui);
        if self.order != before {
            ui.ctx().request_repaint();
        }
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, document: &mut Document) {
        let width = Button::share(ui, 2);
        ui.horizontal(|ui| {
            if ui.add(Button::new(tr!("cancel")).width(width)).clicked() {
                self.close();
            }
            if ui
                .add_enabled(
                    self.search.found().is_some(),
                    Button::new(tr!("use-board")).primary().width(width),
                )
                .clicked()
            {
                self.accept(document);
            }
        });
    }
}
