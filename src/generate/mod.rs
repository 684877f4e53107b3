//! Every way of making a puzzle.
//!
//! An [`Order`] asks for a puzzle from nothing, and chooses how to make it. `score` tries random
//! boards until one has the difficulty, `unique` until one has a single solution, and `fair` improves
//! a board cell by cell with a `Climb`. [`complete`] climbs too, but only on the cells that a designer
//! has left free. [`daily`] and [`endless`] are orders whose seeds are fixed. Where nothing is found,
//! [`Advice`] or [`Loosen`] says what to change.

mod climb;
mod complete;
mod daily;
mod fair;
mod offer;
mod order;
mod score;
mod unique;

pub use self::complete::{Completion, FillRules, Loosen, complete, usual_blocks};
pub(crate) use self::daily::weekday;
pub use self::daily::{Daily, daily, endless};
pub use self::order::{Advice, GaveUp, Order};
