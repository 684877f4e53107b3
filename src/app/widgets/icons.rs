//! Stars, the crown, the mark of a first try, and the padlock.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::theme::{ON_BLOCK_DARK, ON_BLOCK_LIGHT, palette};
use crate::art::blocks::star_outline;
use crate::language::tr;
use crate::state::library::standing::Award;

/// Fills a shape with triangles that fan out from `middle`. A stroke smooths their hard edges.
fn fan(painter: &Painter, middle: Pos2, corners: Vec<Pos2>, color: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(middle, color);
    for (&corner, index) in corners.iter().zip(1..) {
        mesh.colored_vertex(corner, color);
        mesh.add_triangle(0, index, index % corners.len() as u32 + 1);
    }
    painter.add(mesh);
    painter.add(Shape::closed_line(corners, Stroke::new(1.0, color)));
}

pub fn star(ui: &Ui, middle: Pos2, radius: f32, earned: bool) {
    let corners = star_outline(5, 0.48, 0.0).map(|corner| middle + radius * Vec2::from(corner));
    let color = if earned { palette(ui).star } else { palette(ui).star_off };
    fan(ui.painter(), middle, corners.collect(), color);
}

fn crown(ui: &Ui, middle: Pos2, radius: f32) {
    let outline = [
        (-0.95, -0.5),
        (-0.42, 0.0),
        (0.0, -0.85),
        (0.42, 0.0),
        (0.95, -0.5),
        (0.72, 0.72),
        (-0.72, 0.72),
    ];
    let corners = outline.map(|(x, y)| middle + radius * vec2(x, y));
    fan(ui.painter(), middle + vec2(0.0, radius * 0.5), corners.into(), palette(ui).accent);
}

/// A bolt of lightning, made of two triangles.
fn bolt(ui: &Ui, middle: Pos2, radius: f32) {
    for sign in [1.0, -1.0] {
        let corners = [vec2(0.3, -1.0), vec2(0.1, 0.18), vec2(-0.62, 0.18)]
            .map(|corner| middle + sign * radius * corner);
        ui.painter().add(Shape::convex_polygon(corners.into(), palette(ui).accent, Stroke::NONE));
    }
}

/// Paints a padlock in the bottom right corner of a board's `cell`.
pub fn padlock(ui: &Ui, cell: Rect) {
    let size = (cell.width() * 0.2).clamp(5.0, 16.0);
    let middle = cell.right_bottom() - vec2(0.5, 0.4) * size - Vec2::splat(0.12 * cell.width());
    let body = Rect::from_center_size(middle, vec2(size, 0.75 * size));
    let painter = ui.painter();
    for (edge, color) in [(2.5, ON_BLOCK_DARK), (0.0, ON_BLOCK_LIGHT)] {
        let shackle = Rect::from_center_size(body.center_top(), vec2(0.56, 0.9) * size);
        let stroke = Stroke::new(0.14 * size + edge, color);
        painter.rect_stroke(shackle, size, stroke, StrokeKind::Middle);
        painter.rect_filled(body.expand(edge / 2.0), 0.15 * size, color);
    }
}

impl Award {
    /// Words the award for screen readers.
    pub fn spoken(self) -> String {
        match self {
            Self::Unsolved => tr!("award-unsolved"),
            Self::Solved => tr!("award-solved"),
            Self::FirstTry => tr!("award-first-try"),
            Self::Stars { stars, crown: true } => tr!("stars-and-crown", stars = stars),
            Self::Stars { stars, crown: false } => tr!("stars-earned", stars = stars),
        }
    }

    /// Paints the crown, the bolt of a first try or the tick of a win, if it has one.
    pub fn paint_mark(self, ui: &Ui, middle: Pos2, radius: f32) {
        match self {
            Self::Stars { crown: true, .. } => crown(ui, middle, radius),
            Self::FirstTry => bolt(ui, middle, radius),
            Self::Solved => {
                let corners = [vec2(-0.7, 0.0), vec2(-0.2, 0.55), vec2(0.75, -0.6)];
                let stroke = Stroke::new(0.3 * radius, palette(ui).star);
                ui.painter().line(corners.map(|it| middle + radius * it).into(), stroke);
            }
            Self::Unsolved | Self::Stars { .. } => {}
        }
    }

    /// Paints small stars and the mark leftward from `right`, and returns their left edge.
    pub fn paint(self, ui: &Ui, right: Pos2) -> f32 {
        let Self::Stars { stars, crown } = self else {
            self.paint_mark(ui, right - vec2(9.0, 0.0), 9.0);
            return right.x - 20.0;
        };
        for index in 0..3 {
            star(ui, right - vec2(8.0 + 18.0 * (2 - index) as f32, 0.0), 8.5, index < stars);
        }
        self.paint_mark(ui, right - vec2(63.0, 0.0), 8.0);
        right.x - if crown { 73.0 } else { 54.0 }
    }
}

/// Paints one puzzle of several as a dot, or as a bolt if it was won at the first try.
pub fn dot(ui: &Ui, middle: Pos2, radius: f32, is_done: bool, first_try: bool) {
    if first_try {
        bolt(ui, middle, 1.7 * radius);
    } else {
        ui.painter().circle_filled(
            middle,
            radius,
            if is_done { palette(ui).star } else { palette(ui).star_off.gamma_multiply(0.6) },
        );
    }
}
