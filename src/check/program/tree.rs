//! A program's processes as the system sees them.

use std::path::Path;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// A variable that holds the folder of a run. Children inherit it even if they leave its group.
pub(super) const MARK: &str = "SHARK_SCHOOL_CHECK";

/// What a process and its descendants have taken.
pub(super) struct Usage {
    pub time: Duration,
    pub bytes: u64,
}

fn snapshot(details: ProcessRefreshKind) -> Option<System> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
    Some(system)
}

pub(super) fn usage(leader: u32) -> Option<Usage> {
    let system = snapshot(ProcessRefreshKind::nothing().with_cpu().with_memory())?;
    let (processes, leader) = (system.processes(), Pid::from_u32(leader));
    processes.get(&leader)?;
    let descends = |process: &&Process| {
        let line = std::iter::successors(Some(process.pid()), |pid| processes.get(pid)?.parent());
        // Where numbers are used again, a line of parents can be a loop.
        line.take(processes.len()).any(|pid| pid == leader)
    };
    let tree: Vec<&Process> = processes.values().filter(descends).collect();
    Some(Usage {
        time: Duration::from_millis(
            tree.iter().map(|process| process.accumulated_cpu_time()).sum(),
        ),
        bytes: tree.iter().map(|process| process.memory()).sum(),
    })
}

/// Ends every process that was started for `folder` or for one inside it.
pub(super) fn kill_marked(folder: &Path) {
    // On Windows, nothing leaves its job.
    if cfg!(windows) {
        return;
    }
    let mark = format!("{MARK}={}", folder.display());
    let is_marked = |process: &&Process| {
        process.environ().iter().any(|entry| entry.to_string_lossy().starts_with(&mark))
    };
    // One may start another in the meantime.
    for _ in 0..10 {
        let Some(system) = snapshot(ProcessRefreshKind::nothing().with_environ(UpdateKind::Always))
        else {
            return;
        };
        if system.processes().values().filter(is_marked).filter(|process| process.kill()).count()
            == 0
        {
            return;
        }
    }
}
