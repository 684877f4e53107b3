//! Widgets that several screens share. They report what happened and change nothing.

pub mod board;
pub mod card;
mod contour;
pub mod controls;
pub mod cursor;
pub mod difficulty;
pub mod icons;
pub mod layout;
pub mod list;
pub mod sea;
pub mod shark;
mod textures;
