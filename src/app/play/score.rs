//! The score, and its bar with the goals.

use egui::accesskit::Role;
use egui::{Align2, Pos2, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::session::Session;
use crate::app::language::tr;
use crate::app::theme::{self, metrics, palette};
use crate::app::widgets::controls::paint_bar;
use crate::app::widgets::icons;
use crate::app::widgets::layout::caption;

const COUNT_SECONDS: f32 = 0.6;

/// What a screen reader says after a round.
pub fn spoken(session: &Session) -> String {
    let game = session.game();
    let Some(round) = game.rounds()[..game.played()].last() else { return String::new() };
    let key = if session.is_over() { "spoken-end" } else { "spoken-round" };
    tr!(
        key,
        round = game.played(),
        blocks = round.group().size(),
        points = round.points(),
        score = game.score()
    )
}

/// Gives the middle of the number.
pub fn show(ui: &mut Ui, session: &Session, motion: bool) -> Pos2 {
    let (palette, game) = (palette(ui), session.game());
    let heading = caption(ui, &tr!("heading-score", round = game.played()));
    let size = if metrics(ui).is_short { 36.0 } else { 46.0 };
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), size), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, tr!("score-name", score = game.score()))
    });
    let id = response.id.with(&session.puzzle.board);
    let counted = ui.ctx().animate_value_with_time(
        id,
        game.score() as f32,
        if motion { COUNT_SECONDS } else { 0.0 },
    );
    let counted = if motion { counted.min(game.score() as f32) } else { game.score() as f32 };
    let font = theme::bold(if game.score() >= 10_000 { size * 0.75 } else { size });
    let number = ui.painter().text(
        row.left_center(),
        Align2::LEFT_CENTER,
        counted.round(),
        font,
        palette.text,
    );

    let largest = session.groups().first().map_or(0, |group| group.points());
    if largest > 0 {
        let text = ui.painter().layout_no_wrap(
            tr!("largest-group", points = largest),
            theme::regular(13.0),
            palette.muted,
        );
        let fits = number.right() + 8.0 + text.size().x < row.right();
        let text = if fits {
            text
        } else {
            ui.painter().layout_no_wrap(format!("+{largest}"), theme::regular(13.0), palette.muted)
        };
        ui.painter().galley(row.right_bottom() - text.size() - vec2(0.0, 3.0), text, palette.muted);
    }
    if session.assisted {
        let text = ui.painter().layout_no_wrap(tr!("assisted"), theme::bold(11.0), palette.warning);
        let badge = Align2::RIGHT_CENTER
            .anchor_size(pos2(row.right(), heading.rect.center().y), text.size() + vec2(12.0, 4.0));
        ui.painter().rect_filled(badge, 9.0, palette.control);
        ui.painter().galley(badge.center() - text.size() / 2.0, text, palette.warning);
        let named = ui
            .interact(badge, response.id.with("assisted"), Sense::hover())
            .on_hover_text(tr!("assist-text"));
        named.widget_info(|| WidgetInfo::labeled(Role::Label, true, tr!("assisted")));
    }
    bar(ui, session, counted, largest);
    number.center()
}

fn bar(ui: &mut Ui, session: &Session, counted: f32, largest: u32) {
    let (palette, score) = (palette(ui), session.game().score());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::hover());
    let track = Rect::from_min_size(rect.min + vec2(0.0, 9.0), vec2(rect.width() - 10.0, 8.0));
    let classic = session.classic_totals().last().copied().unwrap_or(0);
    let goals = session.puzzle.goals.map(|goals| goals.scores());
    let end = goals.map_or(classic.max(score + largest), |goals| goals[2]).max(1) as f32;
    paint_bar(ui, track.with_max_x(rect.right()), 1.0, palette.control);
    paint_bar(ui, track, (score + largest) as f32 / end, palette.accent.gamma_multiply(0.35));
    paint_bar(ui, track, counted / end, palette.accent);
    let place = |score: u32| track.left() + track.width() * score as f32 / end;
    // Labels are laid from the right, and each moves left of the last where they would touch.
    let mut limit = rect.right();
    let mut label = |text: String, x: f32| {
        let galley = ui.painter().layout_no_wrap(text, theme::regular(12.0), palette.muted);
        let left = (x - galley.size().x / 2.0).min(limit - galley.size().x).max(rect.left());
        ui.painter().galley(pos2(left, rect.top() + 27.0), galley, palette.muted);
        limit = left - 5.0;
    };
    let name = match goals {
        Some(goals @ [one, two, three]) => {
            let mut right = f32::INFINITY;
            for goal in goals.into_iter().rev() {
                right = place(goal).min(right - 20.0);
                icons::star(
                    ui,
                    pos2(right, track.center().y),
                    11.0,
                    counted.round() >= goal as f32,
                );
                label(goal.to_string(), right);
            }
            tr!("goals-name", one = one, two = two, three = three)
        }
        None => {
            ui.painter().rect_filled(
                Rect::from_center_size(pos2(place(classic), track.center().y), vec2(3.0, 18.0)),
                1.5,
                palette.classic,
            );
            label(tr!("classic-score", score = classic), place(classic));
            tr!("classic-score", score = classic)
        }
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
}
