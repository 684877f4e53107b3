//! Preferences, and where the person left off. These types are the file's format: add to them only.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::FileError;
use super::versioned::{self, Trouble, VERSION};

const FILE: &str = "settings.ron";
const MOST_RECENT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Language {
    System,
    English,
    Korean,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Screen {
    Puzzles,
    Design,
    Play,
}

/// What Play shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Playing {
    Document,
    /// A bundled puzzle's id.
    Level(String),
    /// A random puzzle, as a puzzle file.
    Random(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    pub theme: Theme,
    pub language: Language,
    pub zoom: f32,
    pub motion: bool,
    /// The auto-solver's rounds a second.
    pub speed: f32,
    pub thinking_seconds: u32,
    /// Where dialogs start.
    pub folder: Option<PathBuf>,
    /// Latest first.
    pub recent: Vec<PathBuf>,
    pub screen: Screen,
    /// `None` before the first start.
    pub playing: Option<Playing>,
    /// The document's file.
    pub document: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::System,
            language: Language::System,
            zoom: 1.0,
            motion: true,
            speed: 1.0,
            thinking_seconds: 2,
            folder: None,
            recent: Vec::new(),
            screen: Screen::Play,
            playing: None,
            document: None,
        }
    }
}

impl Settings {
    pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.6..=2.5;
    pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.5..=300.0;

    pub fn load(folder: &Path) -> Result<Self, Trouble> {
        let usable = |stored: &Self| {
            Self::ZOOMS.contains(&stored.zoom) && Self::SPEEDS.contains(&stored.speed)
        };
        Ok(versioned::load(&folder.join(FILE), |stored| Some(stored).filter(usable))?
            .unwrap_or_default())
    }

    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        // RON cannot hold a path that is not Unicode. Forgetting it beats losing every setting.
        let storable = |path: &PathBuf| path.to_str().is_some();
        let mut stored = self.clone();
        stored.recent.retain(storable);
        (stored.folder, stored.document) =
            (stored.folder.filter(storable), stored.document.filter(storable));
        super::create_folder(folder)?;
        versioned::save(&folder.join(FILE), &stored)
    }

    pub fn remember(&mut self, file: &Path) {
        self.folder = file.parent().map(Path::to_owned);
        self.recent.retain(|other| other != file);
        self.recent.insert(0, file.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}
