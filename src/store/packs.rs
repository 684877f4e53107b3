//! The packs that are built into the program.

use crate::format;
use crate::puzzle::Pack;

macro_rules! named_files {
    ($folder:literal: $($name:literal),*) => {
        [$(($name, include_str!(concat!("../../", $folder, "/", $name, ".ron")))),*]
    };
}

/// The lessons and the chapters, in the order in which they teach. One that is about a single
/// idea has its name.
const CHAPTERS: [(&str, &str); 16] = named_files!("assets/packs":
    "lessons", "slide", "separator", "straggler", "two-bites", "ledge", "waiting-move",
    "shared-rainbow", "saved-rainbow", "rescue", "big-fish",
    "rooms", "doorstops", "visitors", "clockwork", "finals"
);
/// How many of those come before the upper school, which is about walls.
pub(crate) const LOWER_SCHOOL: usize = 11;
pub(crate) const SCORE_CHAPTER: &str = "big-fish";
/// The name of the pack of the files in `saves`.
pub(crate) const EXAMPLES: &str = "examples";
/// The name of the first pack.
pub(crate) const LESSONS: &str = CHAPTERS[0].0;
const OTHER_PACKS: [(&str, &str); 6] = named_files!("assets/packs": "practice", "trial-and-error", "shallows", "reef", "deep", "extras");
/// The examples are named one by one, since people save their own puzzles in that folder.
const SAVES: [(&str, &str); 6] = named_files!("saves": "sample-1", "sample-2", "sample-3", "shared-rainbows", "twin-reefs", "open-sea");

fn read(text: &str) -> Option<Pack> {
    Some(format::read(text.as_bytes()).ok()?.into_pack())
}

/// Whether the bundled pack of this name is part of the school: the lessons, or a chapter.
pub(crate) fn is_chapter(name: &str) -> bool {
    CHAPTERS.iter().any(|&(chapter, _)| chapter == name)
}

/// Each pack with the name that settings and translations know it by.
pub(crate) fn bundled() -> Vec<(&'static str, Pack)> {
    let saves = SAVES.into_iter().filter_map(|(_, text)| read(text));
    let examples = Pack {
        title: "Examples".into(),
        notes: "The samples of Baekjoon problem 21609, and the other files in the saves folder."
            .into(),
        ..Pack::new(saves.flat_map(|file| file.puzzles).collect())
    };
    let packs = CHAPTERS.into_iter().chain(OTHER_PACKS);
    let packs = packs.filter_map(|(name, text)| Some((name, read(text)?)));
    packs.chain([(EXAMPLES, examples)]).collect()
}

/// Returns the name of a bundled puzzle in translations and in version 1's files. Since it comes
/// from the title, no title may change.
pub(crate) fn slug(title: &str) -> String {
    let title = title.to_ascii_lowercase().replace('\'', "");
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
