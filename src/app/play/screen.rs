//! The layout of the Play screen, and its board.

use egui::{Align2, Frame, Margin, Panel, Pos2, Sense, Ui, Vec2, vec2};

use super::review::Wish;
use super::timeline::{self, Curve};
use super::{Assistance, Hint, Play, Source, ending, score};
use crate::app::Services;
use crate::app::command::{Command, Commands, PlayCommand};
use crate::app::language::{drawable, tr};
use crate::app::theme::{self, HINT, ON_BLOCK_LIGHT, metrics, palette};
use crate::app::widgets::board::{BoardView, announce};
use crate::app::widgets::controls::clipped;
use crate::app::widgets::layout::{
    card_frame, center, colored_note, note, question, section, side_panel,
};
use crate::art::motion::Scene;
use crate::rules::{Group, Pos};

/// What the board and the panels tell each other within a frame.
#[derive(Default)]
struct Links {
    /// Where flying points land.
    score: Pos2,
    /// The reference block of a group that a panel points at.
    lit: Option<Pos>,
    /// Where the board after the attended move is drawn.
    preview: Option<egui::Rect>,
}

pub fn show(play: &mut Play, ui: &mut Ui, commands: &mut Commands, services: &mut Services) {
    let (metrics, mut links) = (metrics(ui), Links::default());
    play.update(ui.input(|input| input.unstable_dt).min(0.25), services);
    if play.auto.is_running() && play.advisor.thinking().is_none() {
        ui.ctx().request_repaint();
    }
    let has_panel = play.review.is_some() || play.explain.is_open;
    side_panel(
        ui,
        Panel::right("game"),
        metrics.right_panel,
        &mut (),
        |_, ()| {},
        |ui, ()| {
            links.score = score::show(ui, &play.session, services.profile.settings.motion);
            if has_panel && metrics.is_narrow {
                ui.add_space(metrics.section_gap);
                study_panel(play, ui, commands, services, &mut links);
            } else {
                links.preview = preview_space(ui, if play.auto.uses_best { 6.6 } else { 4.8 });
                helpers(play, ui, commands);
                play.auto.show(
                    ui,
                    &play.advisor,
                    &play.session,
                    commands,
                    &mut services.profile.settings,
                );
            }
        },
    );
    if has_panel && !metrics.is_narrow {
        side_panel(
            ui,
            Panel::left("study"),
            metrics.left_panel + 50.0,
            &mut (),
            |_, ()| {},
            |ui, ()| study_panel(play, ui, commands, services, &mut links),
        );
    }
    history(play, ui, commands);
    center(ui, |ui| {
        guidance(play, ui);
        board(play, ui, commands, services, &links);
    });
    if let Some(assistance) = play.asking {
        let answers = [(tr!("assist-yes"), true), (tr!("cancel"), false)];
        if let Some(agreed) = question(ui.ctx(), &tr!("assist-title"), 420.0, &answers, |ui| {
            drop(note(ui, &tr!("assist-text")))
        }) {
            play.asking = None;
            agreed.then(|| play.assist(assistance, services));
            ui.ctx().request_repaint();
        }
    }
}

/// As large a square as leaves room for `rows` of controls below it.
fn preview_space(ui: &mut Ui, rows: f32) -> Option<egui::Rect> {
    section(ui, &tr!("heading-after"));
    let below = rows * (metrics(ui).control_height + 7.0) + 34.0;
    let size = (ui.clip_rect().bottom() - ui.cursor().top() - below)
        .clamp(96.0, ui.available_width().max(96.0));
    Some(ui.allocate_exact_size(vec2(ui.available_width(), size), Sense::hover()).0)
}

fn helpers(play: &Play, ui: &mut Ui, commands: &mut Commands) {
    ui.add_space(2.0);
    let first = if play.session.is_over() || play.review.is_some() {
        PlayCommand::Review
    } else {
        PlayCommand::Hint
    };
    commands.row(ui, &[first, PlayCommand::Explain].map(Command::Play));
    match (play.hint, play.advisor.plan(&play.session)) {
        (Hint::Shown(_), Some(plan)) => {
            let text = tr!(
                if plan.is_proved() { "hint-proved" } else { "hint-found" },
                score = plan.line.score()
            );
            announce(ui, "hint", &text);
            colored_note(ui, &text, palette(ui).warning);
        }
        (Hint::Waiting { .. }, _) => {
            note(ui, &tr!("thinking"));
            ui.ctx().request_repaint_after_secs(0.1);
        }
        _ => {}
    }
}

/// Review or Explain.
fn study_panel(
    play: &mut Play,
    ui: &mut Ui,
    commands: &mut Commands,
    services: &mut Services,
    links: &mut Links,
) {
    let Some(review) = &mut play.review else {
        links.lit = play.explain.show(ui, &play.session, commands);
        return;
    };
    match review.show(ui, &play.session, commands) {
        Some(Wish::GoTo(round)) => play.seek(round),
        Some(Wish::Retry) => play.ask_for(Assistance::Retry(None), services),
        None => return,
    }
    ui.ctx().request_repaint();
}

fn history(play: &mut Play, ui: &mut Ui, commands: &mut Commands) {
    let (metrics, palette) = (metrics(ui), palette(ui));
    let frame = Frame::new()
        .fill(palette.backdrop)
        .inner_margin(Margin { top: 0, ..Margin::same(metrics.margin.min(16)) });
    let height = if metrics.is_short { 100.0 } else { 124.0 };
    Panel::bottom("history")
        .exact_size(height)
        .resizable(false)
        .show_separator_line(false)
        .frame(frame)
        .show(ui, |ui| {
            let own = super::session::running_totals(
                play.game().rounds().iter().map(|round| round.points()),
            );
            let best = play
                .advisor
                .overall()
                .filter(|_| play.shows_best)
                .map(|(line, _)| &line.totals[..]);
            let mut curves = vec![Curve {
                name: tr!("command-classic"),
                totals: play.session.classic_totals(),
                color: palette.classic,
            }];
            curves.extend(best.map(|totals| Curve {
                name: tr!("command-best"),
                totals,
                color: palette.star,
            }));
            let own = Curve { name: tr!("you"), totals: &own, color: palette.accent };
            if let Some(round) = timeline::show(ui, &curves, &own, play.game().played(), commands) {
                play.seek(round);
                ui.ctx().request_repaint();
            }
        });
}

/// A lesson's sentence, or a puzzle's notes and author.
fn guidance(play: &Play, ui: &mut Ui) {
    let notes = if let Source::Level(level) = play.source() {
        level.notes()
    } else {
        play.puzzle().notes.clone()
    };
    let author = Some(play.puzzle().author.trim())
        .filter(|author| !author.is_empty())
        .map(|author| tr!("by-author", author = author));
    if notes.trim().is_empty() && author.is_none() {
        return;
    }
    card_frame(ui).inner_margin(Margin::symmetric(14, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        if !notes.trim().is_empty() {
            let (text, size) =
                (drawable(ui.ctx(), notes.trim()), if metrics(ui).is_narrow { 13.0 } else { 15.0 });
            egui::ScrollArea::vertical()
                .max_height(size * 4.0)
                .show(ui, |ui| ui.label(egui::RichText::new(text).size(size)));
        }
        author.into_iter().for_each(|author| {
            drop(
                ui.add(
                    egui::Label::new(
                        egui::RichText::new(drawable(ui.ctx(), &author)).small().weak(),
                    )
                    .truncate(),
                ),
            )
        });
    });
}

fn board(
    play: &mut Play,
    ui: &mut Ui,
    commands: &mut Commands,
    services: &mut Services,
    links: &Links,
) {
    let (palette, space) = (palette(ui), ui.available_rect_before_wrap());
    let inner = if play.explain.shows_numbers {
        space.with_min_y(space.top() + 14.0).shrink2(vec2(18.0, 0.0))
    } else {
        space
    };
    let view = BoardView::fit(ui, inner, play.puzzle().board.side());
    let response = view.interact(ui, play.board_shown(), &play.cursor);
    // A press that wanders a little is still meant as a click.
    let origin = ui.data(|data| data.get_temp::<Option<Pos>>(response.id)).flatten();
    let released = response.interact_pointer_pos().and_then(|point| view.cell_at(point));
    if response.is_pointer_button_down_on() {
        let pressed =
            ui.input(|input| input.pointer.press_origin()).and_then(|point| view.cell_at(point));
        ui.data_mut(|data| data.insert_temp(response.id, pressed));
    }
    if let Some(pos) = released.filter(|_| {
        response.clicked()
            || response.drag_stopped_by(egui::PointerButton::Primary) && origin == released
    }) {
        play.play_by_hand(pos, services);
        ui.ctx().request_repaint();
    }
    let attention = play.cursor.attention(&response, view.pointed(&response));

    let moving = play.effects.scene(ui);
    view.paint(ui, moving.as_ref().unwrap_or(&Scene::still(play.board_shown())));
    let is_at_rest = moving.is_none() && play.explain.board().is_none();
    let group_at = |pos: Option<Pos>| play.session.group_under(pos?).filter(|_| is_at_rest);
    let advised = match (&play.review, play.hint) {
        (Some(review), _) => review.better_move(play.game().played()),
        (None, Hint::Shown(pos)) => Some(pos),
        _ => None,
    };
    let (advised, attended) = (group_at(advised), group_at(links.lit.or(attention)));
    if let Some(group) = advised {
        view.spotlight(ui, play.game().board(), group.cells(), HINT);
    }
    if play.explain.shows_numbers && moving.is_none() {
        view.numbers(ui, play.board_shown());
    }
    if let Some(group) = attended {
        view.outline(ui, group.cells(), palette.outline);
        links.lit.into_iter().for_each(|reference| view.frame(ui, reference, reference));
        if response.contains_pointer() {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
    }
    play.cursor.shown().into_iter().for_each(|pos| view.frame(ui, pos, pos));
    if let Some(group) = attended.or(advised) {
        view.badge(
            ui,
            group.cells()[0],
            format!("+{}", group.points()),
            if attended.is_some() { ON_BLOCK_LIGHT } else { HINT },
        );
    }
    if let Some(rect) = links.preview {
        preview(play, ui, rect, attended.or(advised));
    }
    announce(ui, "round", &score::spoken(&play.session));
    play.effects.paint(ui, &view, links.score);
    if play.session.is_over()
        && !play.effects.is_moving()
        && play.review.is_none()
        && !play.explain.is_open
        && !play.ending_is_closed
    {
        play.ending_is_closed = ending::show(ui, space, &play.session, &play.advisor, commands);
    }
}

/// Painted with the board, which is laid out last, so that it never lags the pointer by a frame.
fn preview(play: &Play, ui: &mut Ui, rect: egui::Rect, group: Option<&Group>) {
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    let below_menu = ui.ctx().content_rect().with_min_y(metrics(&ui).control_height + 16.0);
    ui.set_clip_rect(rect.intersect(below_menu));
    match group.and_then(|group| play.game().board().play(group.reference()).ok()) {
        Some(round) => drop(BoardView::still(&ui, rect, round.after())),
        None => {
            let (square, palette) = (
                egui::Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem())),
                palette(&ui),
            );
            ui.painter().rect_filled(square, theme::RADIUS, palette.backdrop);
            let text =
                if play.session.is_over() { tr!("no-moves-left") } else { tr!("preview-prompt") };
            let galley = clipped(
                &ui,
                &text,
                theme::regular(13.0),
                palette.muted,
                (square.width() - 24.0).min(190.0),
                5,
            );
            ui.painter().galley(
                Align2::CENTER_CENTER.anchor_size(square.center(), galley.size()).min,
                galley,
                palette.muted,
            );
        }
    }
}
