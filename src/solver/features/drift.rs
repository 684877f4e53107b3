//! Where the blocks would drift if the board went on turning and nothing were removed.
//!
//! A move shifts a few columns and a turn shifts nearly all, so this foretells the next rounds well.

use super::Sets;
use crate::engine::lanes::Lanes;
use crate::engine::{Grid, Mask, planes};
use crate::rules::MAX_SIDE;

/// Each lane's board, with three kinds of block in two planes: saved ones, those of the second
/// color, and the rest, which are in both.
pub(super) struct Drift<L> {
    not_second: Mask<L>,
    not_saved: Mask<L>,
    black: Mask<L>,
}

impl<L: Lanes> Drift<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let blank = [L::zero(); MAX_SIDE];
        Self { not_second: blank, not_saved: blank, black: blank }
    }

    #[inline(always)]
    pub fn start(&mut self, grid: &Grid<L>, sets: &Sets<L>) {
        for (x, column) in grid.columns().iter().enumerate() {
            self.not_saved[x] = column.loose ^ sets.saved[x + 1];
            self.not_second[x] = column.loose ^ sets.second[x + 1];
            self.black[x] = column.black;
        }
    }

    /// Applies the gravity that follows the next turn, and writes where the blocks are then.
    #[inline(always)]
    pub fn slide(&mut self, side: usize, sets: &mut Sets<L>) {
        planes::slide_left([&mut self.not_second, &mut self.not_saved], &self.black, side);
        for x in 0..side {
            let loose = self.not_second[x] | self.not_saved[x];
            sets.saved[x + 1] = loose ^ self.not_saved[x];
            sets.second[x + 1] = loose ^ self.not_second[x];
            sets.loose[x + 1] = loose;
        }
    }

    #[inline(always)]
    pub fn turn(&mut self, side: usize) {
        for plane in [&mut self.not_second, &mut self.not_saved, &mut self.black] {
            planes::transpose(plane, side);
            plane[..side].reverse();
        }
    }
}
