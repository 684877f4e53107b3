//! Unsaved work, kept in the app's own folder.
//!
//! Each running copy has a slot: a file, and a lock that the system releases when the copy dies. A
//! slot whose lock is free is an orphan.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::versioned::{self, Trouble, VERSION};
use super::{FileError, Link, Stamp, files_in};
use crate::format;
use crate::puzzle::Puzzle;

const FOLDER: &str = "recovery";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Work {
    pub puzzle: Puzzle,
    pub link: Option<Link>,
    /// The file in another format that the board came from.
    pub origin: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    /// The file that the work belongs to, and its stamp when it was last read or written.
    file: Option<(PathBuf, u64)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<PathBuf>,
    /// A whole puzzle file.
    puzzle: String,
}

#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    lock: File,
}

impl Slot {
    pub fn create(folder: &Path) -> Result<Self, FileError> {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let path = folder.join(FOLDER).join(format!("{time}-{}.ron", std::process::id()));
        let lock = versioned::lock_file(&path)?;
        // Where the file system has no locks, keeping the work still comes first.
        drop(lock.lock());
        Ok(Self { path, lock })
    }

    pub fn write(&self, work: &Work) -> Result<(), FileError> {
        let link = work.link.as_ref().filter(|link| link.path.to_str().is_some());
        let file = link.map(|link| (link.path.clone(), link.stamp.0));
        let origin = work.origin.clone().filter(|path| path.to_str().is_some());
        self.path.parent().map_or(Ok(()), super::create_folder)?;
        versioned::save(
            &self.path,
            &Stored { version: VERSION, file, origin, puzzle: format::to_ron(&work.puzzle) },
        )
    }

    /// A file that cannot be removed is offered again at the next start, which harms nothing.
    pub fn discard(self) {
        drop(fs::remove_file(&self.path));
        drop(self.lock);
        drop(fs::remove_file(self.path.with_extension("lock")));
    }
}

/// Takes the locks of the slots that no running copy holds, and reads them. Latest first.
pub(crate) fn claim_orphans(folder: &Path) -> Vec<Result<(Slot, Work), Trouble>> {
    let files = files_in(&folder.join(FOLDER)).unwrap_or_default();
    let claim = |path: PathBuf| {
        let lock = versioned::lock_file(&path)?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Ok(None);
        }
        let convert = |stored: Stored| {
            let puzzle = format::read(stored.puzzle.as_bytes()).ok()?.entries.pop()?.puzzle;
            Some(Work {
                puzzle,
                origin: stored.origin,
                link: stored.file.map(|(path, stamp)| Link { path, stamp: Stamp(stamp) }),
            })
        };
        Ok(versioned::load(&path, convert)?.map(|work| (Slot { path, lock }, work)))
    };
    let slots = files
        .into_iter()
        .rev()
        .filter(|path| path.extension().is_some_and(|extension| extension == "ron"));
    slots.filter_map(|path| claim(path).transpose()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_an_orphan_only_once_its_owner_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let mut puzzle = Puzzle::new("12/*#".parse().unwrap());
        puzzle.notes = "\"# quotes \\ and\r\nlines".into();
        let work = Work {
            puzzle,
            origin: Some("a.txt".into()),
            link: Some(Link { path: "/a \"b\"/c.ron".into(), stamp: Stamp(u64::MAX) }),
        };
        let slot = Slot::create(folder.path()).unwrap();
        slot.write(&work).unwrap();
        assert!(claim_orphans(folder.path()).is_empty());
        drop(slot);
        let (claimed, found) = claim_orphans(folder.path()).pop().unwrap().unwrap();
        assert_eq!(found, work);
        assert!(claim_orphans(folder.path()).is_empty(), "a second start must not take it too");
        claimed.discard();
        assert!(files_in(&folder.path().join(FOLDER)).unwrap().is_empty());
    }
}
