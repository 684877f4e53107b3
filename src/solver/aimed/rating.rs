//! Rates each lane's board by what it will still cost to meet an aim. Lower is better.

use super::basins::Basins;
use super::clearing::{CLEARING_FEATURES, ClearingFeatures, flag};
use super::gathering::{GATHERING_FEATURES, gathering_features};
use crate::engine::lanes::{Floats, Lanes, MAX_LANES};
use crate::engine::{Found, Grid, Seeds};
use crate::rules::{Color, points};
use crate::solver::choices::gather_masks;
use crate::solver::features::RoomFeatures;
use crate::solver::network::Network;
use crate::solver::rooms::Rooms;

/// What a move costs in the estimates of the network for a group.
pub const GATHERING_MOVE_COST: f32 = 0.1;
/// A move that spends blocks of the group to come is rated this many times more seldom.
const RELUCTANCE_TO_WASTE: f32 = 30.0;
/// A patient rating expects the largest group to grow by a fifth of its points with each move, for
/// up to this many moves.
const MOVES_OF_GROWTH: usize = 10;

#[derive(Clone, Copy)]
pub(in crate::solver) enum Yardstick<'a> {
    /// The cost is a sum over the basins. A finished game costs the square root of the number of
    /// blocks that it leaves in each, so the last block costs most.
    Clearing {
        network: &'a Network<CLEARING_FEATURES>,
        basins: &'a Basins,
        color: Option<Color>,
        is_patient: bool,
    },
    /// The cost is for the moves until one `room` has a group of this `size`, or else for the blocks
    /// that its largest group lacks. The room has most blocks of this `color`.
    Gathering {
        network: &'a Network<GATHERING_FEATURES>,
        rooms: &'a Rooms,
        room: usize,
        color: Color,
        size: u32,
    },
    /// The points of the groups that are on the board now count as a gain, for as many of the
    /// largest as there are moves left.
    Points { is_patient: bool },
}

impl Yardstick<'_> {
    /// Where only some moves can be rated, those with the lowest random multiple of this are. A hasty
    /// search for a cleared board so prefers the large groups of what must go.
    pub fn reluctance(self, color: u8, size: u32, rainbows: u32) -> f32 {
        match self {
            Self::Gathering { color: saved, .. } if saved.number() == color || rainbows > 0 => {
                RELUCTANCE_TO_WASTE
            }
            Self::Clearing { color: wanted, is_patient: false, .. }
                if wanted.is_none_or(|it| it.number() == color) =>
            {
                1.0 / (size * size) as f32
            }
            _ => 1.0,
        }
    }
}

/// What a game costs if its largest group lacks this many blocks. Each is worth more than a move.
pub(in crate::solver) fn miss_cost(shortfall: u32) -> f32 {
    (shortfall as f32).sqrt() + 1.5 * GATHERING_MOVE_COST * shortfall as f32
}

/// How each lane's board rates.
pub(in crate::solver) struct Outlook {
    pub cost: [f32; MAX_LANES],
    /// A win takes at least this many moves.
    pub moves_needed: [u32; MAX_LANES],
    /// It is not zero where the rating has nothing more to tell, as when the game is over.
    pub is_over: [u32; MAX_LANES],
}

/// It keeps its buffers between calls, so it serves boards of one side.
pub(in crate::solver) struct Rater<L: Lanes> {
    clearing: ClearingFeatures<L>,
    room: RoomFeatures<L>,
    found: Found<L>,
    sizes: [Vec<u32>; MAX_LANES],
}

impl<L: Lanes> Rater<L> {
    #[inline(always)]
    pub fn new(side: usize) -> Self {
        Self {
            clearing: ClearingFeatures::new(side),
            room: RoomFeatures::new(),
            found: Found::none(),
            sizes: Default::default(),
        }
    }

    /// Rates boards that have made `turns` and have `moves_left`, and may spoil them. For training,
    /// `note` is told the network's inputs and the cost of each part of a board.
    #[inline(always)]
    pub fn rate(
        &mut self,
        rating: Yardstick,
        grid: &mut Grid<L>,
        (turns, moves_left): (usize, usize),
        mut note: impl FnMut(&[L::Floats], L::Floats),
    ) -> Outlook {
        let (seeds, splat) = (Seeds::all(grid), L::Floats::splat);
        let mut grouped = L::zero();
        for &column in &seeds.0[..grid.side()] {
            grouped = grouped | column;
        }
        let (mut is_over, mut moves_needed) = (grouped.equals(L::zero()), L::splat(1));
        let cost = match rating {
            Yardstick::Clearing { network, basins, color, .. } => {
                self.clearing.take_board(grid, basins, turns, color);
                let (whole, mut cost) = (self.clearing.whole, splat(0.0));
                is_over = is_over | whole.wanted.equals(L::zero());
                let is_lost = whole.colors_with(1).exceeds(whole.rainbows);
                moves_needed = is_lost | whole.colors_present();
                for (index, basin) in basins.list.iter().enumerate() {
                    self.clearing.take_basin(grid, index, basin, turns);
                    let stock = &self.clearing.stocks[index];
                    let left = if color.is_some() { stock.wanted } else { stock.loose };
                    let estimate = network.estimate(&self.clearing.features);
                    let own = either(is_over, left.floats().root(), estimate);
                    note(&self.clearing.features, own);
                    cost = cost + own;
                }
                cost.store()
            }
            Yardstick::Gathering { network, rooms, room, size, .. } => {
                let mut blocks = L::zero();
                for column in grid.columns() {
                    blocks = blocks.plus(column.loose.popcount());
                }
                if rooms.count() > 1 {
                    let cells = std::iter::repeat(rooms.cells(room, turns as u8));
                    grid.confine(&gather_masks(cells, grid.side()));
                }
                self.room.take(grid, blocks);
                moves_needed = moves_needed | L::splat(size).exceeds(self.room.saved);
                let features = gathering_features(&self.room, size);
                let cost = either(is_over, splat(miss_cost(size)), network.estimate(&features));
                note(&features, cost);
                cost.store()
            }
            Yardstick::Points { is_patient } => {
                self.list_sizes(grid, seeds);
                let growth =
                    if is_patient { moves_left.saturating_sub(1).min(MOVES_OF_GROWTH) } else { 0 };
                self.sizes.each_mut().map(|sizes| -gain(sizes, moves_left, growth))
            }
        };
        Outlook { cost, moves_needed: moves_needed.store(), is_over: is_over.store() }
    }

    #[inline(always)]
    fn list_sizes(&mut self, grid: &Grid<L>, mut seeds: Seeds<L>) {
        self.sizes.iter_mut().for_each(Vec::clear);
        while seeds.next(grid, &mut self.found) {
            for (sizes, size) in self.sizes.iter_mut().zip(self.found.size.store()).take(L::COUNT) {
                sizes.push(size);
            }
        }
    }
}

/// The points of the `count` largest of the groups with these `sizes`, and `growth` fifths of the
/// largest one's.
fn gain(sizes: &mut [u32], count: usize, growth: usize) -> f32 {
    if count < sizes.len() {
        sizes.select_nth_unstable_by(count, |a, b| b.cmp(a));
    }
    let largest = sizes.iter().take(count).map(|&size| points(size));
    largest.clone().sum::<u32>() as f32 + largest.max().unwrap_or(0) as f32 * growth as f32 / 5.0
}

/// Returns `first` where the `condition` holds, and `second` elsewhere.
#[inline(always)]
fn either<L: Lanes>(condition: L, first: L::Floats, second: L::Floats) -> L::Floats {
    first * flag(condition) + second * flag(!condition)
}
