//! The system's file dialogs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::workers::Workers;
use crate::state::action::Action;
use crate::state::files::FilesAction;
use crate::state::files::dialog::{Dialog, Request};
use crate::state::files::questions::Reply;

/// The system reports a dialog that failed as cancelled. No person cancels this fast, or without
/// leaving the window, so such an answer is taken as a failure.
const FASTEST_CANCEL: Duration = Duration::from_millis(700);

/// How paths are asked for.
pub enum Dialogs {
    /// The system's dialogs are made from this template, which knows the parent window. The flag
    /// says whether the focus or the pointer has left the window since the last one opened.
    Native(Box<rfd::AsyncFileDialog>, Arc<AtomicBool>),
    Typed,
    /// Like a native dialog, it stays open beside the window until a test answers it.
    #[cfg(test)]
    Scripted,
}

impl Dialogs {
    pub fn note_if_window_was_left(&self, input: &egui::InputState) {
        if let Self::Native(_, was_left) = self
            && (!input.focused || input.events.contains(&egui::Event::PointerGone))
        {
            was_left.store(true, Ordering::Relaxed);
        }
    }
    pub fn open(&self, Dialog { request, folder, number, .. }: Dialog, workers: &Workers) {
        let closed = move |reply| Action::from(FilesAction::DialogClosed(number, reply));
        let (template, was_left) = match self {
            Self::Native(template, was_left) => {
                (rfd::AsyncFileDialog::clone(template), was_left.clone())
            }
            Self::Typed => return workers.sender()(closed(Reply::TypePath)),
            #[cfg(test)]
            Self::Scripted => return,
        };
        // macOS wants the dialog made on the window's thread. Only the wait is on another.
        let dialog = template.set_title(request.title()).set_directory(folder);
        let choice: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match request {
            Request::Open | Request::Program => Box::pin(dialog.pick_file()),
            Request::Folder => Box::pin(dialog.pick_folder()),
            Request::Save { name, extension } => {
                let named = dialog.set_file_name(name);
                Box::pin(named.add_filter(extension.to_uppercase(), &[extension]).save_file())
            }
        };
        let start = Instant::now();
        was_left.store(false, Ordering::Relaxed);
        workers.spawn(move |send| {
            send(closed(match pollster::block_on(choice) {
                Some(file) => Reply::Path(file.into()),
                None if start.elapsed() < FASTEST_CANCEL => Reply::TypePath,
                None if !was_left.load(Ordering::Relaxed) => Reply::TypePath,
                None => Reply::NoPath,
            }));
        });
    }
}
