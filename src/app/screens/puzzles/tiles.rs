//! The tiles of the home page.

use egui::{Align2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::offers;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{
    Button, clipped, describe, paint_background, paint_bar, paint_current, paint_line,
};
use crate::app::widgets::fonts::drawable;
use crate::app::widgets::icons;
use crate::app::widgets::layout::within;
use crate::app::widgets::theme::{
    self, CARD_GAP, CARD_RADIUS, RADIUS, font_size, metrics, palette,
};
use crate::language::tr;
use crate::state::action::Action;
use crate::state::command::{Command, FileCommand};
use crate::state::library::collection::Collection;
use crate::state::library::standing::Award;
use crate::state::profile::Profile;
use crate::state::puzzles::{Page, PuzzlesAction};
use crate::state::{State, messages};
use crate::store::places::Origin;

const PADDING: f32 = 8.0;
const TITLE_HEIGHT: f32 = 34.0;
const FOOT_HEIGHT: f32 = 14.0;

pub enum Tile {
    Collection(Origin),
    Random,
    /// Its buttons open a file or a folder.
    Open,
}

/// Shows `tiles` in rows of this many columns.
pub fn show(
    ui: &mut Ui,
    tiles: &[Tile],
    columns: usize,
    width: f32,
    state: &State,
    commands: &mut Commands,
) {
    let picture = if metrics(ui).is_short { 56.0 } else { (width - 2.0 * PADDING).min(140.0) };
    let size = vec2(width, picture + TITLE_HEIGHT + FOOT_HEIGHT + 2.0 * PADDING + 4.0);
    let step = size + Vec2::splat(CARD_GAP);
    let (_, whole) = ui.allocate_space(
        step * vec2(columns as f32, tiles.len().div_ceil(columns) as f32) - Vec2::splat(CARD_GAP),
    );
    for (index, tile) in tiles.iter().enumerate() {
        let rect = Rect::from_min_size(
            whole.min + step * vec2((index % columns) as f32, (index / columns) as f32),
            size,
        );
        match tile {
            Tile::Collection(origin) => collection_tile(ui, rect, origin, state, commands),
            Tile::Random => random_tile(ui, rect, commands),
            Tile::Open => open_tile(ui, rect, commands),
        }
    }
}

/// The places of a tile's picture, its title and its foot.
fn parts(tile: Rect) -> [Rect; 3] {
    let inner = tile.shrink(PADDING);
    let (rest, foot) = inner.split_top_bottom_at_y(inner.bottom() - FOOT_HEIGHT);
    let (picture, title) = rest.split_top_bottom_at_y(rest.bottom() - TITLE_HEIGHT);
    [picture.with_max_y(picture.bottom() - 4.0), title, foot]
}

fn collection_tile(
    ui: &mut Ui,
    rect: Rect,
    origin: &Origin,
    state: &State,
    commands: &mut Commands,
) {
    // It is `None` while it is being read.
    let (collection, profile, palette) =
        (state.library().get(origin), state.profile(), palette(ui));
    let response = ui.interact(rect, ui.scope_id().with(origin), Sense::click());
    let title = collection.map_or_else(|| messages::origin(origin), Collection::title);
    let failure = collection.and_then(Collection::failure);
    let totals = collection.map(|collection| collection.totals(profile)).unwrap_or_default();
    let (done, most) = (totals.done, totals.count);
    let figure = match (collection, failure) {
        (None, _) => "…".into(),
        (_, Some(error)) if error.is_missing() => tr!("moved"),
        (_, Some(_)) => tr!("unreadable"),
        _ if done > 0 || matches!(origin, Origin::Bundled(_)) => format!("{done}/{most}"),
        _ => most.to_string(),
    };
    describe(&response, &format!("{title}, {figure}"), None);
    if response.clicked() {
        commands.ask(Action::Browse(origin.clone()));
    }
    if let Some(collection) = collection {
        offers::for_collection(&response, collection, profile, commands);
    }
    if !ui.is_rect_visible(rect) {
        return;
    }
    paint_background(ui, &response, CARD_RADIUS, palette.surface);
    let next = state.library().next_chapter(state.play().active().origin(), profile);
    if next.is_some_and(|chapter| chapter.origin == *origin) {
        paint_current(ui, rect, CARD_RADIUS);
    }
    let [picture, heading, foot] = parts(rect);
    let chapter = collection.filter(|collection| collection.is_chapter());
    // A chapter is known by its finale.
    let cover = chapter.map_or(collection.and_then(|it| it.items.first()), |it| it.items.last());
    if let Some(item) = cover {
        BoardView::still(ui, picture, &item.puzzle.board);
    }
    paint_name(ui, heading, &title);
    let font = theme::regular(font_size::SMALL);
    if let Some(chapter) = chapter {
        paint_dots(ui, foot, chapter, profile);
    } else if failure.is_some() {
        paint_line(ui, foot, Align2::LEFT_CENTER, &figure, font, palette.danger);
    } else {
        let right = paint_line(ui, foot, Align2::RIGHT_CENTER, &figure, font, palette.muted);
        let track = foot.with_max_x(right.left() - 6.0).shrink2(vec2(0.0, 4.5));
        paint_bar(ui, track, 1.0, palette.control);
        paint_bar(ui, track, done as f32 / most.max(1) as f32, palette.star);
    }
}

/// A tile is narrow, so its title may take two rows.
fn paint_name(ui: &Ui, rect: Rect, title: &str) {
    let (font, color) = (theme::bold(font_size::NOTE), palette(ui).text);
    let galley = clipped(ui, &drawable(ui.ctx(), title), font, color, rect.width(), 2);
    ui.painter().galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min,
        galley,
        color,
    );
}

fn paint_dots(ui: &Ui, rect: Rect, chapter: &Collection, profile: &Profile) {
    let step = (rect.width() / chapter.items.len() as f32).min(12.0);
    for (index, item) in chapter.items.iter().enumerate() {
        let middle = rect.left_center() + vec2(step * (index as f32 + 0.5), 0.0);
        let first_try = item.award(profile) == Some(Award::FirstTry);
        icons::dot(ui, middle, step * 0.36, item.is_done(profile), first_try);
    }
}

fn random_tile(ui: &Ui, rect: Rect, commands: &mut Commands) {
    let (palette, title) = (palette(ui), tr!("random-puzzle"));
    let response = ui.interact(rect, ui.scope_id().with("random"), Sense::click());
    describe(&response, &title, None);
    if response.clicked() {
        commands.ask(PuzzlesAction::Turn(Page::Random));
    }
    paint_background(ui, &response, CARD_RADIUS, palette.surface);
    let [picture, heading, foot] = parts(rect);
    let square = Rect::from_center_size(picture.center(), Vec2::splat(picture.size().min_elem()));
    ui.painter().rect_filled(square, RADIUS, palette.board);
    paint_line(
        ui,
        square,
        Align2::CENTER_CENTER,
        "?",
        theme::bold(font_size::BANNER),
        palette.accent,
    );
    paint_name(ui, heading, &title);
    paint_line(
        ui,
        foot,
        Align2::LEFT_CENTER,
        &tr!("random-about"),
        theme::regular(font_size::SMALL),
        palette.muted,
    );
}

fn open_tile(ui: &mut Ui, rect: Rect, commands: &mut Commands) {
    let palette = palette(ui);
    let edge = rect.shrink(1.0);
    let corners = [
        edge.left_top(),
        edge.right_top(),
        edge.right_bottom(),
        edge.left_bottom(),
        edge.left_top(),
    ];
    ui.painter().extend(Shape::dashed_line(&corners, Stroke::new(1.5, palette.border), 6.0, 5.0));
    let inner = Rect::from_center_size(
        rect.center(),
        vec2(rect.width() - 12.0, 2.0 * metrics(ui).control_height + 32.0),
    );
    within(ui, inner, |ui| {
        let open = Button::new(tr!("open-pack")).width(inner.width());
        commands.add(ui, Command::File(FileCommand::Open), open);
        commands.row(ui, &[Command::File(FileCommand::OpenFolder)]);
    });
    let font = theme::regular(font_size::SMALL);
    paint_line(ui, inner, Align2::CENTER_BOTTOM, &tr!("or-paste"), font, palette.muted);
}
