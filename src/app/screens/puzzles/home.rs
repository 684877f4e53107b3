//! The home page: today's puzzles, Endless, the school, the other packs and the user's own.

use egui::{Align2, Rect, Response, ScrollArea, Ui, vec2};

use super::tiles::{self, Tile};
use super::today;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, label_line};
use crate::app::widgets::layout::{section, within};
use crate::app::widgets::sea::Sea;
use crate::app::widgets::theme::{
    self, CARD_GAP, CARD_RADIUS, SCROLL_BAR_ROOM, font_size, metrics, palette,
};
use crate::language::tr;
use crate::state::State;
use crate::state::action::Action;
use crate::state::library::collection::Collection;
use crate::state::library::supply::PuzzleRequest;
use crate::state::puzzles::{Page, PuzzlesAction, own_collections};
use crate::store::places::Origin;

const MAX_WIDTH: f32 = 1560.0;
const NARROWEST_TILE: f32 = 100.0;
const OFFER_BUTTON_WIDTH: f32 = 76.0;
const OFFER_GAP: f32 = 10.0;

/// Returns the widget that an arrow key focuses first.
pub fn show(
    ui: &mut Ui,
    state: &State,
    sea: &mut Sea,
    commands: &mut Commands,
) -> Option<Response> {
    let page = |ui: &mut Ui| {
        ui.set_max_width(ui.available_width() - SCROLL_BAR_ROOM);
        let height = if metrics(ui).is_short {
            176.0
        } else if metrics(ui).is_tall {
            320.0
        } else {
            232.0
        };
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), height));
        let (left, right) =
            top.split_left_right_at_x(top.right() - (top.width() * 0.32).clamp(250.0, 460.0));
        let first = today::show(ui, left.with_max_x(left.right() - CARD_GAP), state, sea, commands);
        show_offers(ui, right, state, commands);
        show_shelves(ui, state, commands);
        first
    };
    let margin = ((ui.available_width() - MAX_WIDTH) / 2.0).max(0.0);
    let inner = ui.max_rect().shrink2(vec2(margin, 0.0));
    within(ui, inner, |ui| {
        ScrollArea::vertical().id_salt("home").auto_shrink(false).show(ui, page).inner
    })
}

fn show_shelves(ui: &mut Ui, state: &State, commands: &mut Commands) {
    let (chapters, packs): (Vec<&Collection>, Vec<_>) =
        state.library().bundled().iter().partition(|pack| pack.is_chapter());
    let tile = |pack: &&Collection| Tile::Collection(pack.origin.clone());
    let school: Vec<Tile> = chapters.iter().map(tile).collect();
    let more: Vec<Tile> = packs.iter().map(tile).chain([Tile::Random]).collect();
    let own: Vec<Tile> = own_collections(state.profile())
        .into_iter()
        .map(Tile::Collection)
        .chain([Tile::Open])
        .collect();
    // The school fills one row in a wide window, and two in a narrow one.
    let room = ui.available_width() + CARD_GAP;
    let fits = room / school.len() as f32 >= NARROWEST_TILE + CARD_GAP;
    let columns = if fits { school.len() } else { school.len().div_ceil(2) }.max(1);
    let width = room / columns as f32 - CARD_GAP;
    let mut shelf = |ui: &mut Ui, title: String, tiles: &[Tile]| {
        let columns = columns.min(tiles.len());
        ui.vertical(|ui| {
            section(ui, &title);
            tiles::show(ui, tiles, columns, width, state, commands);
        });
    };
    shelf(ui, tr!("heading-school"), &school);
    let shares_a_row = more.len() + own.len() <= columns;
    let rest = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = CARD_GAP;
        shelf(ui, tr!("heading-more"), &more);
        shelf(ui, tr!("heading-yours"), &own);
    };
    if shares_a_row {
        ui.horizontal_top(rest)
    } else {
        ui.vertical(rest)
    };
}

/// Shows Endless, the results, and the missed puzzles if there are any.
fn show_offers(ui: &mut Ui, rect: Rect, state: &State, commands: &mut Commands) {
    let progress = state.profile().progress();
    let mut offers: Vec<(String, String, String, Action)> = Vec::new();
    if let Some(run) = progress.endless.run() {
        let start = Action::StartWhenMade(PuzzleRequest::Endless(run));
        offers.push((
            tr!("endless"),
            tr!("endless-about", rating = run.rating, best = run.best_run),
            tr!("dive"),
            start,
        ));
    }
    offers.push((
        tr!("results"),
        tr!("results-about"),
        tr!("show-results"),
        PuzzlesAction::Turn(Page::Results).into(),
    ));
    let missed = progress.missed().len();
    if missed > 0 {
        offers.push((
            tr!("missed-title"),
            tr!("missed-count", count = missed),
            tr!("choose"),
            Action::Browse(Origin::Missed),
        ));
    }
    let palette = palette(ui);
    let height = (rect.height() + OFFER_GAP) / offers.len() as f32 - OFFER_GAP;
    for (index, (title, about, verb, action)) in offers.into_iter().enumerate() {
        let top = rect.top() + (height + OFFER_GAP) * index as f32;
        let card = Rect::from_x_y_ranges(rect.x_range(), top..=top + height);
        ui.painter().rect_filled(card, CARD_RADIUS, palette.surface);
        let inner = Rect::from_center_size(card.center(), vec2(card.width() - 24.0, 42.0));
        let place = Align2::RIGHT_CENTER
            .align_size_within_rect(vec2(OFFER_BUTTON_WIDTH, metrics(ui).control_height), inner);
        let text = inner.with_max_x(place.left() - 4.0);
        label_line(
            ui,
            text,
            Align2::LEFT_TOP,
            &title,
            theme::bold(font_size::SUBHEADING),
            palette.text,
        );
        let font = theme::regular(font_size::DETAIL);
        label_line(ui, text, Align2::LEFT_BOTTOM, &about, font, palette.muted).on_hover_text(about);
        within(ui, place, |ui| commands.button(ui, Button::new(verb).width(place.width()), action));
    }
}
