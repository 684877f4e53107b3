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
use crate::state::command::{Command, FileCommand};
use crate::state::library::collection::Collection;
use crate::state::library::supply::PuzzleRequest;
use crate::state::puzzles::{Page, PuzzlesAction, own_collections};
use crate::store::packs;
use crate::store::places::{Origin, Screen};

const MAX_WIDTH: f32 = 1560.0;
const NARROWEST_TILE: f32 = 96.0;
const OFFER_BUTTON_WIDTH: f32 = 76.0;
const WAY_HEIGHT: f32 = 58.0;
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
        show_ways(ui, state, commands);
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
    let (school, upper) = chapters.split_at(packs::LOWER_SCHOOL);
    let [school, upper] = [school, upper].map(|it| Vec::from_iter(it.iter().map(tile)));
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
    shelf(ui, tr!("heading-upper-school"), &upper);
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

/// A card's title, a line about it, the word on its button, and what that does.
type Offer = (String, String, String, Action);

/// Shows the ways into the three uses: on along the school's path, to Design, and to the solver.
fn show_ways(ui: &mut Ui, state: &State, commands: &mut Commands) {
    let (library, profile) = (state.library(), state.profile());
    let chapter = library.next_chapter(state.play().active().origin(), profile);
    let next = chapter.and_then(|it| Some((it.title(), it.active(it.unsolved_from(0, profile)?)?)));
    let school = match next {
        Some((title, active)) => {
            (tr!("heading-school"), title, tr!("go-on"), Action::Start(active))
        }
        None => (
            tr!("graduation-title"),
            tr!("school-done"),
            tr!("show-results"),
            PuzzlesAction::Turn(Page::Results).into(),
        ),
    };
    let design = (
        tr!("way-to-design"),
        tr!("way-to-design-about"),
        tr!("draw"),
        Command::Show(Screen::Design).into(),
    );
    let solve = (
        tr!("solve-title"),
        tr!("way-to-solve-about"),
        tr!("open"),
        Command::File(FileCommand::Open).into(),
    );
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), WAY_HEIGHT + 4.0));
    let pitch = (row.width() + CARD_GAP) / 3.0;
    for (index, offer) in [school, design, solve].into_iter().enumerate() {
        let corner = row.min + vec2(pitch * index as f32, 0.0);
        show_offer(
            ui,
            Rect::from_min_size(corner, vec2(pitch - CARD_GAP, WAY_HEIGHT)),
            offer,
            index == 0,
            commands,
        );
    }
}

/// Shows Endless, the results, and the missed puzzles if there are any.
fn show_offers(ui: &mut Ui, rect: Rect, state: &State, commands: &mut Commands) {
    let progress = state.profile().progress();
    let mut offers: Vec<Offer> = Vec::new();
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
    let missed = progress.missed(state.today()).len();
    if missed > 0 {
        offers.push((
            tr!("missed-title"),
            tr!("missed-count", count = missed),
            tr!("choose"),
            Action::Browse(Origin::Missed),
        ));
    }
    let height = (rect.height() + OFFER_GAP) / offers.len() as f32 - OFFER_GAP;
    for (index, offer) in offers.into_iter().enumerate() {
        let top = rect.top() + (height + OFFER_GAP) * index as f32;
        let card = Rect::from_x_y_ranges(rect.x_range(), top..=top + height);
        show_offer(ui, card, offer, false, commands);
    }
}

fn show_offer(
    ui: &mut Ui,
    card: Rect,
    (title, about, verb, action): Offer,
    is_primary: bool,
    commands: &mut Commands,
) {
    let palette = palette(ui);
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
    let button = Button::new(verb).width(place.width());
    within(ui, place, |ui| {
        commands.button(ui, if is_primary { button.primary() } else { button }, action)
    });
}
