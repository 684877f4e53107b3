//! Work beside the window. A job that is dropped or started again is cancelled, and whatever it
//! still reports is never seen: that is how a result for an outdated board is dropped.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::solver::{Budget, Cancel, Solver};

/// Starts jobs, and collects their panics.
#[derive(Clone)]
pub struct Jobs {
    ctx: egui::Context,
    /// Every running job holds a reference.
    failures: Arc<Mutex<Vec<String>>>,
}

impl Jobs {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), failures: Arc::default() }
    }

    pub fn take_failures(&self) -> Vec<String> {
        std::mem::take(&mut self.failures.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn fail(&self, message: String) {
        self.failures.lock().unwrap_or_else(PoisonError::into_inner).push(message);
    }

    #[cfg(test)]
    pub fn are_idle(&self) -> bool {
        Arc::strong_count(&self.failures) == 1
    }
}

/// A job's way back to the window.
pub struct Reporter<T> {
    pub cancel: Cancel,
    sender: Sender<T>,
    ctx: egui::Context,
}

impl<T> Reporter<T> {
    pub fn send(&self, report: T) {
        if self.sender.send(report).is_ok() {
            // The short wait lets one frame take in a burst of reports.
            self.ctx.request_repaint_after(Duration::from_millis(30));
        }
    }

    /// A solver that leaves one core for drawing.
    pub fn solver(&self, time: Duration) -> Solver {
        let all_cores = Solver::new(Budget::Time(time));
        Solver { threads: (all_cores.threads - 1).max(1), cancel: self.cancel.clone(), ..all_cores }
    }
}

/// A place for one job at a time.
pub struct Job<T>(Option<(Receiver<T>, Cancel)>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(jobs: &Jobs, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let ((sender, receiver), cancel) = (channel(), Cancel::default());
        let (reporter, owner) =
            (Reporter { cancel: cancel.clone(), sender, ctx: jobs.ctx.clone() }, jobs.clone());
        let run = move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
                let message = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref::<&str>().copied());
                owner.fail(message.unwrap_or_default().into());
            }
            drop(reporter);
            owner.ctx.request_repaint();
        };
        if let Err(error) = std::thread::Builder::new().stack_size(8 << 20).spawn(run) {
            jobs.fail(error.to_string());
        }
        Self(Some((receiver, cancel)))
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
    pub fn stop(&self) {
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
