//! The solutions, or the games with the top scores, as Analysis shows its lines.

use egui::{ScrollArea, Ui};

use crate::app::widgets::theme::metrics;

use super::marks::Preview;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::layout::note;
use crate::app::widgets::lines::{self, MoveList};
use crate::language::tr;
use crate::puzzle::Aim;
use crate::state::design::DesignAction;
use crate::state::design::analysis::Results;
use crate::state::lines::LineChoice;

/// Half of a fourth row shows that there are more.
const ROWS_IN_SIGHT: f32 = 3.5;
const LIST_HEIGHT: f32 = 140.0;

pub fn show<'a>(
    ui: &mut Ui,
    aim: Aim,
    Results { study, lines }: &'a Results,
    choice: &mut LineChoice,
    commands: &mut Commands,
) -> Option<Preview<'a>> {
    if study.insight.as_ref().is_some_and(|insight| insight.differ_only_in_order) {
        note(ui, &tr!("only-order-differs"));
    }
    if choice.line >= lines.len() {
        *choice = LineChoice::default();
    }
    let line = lines.get(choice.line)?;
    let height = ROWS_IN_SIGHT * (metrics(ui).control_height + 4.0);
    let area =
        ScrollArea::vertical().id_salt("lines").max_height(height).min_scrolled_height(height);
    let rows = area.show(ui, |ui| lines::show_rows(ui, lines, lines.len(), *choice));
    if let Some(chosen) = rows.inner {
        *choice = chosen;
        if lines[chosen.line].solution.is_win() {
            commands.ask(DesignAction::Pin(lines[chosen.line].solution.moves.clone()));
        }
    }
    lines::show_miss(ui, &line.solution, aim);
    note(ui, &tr!(if aim.objective.is_some() { "legend-wins" } else { "legend-totals" }));
    let list = MoveList {
        line,
        lit: line.plan(choice.group).map(|plan| plan.index),
        played: 0,
        own: None,
    };
    let pointed =
        ui.allocate_ui(egui::vec2(ui.available_width(), LIST_HEIGHT), |ui| list.show(ui)).inner;
    if ui.rect_contains_pointer(rows.inner_rect) {
        return Some(Preview::Plan(line, choice.group));
    }
    pointed.map(|pointed| Preview::Step(pointed.game, pointed.index))
}
