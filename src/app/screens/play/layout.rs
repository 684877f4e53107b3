//! How the Play screen shares out its room.

use egui::{Align2, Rect, Ui, vec2};

use super::header;
use crate::app::widgets::board::RULER_ROOM;
use crate::app::widgets::theme::metrics;
use crate::state::play::Play;

/// Beside the board, the shark needs this much room, and more to speak.
const SHARK_ROOM: f32 = 130.0;
const SPEECH_ROOM: f32 = 230.0;
/// From this side on, a board that is being analyzed or solved takes the shark's room.
const LARGE_SIDE: usize = 12;
const HEADER_COLUMN: f32 = 120.0;
const BANNER_HEIGHT: f32 = 76.0;

const STRIP_WIDTH: f32 = 860.0;
/// The share of the window's height that the enlarged tree takes.
const LARGE_STRIP: f32 = 0.42;

fn margin(ui: &Ui) -> f32 {
    f32::from(metrics(ui).margin.min(16))
}

fn strip_height(ui: &Ui, play: &Play) -> f32 {
    match (play.is_tree_large, metrics(ui).is_short) {
        (true, _) => (ui.ctx().content_rect().height() * LARGE_STRIP).round(),
        (false, true) => 88.0,
        (false, false) => 108.0,
    }
}

/// How much of the window's bottom the strip of lines takes.
pub fn strip_clearance(ui: &Ui, play: &Play) -> f32 {
    strip_height(ui, play) + margin(ui)
}

pub fn takes_sharks_room(play: &Play) -> bool {
    play.shows_more && play.replayed.start().side() >= LARGE_SIDE
}

/// Where the parts of the stage lie. They stay put through a game.
pub struct Layout {
    pub header: Rect,
    pub board: Rect,
    pub strip: Rect,
    /// For the shark and its words: left of the board, or else a banner above it.
    pub shark: Option<Rect>,
    pub is_banner: bool,
}

impl Layout {
    pub fn new(ui: &Ui, stage: Rect, play: &Play, has_speech: bool) -> Self {
        let inner = stage.shrink(margin(ui));
        let size = vec2(inner.width().min(STRIP_WIDTH), strip_height(ui, play));
        let strip = Align2::CENTER_BOTTOM.align_size_within_rect(size, inner);
        let mut header = inner.with_max_y(inner.top() + header::height(ui));
        let mut board = inner.with_min_y(header.bottom()).with_max_y(strip.top() - 10.0);
        let spare = board.width() - board.height();
        if takes_sharks_room(play) {
            // The header goes beside the board if the board can have its height.
            let tall = board.with_min_y(inner.top());
            let beside = (tall.width() - tall.height()) / 2.0;
            if beside >= HEADER_COLUMN {
                (header, board) = (tall.with_max_x(tall.left() + beside - RULER_ROOM), tall);
            }
            return Self { header, board, strip, shark: None, is_banner: false };
        }
        let is_banner = has_speech && spare < SPEECH_ROOM;
        let shark = if is_banner {
            let banner = board.with_max_y(board.top() + BANNER_HEIGHT - 6.0);
            board.min.y += BANNER_HEIGHT;
            Some(banner)
        } else {
            // To make room for words, the board moves off the middle.
            let room = if has_speech { (spare / 2.0).max(spare.min(270.0)) } else { spare / 2.0 };
            let beside = board.with_max_x(board.left() + room - 14.0);
            board.min.x += (2.0 * room - spare).max(0.0);
            header.min.x = board.left();
            (room >= SHARK_ROOM).then_some(beside)
        };
        Self { header, board, strip, shark, is_banner }
    }
}
