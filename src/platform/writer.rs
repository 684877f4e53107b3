//! The thread that writes the data folder, so that a slow disk never holds up a frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::state::action::Action;
use crate::store::data_folder::{Change, PendingWrites};

/// The time before a failed write is tried again. Findings are also collected for this long before
/// they are written.
const WRITE_DELAY: Duration = Duration::from_secs(2);

/// The handle of the writing thread. Dropping it waits for the last writes.
pub struct Writer(Option<(Sender<Change>, JoinHandle<()>)>);

impl Writer {
    /// `report` gets the failures, and the answers to a flush.
    pub fn start(
        folder: Option<PathBuf>,
        pending: PendingWrites,
        report: impl Fn(Action) + Send + 'static,
    ) -> Self {
        let (sender, changes) = channel();
        let thread = std::thread::spawn(move || run(folder.as_deref(), pending, &changes, report));
        Self(Some((sender, thread)))
    }

    pub fn send(&self, change: Change) {
        if let Some((sender, _)) = &self.0 {
            // The thread ends only after this sender is gone.
            let _ = sender.send(change);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}

/// Changes that arrive during a write are written together afterward.
fn run(
    folder: Option<&Path>,
    mut pending: PendingWrites,
    changes: &Receiver<Change>,
    report: impl Fn(Action),
) {
    let mut findings_due = Instant::now();
    loop {
        let first = if pending.is_waiting() {
            changes.recv_timeout(WRITE_DELAY)
        } else {
            changes.recv().map_err(|_| RecvTimeoutError::Disconnected)
        };
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        for change in first.into_iter().chain(changes.try_iter()) {
            pending.add(change);
        }
        let findings_are_due = is_last || Instant::now() >= findings_due;
        for written in pending.write(folder, findings_are_due) {
            report(Action::Written(written));
        }
        if is_last {
            return;
        } else if findings_are_due {
            findings_due = Instant::now() + WRITE_DELAY;
        }
    }
}
