//! Programs that a test runs beside itself, such as a private sound server.

use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// Ends its process when dropped, also when the test fails.
pub struct Helper(pub Child);

impl Helper {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    /// Returns once the program listens on `socket`.
    pub fn serving(command: &mut Command, socket: &Path) -> Self {
        let (helper, start) = (Self::start(command), Instant::now());
        while UnixStream::connect(socket).is_err() {
            assert!(start.elapsed() < Duration::from_secs(60), "{command:?} does not listen");
            std::thread::sleep(Duration::from_millis(20));
        }
        helper
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
