//! Widgets that several screens share. They report what happened and change nothing.

pub mod board;
pub mod card;
pub mod controls;
pub mod cursor;
pub mod icons;
pub mod layout;
pub mod list;
mod textures;
