//! The daily puzzles as a calendar, latest week first.

use egui::{Align2, Rect, Response, ScrollArea, Sense, Ui, vec2};

use super::heading;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::context_menu::context_menu;
use crate::app::widgets::controls::{
    Button, describe, paint_background, paint_current, paint_line,
};
use crate::app::widgets::icons;
use crate::app::widgets::layout::note;
use crate::app::widgets::theme::{self, CARD_RADIUS, font_size, palette};
use crate::generate::weekday;
use crate::language::tr;
use crate::puzzle::first_result::FirstWin;
use crate::state::action::Action;
use crate::state::library::supply::PuzzleRequest;
use crate::state::{State, messages};

/// The calendar goes back this many weeks, or further if an earlier day was opened.
const WEEKS: i64 = 52;
const CARD_HEIGHT: f32 = 78.0;

/// Returns the first day in sight.
pub fn show(ui: &mut Ui, state: &State, commands: &mut Commands) -> Option<Response> {
    let today = state.today();
    let progress = state.profile().progress();
    heading(ui, &tr!("past-days"), commands, |_, _| {});
    note(ui, &format!("{} {}", tr!("days-about"), tr!("streak", days = progress.streak(today))));
    // A day that was opened stays in the list, even if the clock now says that it is still to come.
    let latest = progress.days.last_key_value().map_or(today, |(&(day, _), _)| day.max(today));
    let earliest =
        progress.days.first_key_value().map_or(today, |(&(day, _), _)| day).min(today - 7 * WEEKS);
    let monday = latest - weekday(latest);
    let weeks = (monday - earliest).clamp(0, 1 << 20) as usize / 7 + 2;
    let size = vec2(Button::share(ui, 7) - 2.0, CARD_HEIGHT);
    let mut first = None;
    let area = ScrollArea::vertical().id_salt("days").auto_shrink(false);
    area.show_rows(ui, CARD_HEIGHT, weeks, |ui, rows| {
        for week in rows {
            ui.horizontal(|ui| {
                for day in (monday - 7 * week as i64..).take(7) {
                    let (_, rect) = ui.allocate_space(size);
                    if day <= today
                        || progress
                            .dailies(day)
                            .iter()
                            .any(|&which| progress.days.contains_key(&(day, which)))
                    {
                        first.get_or_insert(card(ui, rect, day, state, commands));
                    }
                }
            });
        }
    });
    first
}

fn card(ui: &Ui, rect: Rect, day: i64, state: &State, commands: &mut Commands) -> Response {
    let (palette, progress) = (palette(ui), state.profile().progress());
    let dailies = progress.dailies(day);
    let wins: Vec<_> = dailies.iter().map(|&which| progress.daily_win(day, which)).collect();
    let response = ui.interact(rect, egui::Id::unique(("day", day)), Sense::click());
    let solved = tr!("day-solved", solved = wins.iter().flatten().count(), count = wins.len());
    describe(&response, &format!("{}, {solved}", messages::day(day)), None);
    paint_background(ui, &response, CARD_RADIUS, palette.surface);
    if day == state.today() {
        paint_current(ui, rect, CARD_RADIUS);
    }
    let inner = rect.shrink(9.0);
    let font = theme::regular(font_size::SMALL);
    let weekday =
        paint_line(ui, inner, Align2::LEFT_TOP, &messages::weekday(day), font, palette.muted);
    let below = inner.with_min_y(weekday.bottom());
    let font = theme::bold(font_size::CARD_TITLE);
    paint_line(ui, below, Align2::LEFT_TOP, &messages::short_date(day), font, palette.text);
    for (index, win) in wins.iter().enumerate() {
        let middle = inner.left_bottom() + vec2(6.0 + 16.0 * index as f32, -8.0);
        icons::dot(ui, middle, 5.0, win.is_some(), *win == Some(FirstWin::FirstTry));
    }

    let start = |which| Action::StartWhenMade(PuzzleRequest::Daily(day, which));
    if response.clicked() {
        commands.ask(start(dailies[wins.iter().position(Option::is_none).unwrap_or(0)]));
    }
    let item = |(&which, win): (_, &Option<FirstWin>)| {
        let result = win.map_or_else(|| tr!("command-play"), messages::first_win);
        (format!("{}: {result}", messages::daily(which)), start(which))
    };
    context_menu(&response, commands, || dailies.iter().zip(&wins).map(item).collect());
    response
}
