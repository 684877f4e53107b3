//! What the window needs of the system: threads, the data folder, dialogs, sound and the desktop.

pub mod desktop;
pub mod dialogs;
pub mod input_method;
pub mod sound;
pub mod watcher;
pub mod workers;
pub mod writer;

/// Returns the number of days since 1970, by the system's clock and time zone.
pub fn today() -> i64 {
    (jiff::Zoned::now().date() - jiff::civil::date(1970, 1, 1)).get_days().into()
}

/// Midnight is a whole minute in every time zone. A timer for midnight itself would be late after
/// the computer has slept, or after its clock was changed.
pub fn time_to_next_minute() -> std::time::Duration {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    std::time::Duration::from_secs(60 - now.as_secs() % 60)
}
