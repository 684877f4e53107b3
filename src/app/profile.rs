//! What the app remembers between starts. A thread writes it, so a slow disk never holds up a frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use crate::store::progress::{self, Record, Records};
use crate::store::recovery::{Slot, Work};
use crate::store::settings::Settings;
use crate::store::versioned::Trouble;

enum Change {
    Settings(Settings),
    Record(String, Record),
    Unsaved(Option<Work>),
    /// An earlier run's slot, to go once this run's own holds whatever was sent before.
    Retire(Slot),
}

pub struct Profile {
    pub settings: Settings,
    records: Records,
    /// What was last sent to the writer.
    sent: (Settings, Option<Work>),
    troubles: Receiver<Trouble>,
    writer: Option<(Sender<Change>, JoinHandle<()>)>,
}

impl Profile {
    /// With no folder, nothing outlives the window.
    pub fn load(folder: Option<PathBuf>, ctx: &egui::Context) -> Self {
        let (report, troubles) = channel();
        let settings = folder
            .as_deref()
            .and_then(|folder| Settings::load(folder).map_err(|trouble| report.send(trouble)).ok());
        let records = folder
            .as_deref()
            .and_then(|folder| progress::load(folder).map_err(|trouble| report.send(trouble)).ok());
        let ctx = ctx.clone();
        let writer = folder.and_then(|folder| {
            let (sender, changes) = channel();
            let report = move |trouble| {
                drop(report.send(trouble));
                ctx.request_repaint();
            };
            Some((
                sender,
                std::thread::Builder::new().spawn(move || write(&folder, &changes, report)).ok()?,
            ))
        });
        let settings = settings.unwrap_or_default();
        Self {
            sent: (settings.clone(), None),
            settings,
            records: records.unwrap_or_default(),
            troubles,
            writer,
        }
    }

    fn send(&self, change: Change) {
        if let Some((sender, _)) = &self.writer {
            drop(sender.send(change));
        }
    }

    pub fn record(&self, key: &str) -> Option<&Record> {
        self.records.get(key)
    }

    pub fn best(&self, key: &str) -> Option<u32> {
        self.record(key)?.best
    }

    pub fn update(&mut self, key: &str, change: impl FnOnce(&mut Record)) {
        let old = self.record(key).cloned().unwrap_or_default();
        let mut record = old.clone();
        change(&mut record);
        if record != old {
            self.records.insert(key.into(), record.clone());
            self.send(Change::Record(key.into(), record));
        }
    }

    /// Stores the settings and the work that is not saved, where they have changed.
    pub fn keep(&mut self, unsaved: Option<Work>) {
        if self.sent.0 != self.settings {
            self.sent.0 = self.settings.clone();
            self.send(Change::Settings(self.settings.clone()));
        }
        if self.sent.1 != unsaved {
            self.sent.1 = unsaved.clone();
            self.send(Change::Unsaved(unsaved));
        }
    }

    pub fn retire(&self, slot: Slot) {
        self.send(Change::Retire(slot));
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.troubles.try_iter().collect()
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            drop(thread.join());
        }
    }
}

/// Changes that arrive during a write are written together afterward.
fn write(folder: &Path, changes: &Receiver<Change>, report: impl Fn(Trouble)) {
    let (mut slot, mut unsaved, mut records, mut retired) =
        (None, None, Records::new(), Vec::new());
    let mut was_failing = false;
    for first in changes {
        let mut settings = None;
        for change in std::iter::once(first).chain(changes.try_iter()) {
            match change {
                Change::Settings(latest) => settings = Some(latest),
                Change::Record(key, record) => drop(records.insert(key, record)),
                Change::Unsaved(latest) => unsaved = Some(latest),
                Change::Retire(old) => retired.push(old),
            }
        }
        // What fails to be written stays, to be tried again with the next change.
        let mut troubles = Vec::new();
        match unsaved.as_ref().map_or(Ok(()), |work| keep_unsaved(folder, &mut slot, work.as_ref()))
        {
            Ok(()) => {
                unsaved = None;
                retired.drain(..).for_each(Slot::discard);
            }
            Err(trouble) => troubles.push(trouble),
        }
        if !records.is_empty() {
            troubles.extend(progress::merge(folder, &records).map(|()| records.clear()).err());
        }
        troubles
            .extend(settings.and_then(|settings| settings.save(folder).err()).map(Trouble::File));
        // A full disk would otherwise be reported after every move.
        if !std::mem::replace(&mut was_failing, !troubles.is_empty()) {
            troubles.into_iter().take(1).for_each(&report);
        }
    }
}

fn keep_unsaved(
    folder: &Path,
    slot: &mut Option<Slot>,
    work: Option<&Work>,
) -> Result<(), Trouble> {
    match (work, slot.take()) {
        (Some(work), Some(old)) => slot.insert(old).write(work)?,
        (Some(work), None) => slot.insert(Slot::create(folder)?).write(work)?,
        (None, old) => old.into_iter().for_each(Slot::discard),
    }
    Ok(())
}
