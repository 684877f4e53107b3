//! Slow work, which the host runs in the background.
//!
//! The part of the state that starts a job keeps a [`Job`], which is a mailbox for its reports. The
//! host gets the [`Task`]. Each report travels back through the host as a [`JobMessage`], and lands
//! in the mailbox when the state handles it. Dropping or replacing a `Job` cancels the work and
//! throws away its later reports. That is how a result for an outdated board disappears.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::Duration;

use super::effect::{Effect, Effects};
use crate::solver::{Budget, Cancel, Solver};

/// Where a running task sends its messages.
pub type Outbox<'a> = &'a (dyn Fn(JobMessage) + Sync);

pub enum JobMessage {
    /// Calling this puts a report in its job's mailbox, or closes the mailbox at the job's end.
    Delivery(Box<dyn FnOnce() + Send>),
    /// The job could not be started, or it panicked with this message.
    Failed(String),
}

/// The work of a job, for the host to run on any thread.
pub struct Task(Box<dyn FnOnce(Outbox) + Send>);

impl Task {
    pub fn run(self, outbox: Outbox) {
        (self.0)(outbox);
    }
}

/// What a job's work uses to report, and to see whether it is cancelled.
pub struct Reporter<'a, T> {
    pub cancel: Cancel,
    mailbox: Sender<T>,
    outbox: Outbox<'a>,
}

impl<T: Send + 'static> Reporter<'_, T> {
    pub fn send(&self, report: T) {
        let mailbox = self.mailbox.clone();
        // Sending fails only if the job has been dropped, and then nobody wants the report.
        (self.outbox)(JobMessage::Delivery(Box::new(move || drop(mailbox.send(report)))));
    }

    /// Returns a solver that stops when the job is cancelled, and leaves one core free for drawing.
    pub fn solver(&self, time: Duration) -> Solver {
        let all_cores = Solver::new(Budget::Time(time));
        Solver { threads: (all_cores.threads - 1).max(1), cancel: self.cancel.clone(), ..all_cores }
    }
}

/// A place for one job at a time, whose reports have the type `T`.
pub struct Job<T>(Option<(Receiver<T>, Cancel)>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(effects: &mut Effects, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let ((mailbox, reports), cancel) = (channel(), Cancel::default());
        let job = Self(Some((reports, cancel.clone())));
        let run = move |outbox: Outbox| {
            let reporter = Reporter { cancel, mailbox, outbox };
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
                let formatted = panic.downcast_ref::<String>().map(String::as_str);
                let message = formatted.or(panic.downcast_ref::<&str>().copied());
                outbox(JobMessage::Failed(message.unwrap_or_default().into()));
            }
            let mailbox = reporter.mailbox;
            outbox(JobMessage::Delivery(Box::new(move || drop(mailbox))));
        };
        effects.push(Effect::RunJob(Task(Box::new(run))));
        job
    }
}

impl<T> Job<T> {
    /// What the job has reported since the last call.
    pub fn poll(&mut self) -> Vec<T> {
        let mut reports = Vec::new();
        while let Some((receiver, _)) = &self.0 {
            match receiver.try_recv() {
                Ok(report) => reports.push(report),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.0 = None,
            }
        }
        reports
    }

    /// True until [`Self::poll`] has handed over the last report.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Asks the job to end early. Its remaining reports still arrive.
    pub fn stop(&mut self) {
        if let Some((_, cancel)) = &self.0 {
            cancel.cancel();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}
