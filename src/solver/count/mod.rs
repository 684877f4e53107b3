//! Counting a puzzle's solutions.
//!
//! The [`Counter`] walks the tree of games, with a `Memo` of the positions that it has finished. A
//! [`Count`] is its bare result, and a [`Census`] adds each first move, examples and the highest scores.

mod census;
mod counter;
mod memo;
mod plain_player;

pub use self::census::{Census, Opening, TopScore};
pub use self::counter::Count;
pub(super) use self::counter::{Counter, VISITS_A_POSITION};
pub(crate) use self::counter::{Uncounted, count_up_to};
