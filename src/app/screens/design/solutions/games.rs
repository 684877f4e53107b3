//! The solutions, or the games with the top scores, as Analysis shows its lines.

use egui::{ScrollArea, Ui, vec2};

use super::marks::Preview;
use crate::app::widgets::layout::note;
use crate::app::widgets::lines::{self, MoveList};
use crate::app::widgets::theme::metrics;
use crate::language::tr;
use crate::puzzle::Aim;
use crate::state::design::analysis::Results;
use crate::state::lines::{LineChoice, ShownLine};

/// Half of a row shows that there are more.
const ROWS_IN_SIGHT: f32 = 2.5;
const LOWEST_LIST: f32 = 70.0;

pub fn show_rows<'a>(
    ui: &mut Ui,
    aim: Aim,
    Results { study, lines }: &'a Results,
    choice: &mut LineChoice,
) -> Option<Preview<'a>> {
    if choice.line >= lines.len() {
        *choice = LineChoice::default();
    }
    let line = lines.get(choice.line)?;
    lines::show_row_headings(ui, aim, &tr!("heading-top-scores"));
    let height = ROWS_IN_SIGHT * (metrics(ui).control_height + 4.0);
    let area =
        ScrollArea::vertical().id_salt("lines").max_height(height).min_scrolled_height(height);
    let rows = area.show(ui, |ui| lines::show_rows(ui, lines, lines.len(), *choice));
    *choice = rows.inner.unwrap_or(*choice);
    lines::show_miss(ui, &line.solution, aim);
    if study.insight.as_ref().is_some_and(|insight| insight.differ_only_in_order) {
        note(ui, &tr!("only-order-differs"));
    }
    ui.rect_contains_pointer(rows.inner_rect).then_some(Preview::Plan(line, choice.group))
}

/// Lists the line's moves in the height that is left.
pub fn show_moves<'a>(ui: &mut Ui, line: &'a ShownLine, rank: usize) -> Option<Preview<'a>> {
    let list = MoveList { line, lit: line.plan(rank).map(|plan| plan.index), played: 0, own: None };
    let size = vec2(ui.available_width(), (ui.available_height() - 4.0).max(LOWEST_LIST));
    let pointed = ui.allocate_ui(size, |ui| list.show(ui)).inner?;
    Some(Preview::Step(pointed.game, pointed.index))
}
