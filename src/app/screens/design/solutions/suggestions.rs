//! Suggested changes of one cell. Pointing at one previews it, and a click applies it.

use egui::{Atom, Response, RichText, Ui, vec2};

use super::marks::Preview;
use super::summary::solutions;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{ButtonStyle, describe};
use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, caption};
use crate::app::widgets::list::{block_atom, spacer};
use crate::app::widgets::theme::{font_size, palette};
use crate::language::tr;
use crate::rules::Board;
use crate::state::design::DesignAction;
use crate::state::messages;
use crate::study::{Improvement, Suggestion};

const MOST_SHOWN: usize = 3;
const BLOCK_SIZE: f32 = 18.0;

pub fn show<'a>(
    ui: &mut Ui,
    board: &Board,
    suggestions: &[Suggestion],
    commands: &mut Commands,
) -> Option<Preview<'a>> {
    let heading = tr!(match suggestions.first()?.effect {
        Improvement::Restores => "suggest-restores",
        Improvement::Fewer => "suggest-fewer",
        Improvement::Unique => "suggest-unique",
        Improvement::Solvable => "suggest-solvable",
        Improvement::Harder => "suggest-harder",
    });
    caption(ui, &heading);
    let mut preview = None;
    for &suggestion in suggestions.iter().take(MOST_SHOWN) {
        let response = row(ui, suggestion);
        if response.clicked() {
            commands.ask(DesignAction::SetBoard(changed(board, suggestion)));
        } else if response.hovered() || response.has_focus() {
            preview = Some(Preview::Change(suggestion));
        }
    }
    preview
}

pub fn changed(board: &Board, Suggestion { pos, to, .. }: Suggestion) -> Board {
    let mut board = board.clone();
    board[pos] = to;
    board
}

fn row(ui: &mut Ui, Suggestion { pos, from, to, solutions: count, .. }: Suggestion) -> Response {
    let palette = palette(ui);
    let place = tr!("cell-place", row = pos.row, col = pos.col);
    let text = |text: &str| RichText::new(text).size(font_size::NOTE);
    let arrow = text("→").color(palette.muted);
    let before = (block_atom(from, BLOCK_SIZE), spacer(4.5), arrow, spacer(4.5));
    let after = (block_atom(to, BLOCK_SIZE), spacer(9.0), text(&place), Atom::grow());
    let button = egui::Button::new((before, after)).gap(0.0);
    let style = ButtonStyle::new(palette, palette.control).padding(7.0);
    let size = vec2(ui.available_width(), CAPTION_CONTROL_HEIGHT);
    let response = ui.add_sized(size, |ui: &mut Ui| style.add(ui, button));
    describe(&response, &tr!("suggestion-name", place = place, cell = messages::cell(to)), None);
    response.on_hover_text(solutions(count, true))
}
