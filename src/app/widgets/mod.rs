//! Widgets that several screens share. They never change the state, and ask for changes through
//! [`commands::Commands`].

pub mod board;
pub mod card;
pub mod command_table;
pub mod commands;
pub mod context_menu;
pub mod contour;
pub mod controls;
pub mod difficulty;
pub mod fonts;
pub mod icons;
pub mod layout;
pub mod lines;
pub mod list;
pub mod sea;
pub mod shark;
pub mod stepper;
pub mod textures;
pub mod theme;
