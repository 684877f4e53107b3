//! What happens when another program changes the document's file.

use std::path::PathBuf;

use super::reading::read_document;
use crate::language::tr;
use crate::state::action::Action;
use crate::state::command::FileCommand;
use crate::state::context::Context;
use crate::state::document::Document;
use crate::state::job::Job;
use crate::state::messages::{self, file_name};
use crate::state::notices::Tone;
use crate::store::{FileError, Stamp};

/// A change on disk that was not taken in, and the way out that keeps both versions.
pub struct Conflict {
    pub text: String,
    pub remedy: FileCommand,
}

#[derive(Default)]
pub struct OutsideChanges {
    /// The document's file and its stamp, when the last read began.
    subject: Option<(PathBuf, Option<Stamp>)>,
    job: Job<Result<Option<Document>, FileError>>,
    pub conflict: Option<Conflict>,
}

impl OutsideChanges {
    /// Reads the file, to see whether it still holds what the document last saw there.
    pub fn look(&mut self, document: &Document, context: &mut Context) {
        let Some(path) = document.file().map(PathBuf::from) else { return };
        self.subject = Some((path.clone(), document.stamp()));
        self.job = Job::start(&mut context.effects, move |job| job.send(read_document(&path)));
    }

    pub fn poll(&mut self, document: &mut Document, context: &mut Context) {
        let Some((path, stamp)) = self.subject.clone() else { return };
        if document.file() != Some(&path) || document.stamp() != stamp {
            // A save, a revert or another document has come between, so what was read is outdated.
            let was_reading = std::mem::take(self).job.is_running();
            if was_reading {
                self.look(document, context);
            }
            return;
        }
        let Some(result) = self.job.poll().pop() else { return };
        let file = file_name(&path);
        document.is_file_damaged = !matches!(result, Ok(Some(_)));
        let damaged = |cause: String| Conflict {
            text: tr!("file-damaged", file = &file, cause = cause),
            remedy: FileCommand::SaveAs,
        };
        self.conflict = match result {
            Err(error) if error.is_missing() => {
                Some(Conflict { text: tr!("file-gone", file = &file), remedy: FileCommand::SaveAs })
            }
            Err(error) => Some(damaged(messages::file_error(&error))),
            Ok(None) => Some(damaged(tr!("file-has-several"))),
            Ok(Some(new)) if stamp.is_some() && new.stamp() == stamp => None,
            Ok(Some(new)) if stamp.is_none() && new.saved() == document.saved() => None,
            Ok(Some(_)) if document.has_edits() => Some(Conflict {
                text: tr!("file-changed-too", file = &file),
                remedy: FileCommand::Revert,
            }),
            Ok(Some(new)) => {
                document.revert_to(new);
                context.notices.post(Tone::Info, tr!("file-reloaded", file = &file));
                context.ask(Action::DocumentReloaded);
                None
            }
        };
    }
}
