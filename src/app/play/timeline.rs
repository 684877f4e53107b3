//! The chart of score by round, with the buttons that move through a game.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

use crate::app::command::{Command, Commands, PlayCommand};
use crate::app::language::tr;
use crate::app::theme::{self, CARD_RADIUS, palette};
use crate::app::widgets::controls::Button;

const BUTTONS_WIDTH: f32 = 84.0;
const LEGEND_WIDTH: f32 = 104.0;

pub struct Curve<'a> {
    pub name: String,
    /// The score after each number of rounds, from none.
    pub totals: &'a [u32],
    pub color: Color32,
}

/// Gives the round that is clicked or dragged to, where it is another than `played`.
pub fn show(
    ui: &mut Ui,
    rivals: &[Curve],
    own: &Curve,
    played: usize,
    commands: &mut Commands,
) -> Option<usize> {
    let card = ui.max_rect();
    ui.painter().rect_filled(card, CARD_RADIUS, palette(ui).surface);
    let inner = card.shrink2(vec2(12.0, 8.0));
    let mut buttons =
        ui.new_child(UiBuilder::new().max_rect(inner.with_max_x(inner.left() + BUTTONS_WIDTH)));
    buttons.spacing_mut().item_spacing.y = 3.0;
    for command in [Command::Play(PlayCommand::Restart), Command::Undo, Command::Redo] {
        commands.add(
            &mut buttons,
            command,
            Button::new(command.label()).width(BUTTONS_WIDTH).height((inner.height() - 6.0) / 3.0),
        );
    }

    let plot = Rect::from_min_max(
        inner.min + vec2(BUTTONS_WIDTH + 20.0, 5.0),
        inner.max - vec2(LEGEND_WIDTH, 5.0),
    );
    let response =
        ui.interact(plot.expand(10.0), ui.scope_id().with("timeline"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!("timeline")));
    let curves = || rivals.iter().chain([own]);
    let rounds = curves().map(|curve| curve.totals.len() - 1).max().unwrap_or(0).max(1) as f32;
    let highest =
        curves().flat_map(|curve| curve.totals.last()).max().map_or(1, |&score| score.max(1))
            as f32;
    let place = |(round, &score): (usize, &u32)| {
        plot.lerp_inside([round as f32 / rounds, 1.0 - score as f32 / highest])
    };
    let points = |curve: &Curve| curve.totals.iter().enumerate().map(place).collect::<Vec<Pos2>>();

    let painter = ui.painter();
    painter.hline(plot.x_range(), plot.bottom(), Stroke::new(1.0, palette(ui).border));
    for curve in rivals {
        painter.extend(Shape::dashed_line(&points(curve), Stroke::new(2.0, curve.color), 5.0, 3.5));
    }
    let path = points(own);
    painter.line(path[played..].to_vec(), Stroke::new(2.5, own.color.gamma_multiply(0.35)));
    painter.line(path[..=played].to_vec(), Stroke::new(2.5, own.color));
    painter.circle_filled(path[played], 5.5, own.color);
    let scores = rivals
        .iter()
        .rev()
        .map(|curve| (curve, curve.totals[curve.totals.len() - 1]))
        .chain([(own, own.totals[played])]);
    for (line, (curve, score)) in scores.enumerate() {
        let at = pos2(inner.right(), inner.top() + 10.0 + 18.0 * line as f32);
        painter.text(
            at,
            Align2::RIGHT_CENTER,
            format!("{} {score}", curve.name),
            theme::bold(12.0),
            curve.color,
        );
    }

    let round_at = |point: Pos2| {
        (((point.x - plot.left()) / plot.width() * rounds).round() as usize).min(path.len() - 1)
    };
    if let Some(round) = response.hover_pos().map(round_at) {
        painter.vline(path[round].x, plot.y_range(), Stroke::new(1.0, palette(ui).muted));
        response.clone().on_hover_text_at_pointer(tr!(
            "timeline-point",
            round = round,
            score = own.totals[round]
        ));
    }
    response.interact_pointer_pos().map(round_at).filter(|&round| round != played)
}
