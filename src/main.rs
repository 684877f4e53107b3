//! The window of Shark School.

// Keeps Windows from opening a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    shark_school::app::run()
}
