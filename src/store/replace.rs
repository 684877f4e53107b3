//! Writing a file so that it holds either all of its old bytes or all of its new ones.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{FileError, FileErrorKind, folder_of};

/// Creates or replaces the file at `path` in one step, and flushes it to disk. It keeps the file's
/// permissions, refuses a read-only file, and writes through a symbolic link.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(|error| FileErrorKind::Write(error).of(path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let open_to_write = || File::options().write(true).open(path);
    let old = match fs::metadata(path) {
        // A device or a pipe can only be written to. Opening a folder gives the right error.
        Ok(old) if !old.is_file() => return open_to_write()?.write_all(bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A rename needs only the folder's permission, so ask for the file's own by opening it.
        Ok(old) => open_to_write().map(|_| Some(old))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = link_target(path);
    let folder = folder_of(&target);
    // A plain temporary file would be private, whereas this one gets the usual permissions.
    let (mut file, temporary) = tempfile::Builder::new()
        .prefix(".shark-school-")
        .suffix(".tmp")
        .make_in(folder, |path| create_like(path, old.as_ref()))?
        .into_parts();
    file.write_all(bytes)?;
    flush_to_disk(&file)?;
    drop(file);
    rename(&temporary, &target)?;
    // Flushing the folder makes the new name survive a power cut, but not every system allows it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Follows links, even to a file that does not exist yet, which `canonicalize` cannot do.
fn link_target(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

/// Creates a file with the owner and the permissions of `old`, as far as the disk allows.
#[cfg(unix)]
fn create_like(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    let Some(old) = old else { return File::create_new(path) };
    // With this mode the file is never more open than the old one, even if the calls below fail.
    let file = File::options().write(true).create_new(true).mode(old.mode()).open(path)?;
    // Only a member may set the group, only the superuser the owner, and some disks allow neither.
    let _ = fchown(&file, None, Some(old.gid()));
    let _ = fchown(&file, Some(old.uid()), None);
    let _ = file.set_permissions(old.permissions());
    Ok(file)
}

#[cfg(not(unix))]
fn create_like(path: &Path, _: Option<&Metadata>) -> io::Result<File> {
    File::create_new(path)
}

fn flush_to_disk(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // macOS asks for a full flush, which a network share refuses. A plain one still reports errors.
        #[cfg(target_os = "macos")]
        Err(_) => Ok(rustix::fs::fsync(file)?),
        flushed => flushed,
    }
}

/// On Windows, a virus scanner holds a new file for a moment, and the rename fails meanwhile.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const PAUSES_IN_MILLISECONDS: &[u64] = if cfg!(windows) { &[10, 50, 200, 700] } else { &[] };
    for &pause in PAUSES_IN_MILLISECONDS {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        std::thread::sleep(std::time::Duration::from_millis(pause));
    }
    fs::rename(from, to)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn old_file() -> (TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        fs::write(&file, "the old bytes").unwrap();
        (folder, file)
    }

    #[test]
    fn a_place_that_cannot_hold_the_file_is_an_error_that_names_it() {
        let (folder, file) = old_file();
        for path in [folder.path().join("gone/a.ron"), file.join("a.ron"), folder.path().into()] {
            let message = write(&path, b"new").unwrap_err().to_string();
            assert!(message.starts_with(&format!("{}: cannot write", path.display())), "{message}");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_is_left_as_it_was() {
        let (_folder, file) = old_file();
        let mut permissions = file.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();
        assert!(write(&file, b"new").unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read(file).unwrap(), b"the old bytes");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_device_is_an_error() {
        let kind = write(Path::new("/dev/full"), b"new").unwrap_err().kind;
        assert!(
            matches!(kind, FileErrorKind::Write(error) if error.kind() == ErrorKind::StorageFull)
        );
    }

    #[cfg(unix)]
    mod unix {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

        use super::*;

        #[test]
        fn a_link_is_written_through_and_permissions_are_kept() {
            let (folder, usual) = old_file();
            let (file, link) = (folder.path().join("target"), folder.path().join("link"));
            symlink("target", &link).unwrap();
            write(&link, b"first").unwrap();
            assert_eq!(file.metadata().unwrap().mode(), usual.metadata().unwrap().mode());
            for mode in [0o600, 0o662] {
                fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
                write(&link, b"second").unwrap();
                assert_eq!(file.metadata().unwrap().mode() & 0o777, mode);
            }
            assert!(link.is_symlink());
            assert_eq!(fs::read(file).unwrap(), b"second");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 3, "a temporary file is left");
        }

        #[test]
        #[ignore = "needs the superuser, or a user with two groups"]
        fn the_group_is_kept() {
            let (_folder, file) = old_file();
            let usual = file.metadata().unwrap().gid();
            // The superuser may pick any group, and other users one that they are in.
            let other = (0..2000).find(|&id| id != usual && chown(&file, None, Some(id)).is_ok());
            let other = other.expect("this user has only one group");
            write(&file, b"new").unwrap();
            assert_eq!(file.metadata().unwrap().gid(), other);
        }
    }
}
