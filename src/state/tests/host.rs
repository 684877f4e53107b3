//! A host with no window and no threads. A test decides when each job runs and each write is made.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use super::*;
use crate::state::effect::{Cue, Effect};
use crate::state::files::dialog::Dialog;
use crate::state::job::{JobMessage, Task};
use crate::state::library::Library;
use crate::state::{Start, State};
use crate::store::data_folder::{PendingWrites, StoredProfile};

/// The state, running on a [`Computer`]. Dropping it is a kill: nothing asks, jobs end where they
/// are, and only what the state has already sent to the data folder is kept.
pub struct Host {
    /// The tasks that have not run yet.
    pub tasks: Vec<Task>,
    /// For each task that has run, the messages that the state has not yet been given.
    messages: Vec<VecDeque<JobMessage>>,
    writes: PendingWrites,
    /// The system's dialog, while it is open.
    pub dialog: Option<Dialog>,
    pub clipboard: String,
    pub sounds: Vec<Cue>,
    pub state: State,
    pub computer: Computer,
}

impl Host {
    /// The app just after its start, with none of its jobs run.
    pub fn launch(computer: &Computer, argument: Option<PathBuf>) -> Self {
        let stored = StoredProfile::load(&computer.data_folder());
        let writes = PendingWrites::new(&stored);
        let start = Start { argument, today: TODAY, stored, library: Library::new() };
        let mut host = Self {
            tasks: Vec::new(),
            messages: Vec::new(),
            writes,
            dialog: None,
            clipboard: String::new(),
            sounds: Vec::new(),
            state: State::new(start),
            computer: computer.clone(),
        };
        host.pass(Duration::ZERO);
        host
    }

    pub fn start(computer: &Computer, argument: Option<PathBuf>) -> Self {
        let mut host = Self::launch(computer, argument);
        host.finish();
        host
    }

    /// Gives the state one action, and leaves the jobs and writes that it asks for waiting.
    pub fn send(&mut self, action: impl Into<Action>) {
        for effect in self.state.run([action.into()]) {
            match effect {
                Effect::RunJob(task) => self.tasks.push(task),
                Effect::Write(change) => self.writes.add(change),
                Effect::ChooseFile(dialog) => self.dialog = Some(dialog),
                Effect::Copy(text) => self.clipboard = text,
                Effect::ReadClipboard => self.send(Action::Paste(self.clipboard.clone())),
                Effect::Sound(cue) => self.sounds.push(cue),
                Effect::Animate(_) => self.send(PlayAction::CameToRest),
                Effect::FocusPage
                | Effect::StopTyping
                | Effect::ToggleFullScreen
                | Effect::Close => {}
            }
        }
    }

    /// Gives the state one action, and sees everything that follows from it to its end.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(action);
        self.finish();
    }

    pub fn pass(&mut self, time: Duration) {
        self.send(Action::Tick { now: self.state.now() + time, today: self.state.today() });
    }

    /// Runs all jobs in the order of their start, and makes all writes.
    pub fn finish(&mut self) {
        while self.has_jobs() || self.write() {
            if self.has_jobs() {
                self.advance_job(|_| 0);
            }
        }
    }

    pub fn has_jobs(&self) -> bool {
        !self.messages.is_empty() || !self.tasks.is_empty()
    }

    /// Delivers the next message of one job, or runs the task of one. `choose` picks the job from
    /// a number of them.
    pub fn advance_job(&mut self, choose: impl FnOnce(usize) -> usize) {
        let index = choose(self.messages.len() + self.tasks.len());
        if let Some(waiting) = index.checked_sub(self.messages.len()) {
            let sent = Mutex::new(VecDeque::new());
            self.tasks.remove(waiting).run(&|message| sent.lock().unwrap().push_back(message));
            self.messages.push(sent.into_inner().unwrap());
        } else {
            let message = self.messages[index].pop_front().unwrap();
            self.messages.retain(|messages| !messages.is_empty());
            self.send(Action::Job(message));
        }
    }

    /// Writes the data folder, and says whether the state had to be told anything about that.
    pub fn write(&mut self) -> bool {
        let answers = self.writes.write(Some(&self.computer.data_folder()), true);
        let has_answers = !answers.is_empty();
        answers.into_iter().for_each(|report| self.send(Action::Written(report)));
        has_answers
    }

    /// Closes the system's dialog with this path, or with none.
    pub fn answer_dialog(&mut self, path: Option<PathBuf>) {
        let number = self.dialog.take().expect("no dialog is open").number;
        self.send(FilesAction::DialogClosed(number, path.map_or(Reply::NoPath, Reply::Path)));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.writes.write(Some(&self.computer.data_folder()), true);
    }
}
