//! The block art, which the window and the exported pictures share.

mod blocks;
pub(crate) mod motion;
mod picture;

pub(crate) use blocks::{PANEL, Rgb, block, color_of, star_outline};
pub(crate) use picture::{MAX_CELL_PIXELS, board_png, default_cell_pixels, game_gif};
