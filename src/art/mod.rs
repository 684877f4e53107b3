//! The block art, which the window and the exported pictures share, and the shark and its sea.

pub(crate) mod blocks;
#[cfg(feature = "gui")]
mod canvas;
#[cfg(feature = "gui")]
pub(crate) mod icon;
pub(crate) mod motion;
mod picture;
#[cfg(feature = "gui")]
pub(crate) mod sea;
#[cfg(feature = "gui")]
pub(crate) mod shark;

pub(crate) use picture::{Caption, MAX_CELL_PIXELS, Picture, SPEEDS, Size, WIDTHS};
