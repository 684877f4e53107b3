//! The small board that shows where the blocks land after a move.
//!
//! It never turns, so that each block can be compared with its place on the large board.

use egui::{Align2, Id, Rect, Sense, Ui, Vec2, vec2};

use crate::app::widgets::board::BoardView;
use crate::app::widgets::controls::{name_area, paint_line};
use crate::app::widgets::layout::caption;
use crate::app::widgets::theme::{self, RADIUS, font_size, palette};
use crate::art::motion::Motion;
use crate::language::tr;
use crate::rules::Round;
use crate::state::play::Play;
use crate::store::settings::Settings;

const LEAST_SIZE: f32 = 96.0;
const PROMPT_WIDTH: f32 = 190.0;
/// Which way is down after each number of hidden turns. A slide goes the next way in the list.
const WAYS_DOWN: [&str; 4] = ["↓", "←", "↑", "→"];

pub struct Preview<'a> {
    pub play: &'a Play,
    pub settings: &'a Settings,
    /// The move that is pointed at.
    pub round: Option<&'a Round>,
}

impl Preview<'_> {
    /// Shows as large a square as leaves the height `below` free.
    pub fn show(&self, ui: &mut Ui, below: f32) {
        self.show_heading(ui);
        let room = ui.clip_rect().bottom() - ui.cursor().top() - below;
        let size = room.min(ui.available_width()).max(LEAST_SIZE);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), size), Sense::hover());
        let seconds = self.seconds_pointed(ui);
        let Some(round) = self.round else {
            return show_prompt(ui, Rect::from_center_size(rect.center(), Vec2::splat(size)));
        };
        let game = self.play.replayed.game();
        let motion = Motion::new(game.board(), round).unturned();
        let seconds = if self.settings.motion { seconds } else { motion.seconds() };
        if seconds < motion.seconds() {
            ui.ctx().request_repaint();
        }
        let view = BoardView::fit(ui, rect, game.board().side())
            .without_turns(self.play.hidden_turns(self.settings));
        let scene = motion.scene(seconds);
        view.paint(ui, &scene);
        view.letters(ui, &scene, &self.play.followed().after(game, game.played()));
    }

    fn show_heading(&self, ui: &mut Ui) {
        let turns = self.play.hidden_turns(self.settings).unwrap_or(0);
        let (fall, slide) = (WAYS_DOWN[turns % 4], WAYS_DOWN[(turns + 1) % 4]);
        let key = if self.play.keeps_board_still(self.settings) {
            "move-order-still"
        } else {
            "move-order"
        };
        let text = tr!(key, fall = fall, slide = slide);
        let right = ui.max_rect().right();
        let title = caption(ui, &tr!("heading-after")).rect;
        let rest = title.with_min_x(title.right() + 4.0).with_max_x(right);
        let font = theme::regular(font_size::TINY);
        let place = paint_line(ui, rest, Align2::RIGHT_CENTER, &text, font, palette(ui).muted);
        name_area(ui, place, "order", &text);
    }

    /// For how long the same move has been pointed at.
    fn seconds_pointed(&self, ui: &Ui) -> f32 {
        let (now, pointed) =
            (ui.input(|input| input.time), self.round.map(|round| Id::unique(round.after())));
        ui.data_mut(|data| {
            let (last, since) = data.get_temp_mut_or(Id::unique("preview"), (pointed, now));
            if *last != pointed {
                (*last, *since) = (pointed, now);
            }
            (now - *since) as f32
        })
    }
}

fn show_prompt(ui: &Ui, square: Rect) {
    let palette = palette(ui);
    ui.painter().rect_filled(square, RADIUS, palette.backdrop);
    let (font, width) =
        (theme::regular(font_size::NOTE), (square.width() - 16.0).min(PROMPT_WIDTH));
    let mut text = tr!("preview-prompt");
    if square.width() >= PROMPT_WIDTH {
        text = format!("{text} {}", tr!("follow-prompt"));
    }
    let text = ui.painter().layout(text, font, palette.muted, width);
    ui.painter().galley(square.center() - text.size() / 2.0, text, palette.muted);
}
