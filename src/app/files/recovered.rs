//! Work that an earlier run left unsaved.

use std::path::Path;

use egui::Ui;

use crate::app::Services;
use crate::app::language::tr;
use crate::app::messages;
use crate::app::notices::{Tone, show_notice};
use crate::app::profile::Profile;
use crate::app::workspace::Workspace;
use crate::store::recovery::{Slot, Work, claim_orphans};
use crate::store::{self, Link};

#[derive(Clone, Copy)]
pub enum Wish {
    KeepOpen,
    DiscardOpen,
    OpenOffered,
    DiscardOffered,
    /// The offered work stays on disk for the next start.
    Later,
}

/// The works that are not open, the one on offer last.
pub struct Recovered(Vec<(Slot, Work)>);

impl Recovered {
    pub fn claim(folder: Option<&Path>, services: &mut Services) -> Self {
        let orphans = folder.map(claim_orphans).unwrap_or_default().into_iter().rev();
        let report = |trouble| services.notices.post(Tone::Error, messages::trouble(&trouble));
        let (found, troubles): (Vec<_>, Vec<_>) = orphans.partition(Result::is_ok);
        troubles.into_iter().filter_map(Result::err).for_each(report);
        Self(found.into_iter().flatten().collect())
    }

    pub fn is_offered(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn restore(&mut self, workspace: &mut Workspace, profile: &mut Profile) {
        if let Some((slot, work)) = self.0.pop() {
            *workspace = Workspace::recovered(work);
            profile.keep(workspace.unsaved());
            profile.retire(slot);
        }
    }

    pub fn show(&self, ui: &mut Ui, workspace: &Workspace) -> Option<Wish> {
        let (text, wishes) = if workspace.is_recovered {
            (
                tr!("recovered-open", name = workspace.name()),
                &[("keep", Wish::KeepOpen), ("discard", Wish::DiscardOpen)][..],
            )
        } else {
            let name = Workspace::recovered(self.0.last()?.1.clone()).name();
            (
                tr!("recovered-offer", name = name),
                &[
                    ("open", Wish::OpenOffered),
                    ("discard", Wish::DiscardOffered),
                    ("later", Wish::Later),
                ][..],
            )
        };
        let buttons: Vec<String> = wishes.iter().map(|&(key, _)| tr!(key)).collect();
        show_notice(ui, Tone::Warning, &text, &buttons).map(|index| wishes[index].1)
    }

    /// Does what it can itself, and tells whether the offered work is still to be opened.
    pub fn grant(&mut self, wish: Wish, workspace: &mut Workspace, profile: &Profile) -> bool {
        workspace.is_recovered = false;
        match wish {
            Wish::OpenOffered => return true,
            Wish::KeepOpen => {}
            Wish::DiscardOpen => revert(workspace),
            Wish::DiscardOffered => {
                self.0.pop().into_iter().for_each(|(slot, _)| profile.retire(slot))
            }
            Wish::Later => self.0.clear(),
        }
        false
    }
}

/// Goes back to the file, or to a blank puzzle, as a step that can be undone.
fn revert(workspace: &mut Workspace) {
    let read = |Link { path, .. }| {
        let mut opened = store::open(&path).ok()?;
        Some((opened.contents.entries.pop()?.puzzle, Link { path, stamp: opened.stamp? }))
    };
    let (puzzle, link) = workspace.link.take().and_then(read).unzip();
    let puzzle = puzzle.unwrap_or_else(Workspace::blank_puzzle);
    workspace.document.replace(puzzle.clone());
    workspace.document.mark_saved(puzzle);
    (workspace.link, workspace.origin) = (link, None);
}
