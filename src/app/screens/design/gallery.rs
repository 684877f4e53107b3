//! Make's gallery. Pointing at a card previews it, and a click takes it.

use egui::{Align2, Rect, Response, Sense, Ui, Vec2, vec2};

use super::solutions::{Preview, verdict};
use super::wishes;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{
    Button, describe, label_line, paint_background, paint_current, paint_line, segments,
};
use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, colored_note};
use crate::app::widgets::theme::{self, GAP, RADIUS, font_size, metrics, palette};
use crate::generate::Made;
use crate::language::tr;
use crate::puzzle::{Aim, Objective, Puzzle};
use crate::reasons::wording;
use crate::rules::Board;
use crate::state::command::{Command, DesignCommand};
use crate::state::design::DesignAction;
use crate::state::design::gallery::{GALLERY_SIZE, Gallery, Wishes};
use crate::state::messages;

const COLUMNS: usize = 2;
const LINE_HEIGHT: f32 = 15.0;
const LOWEST_CARD: f32 = 92.0;

#[derive(Default)]
pub struct GalleryView {
    shows_wishes: bool,
}

impl GalleryView {
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        puzzle: &Puzzle,
        gallery: &'a Gallery,
        commands: &mut Commands,
    ) -> Option<Preview<'a>> {
        let current = Wishes { from_nothing: gallery.is_from_nothing(), ..gallery.wishes.clone() };
        let mut wishes = current.clone();
        let (width, make) = (Button::share(ui, 2), Command::Design(DesignCommand::Make));
        let small = |key| Button::new(tr!(key)).width(width).height(CAPTION_CONTROL_HEIGHT);
        ui.horizontal(|ui| {
            let name = if self.shows_wishes { "show-cards" } else { "wishes" };
            self.shows_wishes ^= ui.add(small(name)).clicked();
            commands.add(ui, make, small("more-cards"));
        });
        if puzzle.locked.is_empty() && puzzle.board != Board::empty(puzzle.board.side()) {
            let name = |it| tr!(if it { "from-nothing" } else { "around-drawing" });
            let chosen = segments(ui, current.from_nothing, &[false, true], name);
            wishes.from_nothing = chosen.unwrap_or(current.from_nothing);
        } else {
            // The line is as high as the choice, so the cards stay put when one is taken.
            let (_, rect) =
                ui.allocate_space(vec2(ui.available_width(), metrics(ui).control_height));
            let text = tr!(if puzzle.locked.is_empty() { "from-nothing" } else { "around-locks" });
            label_line(
                ui,
                rect,
                Align2::CENTER_CENTER,
                &text,
                theme::regular(font_size::NOTE),
                palette(ui).muted,
            );
        }
        if self.shows_wishes {
            wishes::show(ui, &mut wishes);
        }
        if wishes != current {
            commands.ask(DesignAction::Wish(wishes));
        }
        if let Some(loosen) = gallery.loosen() {
            let (count, advice) = (gallery.cards().len(), messages::loosen(loosen));
            colored_note(
                ui,
                &tr!("gallery-short", count = count, advice = advice),
                palette(ui).warning,
            );
        }
        if self.shows_wishes { None } else { show_cards(ui, puzzle, gallery, commands) }
    }
}

fn show_cards<'a>(
    ui: &mut Ui,
    puzzle: &Puzzle,
    gallery: &'a Gallery,
    commands: &mut Commands,
) -> Option<Preview<'a>> {
    let rows = GALLERY_SIZE.div_ceil(COLUMNS) as f32;
    let width = (ui.available_width() + GAP) / COLUMNS as f32;
    let height =
        ((ui.available_height() + GAP) / rows).clamp(LOWEST_CARD, width + 2.0 * LINE_HEIGHT);
    let pitch = vec2(width, height.floor());
    let (id, grid) = ui.allocate_space(vec2(ui.available_width(), rows * pitch.y - GAP));
    let places = if gallery.is_searching() { GALLERY_SIZE } else { gallery.cards().len() };
    let mut preview = None;
    for index in 0..places {
        let corner = grid.min + pitch * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let rect = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        let Some(card) = gallery.cards().get(index) else {
            ui.painter().rect_filled(rect, RADIUS, palette(ui).well);
            let font = theme::regular(font_size::SMALL);
            paint_line(ui, rect, Align2::CENTER_CENTER, &tr!("searching"), font, palette(ui).muted);
            continue;
        };
        let response = ui.interact(rect, id.with(index), Sense::click());
        let is_taken = card.puzzle.plays_like(puzzle) && card.puzzle.goals == puzzle.goals;
        paint_card(ui, &response, index, card, is_taken);
        if response.clicked() {
            commands.ask(DesignAction::TakeCard(index));
        } else if (response.hovered() || response.has_focus()) && !is_taken {
            preview = Some(Preview::Board(&card.puzzle.board));
        }
    }
    preview
}

/// The aim in the few words that a card has room for.
fn brief_aim(aim: Aim) -> String {
    let goal = match aim.objective {
        None => tr!("aim-score"),
        Some(Objective::Clear) => tr!("card-clear"),
        Some(Objective::ClearColor(color)) => tr!("card-color", color = wording::color(color)),
        Some(Objective::Group(size)) => tr!("card-group", size = size),
    };
    aim.moves_left(0).map_or(goal.clone(), |moves| tr!("card-within", aim = goal, moves = moves))
}

fn paint_card(ui: &Ui, response: &Response, index: usize, card: &Made, is_taken: bool) {
    let (palette, rect) = (palette(ui), response.rect);
    let about = verdict(card.rating, card.is_fair, card.is_guesswork)
        .unwrap_or_else(|| tr!("card-can-be-won"));
    let name = tr!(
        "gallery-board",
        number = index + 1,
        about = format!("{}, {about}", wording::aim(card.puzzle.aim))
    );
    describe(response, &name, Some(is_taken));
    paint_background(ui, response, RADIUS, palette.control);
    let inner = rect.shrink(4.0);
    let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - 2.0 * LINE_HEIGHT);
    BoardView::still(ui, picture, &card.puzzle.board);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.5);
    let (centered, aim) = (Align2::CENTER_CENTER, brief_aim(card.puzzle.aim));
    paint_line(ui, upper, centered, &aim, theme::bold(font_size::SMALL), palette.text);
    let color = if card.is_guesswork { palette.warning } else { palette.muted };
    paint_line(ui, lower, centered, &about, theme::regular(font_size::TINY), color);
    if is_taken {
        paint_current(ui, rect, RADIUS);
    }
}
