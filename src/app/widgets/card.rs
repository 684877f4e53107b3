//! A grid of puzzle cards. Only the rows in sight are built, so thousands scroll smoothly.

use egui::{Align2, Color32, Rect, Response, ScrollArea, Sense, Ui, Vec2, vec2};

use super::board::{BoardView, paint_block};
use super::controls::{
    clipped, describe, is_newly_focused, paint_background, paint_line, paint_title,
};
use super::fonts::drawable;
use super::theme::{
    self, CARD_GAP, CARD_PADDING, CARD_RADIUS, SCROLL_BAR_ROOM, font_size, metrics, palette,
};
use crate::reasons::wording;
use crate::rules::{Board, Cell, Color};
use crate::state::library::standing::Award;

const CAPTION_HEIGHT: f32 = 50.0;

pub struct Card<'a> {
    /// The board, or why there is none.
    pub picture: Result<&'a Board, String>,
    pub title: String,
    /// The color to clear, which is shown as a block before the detail.
    pub color: Option<Color>,
    pub detail: String,
    pub detail_color: Option<Color32>,
    pub award: Option<Award>,
}

/// Shows `count` cards, and calls `on_card` with each visible card's index and response.
pub fn grid<'a>(
    ui: &mut Ui,
    count: usize,
    card: impl Fn(usize) -> Card<'a>,
    mut on_card: impl FnMut(usize, &Response),
) {
    let min_width = if metrics(ui).is_narrow { 165.0 } else { 190.0 };
    let room = ui.available_width() - SCROLL_BAR_ROOM;
    let columns = (((room + CARD_GAP) / (min_width + CARD_GAP)) as usize).max(1);
    let width = ((room + CARD_GAP) / columns as f32 - CARD_GAP).floor().max(1.0);
    let size = vec2(width, width + CAPTION_HEIGHT);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(CARD_GAP);
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(ui, size.y, count.div_ceil(columns), |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for index in row * columns..count.min((row + 1) * columns) {
                        let (_, rect) = ui.allocate_space(size);
                        on_card(index, &paint(ui, rect, index, &card(index)));
                    }
                });
            }
        });
    });
}

fn paint(ui: &Ui, rect: Rect, index: usize, card: &Card) -> Response {
    let (palette, painter) = (palette(ui), ui.painter());
    let response =
        ui.interact(rect, egui::Id::unique(("card", ui.layer_id().id, index)), Sense::click());
    let stars = card.award.map(Award::spoken);
    let color = card.color.map(wording::color_and_mark);
    let name = [
        Some(&card.title),
        color.as_ref(),
        Some(&card.detail),
        stars.as_ref(),
        card.picture.as_ref().err(),
    ];
    let name: Vec<&str> = name.into_iter().flatten().map(String::as_str).collect();
    describe(&response, &name.join(", "), None);
    if is_newly_focused(&response) {
        // The next row must be built before Tab can reach it.
        ui.scroll_to_rect(rect.expand2(vec2(0.0, 2.0 * CARD_GAP)), None);
    }
    paint_background(ui, &response, CARD_RADIUS, palette.surface);
    let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.width())).shrink(CARD_PADDING);
    match &card.picture {
        Ok(board) => {
            BoardView::still(ui, picture, board);
        }
        Err(why) => {
            painter.rect_filled(picture, theme::RADIUS, palette.backdrop);
            let font = theme::regular(font_size::NOTE);
            let why = drawable(ui.ctx(), why);
            let galley = clipped(ui, &why, font, palette.danger, picture.width() - 20.0, 7);
            painter.galley(picture.center() - galley.size() / 2.0, galley, palette.danger);
        }
    }
    let line = |top: f32| Rect::from_x_y_ranges(picture.x_range(), top..=top + 20.0);
    paint_title(ui, line(picture.bottom() + 8.0), &card.title);
    let mut lower = line(picture.bottom() + 31.0);
    if let Some(award) = card.award {
        lower.max.x = award.paint(ui, lower.right_center());
    }
    if let Some(block) = card.color.map(Cell::Color) {
        paint_block(
            ui,
            Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(16.0), lower),
            block,
            1.0,
        );
        lower.min.x += 20.0;
    }
    let color = card.detail_color.unwrap_or(palette.muted);
    paint_line(
        ui,
        lower,
        Align2::LEFT_CENTER,
        &card.detail,
        theme::regular(font_size::SMALL),
        color,
    );
    response
}
