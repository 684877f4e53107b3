//! The effort at each move as bars, beside the ideas of the solution.

use crate::app::widgets::layout::note;
use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::app::widgets::controls::{clipped, name_area};
use crate::app::widgets::theme::{self, font_size, palette};
use crate::language::tr;
use crate::reasons::hint::Clue;
use crate::reasons::{Effort, wording};
use crate::study::Study;

const HEIGHT: f32 = 30.0;
const CHART_WIDTH: f32 = 76.0;
/// The line between fair steps and guesswork lies at this share of the chart's height.
const FAIR_HEIGHT: f32 = 0.75;

pub fn show(ui: &mut Ui, study: Option<&Study>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let Some(study) = study.filter(|study| study.census.solutions > 0) else { return };
    let palette = palette(ui);
    let (chart, words) = rect.split_left_right_at_x(rect.left() + CHART_WIDTH);
    let mut text = tr!("effort-too-large");
    if let Some(effort) = &study.easiest.effort {
        // The last move wins at once, so it takes no effort.
        paint_bars(ui, chart.with_max_x(chart.right() - 8.0), &[&effort.steps[..], &[0]].concat());
        text = match effort.steps.iter().position(|&step| step > Effort::MOST_FAIR) {
            Some(index) => tr!("effort-guess", number = index + 1),
            None if study.census.classic_wins => tr!("effort-classic"),
            None => tr!("effort-reasoned"),
        };
    }
    let words = if study.easiest.effort.is_some() { words } else { rect };
    let galley =
        clipped(ui, &text, theme::regular(font_size::SMALL), palette.text, words.width(), 2);
    let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), words);
    ui.painter().galley(place.min, galley, palette.text);
    name_area(ui, rect, "effort", &text).on_hover_text(tr!("effort-about"));
    if !study.ideas.is_empty() {
        let names = Vec::from_iter(study.ideas.iter().map(|&idea| wording::idea(idea).0));
        let clues = Vec::from_iter(study.ideas.iter().map(|&idea| wording::clue(Clue::Idea(idea))));
        note(ui, &names.join(" · ")).on_hover_text(clues.join("\n"));
    }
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
