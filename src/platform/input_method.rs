//! Makes an input method hand over the syllable that it is still composing.
//!
//! Under X11, fcitx keeps that syllable in a window of its own, and drops it when the text field loses
//! the focus. Any key that is no letter ends the syllable, so the program sends itself such a key.
//! Other systems keep the syllable in the field, and need nothing.

/// No keyboard has this key. It comes back through the input method, after the syllable.
pub const LAST_KEY: egui::Key = egui::Key::F24;

/// Sends [`LAST_KEY`], and says whether that worked.
pub type InputMethod = Box<dyn Fn() -> bool>;

#[cfg(not(target_os = "linux"))]
pub fn of(_: &eframe::CreationContext) -> Option<InputMethod> {
    None
}

#[cfg(target_os = "linux")]
pub fn of(window: &eframe::CreationContext) -> Option<InputMethod> {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let id = u32::try_from(handle.window).ok()?;
    Some(Box::new(move || send_last_key(id).is_ok()))
}

#[cfg(target_os = "linux")]
fn send_last_key(window: u32) -> Result<(), Box<dyn std::error::Error>> {
    use x11rb::protocol::xproto::{
        ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent,
    };
    const CODE_OF_LAST_KEY: u8 = 202;
    let (connection, _) = x11rb::connect(None)?;
    for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        let key = KeyPressEvent {
            response_type,
            detail: CODE_OF_LAST_KEY,
            event: window,
            same_screen: true,
            ..KeyPressEvent::default()
        };
        connection.send_event(false, window, EventMask::NO_EVENT, key)?.check()?;
    }
    Ok(())
}
