//! Notices that another program has written to the open file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use crate::state::action::Action;
use crate::state::files::FilesAction;
use crate::store::last_write;

/// Asking works on every kind of disk, where the system's own events miss those of a network.
const INTERVAL: Duration = Duration::from_millis(250);

/// The file, and a sender whose end also ends the thread that watches it.
#[derive(Default)]
pub struct Watcher(Option<(PathBuf, Sender<()>)>);

impl Watcher {
    /// Turns to `file`, unless that is being watched already. The window is woken only by a change.
    pub fn watch(&mut self, file: Option<&Path>, send: impl Fn(Action) + Send + 'static) {
        if self.0.as_ref().map(|(path, _)| path.as_path()) == file {
            return;
        }
        self.0 = file.map(|file| {
            let (path, (alive, ended)) = (file.to_owned(), channel());
            let (mut reported, mut seen) = (last_write(file), None);
            std::thread::spawn(move || {
                while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    // A file that still changes may be half written.
                    let now = last_write(&path);
                    if seen.replace(now) == Some(now) && now != reported {
                        reported = now;
                        send(FilesAction::Touched.into());
                    }
                }
            });
            (file.to_owned(), alive)
        });
    }
}
