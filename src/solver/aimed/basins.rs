//! Where the turning board takes a lone block.
//!
//! A block that is alone falls into the same few cells over and over, which is its *loop*. All the
//! cells that lead to one loop are a *basin*. Only other blocks can lift a block out of its basin,
//! so as a board empties, each basin is left with what it holds.

use std::cmp::Reverse;

use crate::rules::{Board, Cell, MAX_SIDE, Pos};

/// Every basin costs a run of the network, so the smallest ones beyond this number count as one.
pub(super) const MOST_BASINS: usize = 12;
/// The number of features that describe a basin itself, whatever it holds.
pub(super) const TRAITS: usize = 4;

/// Some cells after 0 to 3 quarter turns, as one word for each column.
type Turning = [[u32; MAX_SIDE]; 4];

#[derive(Clone, Default)]
pub(super) struct Basin {
    pub cells: Turning,
    /// The same for a block that has already slid left, as it does when the board turns.
    pub cells_after_slide: Turning,
    /// The runs of free cells that the loop passes along.
    pub track: Turning,
    pub traits: [f32; TRAITS],
    /// The basin's index after a whole turn. A loop that takes several whole turns has a basin for
    /// each, and they take each other's places.
    next: usize,
}

pub(in crate::solver) struct Basins {
    /// The largest comes first.
    pub(super) list: Vec<Basin>,
}

/// A board with only its black blocks, after each number of quarter turns. A room with no blocks
/// counts as black.
struct Walls([Board; 4]);

impl Walls {
    fn of(board: &Board) -> Self {
        let mut walls = board.mapped(|_| Cell::Black);
        for room in board.rooms() {
            if room.iter().any(|&pos| board[pos].is_loose()) {
                room.into_iter().for_each(|pos| walls[pos] = Cell::Empty);
            }
        }
        Self(std::array::from_fn(|_| {
            let turned = walls.rotated();
            std::mem::replace(&mut walls, turned)
        }))
    }

    fn free_cells(&self, turns: usize) -> impl Iterator<Item = Pos> {
        self.0[turns].cells().filter(|&(_, cell)| cell == Cell::Empty).map(|(pos, _)| pos)
    }

    /// Where one round takes a lone block.
    fn step(&self, turns: usize, pos: Pos) -> Pos {
        self.fall((turns + 1) % 4, self.fall(turns, pos).turned(self.0[0].side()))
    }

    fn fall(&self, turns: usize, pos: Pos) -> Pos {
        self.ray(turns, pos, (1, 0)).last().unwrap_or(pos)
    }

    /// The free cells from `pos` on in one direction, up to the first black block.
    fn ray(
        &self,
        turns: usize,
        pos: Pos,
        (down, right): (isize, isize),
    ) -> impl Iterator<Item = Pos> {
        let next = move |at: &Pos| {
            Some(Pos::new(at.row.checked_add_signed(down)?, at.col.checked_add_signed(right)?))
        };
        std::iter::successors(Some(pos), next)
            .take_while(move |&at| self.0[turns].get(at) == Some(Cell::Empty))
    }
}

/// For 0 to 4 quarter turns and each cell, the cell of its loop that a lone block is in at one
/// late moment. Two blocks are in one basin if they have the same destination.
struct Destinations {
    side: usize,
    cells: [Vec<Pos>; 5],
}

impl Destinations {
    fn of(walls: &Walls) -> Self {
        let side = walls.0[0].side();
        let then = |first: &[Pos], second: &[Pos]| -> Vec<Pos> {
            first.iter().map(|pos| second[pos.row * side + pos.col]).collect()
        };
        let steps = [0, 1, 2, 3].map(|turns| {
            walls.0[0].positions().map(|pos| walls.step(turns, pos)).collect::<Vec<_>>()
        });
        let mut late = then(&then(&steps[0], &steps[1]), &then(&steps[2], &steps[3]));
        // No path to a loop takes more whole turns than there are cells.
        for _ in 0..(MAX_SIDE * MAX_SIDE).ilog2() {
            late = then(&late, &late);
        }
        let mut cells = [vec![], vec![], vec![], vec![], late];
        for turns in (0..4).rev() {
            cells[turns] = then(&steps[turns], &cells[turns + 1]);
        }
        Self { side, cells }
    }

    fn at(&self, turns: usize, pos: Pos) -> Pos {
        self.cells[turns][pos.row * self.side + pos.col]
    }
}

impl Basins {
    pub fn of(board: &Board) -> Self {
        let (side, walls) = (board.side(), Walls::of(board));
        let destinations = Destinations::of(&walls);
        let mut ends: Vec<Pos> = walls.free_cells(0).map(|pos| destinations.at(0, pos)).collect();
        ends.sort_unstable();
        let mut by_size: Vec<&[Pos]> = ends.chunk_by(Pos::eq).collect();
        by_size.sort_by_key(|cells| Reverse(cells.len()));
        let loops: Vec<Pos> = by_size.iter().map(|cells| cells[0]).collect();
        let basin_at = |turns: usize, pos: Pos| {
            let end = destinations.at(turns, pos);
            loops.iter().take(MOST_BASINS - 1).take_while(|&&other| other != end).count()
        };

        let mut list = vec![Basin::default(); loops.len().min(MOST_BASINS)];
        let add = |cells: &mut Turning, turns: usize, pos: Pos| {
            cells[turns][pos.col] |= 1 << (side - 1 - pos.row);
        };
        for turns in 0..4 {
            for pos in walls.free_cells(turns) {
                add(&mut list[basin_at(turns, pos)].cells, turns, pos);
                add(&mut list[basin_at(turns + 1, pos.turned(side))].cells_after_slide, turns, pos);
            }
        }
        for &start in &loops {
            let (basin, mut pos) = (&mut list[basin_at(0, start)], start);
            for turns in 0..4 {
                for direction in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
                    walls
                        .ray(turns, pos, direction)
                        .for_each(|cell| add(&mut basin.track, turns, cell));
                }
                pos = walls.step(turns, pos);
            }
            basin.next = basin_at(0, pos);
        }
        describe(&mut list);
        Self { list }
    }

    /// The index that `basin` has one round after `turns`.
    #[cfg(feature = "train")]
    pub fn successor(&self, basin: usize, turns: usize) -> usize {
        if turns == 3 { self.list[basin].next } else { basin }
    }
}

fn describe(basins: &mut [Basin]) {
    let size_of = |basin: &Basin| {
        basin.cells.as_flattened().iter().map(|cells| cells.count_ones()).sum::<u32>() as f32 / 4.0
    };
    let (all_cells, count) = (basins.iter().map(size_of).sum::<f32>(), basins.len() as f32);
    for (index, basin) in basins.iter_mut().enumerate() {
        let size = size_of(basin);
        basin.traits =
            [size / all_cells, 3.0 / (size + 4.0).sqrt(), f32::from(index == 0), 1.0 / count];
    }
}
