use std::hash::Hash;

use super::packed::Move;
use crate::rules::Color;

/// A single board for searches that go one position at a time.
pub(crate) trait Position: Clone + Send + Sync {
    /// The whole board, with black stored as a color where no loose block is. Boards of one side
    /// have equal keys only if they are equal.
    type Key: Hash + Eq + Send + 'static;

    fn key(&self) -> Self::Key;
    fn key_heap_bytes(&self) -> usize;
    /// Adds every group, in an order that depends on the board alone.
    fn push_moves(&self, moves: &mut Vec<Move>);
    /// The size of the largest group of `color`, or zero.
    fn largest_group(&self, color: Color) -> u32;
    fn after(&self, chosen: &Move) -> Self;
}
