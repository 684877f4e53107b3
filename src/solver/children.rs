//! Plays and rates the moves of each lane's board.
//!
//! A *room* is a part of the board that black blocks seal off. Its *ceiling* is what it would score
//! if every color went in one group. A position is rated as the sum over its rooms of the ceiling,
//! times the share of it that the network expects a search to collect.

use std::ops::{Add, Sub};

use super::choices::{Choices, gather_masks, hashes};
use super::features::{FEATURES, RoomFeatures};
use super::network::Network;
use super::rooms::Rooms;
use super::shortlist::Shortlist;
use crate::engine::Grid;
use crate::engine::lanes::{Floats, Lanes, MAX_LANES};

/// This share of the ceiling is added to the network's estimate, because a wide beam collects more
/// than the narrow one that the network learned from.
pub(super) const OPTIMISM: f32 = 0.2;

/// How positions are rated.
#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a> {
    pub network: &'a Network<FEATURES>,
    pub rooms: &'a Rooms,
    /// The share of the ceiling to add to the network's estimate.
    pub optimism: f32,
}

/// The rating of what is left in one room, or in several.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// The points expected.
    pub estimate: f32,
    /// An upper bound on the points left.
    pub ceiling: u32,
    /// The number of rooms that have a group.
    playable: u32,
}

impl Add for Outlook {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            estimate: self.estimate + other.estimate,
            ceiling: self.ceiling + other.ceiling,
            playable: self.playable + other.playable,
        }
    }
}

impl Sub for Outlook {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            estimate: (self.estimate - other.estimate).max(0.0),
            ceiling: self.ceiling - other.ceiling,
            playable: self.playable - other.playable,
        }
    }
}

/// A move and what follows from it.
#[derive(Clone, Copy)]
#[cfg_attr(
    not(feature = "train"),
    expect(dead_code, reason = "only training reads the room and its estimate")
)]
pub(super) struct RatedMove {
    /// The encoded reference block.
    pub code: u16,
    pub size: u32,
    pub room: usize,
    /// The rating of all rooms after the move. It is zero once no group is left.
    pub rating: Outlook,
    /// The part of the estimate that is for `room`.
    pub own_estimate: f32,
    /// Equal for equal boards, and seldom otherwise.
    pub hash: u64,
}

/// Finds and rates children. It keeps its buffers between calls, so it serves boards of one side.
pub(super) struct Expander<L: Lanes> {
    pub choices: Choices<L>,
    /// For each room and lane, the room's rating after a round whose move was in another room.
    pub waiting: Vec<[Outlook; MAX_LANES]>,
    room_features: RoomFeatures<L>,
    shortlist: Shortlist<L>,
    after: Grid<L>,
}

impl<L: Lanes> Expander<L> {
    #[inline(always)]
    pub fn new(side: usize) -> Self {
        Self {
            choices: Choices::new(side),
            waiting: Vec::new(),
            room_features: RoomFeatures::new(),
            shortlist: Shortlist::new(side),
            after: Grid::empty(side),
        }
    }

    /// Calls `visit` with a lane and up to `most` children of its board, which has made `turns`. A
    /// lane's children come in an order that depends on its board alone.
    ///
    /// A move changes one room, and the others just turn. So each of those is rated only once.
    #[inline(always)]
    pub fn for_each_child(
        &mut self,
        parents: &Grid<L>,
        turns: &[u8],
        evaluator: Evaluator,
        most: usize,
        mut visit: impl FnMut(usize, RatedMove),
    ) {
        let (side, rooms) = (parents.side(), evaluator.rooms);
        self.shortlist.fill(&mut self.choices, parents, turns, rooms, most);
        let mut all_waiting = [Outlook::default(); MAX_LANES];
        self.waiting.clear();
        self.waiting.resize(rooms.count(), all_waiting);
        for batch in self.choices.batches() {
            self.choices.play(parents, batch.clone(), &mut self.after);
            let (batch, hashes) = (&self.choices.list[batch], hashes(&self.after));
            let mut blocks = [0; MAX_LANES];
            for (left, choice) in blocks.iter_mut().zip(batch) {
                *left = self.shortlist.blocks[usize::from(choice.parent)] - u32::from(choice.size);
            }
            if rooms.count() > 1 {
                let cells = batch.iter().map(|choice| {
                    rooms.cells(choice.room.into(), turns[usize::from(choice.parent)] + 1)
                });
                self.after.confine(&gather_masks(cells, side));
            }
            self.room_features.take(&self.after, L::load(&blocks));
            let share = evaluator
                .network
                .estimate(&self.room_features.features)
                .at_least(L::Floats::splat(0.0))
                + L::Floats::splat(evaluator.optimism);
            let estimates = (share * self.room_features.ceiling.floats()).store();
            let (ceilings, playable) =
                (self.room_features.ceiling.store(), self.room_features.playable.store());
            for (lane, choice) in batch.iter().enumerate() {
                let (parent, room) = (usize::from(choice.parent), usize::from(choice.room));
                let own = Outlook {
                    estimate: estimates[lane],
                    ceiling: ceilings[lane],
                    playable: playable[lane] & 1,
                };
                if choice.size == 0 {
                    self.waiting[room][parent] = own;
                    all_waiting[parent] = all_waiting[parent] + own;
                    continue;
                }
                let all = all_waiting[parent] - self.waiting[room][parent] + own;
                let rating = if all.playable > 0 { all } else { Outlook::default() };
                let hash = hashes[lane];
                let (code, size, own_estimate) = (choice.code, choice.size.into(), own.estimate);
                visit(parent, RatedMove { code, size, room, rating, own_estimate, hash });
            }
        }
    }
}
