//! Preferences, and where the person left off. These types are the format of `settings.ron`, so
//! every released field must still read. One that is no longer used is passed over.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::FileErrorKind;
use super::lock::FileLock;
use super::places::{Origin, Playing, PuzzleSource, Screen};
use super::versioned::{self, ProfileError, VersionedText};
use crate::language::Language;

const FILE: &str = "settings.ron";
const VERSION: u32 = 3;
const MOST_RECENT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(enum_iterator::Sequence))]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How pictures are exported.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PictureStyle {
    /// The approximate width in pixels.
    pub width: u32,
    /// The speed of a GIF, as a percentage of the game's own speed.
    pub speed: u32,
    pub caption: bool,
}

/// Where the window is. While it is maximized, the corner and the size are those that it returns to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowPlace {
    /// The top left corner, in the desktop's pixels. Wayland does not tell it.
    pub corner: Option<[i32; 2]>,
    /// The size in points, which the system's scaling turns into pixels.
    pub size: [u32; 2],
    pub is_maximized: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub theme: Theme,
    pub language: Language,
    pub zoom: f32,
    pub window: Option<WindowPlace>,
    pub motion: bool,
    /// Whether Play leaves the board unturned, and has gravity go around it. Until the person
    /// chooses, that depends on the puzzle's aim.
    pub keeps_still: Option<bool>,
    /// Version 3 had this in its place, where only `true` was a choice.
    #[serde(skip_serializing)]
    still_board: bool,
    pub muted: bool,
    /// The volume goes from 0 to 1.
    pub volume: f32,
    /// Whether Design marks each opening on the board.
    pub openings: bool,
    /// The author's name that new puzzles get.
    pub author: String,
    pub picture: PictureStyle,
    /// How many rounds a second the auto-solver plays.
    pub speed: f32,
    /// The folder in which file dialogs start.
    pub folder: Option<PathBuf>,
    /// The files that were opened or saved, with the latest first.
    pub recent: Vec<PathBuf>,
    pub screen: Screen,
    /// The puzzle in Play. It is `None` before the first start.
    pub playing: Option<Playing>,
    /// The document's file.
    pub document: Option<PathBuf>,
    /// The index of the document's selected puzzle.
    pub selected: usize,
    /// The code of the selected puzzle, from when it last had no unsaved edits. The next start
    /// shows it until the document's file has been read, and keeps it if there is no such file.
    #[serde(rename = "stand_in")]
    pub last_puzzle_code: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::System,
            language: Language::System,
            zoom: 1.0,
            window: None,
            motion: true,
            keeps_still: None,
            still_board: false,
            muted: false,
            volume: 0.7,
            openings: true,
            author: String::new(),
            picture: PictureStyle { width: 480, speed: 100, caption: true },
            speed: 1.0,
            folder: None,
            recent: Vec::new(),
            screen: Screen::Play,
            playing: None,
            document: None,
            selected: 0,
            last_puzzle_code: None,
        }
    }
}

impl Settings {
    pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.6..=2.5;
    pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.5..=300.0;

    /// Without a file of its own, it takes the latest that was set aside and can be read.
    pub fn load(folder: &Path) -> Result<Option<Self>, ProfileError> {
        let path = folder.join(FILE);
        if let Some(settings) = versioned::load(&path, VERSION, Self::read)? {
            return Ok(Some(settings));
        }
        let mut kept = versioned::kept_files(&path).into_iter().rev();
        Ok(kept.find_map(|file| versioned::read_again(&file, VERSION, Self::read)))
    }

    fn read(found: VersionedText) -> Option<Self> {
        let stored: Self = found.parse()?;
        let is_usable = Self::ZOOMS.contains(&stored.zoom)
            && Self::SPEEDS.contains(&stored.speed)
            && (0.0..=1.0).contains(&stored.volume);
        let playing = stored.playing.and_then(Playing::migrated);
        let keeps_still = stored.keeps_still.or(stored.still_board.then_some(true));
        is_usable.then_some(Self {
            version: VERSION,
            playing,
            keeps_still,
            still_board: false,
            ..stored
        })
    }

    /// Writes only what differs from `before` over what is on disk now. Another running copy may
    /// have changed the rest, or this one may have been unable to read it at its start.
    pub fn store_changes(&self, before: &Self, folder: &Path) -> Result<(), ProfileError> {
        let path = folder.join(FILE);
        let _lock = FileLock::take(&path)?;
        let on_disk =
            versioned::load(&path, VERSION, Self::read)?.unwrap_or_else(|| self.storable());
        let merged = self.storable().merged_into(&on_disk, &before.storable());
        let merged = merged.map_err(|error| FileErrorKind::Write(error.into()).of(&path))?;
        versioned::save(&path, &merged)?;
        Ok(())
    }

    /// Returns `on_disk` with the fields that have changed since `before`. Going through JSON
    /// compares them one by one, so no list of fields has to be kept here.
    fn merged_into(&self, on_disk: &Self, before: &Self) -> serde_json::Result<Self> {
        let (own, before) = (serde_json::to_value(self)?, serde_json::to_value(before)?);
        let mut merged = serde_json::to_value(on_disk)?;
        for (field, value) in own.as_object().into_iter().flatten() {
            if *value != before[field] {
                merged[field] = value.clone();
            }
        }
        let mut merged: Self = serde_json::from_value(merged)?;
        let opened_elsewhere = on_disk.recent.iter().filter(|file| !self.recent.contains(file));
        if merged.recent != on_disk.recent {
            merged.recent.extend(opened_elsewhere.cloned());
            merged.recent.truncate(MOST_RECENT);
        }
        Ok(merged)
    }

    /// RON cannot hold a path that is not Unicode, so such paths are forgotten.
    fn storable(&self) -> Self {
        let is_unicode = |path: &PathBuf| path.to_str().is_some();
        let mut stored = self.clone();
        stored.recent.retain(is_unicode);
        stored.folder = stored.folder.filter(is_unicode);
        stored.document = stored.document.filter(is_unicode);
        if let Some(Playing::Puzzle { source, .. }) = &mut stored.playing
            && matches!(source, PuzzleSource::Member(Origin::Path(path), _) if !is_unicode(path))
        {
            *source = PuzzleSource::Received;
        }
        stored
    }

    pub fn add_recent_file(&mut self, file: &Path) {
        self.folder = file.parent().map(Path::to_owned);
        self.recent.retain(|other| other != file);
        self.recent.insert(0, file.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}
