//! The parts of a board that black blocks seal off. They share nothing but the count of turns.

use crate::engine::decode;
use crate::rules::{Board, Color, MAX_SIDE, Pos};

/// A room with fewer blocks is not worth rating by itself, and counts with the fullest.
const FEWEST_BLOCKS: usize = 4;

pub(super) struct Rooms {
    side: usize,
    /// Each room's cells after 0 to 3 quarter turns, as one word for each column.
    cells: Vec<[[u32; MAX_SIDE]; 4]>,
}

impl Rooms {
    pub fn of(board: &Board) -> Self {
        let side = board.side();
        let mut parts = board.rooms();
        let blocks = |part: &Vec<_>| part.iter().filter(|&&pos| board[pos].is_loose()).count();
        parts.sort_by_cached_key(|part| std::cmp::Reverse(blocks(part)));
        let count = parts.iter().filter(|part| blocks(part) >= FEWEST_BLOCKS).count();
        let mut cells = vec![[[0; MAX_SIDE]; 4]; count.max(1)];
        for (index, part) in parts.into_iter().enumerate() {
            for mut pos in part {
                for columns in &mut cells[if index < count { index } else { 0 }] {
                    columns[pos.col] |= 1 << (side - 1 - pos.row);
                    pos = pos.turned(side);
                }
            }
        }
        Self { side, cells }
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self, room: usize, turns: u8) -> &[u32; MAX_SIDE] {
        &self.cells[room][usize::from(turns % 4)]
    }

    /// The room that holds an encoded position.
    pub fn at(&self, code: u16, turns: u8) -> usize {
        (1..self.count()).find(|&room| self.holds(room, turns, decode(code))).unwrap_or(0)
    }

    fn holds(&self, room: usize, turns: u8, pos: Pos) -> bool {
        self.cells(room, turns)[pos.col] >> (self.side - 1 - pos.row) & 1 == 1
    }

    /// The room of `board` and the color that have the most blocks for one group, and that number.
    pub fn richest(&self, board: &Board) -> (usize, Color, usize) {
        let supply = |room: usize, color: Color| {
            let blocks =
                board.cells().filter(|&(pos, cell)| cell.joins(color) && self.holds(room, 0, pos));
            (room, color, blocks.count())
        };
        let all = (0..self.count()).flat_map(|room| Color::ALL.map(|color| supply(room, color)));
        all.max_by_key(|&(.., blocks)| blocks).unwrap_or((0, Color::ALL[0], 0))
    }
}
