//! The effort at each move as bars, beside the ideas of the solution.

use egui::{Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::app::widgets::controls::{clipped, name_area};
use crate::app::widgets::theme::{self, font_size, palette};
use crate::language::tr;
use crate::reasons::hint::Clue;
use crate::reasons::{Effort, wording};
use crate::study::Study;

const HEIGHT: f32 = 36.0;
const CHART_WIDTH: f32 = 76.0;
/// The line between fair steps and guesswork lies at this share of the chart's height.
const FAIR_HEIGHT: f32 = 0.75;

pub fn show(ui: &mut Ui, study: Option<&Study>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let Some(study) = study.filter(|study| study.census.solutions > 0) else { return };
    let palette = palette(ui);
    let (chart, words) = rect.split_left_right_at_x(rect.left() + CHART_WIDTH);
    let mut about = vec![tr!("effort-unknown")];
    let mut lines = vec![tr!("effort-too-large")];
    if let Some(effort) = &study.easiest.effort {
        // The last move wins at once, so it takes no effort.
        let steps = [&effort.steps[..], &[0]].concat();
        paint_bars(ui, chart.with_max_x(chart.right() - 8.0), &steps);
        let steps = Vec::from_iter(steps.iter().map(u64::to_string)).join(", ");
        about = vec![tr!("effort-about", steps = &steps, most = Effort::MOST_FAIR)];
        lines = vec![tr!("effort-steps", steps = steps)];
    }
    about.extend(study.ideas.iter().map(|&idea| wording::clue(Clue::Idea(idea))));
    lines.push(Vec::from_iter(study.ideas.iter().map(|&idea| wording::idea(idea).0)).join(" · "));
    let words = if study.easiest.effort.is_some() { words } else { rect };
    for (text, (top, color)) in lines.iter().zip([(0.0, palette.text), (0.5, palette.muted)]) {
        let galley = clipped(ui, text, theme::regular(font_size::SMALL), color, words.width(), 1);
        ui.painter().galley(words.min + vec2(0.0, 1.0 + top * HEIGHT), galley, color);
    }
    name_area(ui, rect, "effort", lines.join("\n").trim_end()).on_hover_text(about.join("\n"));
}

fn paint_bars(ui: &Ui, chart: Rect, steps: &[u64]) {
    let palette = palette(ui);
    let pitch = (chart.width() / steps.len() as f32).min(20.0);
    for (index, &step) in steps.iter().enumerate() {
        let share = (FAIR_HEIGHT * step as f32 / Effort::MOST_FAIR as f32).clamp(0.06, 1.0);
        let corner = chart.left_bottom() + vec2(pitch * index as f32, -share * chart.height());
        let bar = Rect::from_min_size(corner, vec2(0.8 * pitch, share * chart.height()));
        let color = if step > Effort::MOST_FAIR { palette.warning } else { palette.accent };
        ui.painter().rect_filled(bar, 2.0, color);
    }
    let y = chart.bottom() - FAIR_HEIGHT * chart.height();
    let ends = [pos2(chart.left(), y), pos2(chart.right(), y)];
    ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(1.0, palette.muted), 3.0, 3.0));
}
