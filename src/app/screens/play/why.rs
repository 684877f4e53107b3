//! A reason in words, with a picture of each reply that it rests on.

use egui::{CollapsingHeader, RichText, Sense, Ui, Vec2};

use crate::app::widgets::board::BoardView;
use crate::app::widgets::layout::{colored_note, note};
use crate::app::widgets::theme::{self, ON_BLOCK_LIGHT, font_size, palette};
use crate::art::motion::Scene;
use crate::language::tr;
use crate::reasons::wording::{self, Form};
use crate::reasons::{Why, WrongMove};
use crate::rules::{Board, Group};

pub const THUMBNAIL_SIZE: f32 = 150.0;
const REPLY_PICTURE_SIZE: f32 = 56.0;

/// Says why a move is wrong, after `opening`. `after` is the board that the move leaves. It is
/// pictured with `hidden_turns` left out, so that it lies as the large board does.
pub fn show(ui: &mut Ui, opening: &str, why: &Why, after: &Board, hidden_turns: usize) {
    let text = format!("{opening}{}", wording::why(why, Form::Sentence));
    colored_note(ui, &text, palette(ui).text);
    if let Why::Replies(replies) = why {
        ui.push_id(text, |ui| show_replies(ui, replies, after, hidden_turns));
    }
}

fn show_replies(ui: &mut Ui, replies: &[WrongMove], board: &Board, hidden_turns: usize) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().indent = 12.0;
    for WrongMove { group, why } in replies {
        let picture = |ui: &mut Ui, size| show_picture(ui, size, board, group, hidden_turns);
        ui.horizontal_top(|ui| {
            picture(ui, REPLY_PICTURE_SIZE).on_hover_ui(|ui| drop(picture(ui, THUMBNAIL_SIZE)));
            ui.vertical(|ui| {
                colored_note(
                    ui,
                    &tr!("then-take", group = wording::group(group)),
                    palette(ui).text,
                );
                note(ui, &wording::why(why, Form::Brief));
            });
        });
        if let (Why::Replies(further), Ok(round)) = (why, board.play(group.reference())) {
            let title = RichText::new(tr!("show-replies")).font(theme::regular(font_size::SMALL));
            let header =
                CollapsingHeader::new(title.color(palette(ui).muted)).id_salt(group.reference());
            header.show(ui, |ui| show_replies(ui, further, round.after(), hidden_turns + 1));
        }
    }
}

fn show_picture(
    ui: &mut Ui,
    size: f32,
    board: &Board,
    group: &Group,
    hidden_turns: usize,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    if ui.is_rect_visible(rect) {
        let view = BoardView::fit(ui, rect, board.side()).without_turns(Some(hidden_turns));
        view.paint(ui, &Scene::still(board));
        view.outline(ui, group.cells(), ON_BLOCK_LIGHT);
    }
    response
}
