//! The block art, which the window and the exported pictures share.

pub(crate) mod blocks;
#[cfg(feature = "gui")]
pub(crate) mod icon;
pub(crate) mod motion;
mod picture;

pub(crate) use picture::{MAX_CELL_PIXELS, board_png, default_cell_pixels, game_gif};
