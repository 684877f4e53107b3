//! Makes calls to the file system fail, for tests.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use super::disk::Call;

/// What a failing call returns: a kind of error, or the system's number for one.
#[derive(Clone, Copy)]
pub(crate) enum Failure {
    Kind(ErrorKind),
    Raw(i32),
}

impl From<ErrorKind> for Failure {
    fn from(kind: ErrorKind) -> Self {
        Self::Kind(kind)
    }
}

impl From<i32> for Failure {
    fn from(code: i32) -> Self {
        Self::Raw(code)
    }
}

struct Rule {
    id: usize,
    folder: PathBuf,
    call: Call,
    failure: Failure,
    passes_left: usize,
    failures_left: usize,
}

fn rules() -> MutexGuard<'static, Vec<Rule>> {
    static RULES: Mutex<Vec<Rule>> = Mutex::new(Vec::new());
    RULES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls work again once this is dropped.
#[must_use]
pub(crate) struct Guard(usize);

/// Makes `call` fail on every thread, for `folder` and all that is in it.
pub(crate) fn fail(folder: &Path, call: Call, failure: impl Into<Failure>) -> Guard {
    static NEXT_ID: AtomicUsize = AtomicUsize::new(0);
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    let (folder, failure) = (folder.into(), failure.into());
    rules().push(Rule { id, folder, call, failure, passes_left: 0, failures_left: usize::MAX });
    Guard(id)
}

impl Guard {
    /// Lets `count` calls pass first.
    pub fn after(self, count: usize) -> Self {
        self.change(|rule| rule.passes_left = count)
    }

    /// Fails only `count` calls.
    pub fn times(self, count: usize) -> Self {
        self.change(|rule| rule.failures_left = count)
    }

    fn change(self, change: impl FnOnce(&mut Rule)) -> Self {
        change(rules().iter_mut().find(|rule| rule.id == self.0).expect("a guard has its rule"));
        self
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        rules().retain(|rule| rule.id != self.0);
    }
}

pub(super) fn allow(call: Call, path: &Path) -> io::Result<()> {
    for rule in rules().iter_mut() {
        if rule.call != call || !path.starts_with(&rule.folder) {
            continue;
        }
        if rule.passes_left > 0 {
            rule.passes_left -= 1;
        } else if rule.failures_left > 0 {
            rule.failures_left -= 1;
            return Err(match rule.failure {
                Failure::Kind(kind) => kind.into(),
                Failure::Raw(code) => io::Error::from_raw_os_error(code),
            });
        }
    }
    Ok(())
}
