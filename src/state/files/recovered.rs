//! Work that an earlier run left unsaved.

use super::questions::Question;
use super::{AfterSaving, Files, Flow};
use crate::language::tr;
use crate::state::action::Action;
use crate::state::context::Context;
use crate::state::document::Document;
use crate::state::profile::Profile;
use crate::store::data_folder::Change;
use crate::store::places::Screen;
use crate::store::recovery::{RecoveryFile, UnsavedWork};
use crate::store::{PathKind, kind_of};

#[derive(Clone, Copy)]
pub enum Recovery {
    KeepOpen,
    DiscardOpen,
    OpenOffered,
    DiscardOffered,
    /// The offered work stays on disk for the next start.
    Later,
}

/// The recovered documents that are not open. The last one is offered to the person.
#[derive(Default)]
pub struct Recovered(pub(super) Vec<(RecoveryFile, UnsavedWork)>);

impl Recovery {
    pub fn label(self) -> String {
        match self {
            Self::KeepOpen => tr!("keep"),
            Self::DiscardOpen | Self::DiscardOffered => tr!("discard"),
            Self::OpenOffered => tr!("open"),
            Self::Later => tr!("later"),
        }
    }
}

impl Recovered {
    /// What to say about recovered work, and the choices to offer.
    pub fn offer(&self, document: &Document) -> Option<(String, &'static [Recovery])> {
        use Recovery::{DiscardOffered, DiscardOpen, KeepOpen, Later, OpenOffered};
        // Once the person has edited the recovered work, they have chosen to keep it.
        if document.is_recovered && !document.history.can_undo() {
            return Some((tr!("recovered-open", name = document.name()), &[KeepOpen, DiscardOpen]));
        }
        let name = Document::recovered(self.0.last()?.1.clone()).name();
        Some((tr!("recovered-offer", name = name), &[OpenOffered, DiscardOffered, Later]))
    }

    /// Makes the offered work the document, and returns false if there is none.
    pub fn restore(&mut self, document: &mut Document, profile: &mut Profile) -> bool {
        let Some((file, work)) = self.0.pop() else { return false };
        *document = Document::recovered(work);
        profile.queue(Change::DeleteRecoveryFile(file));
        true
    }
}

impl Files {
    /// Recovered work exists nowhere else, so discarding it asks first.
    pub(super) fn offer_recovery(
        &mut self,
        choice: Recovery,
        document: &mut Document,
        context: &mut Context,
    ) {
        if matches!(choice, Recovery::DiscardOpen | Recovery::DiscardOffered) {
            self.flow = Flow::Asking(Question::DiscardRecovered(choice));
        } else {
            self.recover(choice, document, context);
        }
    }

    pub(super) fn recover(
        &mut self,
        choice: Recovery,
        document: &mut Document,
        context: &mut Context,
    ) {
        document.is_recovered = false;
        match choice {
            Recovery::KeepOpen => {}
            Recovery::DiscardOpen => {
                match document.file().filter(|path| kind_of(path) == PathKind::File) {
                    Some(_) => self.revert(document, context),
                    None => {
                        document.revert_to(Document::blank(&context.profile.settings.author));
                        context.ask(Action::DocumentReplaced(Screen::Design));
                    }
                }
            }
            Recovery::OpenOffered => self.perform_or_ask(AfterSaving::Recover, document, context),
            Recovery::DiscardOffered => {
                if let Some((file, _)) = self.recovered.0.pop() {
                    context.profile.queue(Change::DeleteRecoveryFile(file));
                }
            }
            Recovery::Later => self.recovered.0.clear(),
        }
    }
}
