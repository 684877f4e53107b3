//! A random puzzle by size and difficulty.

use egui::{Sense, Ui};

use super::Pick;
use crate::app::job::Jobs;
use crate::app::language::tr;
use crate::app::messages::{self, DIFFICULTIES};
use crate::app::play::Source;
use crate::app::search::{Order, PuzzleSearch, fresh_seed};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::controls::{Button, choice, slider};
use crate::app::widgets::layout::page_heading;
use crate::puzzle::Recipe;
use crate::tasks::Difficulty;

pub struct RandomPage {
    side: usize,
    difficulty: Difficulty,
    seed: u64,
    search: PuzzleSearch,
}

impl Default for RandomPage {
    fn default() -> Self {
        Self {
            side: 7,
            difficulty: Difficulty::Medium,
            seed: fresh_seed(),
            search: PuzzleSearch::default(),
        }
    }
}

impl RandomPage {
    /// The mix of blocks leans toward the difficulty, so that every size has boards of most kinds.
    fn recipe(&self) -> Recipe {
        let (colors, black) = match (self.difficulty, self.side) {
            (Difficulty::Easy, 8..) => (2, 0),
            (Difficulty::Easy, _) | (Difficulty::Medium, 9..) => (3, 3),
            (Difficulty::Expert, ..=8) => (4, 14),
            _ => (4, 8),
        };
        Recipe { colors, black, ..Recipe::new(self.side) }
    }

    pub fn show(&mut self, ui: &mut Ui, jobs: &Jobs) -> Option<Pick> {
        page_heading(ui, &tr!("random-puzzle"), &tr!("random-about"));
        let mut pick = None;
        ui.allocate_ui(egui::vec2(ui.available_width().min(520.0), 0.0), |ui| {
            slider(ui, &tr!("size"), messages::size(self.side), &mut self.side, 5..=12);
            choice(ui, &mut self.difficulty, &DIFFICULTIES, messages::difficulty);
            let width = Button::share(ui, 2);
            ui.horizontal(|ui| {
                if ui.add(Button::new(tr!("another")).width(width)).clicked() {
                    self.seed = fresh_seed();
                }
                self.search.follow(
                    Order {
                        recipe: self.recipe(),
                        seed: self.seed,
                        difficulty: Some(self.difficulty),
                    },
                    jobs,
                );
                if ui
                    .add_enabled(
                        self.search.found().is_some(),
                        Button::new(tr!("play-this")).primary().width(width),
                    )
                    .clicked()
                {
                    pick = self
                        .search
                        .found()
                        .map(|puzzle| Pick::Play(Source::random(puzzle.clone())));
                    self.seed = fresh_seed();
                }
            });
            self.search.show_progress(ui);
        });
        if let Some(puzzle) = self.search.found() {
            ui.add_space(6.0);
            let (space, _) = ui.allocate_exact_size(
                ui.available_size().min(egui::Vec2::splat(520.0)),
                Sense::hover(),
            );
            BoardView::still(ui, space, &puzzle.board);
        }
        pick
    }
}
