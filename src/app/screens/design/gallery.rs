//! Complete's gallery, and the wishes for its boards. Pointing at a board previews it, and a click
//! takes it.

use egui::{Align2, ComboBox, Rect, Response, Sense, Ui, Vec2, vec2};

use super::solutions::Preview;
use super::toolbox::mirror_sign;
use crate::app::widgets::board::{BoardView, paint_block};
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{
    Button, describe, meter, paint_background, paint_current, paint_line, segments,
};
use crate::app::widgets::difficulty;
use crate::app::widgets::layout::{
    CAPTION_CONTROL_HEIGHT, caption_with, close_button, colored_note,
};
use crate::app::widgets::theme::{self, INNER_RADIUS, RADIUS, font_size, palette};
use crate::generate::{Completion, FillRules, Loosen};
use crate::language::tr;
use crate::puzzle::{AimKind, Puzzle};
use crate::reasons::{Idea, wording};
use crate::rules::Cell;
use crate::state::command::{Command, DesignCommand};
use crate::state::design::gallery::{GALLERY_SIZE, Gallery};
use crate::state::design::{BRUSHES, DesignAction, MIRRORS};
use crate::state::messages;
use crate::study::Difficulty;

const COLUMNS: usize = 4;
const GAP: f32 = 4.0;
const LINE_HEIGHT: f32 = 13.0;
const COMPLETE: Command = Command::Design(DesignCommand::Complete);

/// The button that stands in the gallery's place while it is closed.
pub fn show_button(ui: &mut Ui, commands: &mut Commands) {
    commands.row(ui, &[COMPLETE]);
}

#[derive(Default)]
pub struct GalleryView {
    shows_wishes: bool,
    shows_advice: bool,
    /// The number of the last pass that showed the gallery.
    last_shown: u64,
}

impl GalleryView {
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        puzzle: &Puzzle,
        gallery: &'a Gallery,
        commands: &mut Commands,
    ) -> Option<Preview<'a>> {
        let (top, showed) = (ui.cursor().top(), (self.shows_wishes, self.shows_advice));
        self.shows_advice = gallery.loosen().is_some();
        caption_with(ui, &tr!("heading-gallery"), |ui| {
            commands.button(ui, close_button(), DesignAction::CloseGallery);
            let small = |text| Button::new(text).width(56.0).height(CAPTION_CONTROL_HEIGHT);
            commands.add(ui, COMPLETE, small(tr!("more")));
            self.shows_wishes ^=
                ui.add(small(tr!("wishes")).selected(Some(self.shows_wishes))).clicked();
        });
        if self.shows_wishes {
            let wishes = choose_wishes(ui, gallery, puzzle.aim.kind());
            if wishes != *gallery.wishes() {
                commands.ask(DesignAction::Wish(wishes));
            }
        }
        let preview = boards(ui, puzzle, gallery, commands);
        let found = gallery.boards().len();
        if let Some(loosen) = gallery.loosen() {
            let advice = messages::loosen(loosen);
            let text = match loosen {
                Loosen::ChooseObjective => advice,
                _ => tr!("gallery-short", count = found, advice = advice),
            };
            colored_note(ui, &text, palette(ui).warning);
        } else if gallery.is_searching() {
            meter(ui, (found as f32 / GALLERY_SIZE as f32).max(0.02), palette(ui).accent);
        }
        // In a small window the gallery would open, or grow, out of sight.
        let pass = ui.ctx().cumulative_pass_nr();
        if std::mem::replace(&mut self.last_shown, pass) + 1 < pass
            || (self.shows_wishes, self.shows_advice) != showed
        {
            ui.scroll_to_rect(ui.min_rect().with_min_y(top), None);
        }
        preview
    }
}

fn boards<'a>(
    ui: &mut Ui,
    puzzle: &Puzzle,
    gallery: &'a Gallery,
    commands: &mut Commands,
) -> Option<Preview<'a>> {
    let width = (ui.available_width() + GAP) / COLUMNS as f32;
    let pitch = vec2(width, width + 2.0 * LINE_HEIGHT);
    let places = if gallery.is_searching() { GALLERY_SIZE } else { gallery.boards().len() };
    let rows = places.div_ceil(COLUMNS) as f32;
    let (id, grid) = ui.allocate_space(vec2(ui.available_width(), (rows * pitch.y - GAP).max(0.0)));
    let mut preview = None;
    for index in 0..places {
        let corner = grid.min + pitch * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let rect = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        let Some(completion) = gallery.boards().get(index) else {
            ui.painter().rect_filled(rect, RADIUS, palette(ui).well);
            continue;
        };
        let board = &completion.puzzle.board;
        let response = ui.interact(rect, id.with(index), Sense::click());
        card(ui, &response, index, completion, *board == puzzle.board);
        if response.clicked() {
            commands.ask(DesignAction::SetBoard(board.clone()));
        } else if (response.hovered() || response.has_focus()) && *board != puzzle.board {
            preview = Some(Preview::Board(board));
        }
    }
    preview
}

fn card(ui: &Ui, response: &Response, index: usize, completion: &Completion, is_taken: bool) {
    let (palette, rect) = (palette(ui), response.rect);
    let band = messages::difficulty(completion.rating().band);
    let (verdict, color) = match &completion.easiest {
        _ if completion.is_fair() => (tr!("fair"), palette.accent),
        easiest if easiest.is_guesswork => (tr!("guesswork"), palette.warning),
        _ => (String::new(), palette.muted),
    };
    let name = tr!("gallery-board", number = index + 1, about = format!("{band} {verdict}"));
    describe(response, name.trim_end(), Some(is_taken));
    paint_background(ui, response, RADIUS, palette.control);
    let (picture, words) = rect.split_top_bottom_at_y(rect.top() + rect.width());
    BoardView::still(ui, picture.shrink(2.0), &completion.puzzle.board);
    let (upper, lower) = words.translate(vec2(0.0, -2.0)).split_top_bottom_at_fraction(0.5);
    let centered = Align2::CENTER_CENTER;
    paint_line(ui, upper, centered, &band, theme::medium(font_size::TINY), palette.text);
    let lower = lower.expand2(vec2(GAP, 0.0));
    paint_line(ui, lower, centered, &verdict, theme::regular(font_size::SMALLEST), color);
    if is_taken {
        paint_current(ui, rect, RADIUS);
    }
}

/// Shows the wishes, and returns them as they are after this frame.
fn choose_wishes(ui: &mut Ui, gallery: &Gallery, kind: AimKind) -> FillRules {
    let mut wishes = gallery.wishes().clone();
    wishes.blocks = choose_blocks(ui, gallery.blocks()).or(wishes.blocks);
    wishes.difficulty = difficulty::choose(ui, wishes.difficulty, &Difficulty::ALL);
    wishes.symmetry =
        segments(ui, wishes.symmetry, &MIRRORS, mirror_sign).unwrap_or(wishes.symmetry);
    let label = |idea: Option<Idea>| idea.map_or_else(|| tr!("any-idea"), |it| wording::idea(it).0);
    let fair = Button::new(tr!("only-fair")).width(Button::share(ui, 3));
    ui.horizontal(|ui| {
        wishes.only_fair ^= ui.add(fair.selected(Some(wishes.only_fair))).clicked();
        let ideas = ComboBox::from_id_salt("idea").width(ui.available_width()).truncate();
        let shown = ideas.selected_text(label(wishes.idea)).show_ui(ui, |ui| {
            ui.selectable_value(&mut wishes.idea, None, label(None));
            for idea in Idea::ALL.into_iter().filter(|idea| idea.suits(kind)) {
                let (name, about) = wording::idea(idea);
                ui.selectable_value(&mut wishes.idea, Some(idea), name).on_hover_text(about);
            }
        });
        shown.response.accessible_name(tr!("idea-to-use"));
    });
    wishes
}

/// Shows each kind of block as a switch. Returns those that are on, if one was clicked.
fn choose_blocks(ui: &mut Ui, used: &[Cell]) -> Option<Vec<Cell>> {
    let kinds = Vec::from_iter(BRUSHES.into_iter().filter(|&cell| cell != Cell::Empty));
    let size = ui.available_width() / kinds.len() as f32;
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), size));
    let mut clicked = None;
    for (index, &cell) in kinds.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(size * index as f32, 0.0), Vec2::splat(size));
        let response = ui.interact(rect, id.with(index), Sense::click());
        let is_used = used.contains(&cell);
        describe(&response, &tr!("use-block", cell = messages::cell(cell)), Some(is_used));
        paint_block(ui, rect.shrink(3.0), cell, if is_used { 1.0 } else { 0.4 });
        if is_used {
            paint_current(ui, rect.shrink(0.5), INNER_RADIUS);
        }
        clicked = clicked.or(response.clicked().then_some(cell));
    }
    let clicked = clicked?;
    Some(kinds.into_iter().filter(|cell| used.contains(cell) != (*cell == clicked)).collect())
}
