//! Records and games in progress.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Trouble, VERSION};
use crate::puzzle::SavedGame;
use crate::rules::Pos;

const FILE: &str = "progress.ron";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// The highest score of a finished game that had no help.
    pub best: Option<u32>,
    pub game: SavedGame,
    /// Whether `game` had help.
    pub assisted: bool,
}

pub(crate) type Records = BTreeMap<String, Record>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    puzzles: BTreeMap<String, StoredRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRecord {
    best: Option<u32>,
    moves: Vec<(usize, usize)>,
    played: usize,
    assisted: bool,
}

impl From<StoredRecord> for Record {
    fn from(StoredRecord { best, moves, played, assisted }: StoredRecord) -> Self {
        let moves = moves.into_iter().map(|(row, col)| Pos::new(row, col)).collect();
        Self { best, game: SavedGame { moves, played }, assisted }
    }
}

impl From<Record> for StoredRecord {
    fn from(Record { best, game, assisted }: Record) -> Self {
        Self {
            best,
            moves: game.moves.iter().map(|pos| (pos.row, pos.col)).collect(),
            played: game.played,
            assisted,
        }
    }
}

pub(crate) fn load(folder: &Path) -> Result<Records, Trouble> {
    let convert = |stored: Stored| {
        Some(stored.puzzles.into_iter().map(|(key, record)| (key, record.into())).collect())
    };
    Ok(versioned::load(&folder.join(FILE), convert)?.unwrap_or_default())
}

/// Adds `changed` to what is on disk now, where another running copy may have put records too.
pub(crate) fn merge(folder: &Path, changed: &Records) -> Result<(), Trouble> {
    let path = folder.join(FILE);
    let lock = versioned::lock_file(&path)?;
    // Where the file system has no locks, merging without one is still better than not saving.
    drop(lock.lock());
    let mut records = load(folder)?;
    for (key, record) in changed {
        let best = record.best.max(records.get(key).and_then(|old| old.best));
        records.insert(key.clone(), Record { best, ..record.clone() });
    }
    let kept = records.into_iter().filter(|(_, record)| *record != Record::default());
    let puzzles = kept.map(|(key, record)| (key, record.into())).collect();
    Ok(versioned::save(&path, &Stored { version: VERSION, puzzles })?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(key: &str, score: u32) -> Records {
        [(key.into(), Record { best: Some(score), ..Record::default() })].into()
    }

    #[test]
    fn copies_that_write_at_once_keep_each_others_records() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for copy in 0..4 {
                let folder = folder.path();
                scope.spawn(move || {
                    merge(folder, &best(&format!("own-{copy}"), 1)).unwrap();
                    merge(folder, &best("shared", 10 + copy)).unwrap();
                });
            }
        });
        let records = load(folder.path()).unwrap();
        assert_eq!((records.len(), records["shared"].best), (5, Some(13)));
    }

    #[test]
    fn a_damaged_or_newer_file_is_kept_aside() {
        let folder = tempfile::tempdir().unwrap();
        for (text, expected) in [("(version: 1, puzz", false), ("(version: 2, stars: <>)", true)] {
            std::fs::write(folder.path().join(FILE), text).unwrap();
            let Err(Trouble::SetAside { kept, newer }) = load(folder.path()) else {
                panic!("{text} was read")
            };
            assert_eq!((std::fs::read_to_string(kept).unwrap().as_str(), newer), (text, expected));
        }
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
