//! The calls to the file system. The rest of `store` makes no others, so a test can make each fail.

use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

#[cfg(test)]
use super::faults::allow;

/// A kind of call that can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    Inspect,
    Open,
    Create,
    Read,
    Write,
    Sync,
    Rename,
    Remove,
    List,
    CreateFolder,
    #[cfg(feature = "gui")]
    Lock,
    SetMode,
    #[cfg(unix)]
    SetOwner,
    #[cfg(unix)]
    SetGroup,
}

#[cfg(not(test))]
fn allow(_: Call, _: &Path) -> io::Result<()> {
    Ok(())
}

pub(super) fn metadata(path: &Path) -> io::Result<Metadata> {
    allow(Call::Inspect, path)?;
    fs::metadata(path)
}

pub(super) fn read_link(path: &Path) -> io::Result<PathBuf> {
    allow(Call::Inspect, path)?;
    fs::read_link(path)
}

pub(super) fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    allow(Call::Inspect, path)?;
    fs::canonicalize(path)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    allow(Call::Rename, to)?;
    fs::rename(from, to)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    allow(Call::Remove, path)?;
    fs::remove_file(path)
}

pub(super) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    allow(Call::List, folder)?;
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    allow(Call::CreateFolder, path)?;
    fs::create_dir_all(path)
}

/// The folder that holds `path`, also for a bare name.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[derive(Debug)]
pub(super) struct File {
    file: fs::File,
    path: PathBuf,
}

impl File {
    fn with(call: Call, options: &OpenOptions, path: &Path) -> io::Result<Self> {
        allow(call, path)?;
        Ok(Self { file: options.open(path)?, path: path.into() })
    }

    pub fn open(path: &Path) -> io::Result<Self> {
        Self::with(Call::Open, OpenOptions::new().read(true), path)
    }

    /// Leaves the contents as they are.
    pub fn open_to_write(path: &Path) -> io::Result<Self> {
        Self::with(Call::Open, OpenOptions::new().write(true), path)
    }

    #[cfg(feature = "gui")]
    pub fn open_or_create(path: &Path) -> io::Result<Self> {
        Self::with(Call::Create, OpenOptions::new().write(true).create(true).truncate(false), path)
    }

    pub fn create_new(path: &Path) -> io::Result<Self> {
        Self::with(Call::Create, OpenOptions::new().write(true).create_new(true), path)
    }

    /// A new file with the permissions, group and owner of `old`, as far as the system lets it.
    /// Some mounts refuse every such change, and saving comes first.
    pub fn create_like(path: &Path, old: &Metadata) -> io::Result<Self> {
        let mut options = OpenOptions::new();
        options.write(true).create_new(true);
        // A private file stays private even where its mode cannot be set afterward.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            std::os::unix::fs::MetadataExt::mode(old) & 0o777,
        );
        let new = Self::with(Call::Create, &options, path)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Two calls, since only the superuser may set the owner, and a joint call fails whole.
            let _ =
                allow(Call::SetGroup, path).and_then(|()| fchown(&new.file, None, Some(old.gid())));
            let _ =
                allow(Call::SetOwner, path).and_then(|()| fchown(&new.file, Some(old.uid()), None));
        }
        let _ =
            allow(Call::SetMode, path).and_then(|()| new.file.set_permissions(old.permissions()));
        Ok(new)
    }

    pub fn metadata(&self) -> io::Result<Metadata> {
        allow(Call::Inspect, &self.path)?;
        self.file.metadata()
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        allow(Call::Write, &self.path)?;
        self.file.write_all(bytes)
    }

    /// Makes `bytes` the whole contents.
    pub fn overwrite(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.rewind()?;
        self.write_all(bytes)?;
        self.file.set_len(bytes.len() as u64)
    }

    /// Flushes as far as the file system can. One that cannot flush is no error, but one that
    /// tries and fails is.
    pub fn sync(&self) -> io::Result<()> {
        let flushed = allow(Call::Sync, &self.path).and_then(|()| self.file.sync_all());
        // On macOS that was a full flush, which network shares refuse while they take a plain one.
        #[cfg(unix)]
        let flushed = match flushed {
            Err(error) if is_unsupported(&error) => {
                allow(Call::Sync, &self.path).and_then(|()| Ok(rustix::fs::fsync(&self.file)?))
            }
            other => other,
        };
        match flushed {
            Err(error) if is_unsupported(&error) => Ok(()),
            other => other,
        }
    }

    /// False if someone else holds the lock. An error means that there are no working locks here.
    #[cfg(feature = "gui")]
    pub fn try_lock(&self) -> io::Result<bool> {
        allow(Call::Lock, &self.path)?;
        match self.file.try_lock() {
            Ok(()) => Ok(true),
            Err(fs::TryLockError::WouldBlock) => Ok(false),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    #[cfg(feature = "gui")]
    pub fn unlock(&self) -> io::Result<()> {
        self.file.unlock()
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        allow(Call::Read, &self.path)?;
        self.file.read(buffer)
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY].map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}
