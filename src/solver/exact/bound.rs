//! An upper bound on the points left, from the blocks in each area that black blocks seal off.

use crate::engine::Move;
use crate::rules::{Board, Cell, MAX_SIDE};

/// The blocks of one area: the seven colors, then rainbows.
#[derive(Clone, Copy, Default)]
struct Tally([u32; 8]);

impl Tally {
    /// At best each color goes in one group, and the commonest takes every rainbow.
    fn bound(&self) -> u32 {
        let [colors @ .., rainbows] = self.0;
        let points = |size: u32| if size < 2 { 0 } else { size * size };
        match colors.into_iter().max() {
            None | Some(0) => 0,
            Some(most) => {
                colors.into_iter().map(points).sum::<u32>() - points(most) + points(most + rainbows)
            }
        }
    }
}

/// Which area each cell is in, after 0 to 3 quarter turns.
pub(super) struct Areas([[[u16; MAX_SIDE]; MAX_SIDE]; 4]);

/// The tallies of a game in progress.
#[derive(Clone)]
pub(super) struct Bound {
    tallies: Vec<Tally>,
    pub points: u32,
}

/// What [`Bound::remove`] changed.
pub(super) struct Removal(usize, Tally, u32);

impl Bound {
    pub fn new(board: &Board) -> (Self, Areas) {
        let mut areas = Areas([[[0; MAX_SIDE]; MAX_SIDE]; 4]);
        let mut tallies = Vec::new();
        for (area, cells) in board.regions().into_iter().enumerate() {
            let mut tally = Tally::default();
            for mut pos in cells {
                match board[pos] {
                    Cell::Color(color) => tally.0[color.index()] += 1,
                    Cell::Rainbow => tally.0[7] += 1,
                    Cell::Empty | Cell::Black => {}
                }
                for map in &mut areas.0 {
                    map[pos.row][pos.col] = area as u16;
                    pos = pos.rotated(board.side());
                }
            }
            tallies.push(tally);
        }
        (Self { points: tallies.iter().map(Tally::bound).sum(), tallies }, areas)
    }

    /// Accounts for a move made after `round` others.
    pub fn remove(&mut self, chosen: &Move, round: usize, areas: &Areas) -> Removal {
        let area = usize::from(areas.0[round % 4][chosen.reference.row][chosen.reference.col]);
        let tally = &mut self.tallies[area];
        let removal = Removal(area, *tally, self.points);
        self.points -= tally.bound();
        tally.0[chosen.color.index()] -= chosen.size - chosen.rainbows;
        tally.0[7] -= chosen.rainbows;
        self.points += tally.bound();
        removal
    }

    pub fn restore(&mut self, Removal(area, tally, points): Removal) {
        (self.tallies[area], self.points) = (tally, points);
    }
}
