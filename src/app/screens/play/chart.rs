//! A score puzzle's lines, as a chart of score by round.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use crate::app::widgets::controls::{name_area, paint_line};
use crate::app::widgets::theme::{self, font_size, palette};
use crate::language::tr;
use crate::state::play::commands::PlayAction;
use crate::state::play::replayed::DrawnLine;

const LEGEND_WIDTH: f32 = 108.0;
/// The room for the numbers on the axes, on the left and below.
const AXES: egui::Vec2 = vec2(40.0, 15.0);
/// Another line has to be this much nearer to the pointer than the current one to be chosen.
const LOYALTY: f32 = 3.0;

/// A solver's game to compare with.
pub struct Curve<'a> {
    pub name: String,
    pub line: &'a DrawnLine,
    pub color: Color32,
}

pub struct Chart<'a> {
    pub others: &'a [Curve<'a>],
    /// The player's lines.
    pub lines: &'a [DrawnLine],
    /// The index of the current one, and how many of its moves are played.
    pub current: (usize, usize),
}

/// Where rounds and scores lie on the screen.
struct Plot {
    rect: Rect,
    rounds: usize,
    highest: u32,
}

impl Plot {
    fn place(&self, round: usize, score: u32) -> Pos2 {
        self.rect.lerp_inside([
            round as f32 / self.rounds as f32,
            1.0 - score as f32 / self.highest as f32,
        ])
    }

    fn points(&self, line: &DrawnLine) -> Vec<Pos2> {
        (0..).zip(&line.totals).map(|(round, &score)| self.place(round, score)).collect()
    }

    fn paint_axes(&self, ui: &Ui) {
        let (painter, palette, font) = (ui.painter(), palette(ui), theme::regular(font_size::TINY));
        let stroke = Stroke::new(1.0, palette.border);
        painter.line(
            vec![self.rect.left_top(), self.rect.left_bottom(), self.rect.right_bottom()],
            stroke,
        );
        for score in [0, self.highest] {
            let at = self.place(0, score) - vec2(5.0, 0.0);
            painter.text(at, Align2::RIGHT_CENTER, score, font.clone(), palette.muted);
        }
        let most_labels = (self.rect.width() / 48.0).max(1.0) as usize;
        let step =
            [1, 2, 5, 10, 20, 50, 100].into_iter().find(|step| self.rounds / step <= most_labels);
        for round in (0..=self.rounds).step_by(step.unwrap_or(200)) {
            let at = pos2(self.place(round, 0).x, self.rect.bottom() + 3.0);
            painter.text(at, Align2::CENTER_TOP, round, font.clone(), palette.muted);
        }
    }
}

impl Chart<'_> {
    /// Returns the way to the place that is clicked or dragged to.
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<PlayAction> {
        let plot = Plot {
            rect: Rect::from_min_max(
                rect.min + vec2(AXES.x, 5.0),
                rect.max - vec2(LEGEND_WIDTH, AXES.y),
            ),
            rounds: self.all().map(|line| line.moves().len()).fold(1, usize::max),
            highest: self.all().map(DrawnLine::score).fold(1, u32::max),
        };
        let response = ui.interact(
            plot.rect.expand(8.0),
            ui.scope_id().with("chart"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!("timeline")));
        plot.paint_axes(ui);
        self.paint_lines(ui, &plot);
        self.paint_legend(ui, rect.with_min_x(rect.right() + 10.0 - LEGEND_WIDTH));
        let point = response.interact_pointer_pos().or(response.hover_pos())?;
        let (index, line, round) = self.nearest(&plot, point, &response)?;
        let (score, text) = (line.totals[round], palette(ui).text);
        ui.painter().circle_stroke(plot.place(round, score), 6.5, Stroke::new(1.5, text));
        response.clone().on_hover_text_at_pointer(tr!(
            "timeline-point",
            round = round,
            score = score,
            total = line.score()
        ));
        if index >= self.lines.len() {
            return response.clicked().then(|| PlayAction::GoAlong(line.moves()[..round].into()));
        }
        let is_chosen = response.interact_pointer_pos().is_some() && (index, round) != self.current;
        is_chosen.then_some(PlayAction::GoTo(index, round))
    }

    fn all(&self) -> impl Iterator<Item = &DrawnLine> {
        self.lines.iter().chain(self.others.iter().map(|curve| curve.line))
    }

    /// The line nearest to `point`, with its index in [`Self::all`], and the round there.
    fn nearest(
        &self,
        plot: &Plot,
        point: Pos2,
        response: &Response,
    ) -> Option<(usize, &DrawnLine, usize)> {
        let round = ((point.x - plot.rect.left()) / plot.rect.width() * plot.rounds as f32).round()
            as usize;
        let places = self
            .all()
            .enumerate()
            .map(|(index, line)| (index, line, round.min(line.moves().len())));
        let distance = |&(index, line, round): &(usize, &DrawnLine, usize)| {
            let penalty = if index == self.current.0 { 0.0 } else { LOYALTY };
            plot.place(round, line.totals[round]).distance(point) + penalty
        };
        // A drag runs along the line that it began on.
        let is_dragged = response.dragged() && !response.drag_started();
        let open = places.filter(|&(index, ..)| index == self.current.0 || !is_dragged);
        open.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn paint_lines(&self, ui: &Ui, plot: &Plot) {
        let (painter, palette, (current, played)) = (ui.painter(), palette(ui), self.current);
        // The more earlier lines there are, the fainter each is.
        let faint = palette.muted.gamma_multiply((1.5 / (self.lines.len() as f32).sqrt()).min(0.8));
        for (_, line) in self.lines.iter().enumerate().filter(|&(index, _)| index != current) {
            painter.line(plot.points(line), Stroke::new(1.2, faint));
            painter.circle_filled(plot.place(line.moves().len(), line.score()), 2.5, palette.muted);
        }
        for curve in self.others {
            painter.extend(Shape::dashed_line(
                &plot.points(curve.line),
                Stroke::new(1.5, curve.color),
                5.0,
                3.5,
            ));
        }
        let path = self.lines.get(current).map_or(vec![plot.place(0, 0)], |line| plot.points(line));
        painter.line(path[played..].to_vec(), Stroke::new(2.5, palette.accent.gamma_multiply(0.4)));
        painter.line(path[..=played].to_vec(), Stroke::new(2.5, palette.accent));
        painter.circle_filled(path[played], 5.5, palette.accent);
    }

    fn paint_legend(&self, ui: &Ui, rect: Rect) {
        let own = self.lines.get(self.current.0).map_or(0, |line| line.totals[self.current.1]);
        let others = self
            .others
            .iter()
            .rev()
            .map(|curve| (curve.name.clone(), curve.line.score(), curve.color));
        let entries = Vec::from_iter(others.chain([(tr!("you"), own, palette(ui).accent)]));
        let step = (rect.height() / entries.len() as f32).min(18.0);
        for (row, (name, score, color)) in entries.into_iter().enumerate() {
            let cell = Rect::from_min_size(
                rect.min + vec2(0.0, step * row as f32),
                vec2(rect.width(), step),
            );
            let text = format!("{name} {score}");
            let place = paint_line(
                ui,
                cell,
                Align2::RIGHT_CENTER,
                &text,
                theme::bold(font_size::SMALL),
                color,
            );
            name_area(ui, place, ("legend", row), &text);
        }
    }
}
