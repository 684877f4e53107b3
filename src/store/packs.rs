//! The puzzles that are built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::format;
use crate::puzzle::Puzzle;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/packs");
/// Named one by one, as people save their own puzzles in that folder.
const EXAMPLES: [(&str, &[u8]); 6] = [
    ("sample-1", include_bytes!("../../saves/sample-1.ron")),
    ("sample-2", include_bytes!("../../saves/sample-2.ron")),
    ("sample-3", include_bytes!("../../saves/sample-3.ron")),
    ("shared-rainbows", include_bytes!("../../saves/shared-rainbows.ron")),
    ("twin-reefs", include_bytes!("../../saves/twin-reefs.ron")),
    ("open-sea", include_bytes!("../../saves/open-sea.ron")),
];

pub(crate) struct Pack {
    pub name: &'static str,
    pub levels: Vec<Level>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Level {
    /// The file's name without its number. Progress is stored under it, so it never changes.
    pub id: &'static str,
    pub puzzle: Puzzle,
    pub best_score: u32,
}

fn level((id, bytes): (&'static str, &[u8])) -> Option<Level> {
    let puzzle = format::read(bytes).ok()?.entries.pop()?.puzzle;
    Some(Level { id, best_score: puzzle.best_score().unwrap_or(0), puzzle })
}

fn pack(name: &'static str) -> Pack {
    let mut files: Vec<_> = FILES.get_dir(name).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    let named = |file: &'static include_dir::File| {
        Some((file.path().file_stem()?.to_str()?.split_once('-')?.1, file.contents()))
    };
    Pack { name, levels: files.into_iter().filter_map(named).filter_map(level).collect() }
}

/// In the order of play.
pub(crate) fn packs() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
        let examples =
            Pack { name: "examples", levels: EXAMPLES.into_iter().filter_map(level).collect() };
        ["lessons", "shallows", "reef", "deep", "extras"]
            .into_iter()
            .map(pack)
            .chain([examples])
            .collect()
    });
    &PACKS
}

pub(crate) fn levels() -> impl Iterator<Item = &'static Level> {
    packs().iter().flat_map(|pack| &pack.levels)
}

impl Level {
    pub fn next(&self) -> Option<&'static Self> {
        levels().skip_while(|level| level.id != self.id).nth(1)
    }
}
