//! The window, used through its real widgets and keys. The rules are tested in `state::tests`.

mod aims;
mod analysis;
mod check;
mod design;
mod files;
mod harness;
mod home;
mod input;
mod intent;
mod keeping;
mod languages;
mod packs;
mod play;
mod reasons;
mod recovery;
mod saving;
mod solutions;
mod table;

use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use self::harness::Window;
use super::Startup;
use crate::format;
use crate::puzzle::{Puzzle, Recipe};
use crate::rules::Pos;
use crate::state::library::standing::Award;
use crate::state::tests::{
    COMMENTED, Computer, SAMPLE, TODAY, WON, install, killed_with_an_edit, losing_line, plain,
    text_of, trick,
};
use crate::store::places::Screen;
