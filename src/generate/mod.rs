//! Every way of making a puzzle.
//!
//! An [`Order`] asks for a puzzle from nothing, and chooses how to make it. `score` tries random
//! boards until one has the difficulty, `unique` until one has a single solution, and `fair` improves
//! a board cell by cell with a `Climb`, on a plan from `walls` if the order asks for one. [`make()`]
//! climbs too, but only on the cells that a designer has left free, under the aims that a `Brief`
//! draws. [`daily()`] and [`endless`] are orders whose seeds are fixed. Where nothing is found,
//! [`Advice`] or [`Loosen`] says what to change.

mod brief;
mod climb;
mod daily;
mod fair;
mod make;
mod offer;
mod order;
mod score;
mod unique;
pub mod walls;

pub use self::brief::{AimRule, FillRules};
pub(crate) use self::daily::weekday;
pub use self::daily::{Daily, daily, endless};
pub use self::make::{Loosen, Made, make};
pub use self::order::{Advice, GaveUp, Order};
