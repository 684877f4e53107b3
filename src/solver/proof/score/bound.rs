//! An upper bound on the points left, from the blocks in each room that black blocks seal off.

use super::board::Group;
use crate::rules::{Board, Cell, MAX_SIDE, points};

/// At best each color goes in one group, for `all_colors` points, and the commonest also takes
/// every rainbow.
fn bound(all_colors: u32, commonest: u32, rainbows: u32) -> u32 {
    if commonest == 0 { 0 } else { all_colors - points(commonest) + points(commonest + rainbows) }
}

/// The blocks of one room.
#[derive(Clone, Copy, Default)]
struct RoomCounts {
    colors: [u32; 7],
    rainbows: u32,
    // The remaining fields are computed from the two above, and kept for speed.
    all_colors: u32,
    /// The two highest counts.
    commonest: [u32; 2],
    bound: u32,
}

impl RoomCounts {
    #[inline(always)]
    fn new(colors: [u32; 7], rainbows: u32) -> Self {
        let (mut all_colors, mut first, mut second) = (0, 0, 0);
        for count in colors {
            all_colors += points(count);
            (first, second) = (first.max(count), second.max(first.min(count)));
        }
        let bound = bound(all_colors, first, rainbows);
        Self { colors, rainbows, all_colors, commonest: [first, second], bound }
    }

    #[inline(always)]
    fn bound_without<H>(&self, group: &Group<H>) -> u32 {
        let (count, [first, second]) = (self.colors[group.color.index()], self.commonest);
        let left = count - (group.size - group.rainbows);
        let commonest = if count == first { left.max(second) } else { first };
        let all_colors = self.all_colors - points(count) + points(left);
        bound(all_colors, commonest, self.rainbows - group.rainbows)
    }
}

/// Which room each cell is in.
pub(super) struct RoomMap([[u16; MAX_SIDE]; MAX_SIDE]);

impl RoomMap {
    fn of<H>(&self, group: &Group<H>) -> usize {
        self.0[group.block.row][group.block.col].into()
    }
}

/// The tallies of a game in progress.
#[derive(Clone)]
pub(super) struct Bound {
    tallies: Vec<RoomCounts>,
    pub points: u32,
}

/// What [`Bound::remove`] changed.
pub(super) struct Removal(usize, RoomCounts, u32);

impl Bound {
    pub fn new(board: &Board) -> (Self, RoomMap) {
        let mut rooms = RoomMap([[0; MAX_SIDE]; MAX_SIDE]);
        let mut tallies = Vec::new();
        for (room, cells) in board.rooms().into_iter().enumerate() {
            let (mut colors, mut rainbows) = ([0; 7], 0);
            for pos in cells {
                match board[pos] {
                    Cell::Color(color) => colors[color.index()] += 1,
                    Cell::Rainbow => rainbows += 1,
                    Cell::Empty | Cell::Black => {}
                }
                rooms.0[pos.row][pos.col] = room as u16;
            }
            tallies.push(RoomCounts::new(colors, rainbows));
        }
        (Self { points: tallies.iter().map(|tally| tally.bound).sum(), tallies }, rooms)
    }

    /// What [`Self::points`] would be after removing `group`.
    #[inline(always)]
    pub fn without<H>(&self, group: &Group<H>, rooms: &RoomMap) -> u32 {
        let tally = &self.tallies[rooms.of(group)];
        self.points - tally.bound + tally.bound_without(group)
    }

    #[inline(always)]
    pub fn remove<H>(&mut self, group: &Group<H>, rooms: &RoomMap) -> Removal {
        let room = rooms.of(group);
        let old = self.tallies[room];
        let (removal, mut colors) = (Removal(room, old, self.points), old.colors);
        colors[group.color.index()] -= group.size - group.rainbows;
        self.tallies[room] = RoomCounts::new(colors, old.rainbows - group.rainbows);
        self.points = self.points - old.bound + self.tallies[room].bound;
        removal
    }

    #[inline(always)]
    pub fn restore(&mut self, Removal(room, tally, points): Removal) {
        (self.tallies[room], self.points) = (tally, points);
    }
}
