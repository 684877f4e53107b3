//! Hidden files that live no longer than the process that made them.
//!
//! A name tells whose the file is, so what a killed process left can be told from what is in use,
//! even with no locks. Where the process cannot be looked up, the file's age decides.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io};

use super::{Stamp, disk};

/// A family of names: `prefix`, the owner, a serial number, and `suffix`.
pub(super) struct Family<'a> {
    pub prefix: &'a str,
    pub suffix: &'a str,
    /// How long a file in use may go without a change.
    pub lifetime: Duration,
}

/// Removes its file when dropped.
#[derive(Debug)]
pub(super) struct Scratch(PathBuf);

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // It may have been renamed. If it stays, a later run sweeps it up.
        let _ = disk::remove(&self.0);
    }
}

impl Family<'_> {
    /// A name that no other file has had. The caller creates the file.
    pub fn reserve(&self, folder: &Path) -> Scratch {
        Scratch(folder.join(self.name(*THIS_PROCESS)))
    }

    fn name(&self, Owner { machine, id, start }: Owner) -> String {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        format!("{}{machine:x}-{id:x}-{start:x}-{serial:x}{}", self.prefix, self.suffix)
    }

    fn owner(&self, path: &Path) -> Option<Owner> {
        let name = path.file_name()?.to_str()?;
        let numbers = name.strip_prefix(self.prefix)?.strip_suffix(self.suffix)?.split('-');
        let numbers: Option<Vec<_>> = numbers.map(|n| u64::from_str_radix(n, 16).ok()).collect();
        let [machine, id, start, _serial] = numbers?[..] else { return None };
        Some(Owner { machine, id, start })
    }

    /// Removes the family's abandoned files in `folder`, and returns those in use.
    pub fn sweep(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut in_use = Vec::new();
        for path in disk::list(folder)? {
            let Some(owner) = self.owner(&path) else { continue };
            if owner.is_running().unwrap_or_else(|| !self.has_expired(&path)) {
                in_use.push(path);
            } else {
                // One that stays is only clutter.
                let _ = disk::remove(&path);
            }
        }
        Ok(in_use)
    }

    fn has_expired(&self, path: &Path) -> bool {
        let changed = disk::metadata(path).and_then(|metadata| metadata.modified());
        changed.is_ok_and(|changed| changed.elapsed().is_ok_and(|age| age > self.lifetime))
    }
}

/// A process. Ids are used again, so the time of its start is a part of it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Owner {
    /// The same for processes that can look each other up.
    machine: u64,
    id: u64,
    start: u64,
}

const UNKNOWN_MACHINE: u64 = 0;

static THIS_PROCESS: LazyLock<Owner> = LazyLock::new(|| {
    let id = std::process::id().into();
    Owner::look_up(id).unwrap_or_else(|| {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Owner { machine: UNKNOWN_MACHINE, id, start: now.as_nanos() as u64 }
    })
});

impl Owner {
    /// `None` if there is no such process, or no `/proc` as on Linux.
    fn look_up(id: u64) -> Option<Self> {
        if !cfg!(target_os = "linux") {
            return None;
        }
        let boot = fs::read_to_string("/proc/sys/kernel/random/boot_id").ok()?;
        // A container has ids of its own, and other users' processes may be hidden.
        let container = fs::read_link("/proc/self/ns/pid").unwrap_or_default();
        let user = fs::read_to_string("/proc/self/status").ok()?;
        let user = user.lines().find(|line| line.starts_with("Uid:"))?;
        let machine = Stamp::of(format!("{boot}{}{user}", container.display()).as_bytes()).0;

        // After the program's name, the state is the first field and the start the twentieth.
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
        let is_zombie = fields.next()? == "Z";
        let start = fields.nth(18)?.parse().ok()?;
        (!is_zombie).then_some(Self { machine, id, start })
    }

    /// `None` if that cannot be known from here.
    fn is_running(self) -> Option<bool> {
        if self == *THIS_PROCESS {
            return Some(true);
        }
        let is_local = self.machine != UNKNOWN_MACHINE && self.machine == THIS_PROCESS.machine;
        is_local.then(|| Self::look_up(self.id) == Some(self))
    }
}

#[cfg(test)]
impl Family<'_> {
    /// Makes a file as the process `id` on this machine would.
    #[cfg(target_os = "linux")]
    pub fn plant_for(&self, id: u32, folder: &Path) -> PathBuf {
        let path = folder.join(self.name(Owner::look_up(id.into()).unwrap()));
        fs::write(&path, "").unwrap();
        path
    }

    /// Makes a file as a process on another machine did, `age` ago.
    pub fn plant_foreign(&self, age: Duration, folder: &Path) -> PathBuf {
        let path = folder.join(self.name(Owner { machine: 1, id: 1, start: 1 }));
        fs::File::create(&path).unwrap().set_modified(SystemTime::now() - age).unwrap();
        path
    }
}

/// A process that runs until it is killed or dropped.
#[cfg(all(test, target_os = "linux"))]
pub(super) fn other_process() -> std::process::Child {
    std::process::Command::new("cat").stdin(std::process::Stdio::piped()).spawn().unwrap()
}
