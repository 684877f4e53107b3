//! What each system's desktop needs beyond what the window's libraries do.

#[cfg(target_os = "linux")]
mod linux;

use std::io::{IsTerminal, Write};

const NAME: &str = "Shark School";

/// Calls `on_change` from another thread with whether the desktop is dark, once it is known and
/// at each change. Only Linux needs this; elsewhere the window is told.
pub(crate) fn watch_color_scheme(on_change: impl Fn(bool) + Send + 'static) {
    #[cfg(target_os = "linux")]
    linux::watch_color_scheme(on_change);
    #[cfg(not(target_os = "linux"))]
    let _ = on_change;
}

/// Prints `message`, and shows it too if there is no terminal to read it in.
pub(crate) fn report_failure(message: &str) {
    // The error is ignored, since there may be nowhere to print to.
    let _ = writeln!(std::io::stderr(), "{message}");
    if std::io::stderr().is_terminal() {
        return;
    }
    #[cfg(target_os = "linux")]
    linux::show_error(message);
    #[cfg(not(target_os = "linux"))]
    show_box(rfd::MessageLevel::Error, message);
}

/// Prints the answer to `--help` or `--version`. On Windows the program has no console, so the answer
/// comes in a box unless its output is redirected.
pub(crate) fn show_help(text: &str) {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null() {
        show_box(rfd::MessageLevel::Info, text);
    }
    let _ = writeln!(std::io::stdout(), "{text}");
}

#[cfg(not(target_os = "linux"))]
fn show_box(level: rfd::MessageLevel, text: &str) {
    rfd::MessageDialog::new().set_level(level).set_title(NAME).set_description(text).show();
}

/// Sets what the window needs to behave like others on this system.
pub(crate) fn adapt(options: &mut eframe::NativeOptions) {
    // On GNOME's Wayland, winit draws the title bar itself, with a feature that Cargo.toml turns
    // on.
    options.viewport.decorations = Some(true);
    // The default menu's Cmd+Q ends the process without a request to close. Without the menu, the
    // keys reach the app's own Quit.
    #[cfg(target_os = "macos")]
    {
        use winit::platform::macos::EventLoopBuilderExtMacOS;
        options.event_loop_builder = Some(Box::new(|builder| {
            builder.with_default_menu(false);
        }));
    }
}
