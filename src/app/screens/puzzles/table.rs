//! A collection as a table to sort, filter and choose from.

use std::sync::Arc;

use egui::{Align2, Color32, Rect, Response, ScrollArea, Sense, TextEdit, Ui, Vec2, vec2};
use rustc_hash::FxHashSet;

use super::columns::{Column, band, columns, csv_header, csv_row};
use super::{batch, offers};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, check_box, describe, paint_background, paint_line};
use crate::app::widgets::difficulty;
use crate::app::widgets::theme::{
    self, SCROLL_BAR_ROOM, SMALL_RADIUS, font_size, metrics, palette,
};
use crate::format::csv::to_csv;
use crate::language::tr;
use crate::puzzle::Knowledge;
use crate::puzzle::draft::Draft;
use crate::state::State;
use crate::state::action::Action;
use crate::state::files::FilesAction;
use crate::state::files::export::PendingExport;
use crate::state::library::collection::{Collection, Item};
use crate::state::navigation::active;
use crate::state::puzzles::batch::{beats_its_file, is_open};
use crate::store::FileErrorKind;
use crate::store::progress::PuzzleKey;
use crate::study::Difficulty;

const ROW_HEIGHT: f32 = 40.0;
const HEADER_HEIGHT: f32 = 26.0;
const CHECK_BOX_WIDTH: f32 = 34.0;
/// The width of the check box and the thumbnail, to the left of the columns.
const INDENT: f32 = 76.0;

#[derive(Clone, Default, PartialEq)]
struct Query {
    by: Column,
    descending: bool,
    /// A part of the file's name or of the title.
    text: String,
    difficulty: Option<Difficulty>,
    only_unique: bool,
}

/// The rows that pass the filters. They are cached, since sorting thousands each frame is slow.
#[derive(Default)]
struct Rows {
    /// The query, and the revisions of the library and the profile, that the rows were made from.
    source: Option<(Query, u64, u64)>,
    /// What is known about each of the collection's items.
    known: Vec<Knowledge>,
    columns: Vec<(Column, &'static str, f32)>,
    indexes: Vec<usize>,
    /// What Solve all works on: the rows, then the puzzles that must be solved before the filters
    /// can judge them.
    to_run: Vec<usize>,
    open: usize,
    can_store: bool,
}

#[derive(Default)]
pub struct Table {
    query: Query,
    rows: Rows,
    selected: FxHashSet<PuzzleKey>,
    /// What Design held when the table was last shown.
    last_draft: Option<Draft>,
    /// The row that a Shift+click selects from.
    anchor: usize,
}

impl Rows {
    fn cells(&self, row: Rect) -> impl Iterator<Item = (Column, &'static str, Rect)> {
        let row = row.with_min_x(row.left() + INDENT);
        self.columns.iter().scan(row.left(), move |left, &(column, name, share)| {
            let cell = row.with_min_x(*left).with_max_x(*left + share * row.width());
            *left = cell.right();
            Some((column, name, cell))
        })
    }
}

fn paint_cell(ui: &Ui, column: Column, cell: Rect, text: &str, font: egui::FontId, color: Color32) {
    let align = if column.is_text() { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    paint_line(ui, cell.shrink2(vec2(4.0, 0.0)), align, text, font, color);
}

fn check_box_area(row: Rect) -> Rect {
    row.with_max_x(row.left() + CHECK_BOX_WIDTH)
}

impl Query {
    /// The rows in their order, and the puzzles that are left out only for lack of a result.
    fn rows(&self, collection: &Collection, known: &[Knowledge]) -> (Vec<usize>, Vec<usize>) {
        let items = &collection.items;
        let text = self.text.trim().to_lowercase();
        let title =
            |item: &Item| active::title(&item.puzzle, Some(&collection.origin)).to_lowercase();
        let has_text = |item: &Item| {
            text.is_empty()
                || title(item).contains(&text)
                || item.file_name().to_lowercase().contains(&text)
        };
        let passes = |known: &Knowledge| {
            (!self.only_unique || known.solutions() == 1 && known.is_complete())
                && (self.difficulty.is_none() || known.difficulty().map(band) == self.difficulty)
        };
        let (mut indexes, mut unknown) = (Vec::new(), Vec::new());
        for index in (0..items.len()).filter(|&index| has_text(&items[index])) {
            if passes(&known[index]) {
                indexes.push(index);
            } else if !known[index].is_counted() {
                unknown.push(index);
            }
        }
        match self.by {
            Column::File => {}
            Column::Title => indexes.sort_by_cached_key(|&index| title(&items[index])),
            // Floats that are not negative sort in the same order as their bits.
            column => indexes.sort_by_cached_key(|&index| {
                column.number(&items[index], &known[index]).map(f64::to_bits)
            }),
        }
        if self.descending {
            indexes.reverse();
        }
        (indexes, unknown)
    }
}

impl Table {
    pub fn reset(&mut self) {
        let Query { by, descending, .. } = self.query;
        *self = Self { query: Query { by, descending, ..Query::default() }, ..Self::default() };
    }

    /// Deselects the puzzles that have arrived in `pack`. A click on Add does not deselect them,
    /// since adding may still be canceled or refused.
    pub fn deselect_added(&mut self, pack: &Draft) {
        let has_changed = self.last_draft.as_ref().is_some_and(|last| last != pack);
        self.last_draft = (!self.selected.is_empty()).then(|| pack.clone());
        if has_changed && pack.is_pack() {
            for puzzle in pack.puzzles() {
                self.selected.remove(&PuzzleKey::of(puzzle));
            }
        }
    }

    /// How many rows pass the filters, once they have been listed.
    pub fn shown(&self) -> Option<usize> {
        self.rows.source.as_ref().map(|_| self.rows.indexes.len())
    }

    /// Returns the first row in sight.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        collection: &Collection,
        state: &State,
        commands: &mut Commands,
    ) -> Option<Response> {
        let profile = state.profile();
        let source = Some((self.query.clone(), state.library().revision(), profile.revision()));
        if self.rows.source != source {
            let items = &collection.items;
            let known: Vec<_> = items.iter().map(|item| item.knowledge(profile)).collect();
            let (indexes, unknown) = self.query.rows(collection, &known);
            let to_run = [&indexes[..], &unknown].concat();
            let open = to_run.iter().filter(|&&index| is_open(&known[index])).count();
            let can_store =
                to_run.iter().any(|&index| beats_its_file(&items[index], &known[index]));
            ui.ctx().request_repaint();
            self.rows =
                Rows { source, known, columns: columns(items), indexes, to_run, open, can_store };
        }
        let Rows { to_run, open, can_store, .. } = &self.rows;
        let batch = &state.puzzles().batch;
        ui.horizontal(|ui| batch::show(ui, batch, collection, to_run, *open, *can_store, commands));
        ui.horizontal(|ui| self.tools(ui, collection, commands));
        let size = vec2(ui.available_width() - SCROLL_BAR_ROOM, ROW_HEIGHT);
        self.header(ui, size, collection);
        if self.rows.source.as_ref().is_some_and(|(query, ..)| *query != self.query) {
            ui.ctx().request_repaint();
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt(("table", &collection.origin)).auto_shrink(false);
        let shown = area.show_rows(ui, ROW_HEIGHT, self.rows.indexes.len(), |ui, rows| {
            rows.map(|row| self.row(ui, size, row, collection, commands)).reduce(|first, _| first)
        });
        shown.inner
    }

    fn tools(&mut self, ui: &mut Ui, collection: &Collection, commands: &mut Commands) {
        let query = &mut self.query;
        let metrics = metrics(ui);
        let field = TextEdit::singleline(&mut query.text)
            .hint_text(tr!("filter"))
            .background_color(palette(ui).surface)
            .desired_width(if metrics.is_narrow { 84.0 } else { 180.0 })
            .margin(vec2(8.0, metrics.control_height / 2.0 - 9.0));
        ui.add(field).accessible_name(tr!("filter"));
        let size = vec2(if metrics.is_narrow { 260.0 } else { 320.0 }, metrics.control_height);
        query.difficulty = ui
            .allocate_ui(size, |ui| difficulty::choose(ui, query.difficulty, &Difficulty::ALL))
            .inner;
        query.only_unique ^=
            ui.add(Button::new(tr!("one-solution")).selected(Some(query.only_unique))).clicked();
        let Rows { known, indexes, .. } = &self.rows;
        let shown = || indexes.iter().map(|&index| (&collection.items[index], &known[index]));
        let count = self.selected.len();
        let text =
            if count == 0 { tr!("add-to-pack") } else { tr!("add-count-to-pack", count = count) };
        if ui.add_enabled(count > 0, Button::new(text).primary()).clicked() {
            // The puzzles go in the table's order, followed by selected ones that a filter now hides.
            let mut waiting = self.selected.clone();
            let puzzles = shown()
                .chain(collection.items.iter().zip(known))
                .filter(|(item, _)| waiting.remove(&item.key))
                .map(|(item, known)| Arc::new(item.named(item.puzzle.improved_by(&known.best))));
            commands.ask(Action::AddToPack(puzzles.collect()));
        }
        if ui.add(Button::new(tr!("export-csv"))).clicked() {
            let rows: Vec<_> = std::iter::once(csv_header())
                .chain(shown().map(|(item, known)| csv_row(item, known)))
                .collect();
            commands.ask(FilesAction::Export(PendingExport::new("results", "csv", move || {
                to_csv(rows).map_err(FileErrorKind::Write)
            })));
        }
    }

    fn header(&mut self, ui: &mut Ui, size: Vec2, collection: &Collection) {
        let palette = palette(ui);
        let (id, rect) = ui.allocate_space(vec2(size.x, HEADER_HEIGHT));
        let has_any = !self.selected.is_empty();
        if check_box(ui, check_box_area(rect), &tr!("command-select-all"), has_any).clicked() {
            let all = self.rows.indexes.iter().map(|&index| collection.items[index].key);
            self.selected = all.filter(|_| !has_any).collect();
        }
        for (column, name, cell) in self.rows.cells(rect) {
            let response = ui.interact(cell, id.with(name), Sense::click());
            let is_sorted = self.query.by == column;
            describe(&response, &tr!("sort-by", column = tr!(name)), Some(is_sorted));
            let arrow = match (is_sorted, self.query.descending) {
                (false, _) => "",
                (true, true) => "↓",
                (true, false) => "↑",
            };
            let color = if is_sorted || response.hovered() { palette.text } else { palette.muted };
            let text = format!("{arrow}{}", tr!(name));
            let font = theme::bold(font_size::SMALL);
            paint_cell(ui, column, cell.expand2(vec2(3.0, 0.0)), &text, font, color);
            if response.clicked() {
                self.query.by = column;
                self.query.descending = is_sorted && !self.query.descending;
            }
        }
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        row: usize,
        collection: &Collection,
        commands: &mut Commands,
    ) -> Response {
        let palette = palette(ui);
        let index = self.rows.indexes[row];
        let item = &collection.items[index];
        let is_selected = self.selected.contains(&item.key);
        let (_, rect) = ui.allocate_space(size);
        let id = egui::Id::unique(("table row", row));
        let response = ui.interact(rect, id, Sense::click());
        let stripe = if row.is_multiple_of(2) { palette.surface } else { Color32::TRANSPARENT };
        let fill = if is_selected { palette.control } else { stripe };
        paint_background(ui, &response, SMALL_RADIUS, fill);
        let title = active::title(&item.puzzle, Some(&collection.origin));
        let Rows { columns, known, .. } = &self.rows;
        let texts =
            columns.iter().map(|(column, ..)| column.text(index, &title, item, &known[index]));
        let texts = Vec::from_iter(texts);
        describe(&response, &texts.join(", "), None);
        for ((column, _, cell), text) in self.rows.cells(rect).zip(&texts) {
            paint_cell(ui, column, cell, text, theme::regular(font_size::NOTE), palette.text);
        }
        let picture =
            rect.with_min_x(rect.left() + CHECK_BOX_WIDTH).with_max_x(rect.left() + INDENT - 4.0);
        BoardView::still(ui, picture, &item.puzzle.board);
        // The check box takes its id from the row, so that it keeps the focus while the table scrolls.
        let mut row_ui =
            ui.new_child(egui::UiBuilder::new().scope_id(id.with("check")).max_rect(rect));
        let name = tr!("select-row", name = &texts[0]);
        let check = check_box(&mut row_ui, check_box_area(rect), &name, is_selected);
        let held = ui.input(|input| input.modifiers);
        if (check.clicked() || response.clicked()) && held.shift {
            let rows =
                self.rows.indexes.iter().take(row.max(self.anchor) + 1).skip(row.min(self.anchor));
            self.selected.extend(rows.map(|&index| collection.items[index].key));
        } else if check.clicked() || response.clicked() && held.command {
            self.anchor = row;
            if !self.selected.remove(&item.key) {
                self.selected.insert(item.key);
            }
        } else if let Some(active) = collection.active(index) {
            offers::for_puzzle(&response, &active, Some(item), commands);
            if response.clicked() {
                commands.ask(Action::Start(active));
            }
        }
        response
    }
}
