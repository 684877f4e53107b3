//! Writing the document.

use std::path::PathBuf;

use crate::app::Services;
use crate::app::language::tr;
use crate::app::messages::{self, file_name};
use crate::app::notices::Tone;
use crate::app::workspace::Workspace;
use crate::format::to_ron;
use crate::store::{self, Fault, Link, Stamp};

pub enum SaveError {
    /// The file is no longer what it was when it was read.
    Changed,
    Other(String),
}

/// With an `expected` stamp, a file that has another one is left alone.
pub fn save(
    path: PathBuf,
    expected: Option<Stamp>,
    workspace: &mut Workspace,
    services: &mut Services,
) -> Result<(), SaveError> {
    if workspace.origin.as_ref().is_some_and(|origin| store::is_same_file(origin, &path)) {
        return Err(SaveError::Other(tr!("not-over-other-format", file = file_name(&path))));
    }
    let puzzle = workspace.document.puzzle().clone();
    let bytes = to_ron(&puzzle).into_bytes();
    let written = expected.map_or_else(
        || store::write(&path, &bytes),
        |stamp| store::write_unless_changed(&path, &bytes, stamp),
    );
    written.map_err(|error| match error.fault {
        Fault::Changed => SaveError::Changed,
        _ => SaveError::Other(messages::file_error(&error)),
    })?;
    services.profile.settings.remember(&path);
    services.notices.post(Tone::Info, tr!("saved", file = file_name(&path)));
    workspace.document.mark_saved(puzzle);
    (workspace.link, workspace.is_recovered) =
        (Some(Link { path, stamp: Stamp::of(&bytes) }), false);
    Ok(())
}
