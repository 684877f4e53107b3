//! The app's own files: RON with a version, never silently reset.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Fault, FileError, create_folder, read_bytes, write};
use crate::format::ron_outline::is_newer;

pub(super) const VERSION: u32 = 1;

/// Something that went wrong with one of the app's own files.
#[derive(Debug)]
pub(crate) enum Trouble {
    /// The file could not be understood, and now has the name `kept`.
    SetAside {
        kept: PathBuf,
        newer: bool,
    },
    File(FileError),
}

impl From<FileError> for Trouble {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// `None` if there is no such file. `check` turns the stored form into the one in memory.
pub(super) fn load<S: DeserializeOwned, T>(
    path: &Path,
    check: impl FnOnce(S) -> Option<T>,
) -> Result<Option<T>, Trouble> {
    let text = match read_bytes(path) {
        Ok(bytes) => String::from_utf8(bytes).unwrap_or_default(),
        Err(Fault::Read(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            return Ok(None);
        }
        Err(Fault::Content(_)) => String::new(),
        Err(fault) => return Err(fault.of(path).into()),
    };
    let newer = is_newer(&text, VERSION);
    if let Some(value) = ron::from_str(&text).ok().filter(|_| !newer).and_then(check) {
        return Ok(Some(value));
    }
    let mut names = (1..).map(|number: u32| path.with_added_extension(format!("kept-{number}")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &kept).map_err(|error| Fault::Write(error).of(path))?;
    Err(Trouble::SetAside { kept, newer })
}

pub(super) fn save(path: &Path, stored: &impl Serialize) -> Result<(), FileError> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).escape_strings(false);
    let text = ron::ser::to_string_pretty(stored, layout)
        .map_err(|error| Fault::Write(std::io::Error::other(error)).of(path))?;
    write(path, (text + "\n").as_bytes())
}

/// Opens the file whose lock guards `path`. The guarded file is replaced on every write, so it
/// cannot hold a lock itself.
pub(super) fn lock_file(path: &Path) -> Result<File, FileError> {
    path.parent().map_or(Ok(()), create_folder)?;
    let path = path.with_extension("lock");
    File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(&path)
        .map_err(|error| Fault::Write(error).of(&path))
}
