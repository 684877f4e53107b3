//! The banner with today's puzzles.

use egui::{Align2, Rect, Response, Sense, Ui, Vec2, pos2, vec2};

use super::offers;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, clipped, describe, label_line, name_area, paint_line};
use crate::app::widgets::layout::within;
use crate::app::widgets::sea::Sea;
use crate::app::widgets::shark;
use crate::app::widgets::theme::{self, CARD_RADIUS, font_size, metrics, palette};
use crate::art::shark::Mood;
use crate::generate::{Daily, weekday};
use crate::language::tr;
use crate::reasons::wording;
use crate::state::action::Action;
use crate::state::library::supply::PuzzleRequest;
use crate::state::puzzles::{Page, PuzzlesAction};
use crate::state::{State, messages};

const GAP: f32 = 10.0;
const BUTTON_HEIGHT: f32 = 30.0;
/// The room in a puzzle's card for its name, its button and the margins.
const CAPTION_HEIGHT: f32 = 66.0;
const LEAST_WORDS_WIDTH: f32 = 130.0;

/// Returns the button of the puzzle to play next.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    state: &State,
    sea: &mut Sea,
    commands: &mut Commands,
) -> Option<Response> {
    let (day, progress) = (state.today(), state.profile().progress());
    sea.paint(ui, rect, 16, weekday(day) as f32 / 12.0, commands);
    let inner = rect.shrink(if metrics(ui).is_narrow { 12.0 } else { 18.0 });
    let dailies = progress.dailies(day);
    let count = dailies.len() as f32;
    let width = (inner.height() - CAPTION_HEIGHT + 8.0)
        .min((inner.width() - LEAST_WORDS_WIDTH) / count - GAP);
    let left = inner.right() - (width + GAP) * count + GAP;
    let next = dailies.iter().position(|&which| progress.daily_win(day, which).is_none());
    let mut buttons = Vec::new();
    for (index, &which) in dailies.iter().enumerate() {
        let corner = pos2(
            left + (width + GAP) * index as f32,
            inner.center().y - (width + CAPTION_HEIGHT - 8.0) / 2.0,
        );
        let card = Rect::from_min_size(corner, vec2(width, width + CAPTION_HEIGHT - 8.0));
        buttons.push(show_puzzle(ui, card, which, next == Some(index), state, commands));
    }
    // Where there is room, the words keep clear of the weed at the edge.
    let indent = if metrics(ui).is_narrow { 2.0 } else { rect.width() * 0.045 };
    show_words(ui, inner.with_min_x(inner.left() + indent).with_max_x(left - GAP), state, commands);
    buttons.into_iter().nth(next.unwrap_or(0))
}

fn show_words(ui: &mut Ui, rect: Rect, state: &State, commands: &mut Commands) {
    let (day, progress, palette) = (state.today(), state.profile().progress(), palette(ui));
    let label = tr!("today", weekday = messages::weekday(day)).to_uppercase();
    let above =
        paint_line(ui, rect, Align2::LEFT_TOP, &label, theme::bold(font_size::SMALL), palette.text);
    let text =
        if progress.dailies(day).len() == 1 { tr!("daily-single") } else { tr!("three-for-today") };
    let size = if rect.width() > 230.0 { font_size::BANNER } else { font_size::NARROW_TITLE };
    let title = clipped(ui, &text, theme::bold(size), palette.text, rect.width(), 2);
    let place = Rect::from_min_size(above.left_bottom() + vec2(0.0, 4.0), title.size());
    ui.painter().galley(place.min, title, palette.text);
    name_area(ui, place, "today", &text);
    let lessons = state.library().bundled().first().map(|lessons| lessons.totals(state.profile()));
    let streak = match progress.streak(day) {
        0 if lessons.is_some_and(|totals| totals.done < totals.count) => tr!("lessons-first"),
        days => tr!("streak", days = days),
    };
    let galley =
        clipped(ui, &streak, theme::regular(font_size::BODY), palette.text, rect.width(), 2);
    let place = Rect::from_min_size(place.left_bottom() + vec2(0.0, 4.0), galley.size());
    ui.painter().galley(place.min, galley, palette.text);
    name_area(ui, place, "streak", &streak);

    let foot = rect.with_min_y(rect.bottom() - BUTTON_HEIGHT);
    let button = Button::new(tr!("past-days")).height(BUTTON_HEIGHT);
    let past = within(ui, foot, |ui| commands.button(ui, button, PuzzlesAction::Turn(Page::Days)));
    let room = rect.with_min_y(place.bottom()).with_min_x(past.rect.right() + 4.0);
    let width = (room.width().min(room.height() / shark::height(1.0)) / 8.0).floor() * 8.0;
    if width >= 96.0 {
        shark::paint(
            ui,
            room.center(),
            width,
            if progress.is_solved(day) { Mood::Proud } else { Mood::Calm },
            0.0,
        );
    }
}

/// Shows one puzzle, and returns its button, which also tells the first result.
fn show_puzzle(
    ui: &mut Ui,
    card: Rect,
    which: Daily,
    is_next: bool,
    state: &State,
    commands: &mut Commands,
) -> Response {
    let (palette, request) = (palette(ui), PuzzleRequest::Daily(state.today(), which));
    ui.painter().rect_filled(card, CARD_RADIUS, palette.surface.gamma_multiply(0.92));
    let inner = card.shrink(8.0);
    let (picture, name) =
        (Rect::from_min_size(inner.min, Vec2::splat(inner.width())), messages::daily(which));
    if let Some(Ok(active)) = state.library().supply.get(request) {
        BoardView::still(ui, picture, &active.puzzle.board);
        let board = ui.interact(picture, ui.scope_id().with(which), Sense::CLICK);
        describe(&board, &tr!("today-board", name = &name), None);
        offers::for_puzzle(&board, &active, None, commands);
        if board.on_hover_text(wording::aim(active.puzzle.aim)).clicked() {
            commands.ask(Action::StartWhenMade(request));
        }
    }
    let foot = inner.with_min_y(inner.bottom() - BUTTON_HEIGHT);
    let between = inner.with_min_y(picture.bottom()).with_max_y(foot.top());
    label_line(
        ui,
        between,
        Align2::CENTER_CENTER,
        &name,
        theme::medium(font_size::NOTE),
        palette.muted,
    );
    let win = state.profile().progress().daily_win(state.today(), which);
    let text = win.map_or_else(|| tr!("command-play"), messages::first_win);
    let button = Button::new(if win.is_some() { format!("✓ {text}") } else { text.clone() })
        .name(format!("{name}: {text}"))
        .width(foot.width())
        .height(BUTTON_HEIGHT);
    let button = if is_next { button.primary() } else { button };
    within(ui, foot, |ui| commands.button(ui, button, Action::StartWhenMade(request)))
}
