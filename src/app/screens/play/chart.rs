//! A score puzzle's lines, as a chart of score by round.

use egui::accesskit::Role;
use egui::{Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use crate::app::widgets::controls::{name_area, paint_line};
use crate::app::widgets::theme::{self, font_size, palette};
use crate::language::tr;
use crate::state::play::replayed::DrawnLine;

const LEGEND_WIDTH: f32 = 108.0;
/// Another line has to be this much nearer to the pointer than the current one to be chosen.
const LOYALTY: f32 = 5.0;

/// A game to compare with.
pub struct Curve<'a> {
    pub name: String,
    pub line: &'a DrawnLine,
    pub color: Color32,
}

/// Gives the place that is clicked or dragged to, if it is another than the `current` one.
pub fn show(
    ui: &Ui,
    rect: Rect,
    others: &[Curve],
    lines: &[DrawnLine],
    current: (usize, usize),
) -> Option<(usize, usize)> {
    let (palette, painter) = (palette(ui), ui.painter());
    let plot = Rect::from_min_max(rect.min + vec2(6.0, 6.0), rect.max - vec2(LEGEND_WIDTH, 6.0));
    let response =
        ui.interact(plot.expand(8.0), ui.scope_id().with("chart"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!("timeline")));
    painter.text(
        plot.left_top() - vec2(4.0, 5.0),
        Align2::LEFT_TOP,
        tr!("timeline"),
        theme::regular(font_size::TINY),
        palette.muted,
    );
    let all = || others.iter().map(|curve| curve.line).chain(lines);
    let rounds = all().map(|line| line.moves().len()).fold(1, usize::max) as f32;
    let highest = all().map(DrawnLine::score).fold(1, u32::max) as f32;
    let place = |round: usize, score: u32| {
        plot.lerp_inside([round as f32 / rounds, 1.0 - score as f32 / highest])
    };
    let points = |line: &DrawnLine| -> Vec<Pos2> {
        (0..).zip(&line.totals).map(|(round, &score)| place(round, score)).collect()
    };

    painter.hline(plot.x_range(), plot.bottom(), Stroke::new(1.0, palette.border));
    for curve in others {
        painter.extend(Shape::dashed_line(
            &points(curve.line),
            Stroke::new(1.5, curve.color),
            5.0,
            3.5,
        ));
    }
    // The more earlier lines there are, the fainter each is.
    let faint = palette.muted.gamma_multiply((1.5 / (lines.len() as f32).sqrt()).min(0.8));
    for (_, line) in lines.iter().enumerate().filter(|&(index, _)| index != current.0) {
        painter.line(points(line), Stroke::new(1.2, faint));
        painter.circle_filled(place(line.moves().len(), line.score()), 2.5, palette.muted);
    }
    let own = lines.get(current.0);
    let (path, played) = (own.map_or(vec![place(0, 0)], points), current.1);
    painter.line(path[played..].to_vec(), Stroke::new(2.5, palette.accent.gamma_multiply(0.4)));
    painter.line(path[..=played].to_vec(), Stroke::new(2.5, palette.accent));
    painter.circle_filled(path[played], 5.5, palette.accent);
    let named =
        others.iter().rev().map(|curve| (curve.name.clone(), curve.line.score(), curve.color));
    let entries: Vec<_> = named
        .chain([(tr!("you"), own.map_or(0, |line| line.totals[played]), palette.accent)])
        .collect();
    let step = (rect.height() / entries.len() as f32).min(18.0);
    for (row, (name, score, color)) in entries.into_iter().enumerate() {
        let cell = Rect::from_min_size(
            rect.right_top() + vec2(10.0 - LEGEND_WIDTH, step * row as f32),
            vec2(LEGEND_WIDTH - 10.0, step),
        );
        let text = format!("{name} {score}");
        let place =
            paint_line(ui, cell, Align2::RIGHT_CENTER, &text, theme::bold(font_size::SMALL), color);
        name_area(ui, place, ("legend", row), &text);
    }

    let nearest = |point: Pos2| {
        let round = ((point.x - plot.left()) / plot.width() * rounds).round() as usize;
        let candidate = |(index, line): (usize, &DrawnLine)| {
            let round = round.min(line.moves().len());
            let penalty = if index == current.0 { 0.0 } else { LOYALTY };
            (place(round, line.totals[round]).distance(point) + penalty, (index, round))
        };
        // A drag runs along the line that it began on.
        let is_open = |&(index, _): &(usize, &DrawnLine)| {
            index == current.0 || !response.dragged() || response.drag_started()
        };
        let found = lines
            .iter()
            .enumerate()
            .filter(is_open)
            .map(candidate)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        found.map(|(_, place)| place)
    };
    if let Some((line, round)) = response.hover_pos().and_then(nearest) {
        let score = lines[line].totals[round];
        if line != current.0 {
            painter.line(points(&lines[line]), Stroke::new(1.5, palette.text));
        }
        painter.circle_stroke(place(round, score), 6.5, Stroke::new(1.5, palette.text));
        response.clone().on_hover_text_at_pointer(tr!(
            "timeline-point",
            round = round,
            score = score,
            total = lines[line].score()
        ));
    }
    response.interact_pointer_pos().and_then(nearest).filter(|&place| place != current)
}
