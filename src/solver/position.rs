//! A position in a game under an aim, for searches that go one position at a time.

use std::cmp::Reverse;

use super::tally::Tally;
use crate::engine::{Move, Packed, PackedKey, Small};
use crate::puzzle::{Aim, Objective};
use crate::rules::{Board, Color};

#[derive(Clone)]
pub(crate) struct Position {
    blocks: Blocks,
    pub tally: Tally,
    /// The moves that the limit still allows.
    pub left: usize,
}

#[derive(Clone)]
enum Blocks {
    Small(Small),
    /// Boxed, so that a search 512 moves deep fits on any thread's stack.
    Large(Box<Packed>),
}

/// Identifies a position by its board and the moves left. States with equal keys have the same games.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum PositionKey {
    Small([u64; 4], u16),
    Large(PackedKey, u16),
}

impl Position {
    pub fn new(board: &Board, aim: Aim) -> Self {
        let packed = Packed::from(board);
        let blocks =
            Small::new(&packed).map_or_else(|| Blocks::Large(packed.into()), Blocks::Small);
        Self { blocks, tally: Tally::of(board), left: aim.moves_left(0).unwrap_or(usize::MAX) }
    }

    pub fn key(&self) -> PositionKey {
        let left = self.left.min(self.tally.most_moves()) as u16;
        match &self.blocks {
            Blocks::Small(small) => PositionKey::Small(small.key(), left),
            Blocks::Large(packed) => PositionKey::Large(packed.key(), left),
        }
    }

    pub fn key_heap_bytes(&self) -> usize {
        match &self.blocks {
            Blocks::Small(_) => 0,
            Blocks::Large(packed) => packed.key_heap_bytes(),
        }
    }

    /// About how many times longer a visit takes than on a small board.
    pub fn cost(&self) -> u64 {
        match &self.blocks {
            Blocks::Small(_) => 1,
            Blocks::Large(packed) => (packed.side().pow(3) / 64) as u64,
        }
    }

    /// Adds the legal moves, in Classic's order.
    #[inline(never)]
    pub fn push_moves(&self, moves: &mut Vec<Move>) {
        if self.left == 0 {
            return;
        }
        let first = moves.len();
        match &self.blocks {
            Blocks::Small(small) => small.push_moves(moves),
            Blocks::Large(packed) => packed.push_moves(moves),
        }
        moves[first..]
            .sort_unstable_by_key(|group| Reverse((group.size, group.rainbows, group.reference)));
    }

    /// The legal moves, in Classic's order.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.push_moves(&mut moves);
        moves
    }

    pub fn largest_group(&self, color: Color) -> u32 {
        match &self.blocks {
            Blocks::Small(small) => small.largest_group(color),
            Blocks::Large(packed) => packed.largest_group(color),
        }
    }

    pub fn is_won_by(&self, objective: Objective, chosen: &Move) -> bool {
        self.tally.after(chosen).shortfall(objective, chosen.size) == 0
    }

    #[inline(never)]
    pub fn after(&self, chosen: &Move) -> Self {
        let blocks = match &self.blocks {
            Blocks::Small(small) => Blocks::Small(small.after(chosen)),
            Blocks::Large(packed) => Blocks::Large(packed.play(chosen).into()),
        };
        Self { blocks, tally: self.tally.after(chosen), left: self.left - 1 }
    }
}
