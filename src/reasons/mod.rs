//! Why a move wins or loses, in terms that a person can check on the board.
//!
//! A [`Reason`] shows at a glance that a position is lost. The [`Reasoner`] searches until every line
//! ends in one, which gives each move its [`Fate`], a wrong move its [`Why`], and a puzzle its
//! [`Effort`] and its [`Idea`]s. A `Hint` puts these in order for a player, with the [`Track`] that
//! says whether the target is still within reach. `wording` has the words for all of them, and
//! `docs/solutions.md` defines the terms.

mod effort;
mod glance;
pub(crate) mod hint;
mod ideas;
mod reasoner;
mod track;
mod why;
pub(crate) mod wording;

pub use self::effort::Effort;
pub use self::glance::{Reason, first_loss};
pub use self::ideas::{Idea, KeyBlocks};
pub use self::reasoner::{Fate, Reasoner};
pub use self::track::{Target, Track, on_track};
pub use self::why::{Why, WrongMove, ceiling};
