//! Writes that are whole or absent.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Fault, FileError};

/// Replaces the file at `path` in one step, and flushes it to disk. It keeps the file's
/// permissions, and writes through a symbolic link.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(|error| Fault::Write(error).of(path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A device or a pipe cannot be replaced, and a folder gives the right error this way.
        Ok(old) if !old.is_file() => {
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        // Renaming only asks the folder, so the file's own permissions are checked here.
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = link_target(path);
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened here so that a new file gets the usual permissions, and errors name no temporary path.
    let mut temporary = tempfile::Builder::new()
        .prefix(".shark-school-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only the superuser may give a file away; anyone else's file stays theirs.
            drop(fchown(temporary.as_file(), Some(old.uid()), Some(old.gid())));
        }
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target).map_err(|failure| failure.error)?;
    // The new name is only safe once the folder is flushed, where the system can do that.
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// Follows links, also to a file that does not exist yet. The caller has ruled out a loop.
fn link_target(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(64).last().unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn writes_through_a_link_and_keeps_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        write(&link, b"first").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"second");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "no temporary file is left");
    }

    #[test]
    fn a_read_only_file_is_left_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(write(&file, b"new").unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read(&file).unwrap(), b"old");
    }

    #[test]
    fn a_vanished_folder_is_an_error_that_names_the_file() {
        let file = tempfile::tempdir().unwrap().path().join("reef.ron");
        assert!(write(&file, b"new").unwrap_err().to_string().contains("reef.ron: cannot write"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_an_error() {
        let FileError { fault: Fault::Write(error), .. } =
            write(Path::new("/dev/full"), b"new").unwrap_err()
        else {
            panic!()
        };
        assert_eq!(error.kind(), ErrorKind::StorageFull);
    }
}
