//! The search for the highest score, with no objective and no move limit.
//!
//! A [`schedule::Schedule`] shares the budget between the proof and passes of the beam, which
//! [`guide`] steers and [`widths`] sizes. Both offer their lines to one [`shared::SharedSearch`].

pub(super) mod guide;
pub(super) mod schedule;
pub(super) mod shared;
pub(super) mod widths;
