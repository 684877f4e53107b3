//! Proofs that no game is better than the best one known.
//!
//! [`score::ScoreProof`] is for the problem's own game, and [`aimed::AimedProof`] for an objective or a
//! move limit. Both go through every game that could still be better. An [`obstacle::Obstacle`] rules
//! out a win with no such search.

pub(super) mod aimed;
pub(super) mod obstacle;
pub(super) mod score;
