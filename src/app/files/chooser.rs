//! The question of which board to take from a text with several.

use super::reading::Text;
use crate::app::language::tr;
use crate::app::messages;
use crate::app::theme::palette;
use crate::app::widgets::card::{self, Card};
use crate::app::widgets::layout::question;

pub struct Chooser(pub Text);

impl Chooser {
    /// Once answered: the board's index, or `None` for Cancel.
    pub fn show(&self, ctx: &egui::Context) -> Option<Option<usize>> {
        let (entries, mut chosen) = (&self.0.opened.contents.entries, None);
        let cancelled = question(
            ctx,
            &tr!("chooser-title", count = entries.len()),
            760.0,
            &[(tr!("cancel"), None)],
            |ui| {
                let palette = palette(ui);
                let card = |index: usize| {
                    let (entry, classic) = (&entries[index], self.0.classic[index]);
                    Card {
                        picture: Ok(&entry.puzzle.board),
                        title: tr!(
                            "chooser-board",
                            line = entry.line,
                            size = messages::size(entry.puzzle.board.side())
                        ),
                        detail: match entry.stated_answer {
                            Some(stated) => {
                                tr!("chooser-stated", stated = stated, classic = classic)
                            }
                            None => tr!("classic-score", score = classic),
                        },
                        detail_color: entry.stated_answer.map(|stated| {
                            if stated == classic { palette.accent } else { palette.danger }
                        }),
                        award: None,
                    }
                };
                egui::Frame::new().fill(palette.backdrop).corner_radius(12).inner_margin(12).show(
                    ui,
                    |ui| {
                        ui.set_height(
                            (ctx.content_rect().height() - 240.0).min(if entries.len() > 3 {
                                480.0
                            } else {
                                290.0
                            }),
                        );
                        card::grid(ui, entries.len(), card, |index, response| {
                            chosen = chosen.or(response.clicked().then_some(Some(index)))
                        });
                    },
                );
            },
        );
        chosen.or(cancelled)
    }
}
