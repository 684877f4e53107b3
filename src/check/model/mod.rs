//! The rules as people get them wrong.

mod game;
mod mistake;
mod play;

pub use game::{Game, Moment, PlayedRound, differences};
pub use mistake::Mistake;
pub(super) use play::Rules;
