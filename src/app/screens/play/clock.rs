//! The gravity clock: which way the blocks fall and slide at each move that is left.

use egui::{Align2, Rect, Ui, vec2};

use crate::app::widgets::controls::{name_area, paint_line};
use crate::app::widgets::theme::{self, INNER_RADIUS, ON_BLOCK_DARK, font_size, metrics, palette};
use crate::language::tr;

/// Which way is down after each number of hidden turns. A slide goes the next way in the list.
const WAYS_DOWN: [&str; 4] = ["↓", "←", "↑", "→"];
/// The clock repeats itself, so a long game shows only its next moves.
const MOST_SHOWN: usize = 6;
const PITCH: f32 = 48.0;

/// The ways of the fall and of the slide, on a picture that leaves out this many turns.
pub fn ways(turns: usize) -> [&'static str; 2] {
    [WAYS_DOWN[turns % 4], WAYS_DOWN[(turns + 1) % 4]]
}

/// Paints a chip for each of the next `moves` at the top of `rect`, with `label` after them.
pub fn paint(ui: &Ui, rect: Rect, turns: usize, moves: usize, label: &str) {
    let (palette, shown) = (palette(ui), moves.min(MOST_SHOWN));
    let words =
        ui.painter().layout_no_wrap(label.into(), theme::medium(font_size::BODY), palette.text);
    let height = if metrics(ui).is_short { 20.0 } else { 26.0 };
    let size = vec2(PITCH * shown as f32 + 4.0 + words.size().x, height);
    let row = Align2::CENTER_TOP.align_size_within_rect(size, rect);
    for index in 0..shown {
        let chip = Rect::from_min_size(
            row.min + vec2(PITCH * index as f32, 0.0),
            vec2(PITCH - 4.0, height),
        );
        let (fill, ink) = if index == 0 {
            (theme::NEXT_MOVE, ON_BLOCK_DARK)
        } else {
            (palette.surface, palette.text)
        };
        let [fall, slide] = ways(turns + index);
        ui.painter().rect_filled(chip, INNER_RADIUS, fill);
        paint_line(
            ui,
            chip,
            Align2::CENTER_CENTER,
            &format!("{fall} {slide}"),
            theme::bold(font_size::BODY),
            ink,
        );
        let name = tr!("clock-move", number = index + 1, fall = fall, slide = slide);
        name_area(ui, chip, ("clock", index), &name).on_hover_text(name);
    }
    let place = Align2::RIGHT_CENTER.align_size_within_rect(words.size(), row);
    ui.painter().galley(place.min, words, palette.text);
    name_area(ui, place, "moves", label);
}
