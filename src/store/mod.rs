//! Reading and writing puzzle files and the data folder, and every format of that folder.
//!
//! [`open`] reads a file, and [`write`] replaces one in a single step. `saving` and `write_back` build
//! on those to change a person's puzzle file without losing what it holds. The data folder has
//! `Progress`, `Findings`, `Settings` and recovery files, each read through `versioned`, and
//! `data_folder` loads and writes them together. Only `check` also uses the disk, for its scratch
//! folders.

pub(crate) mod data_folder;
pub(crate) mod findings;
mod folder;
pub(crate) mod lock;
pub(crate) mod packs;
pub(crate) mod places;
pub(crate) mod progress;
pub(crate) mod recovery;
mod replace;
pub(crate) mod saving;
pub(crate) mod settings;
pub(crate) mod versioned;
pub(crate) mod write_back;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use folder::{files_in, is_passed_over};
pub(crate) use replace::write;

use crate::format::{self, Cause, Contents, MAX_TEXT_BYTES, ReadError};

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub kind: FileErrorKind,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileErrorKind {
    #[error("cannot read: {0}")]
    Read(io::Error),
    #[error("cannot write: {0}")]
    Write(io::Error),
    #[error("{0}")]
    Content(ReadError),
    #[error("not written, because it has changed on disk since it was read")]
    Changed,
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(&self.kind, FileErrorKind::Read(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

impl FileErrorKind {
    pub fn of(self, path: &Path) -> FileError {
        FileError { path: path.into(), kind: self }
    }
}

/// A fingerprint of a file's bytes, to notice that someone else has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(pub u64);

impl Stamp {
    /// FNV-1a, since stamps are stored and the standard hasher may change between releases.
    pub fn of(bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }
}

/// A puzzle file, and what it held when it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub path: PathBuf,
    pub stamp: Stamp,
}

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub contents: Contents,
    /// Set for a puzzle file or a pack, the only kinds that are ever written back.
    pub stamp: Option<Stamp>,
}

/// Reads at most one byte past the limit, so an endless stream is refused too.
fn read_limited(source: impl Read) -> Result<Vec<u8>, FileErrorKind> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(FileErrorKind::Read)?;
    Ok(bytes)
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileErrorKind> {
    let file = File::open(path).map_err(FileErrorKind::Read)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_TEXT_BYTES as u64) {
        return Err(FileErrorKind::Content(Cause::TextTooLarge.into()));
    }
    read_limited(file)
}

fn parse(bytes: &[u8]) -> Result<Opened, FileErrorKind> {
    let contents = format::read(bytes).map_err(FileErrorKind::Content)?;
    Ok(Opened { stamp: contents.kind.is_writable().then(|| Stamp::of(bytes)), contents })
}

pub(crate) fn open(path: &Path) -> Result<Opened, FileError> {
    read_bytes(path).and_then(|bytes| parse(&bytes)).map_err(|kind| kind.of(path))
}

/// Reads a stream that goes by `name` in errors.
pub(crate) fn open_stream(source: impl Read, name: &Path) -> Result<Opened, FileError> {
    read_limited(source).and_then(|bytes| parse(&bytes)).map_err(|kind| kind.of(name))
}

/// Writes `bytes`, unless the file is there and is no longer what `stamp` was taken of.
pub(crate) fn write_unless_changed(
    path: &Path,
    bytes: &[u8],
    stamp: Stamp,
) -> Result<(), FileError> {
    match read_bytes(path) {
        Ok(now) if Stamp::of(&now) == stamp => write(path, bytes),
        Err(FileErrorKind::Read(error)) if error.kind() == io::ErrorKind::NotFound => {
            write(path, bytes)
        }
        Err(kind @ FileErrorKind::Read(_)) => Err(kind.of(path)),
        _ => Err(FileErrorKind::Changed.of(path)),
    }
}

pub(crate) fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|error| FileErrorKind::Write(error).of(path))
}

/// The folder that holds `path`, even if the path is a bare name.
fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathKind {
    File,
    Folder,
    /// A pipe or a device, which cannot be read a second time.
    Stream,
    Missing,
}

pub(crate) fn kind_of(path: &Path) -> PathKind {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => PathKind::File,
        Ok(found) if found.is_dir() => PathKind::Folder,
        Ok(_) => PathKind::Stream,
        Err(_) => PathKind::Missing,
    }
}

/// When a regular file was last written, and its length. This tells cheaply that it may have changed.
pub(crate) fn last_write(path: &Path) -> Option<(std::time::SystemTime, u64)> {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((found.modified().ok()?, found.len()))
}

/// Whether two paths lead to one existing file.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
