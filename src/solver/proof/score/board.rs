//! The two forms of a board that a proof runs on: a fast one up to 10×10, and one for any side.

use std::hash::Hash;

use crate::engine::{Anchored, Move, Packed, PackedKey};
use crate::rules::{Color, Pos};

/// A group on a [`ProofBoard`]. `handle` is whatever that board needs to remove it.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Group<H> {
    pub handle: H,
    /// One of its colored blocks, on the board as it stood before any turn.
    pub block: Pos,
    pub color: Color,
    pub size: u32,
    pub rainbows: u32,
}

pub(in crate::solver) trait ProofBoard: Clone + Send + Sync {
    /// Identifies a position among those of one game.
    type Key: Hash + Eq + Send + 'static;
    type Handle: Copy;

    fn key(&self) -> Self::Key;
    fn key_heap_bytes(&self) -> usize;
    fn for_each_group(&self, visit: impl FnMut(Group<Self::Handle>));
    fn after(&self, handle: &Self::Handle) -> Self;
}

impl ProofBoard for Anchored {
    type Key = [u128; 4];
    type Handle = u128;

    fn key(&self) -> Self::Key {
        self.key()
    }

    fn key_heap_bytes(&self) -> usize {
        0
    }

    #[inline(always)]
    fn for_each_group(&self, mut visit: impl FnMut(Group<u128>)) {
        self.for_each_group(
            #[inline(always)]
            |cells, block, color, rainbows| {
                visit(Group { handle: cells, block, color, size: cells.count_ones(), rainbows });
            },
        );
    }

    #[inline(always)]
    fn after(&self, cells: &u128) -> Self {
        self.after(*cells)
    }
}

/// A board of any side.
#[derive(Clone)]
pub(in crate::solver) struct TurningBoard {
    board: Packed,
    turns: usize,
}

impl From<Packed> for TurningBoard {
    fn from(board: Packed) -> Self {
        Self { board, turns: 0 }
    }
}

impl ProofBoard for TurningBoard {
    type Key = PackedKey;
    type Handle = Move;

    fn key(&self) -> Self::Key {
        self.board.key()
    }

    fn key_heap_bytes(&self) -> usize {
        self.board.key_heap_bytes()
    }

    fn for_each_group(&self, mut visit: impl FnMut(Group<Move>)) {
        for handle in self.board.moves() {
            let Move { reference, color, size, rainbows } = handle;
            let block = (self.turns..4).fold(reference, |pos, _| pos.turned(self.board.side()));
            visit(Group { handle, block, color, size, rainbows });
        }
    }

    fn after(&self, chosen: &Move) -> Self {
        Self { board: self.board.play(chosen), turns: (self.turns + 1) % 4 }
    }
}
