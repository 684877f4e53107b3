//! A folder's boards as a sortable table.

use std::cmp::Ordering;

use egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};

use crate::app::language::{drawable, tr};
use crate::app::theme::{self, palette};
use crate::app::widgets::controls::{clipped, describe};
use crate::tasks::survey::Listing;

const ROW_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    File,
    Title,
    Size,
    Classic,
    Best,
    Bound,
}

/// Each with its name and its share of the width.
const COLUMNS: [(Column, &str, f32); 6] = [
    (Column::File, "column-file", 0.26),
    (Column::Title, "heading-title", 0.24),
    (Column::Size, "size", 0.10),
    (Column::Classic, "command-classic", 0.14),
    (Column::Best, "command-best", 0.12),
    (Column::Bound, "column-bound", 0.14),
];

impl Column {
    fn number(self, listing: &Listing) -> Option<u32> {
        match self {
            Self::File | Self::Title => None,
            Self::Size => Some(listing.entry.puzzle.board.side() as u32),
            Self::Classic => Some(listing.classic),
            Self::Best => listing.best.as_ref().map(|best| best.score),
            Self::Bound => listing.best.as_ref().map(|best| best.upper_bound),
        }
    }

    fn text(self, listing: &Listing) -> String {
        match self {
            Self::File => listing.file_name(),
            Self::Title => listing.entry.puzzle.title.clone(),
            Self::Bound if listing.best.as_ref().is_some_and(|best| best.is_optimal()) => {
                tr!("proved")
            }
            _ => self.number(listing).map_or("–".into(), |number| number.to_string()),
        }
    }

    /// Listings come in the order of their files, which settles ties too.
    fn compare(self, a: &Listing, b: &Listing) -> Ordering {
        let title = |listing: &'_ Listing| listing.entry.puzzle.title.to_lowercase();
        if self == Self::Title {
            title(a).cmp(&title(b))
        } else {
            self.number(a).cmp(&self.number(b))
        }
    }
}

pub struct Table {
    by: Column,
    descending: bool,
    order: Vec<usize>,
}

fn cells(row: Rect) -> impl Iterator<Item = (Column, &'static str, Rect)> {
    COLUMNS.into_iter().scan(row.left(), move |left, (column, name, share)| {
        let cell = row.with_min_x(*left).with_max_x(*left + share * row.width());
        *left = cell.right();
        Some((column, name, cell))
    })
}

fn paint_text(
    ui: &Ui,
    column: Column,
    cell: Rect,
    text: &str,
    font: egui::FontId,
    color: egui::Color32,
) {
    let (cell, align) = (
        cell.shrink2(vec2(8.0, 0.0)),
        if matches!(column, Column::File | Column::Title) {
            Align2::LEFT_CENTER
        } else {
            Align2::RIGHT_CENTER
        },
    );
    let galley = clipped(ui, &drawable(ui.ctx(), text), font, color, cell.width(), 1);
    ui.painter().galley(align.align_size_within_rect(galley.size(), cell).min, galley, color);
}

impl Table {
    pub fn new(listings: &[Listing]) -> Self {
        Self { by: Column::File, descending: false, order: (0..listings.len()).collect() }
    }

    /// The indexes of the listings, top row first.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    pub fn sort(&mut self, listings: &[Listing]) {
        self.order
            .sort_unstable_by(|&a, &b| self.by.compare(&listings[a], &listings[b]).then(a.cmp(&b)));
        if self.descending {
            self.order.reverse();
        }
    }

    /// Gives the listing that was clicked.
    pub fn show(&mut self, ui: &mut Ui, listings: &[Listing]) -> Option<usize> {
        let (palette, size) = (palette(ui), vec2(ui.available_width() - 12.0, ROW_HEIGHT));
        for (column, name, cell) in cells(ui.allocate_space(size).1) {
            let response = ui.interact(cell, ui.scope_id().with(name), Sense::click());
            describe(&response, &tr!("sort-by", column = tr!(name)), Some(self.by == column));
            if response.clicked() {
                (self.by, self.descending) = (column, self.by == column && !self.descending);
                self.sort(listings);
                ui.ctx().request_repaint();
            }
            let arrow = if self.by != column {
                ""
            } else if self.descending {
                " ↓"
            } else {
                " ↑"
            };
            let color =
                if self.by == column || response.hovered() { palette.text } else { palette.muted };
            paint_text(ui, column, cell, &(tr!(name) + arrow), theme::bold(12.5), color);
        }
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            self.order.len(),
            |ui, rows| {
                for row in rows {
                    let (listing, rect) = (&listings[self.order[row]], ui.allocate_space(size).1);
                    let response =
                        ui.interact(rect, egui::Id::unique(("table row", row)), Sense::click());
                    if response.hovered() || row % 2 == 0 {
                        ui.painter().rect_filled(
                            rect,
                            4.0,
                            if response.hovered() {
                                palette.control_hovered
                            } else {
                                palette.surface
                            },
                        );
                    }
                    cells(rect).for_each(|(column, _, cell)| {
                        paint_text(
                            ui,
                            column,
                            cell,
                            &column.text(listing),
                            theme::regular(13.0),
                            palette.text,
                        )
                    });
                    describe(
                        &response,
                        &COLUMNS.map(|(column, ..)| column.text(listing)).join(", "),
                        None,
                    );
                    clicked = clicked.or(response.clicked().then_some(self.order[row]));
                }
            },
        );
        clicked
    }
}
