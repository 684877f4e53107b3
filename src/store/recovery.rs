//! Unsaved work, kept in the app's own folder.
//!
//! Each running copy holds the lock on its own recovery file. The system frees the lock when the
//! copy dies, so a file that is not locked holds work to offer again.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::lock::FileLock;
use super::versioned::{self, ProfileError, VersionedText};
use super::{FileError, Link, Stamp, files_in};
use crate::format::{self, EmbeddedPack};
use crate::puzzle::draft::Draft;

const FOLDER: &str = "recovery";
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnsavedWork {
    pub draft: Draft,
    pub link: Option<Link>,
    /// Whether the linked file is a pack.
    pub file_is_pack: bool,
    /// The text file that the board was imported from.
    pub origin: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    /// The file that the work belongs to, and its stamp when it was last read or written.
    file: Option<(PathBuf, u64)>,
    file_is_pack: bool,
    origin: Option<PathBuf>,
    /// If this is false, `pack` only wraps the document's one puzzle.
    is_pack: bool,
    selected: usize,
    pack: EmbeddedPack,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    #[serde(rename = "version")]
    _version: u32,
    file: Option<(PathBuf, u64)>,
    #[serde(default)]
    origin: Option<PathBuf>,
    /// A whole puzzle file.
    puzzle: String,
}

fn link((path, stamp): (PathBuf, u64)) -> Link {
    Link { path, stamp: Stamp(stamp) }
}

impl Stored {
    fn into_work(self) -> Option<UnsavedWork> {
        let mut draft = Draft::from_pack(self.pack.into_pack().ok()?)?;
        if !self.is_pack {
            draft = Draft::single(Arc::clone(draft.puzzle()));
        }
        draft.select(self.selected);
        Some(UnsavedWork {
            draft,
            link: self.file.map(link),
            file_is_pack: self.file_is_pack,
            origin: self.origin,
        })
    }
}

impl Version1 {
    fn into_work(self) -> Option<UnsavedWork> {
        let draft = Draft::single(format::read_one(&self.puzzle)?);
        Some(UnsavedWork {
            draft,
            link: self.file.map(link),
            file_is_pack: false,
            origin: self.origin,
        })
    }
}

#[derive(Debug)]
pub(crate) struct RecoveryFile(FileLock);

impl RecoveryFile {
    pub fn create(folder: &Path) -> Result<Self, FileError> {
        // The time comes first, so that later work sorts later.
        let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let name = format!("{time}-{}.ron", std::process::id());
        FileLock::take(&folder.join(FOLDER).join(name)).map(Self)
    }

    pub fn write(&self, work: &UnsavedWork) -> Result<(), FileError> {
        // RON cannot hold a path that is not Unicode.
        let link = work.link.as_ref().filter(|link| link.path.to_str().is_some());
        let stored = Stored {
            version: VERSION,
            file: link.map(|link| (link.path.clone(), link.stamp.0)),
            file_is_pack: work.file_is_pack,
            origin: work.origin.clone().filter(|path| path.to_str().is_some()),
            is_pack: work.draft.is_pack(),
            selected: work.draft.selected(),
            pack: EmbeddedPack::from(&work.draft.to_pack()),
        };
        versioned::save(self.0.path(), &stored).map(drop)
    }

    pub fn discard(self) {
        self.0.remove_files();
    }
}

fn read(found: VersionedText) -> Option<UnsavedWork> {
    match found.version {
        1 => found.parse().and_then(Version1::into_work),
        _ => found.parse().and_then(Stored::into_work),
    }
}

/// Locks and reads the recovery files that no running copy holds, and returns the latest first.
pub(crate) fn claim_abandoned(
    folder: &Path,
) -> Vec<Result<(RecoveryFile, UnsavedWork), ProfileError>> {
    let files = files_in(&folder.join(FOLDER)).unwrap_or_default();
    let claim = |path: PathBuf| {
        let Some(lock) = FileLock::try_take(&path)? else { return Ok(None) };
        let work = versioned::load(&path, VERSION, read)?;
        Ok(work.map(|work| (RecoveryFile(lock), work)))
    };
    let is_work = |path: &PathBuf| match versioned::name_before_setting_aside(path) {
        Some(_) => versioned::read_again(path, VERSION, read).is_some(),
        None => path.extension().is_some_and(|extension| extension == "ron"),
    };
    files.into_iter().rev().filter(is_work).filter_map(|path| claim(path).transpose()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn a_slot_is_an_orphan_only_once_its_owner_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let mut puzzle = Puzzle::new("12/*#".parse().unwrap());
        puzzle.notes = "\"# quotes \\ and\r\nlines".into();
        let work = UnsavedWork {
            draft: Draft::single(puzzle),
            file_is_pack: false,
            origin: Some("a.txt".into()),
            link: Some(Link { path: "/a \"b\"/c.ron".into(), stamp: Stamp(u64::MAX) }),
        };
        let file = RecoveryFile::create(folder.path()).unwrap();
        file.write(&work).unwrap();
        assert!(claim_abandoned(folder.path()).is_empty());
        drop(file);
        let (claimed, found) = claim_abandoned(folder.path()).pop().unwrap().unwrap();
        assert_eq!(found, work);
        assert!(claim_abandoned(folder.path()).is_empty(), "a second start must not take it too");
        claimed.discard();
        assert!(files_in(&folder.path().join(FOLDER)).unwrap().is_empty());
    }
}
