//! Days, counted from 1970-01-01 as the daily puzzles are.

use jiff::ToSpan;
use jiff::civil::{Date, date};

pub(super) use crate::tasks::weekday;

const EPOCH: Date = date(1970, 1, 1);

/// By the system's clock and time zone.
pub fn today() -> i64 {
    (jiff::Zoned::now().date() - EPOCH).get_days().into()
}

pub fn date_of(day: i64) -> Date {
    // Far enough to reach either end of the calendar, and within what a span can hold.
    EPOCH.saturating_add(day.clamp(-5_000_000, 5_000_000).days())
}
