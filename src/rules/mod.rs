//! The readable definition of the game: boards, groups and the phases of a round.
//!
//! Everything faster is tested against this module.

mod board;
mod cell;
mod group;
mod round;

pub use board::{Board, BoardError, MAX_SIDE};
pub use cell::{Cell, Color, Pos};
pub(crate) use group::points;
pub use group::{Group, TieBreak};
pub use round::{Fall, IllegalMove, Phase, Round};
