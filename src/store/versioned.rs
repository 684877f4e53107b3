//! Reading and writing the files of the data folder. Each is RON with a version number, and one
//! that cannot be understood is renamed and never overwritten.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lock::FileLock;
use super::{FileError, FileErrorKind, Stamp, create_folder, files_in, folder_of, write};
use crate::format::ron_outline::is_newer;

/// Something that went wrong with one of the app's own files.
#[derive(Debug)]
pub(crate) enum ProfileError {
    /// The file could not be understood, and now has the name `kept`.
    SetAside {
        kept: PathBuf,
        newer: bool,
    },
    File(FileError),
}

impl From<FileError> for ProfileError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// The text of a file whose version this release knows.
pub(crate) struct VersionedText<'a> {
    /// A file that states no version is version 1.
    pub version: u32,
    text: &'a str,
}

impl VersionedText<'_> {
    pub fn parse<S: DeserializeOwned>(&self) -> Option<S> {
        ron::from_str(self.text).ok()
    }
}

/// Reads a file, or returns `None` if there is none. `read` parses any version up to `latest`. A
/// file that it refuses, or that has a later version, is renamed so that it is not lost.
pub(crate) fn load<T>(
    path: &Path,
    latest: u32,
    read: impl FnOnce(VersionedText) -> Option<T>,
) -> Result<Option<T>, ProfileError> {
    let Some(text) = read_text(path)? else { return Ok(None) };
    parse_or_set_aside(path, &text, latest, read).map(Some)
}

/// The app's own files have no limit of size, so that nothing has to be dropped from them.
fn read_text(path: &Path) -> Result<Option<String>, FileError> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(String::from_utf8(bytes).unwrap_or_default())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(FileErrorKind::Read(error).of(path)),
    }
}

fn parse<T>(text: &str, latest: u32, read: impl FnOnce(VersionedText) -> Option<T>) -> Option<T> {
    let version = (1..=latest).find(|&version| !is_newer(text, version))?;
    read(VersionedText { version, text })
}

fn parse_or_set_aside<T>(
    path: &Path,
    text: &str,
    latest: u32,
    read: impl FnOnce(VersionedText) -> Option<T>,
) -> Result<T, ProfileError> {
    if let Some(value) = parse(text, latest, read) {
        return Ok(value);
    }
    let kept = set_aside(path).map_err(|error| FileErrorKind::Write(error).of(path))?;
    Err(ProfileError::SetAside { kept, newer: is_newer(text, latest) })
}

/// The name that the file at `kept` had before it was set aside, if it was.
pub(super) fn name_before_setting_aside(kept: &Path) -> Option<PathBuf> {
    let is_set_aside = kept.extension()?.to_str()?.starts_with("kept-");
    is_set_aside.then(|| kept.with_extension(""))
}

/// Reads a file that was set aside. An earlier release does that to a later one's files, and a person
/// may have mended a damaged one.
pub(crate) fn read_again<T>(
    kept: &Path,
    latest: u32,
    read: impl FnOnce(VersionedText) -> Option<T>,
) -> Option<T> {
    parse(&read_text(kept).ok()??, latest, read)
}

/// The files that were set aside from `path`, with the latest last.
pub(crate) fn kept_files(path: &Path) -> Vec<PathBuf> {
    let mut files = files_in(folder_of(path)).unwrap_or_default();
    files.retain(|file| name_before_setting_aside(file).as_deref() == Some(path));
    files
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let kept = path.with_added_extension(format!("kept-{number}"));
        if !kept.try_exists()? {
            return fs::rename(path, &kept).map(|()| kept);
        }
    }
}

/// Writes `stored`, which must have a `version` field, and creates the folder if needed.
pub(crate) fn save(path: &Path, stored: &impl Serialize) -> Result<Stamp, FileError> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).escape_strings(false);
    let text = ron::ser::to_string_pretty(stored, layout)
        .map_err(|error| FileErrorKind::Write(io::Error::other(error)).of(path))?
        + "\n";
    create_folder(folder_of(path))?;
    write(path, text.as_bytes())?;
    Ok(Stamp::of(text.as_bytes()))
}

/// The content of a file to which every running copy adds.
pub(crate) trait SharedFile: Clone + Default {
    const NAME: &str;
    const VERSION: u32;

    fn read(found: VersionedText) -> Option<Self>;

    /// The content as the file spells it, with a `version` field.
    fn stored(&self) -> impl Serialize;

    /// Adds what `later` holds.
    fn absorb(&mut self, later: Self);
}

/// All that this running copy has read from a [`SharedFile`] or written to it. Each write holds all
/// of it, so nothing is lost if the file is damaged or removed meanwhile.
#[derive(Clone, Default)]
pub(crate) struct Mirror<T> {
    pub content: T,
    /// The file as it was last read or written, which need not be parsed again.
    stamp: Option<Stamp>,
}

impl<T: SharedFile> Mirror<T> {
    /// Takes in what the file holds now, and says whether that had changed.
    pub fn read(&mut self, folder: &Path) -> Result<bool, ProfileError> {
        let path = folder.join(T::NAME);
        let Some(text) = read_text(&path)? else { return Ok(false) };
        let stamp = Some(Stamp::of(text.as_bytes()));
        if stamp == self.stamp {
            return Ok(false);
        }
        self.content.absorb(parse_or_set_aside(&path, &text, T::VERSION, T::read)?);
        self.stamp = stamp;
        Ok(true)
    }

    /// Adds `changes` to the file, and says whether the file held anything from elsewhere.
    pub fn write(&mut self, changes: &T, folder: &Path) -> Result<bool, ProfileError> {
        let path = folder.join(T::NAME);
        let _lock = FileLock::take(&path)?;
        let had_news = self.read(folder)?;
        // If the write fails, the next one must find the same news.
        self.stamp = None;
        self.content.absorb(changes.clone());
        self.stamp = Some(save(&path, &self.content.stored())?);
        Ok(had_news)
    }

    /// Merges the files that were set aside and can be read now, and returns their names.
    pub fn take_back_kept(&mut self, folder: &Path) -> Result<Vec<PathBuf>, ProfileError> {
        let mut taken = Vec::new();
        for kept in kept_files(&folder.join(T::NAME)).into_iter().rev() {
            if let Some(earlier) = read_again(&kept, T::VERSION, T::read) {
                let later = std::mem::replace(&mut self.content, earlier);
                self.content.absorb(later);
                taken.push(kept);
            }
        }
        if !taken.is_empty() {
            self.write(&T::default(), folder)?;
        }
        for kept in &taken {
            // A file that stays is merged again at the next start, which harms nothing.
            let _ = fs::remove_file(kept);
        }
        Ok(taken)
    }
}

#[cfg(test)]
mod tests {

    use serde::Deserialize;

    use super::*;

    #[derive(Deserialize)]
    struct First {
        dozens: u32,
    }

    #[derive(Serialize, Deserialize)]
    struct Second {
        version: u32,
        fish: u32,
    }

    fn load_fish(path: &Path) -> Result<Option<u32>, ProfileError> {
        load(path, 2, |found| match found.version {
            1 => found.parse().map(|First { dozens }| 12 * dozens),
            _ => found.parse().map(|Second { fish, .. }| fish),
        })
    }

    #[test]
    fn what_is_saved_in_a_new_folder_is_loaded() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/fish.ron");
        assert_eq!(load_fish(&path).unwrap(), None);
        save(&path, &Second { version: 2, fish: 7 }).unwrap();
        assert_eq!(load_fish(&path).unwrap(), Some(7));
    }

    #[test]
    fn the_reader_learns_an_earlier_version() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fish.ron");
        for text in ["(version: 1, dozens: 2)", "(dozens: 2)"] {
            fs::write(&path, text).unwrap();
            assert_eq!(load_fish(&path).unwrap(), Some(24), "{text}");
        }
    }

    #[test]
    fn each_damaged_or_later_file_is_kept_under_a_name_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fish.ron");
        let cases = [
            ("(version: 2, fi", false),
            ("(version: 3, fish: 1)", true),
            ("(version: 3, fish: <>)", true),
        ];
        for (text, is_later) in cases {
            fs::write(&path, text).unwrap();
            let Err(ProfileError::SetAside { kept, newer }) = load_fish(&path) else {
                panic!("{text} was read")
            };
            assert_eq!(fs::read_to_string(kept).unwrap(), text);
            assert_eq!(newer, is_later, "{text}");
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), cases.len());
    }

    #[test]
    fn a_file_that_cannot_be_read_for_now_stays_where_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fish.ron");
        fs::create_dir(&path).unwrap();
        assert!(matches!(load_fish(&path), Err(ProfileError::File(error)) if error.path == path));
        assert!(path.is_dir());
    }
}
