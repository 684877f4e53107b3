//! Which blocks of one sealed room could ever touch.
//!
//! For each direction of gravity and each cell, this finds the blocks that might rest there. A block
//! falls as far as the next black block, and at worst lands on every other block that might be under
//! it. That allows for any moves, and for more than any game can do. So blocks that cannot touch
//! here cannot touch in any game.

use crate::rules::{Board, Pos};

/// A set of a room's blocks, with one bit for each.
type Blocks = u64;

pub(super) struct Contacts {
    /// The room's loose blocks.
    blocks: Vec<Pos>,
    /// For each of them, those that it could touch. In a room that is too full for that to be
    /// worked out, any block could touch any other.
    touches: Option<Vec<Blocks>>,
}

impl Contacts {
    pub fn of(board: &Board, room: &[Pos]) -> Self {
        let mut cells = room.to_vec();
        cells.sort_unstable();
        let blocks: Vec<Pos> = cells.iter().copied().filter(|&pos| board[pos].is_loose()).collect();
        let fits = blocks.len() <= Blocks::BITS as usize;
        Self { touches: fits.then(|| touches(board.side(), &cells, &blocks)), blocks }
    }

    /// Splits the blocks that are `included` into *parties*, so that none can touch one of another
    /// party.
    pub fn parties(&self, included: impl Fn(Pos) -> bool) -> Vec<Vec<Pos>> {
        let members = (0..self.blocks.len()).filter(|&index| included(self.blocks[index]));
        let Some(touches) = &self.touches else {
            return vec![members.map(|index| self.blocks[index]).collect()];
        };
        let (mut unplaced, mut parties) = (members.map(|index| 1 << index).sum::<Blocks>(), vec![]);
        while unplaced != 0 {
            let (mut party, mut added) = (0, 1 << unplaced.trailing_zeros());
            while added != 0 {
                (party, unplaced) = (party | added, unplaced & !added);
                added = indexes(added).fold(0, |near, index| near | touches[index]) & unplaced;
            }
            parties.push(indexes(party).map(|index| self.blocks[index]).collect());
        }
        parties
    }
}

fn indexes(blocks: Blocks) -> impl Iterator<Item = usize> {
    (0..Blocks::BITS as usize).filter(move |index| blocks >> index & 1 == 1)
}

/// The board is thought of as still, with gravity going around it. `cells` are in reading order.
fn touches(side: usize, cells: &[Pos], blocks: &[Pos]) -> Vec<Blocks> {
    let block_at = |pos| blocks.binary_search(pos).map_or(0, |index| 1 << index);
    let start: Vec<Blocks> = cells.iter().map(block_at).collect();
    let shafts = [0, 1, 2, 3].map(|turns| shafts(side, cells, turns));
    let mut resting = [0; 4].map(|_| vec![0; cells.len()]);
    fall(&start, &shafts[0], &mut resting[0]);
    let mut turns = 1;
    // Once a fall adds nothing, no later one can.
    while fall(&resting[(turns + 3) % 4].clone(), &shafts[turns], &mut resting[turns]) {
        turns = (turns + 1) % 4;
    }

    let mut touches = vec![0; blocks.len()];
    let neighbors = shafts[..2].iter().flatten().flat_map(|shaft| shaft.array_windows());
    for &[a, b] in neighbors {
        for state in resting.iter().chain([&start]) {
            for (here, beside) in [(state[a], state[b]), (state[b], state[a])] {
                indexes(here).take_while(|_| beside != 0).for_each(|it| touches[it] |= beside);
            }
        }
    }
    touches
}

/// The runs of cells that a block can fall along after these `turns`, each from the bottom up. A
/// cell is given by its index.
fn shafts(side: usize, cells: &[Pos], turns: usize) -> Vec<Vec<usize>> {
    let place = |index: usize| {
        let pos = (0..turns).fold(cells[index], |pos, _| pos.turned(side));
        (pos.col, side - pos.row)
    };
    let mut order: Vec<usize> = (0..cells.len()).collect();
    order.sort_by_cached_key(|&index| place(index));
    let is_under = |&low: &usize, &high: &usize| place(high) == (place(low).0, place(low).1 + 1);
    order.chunk_by(is_under).map(<[usize]>::to_vec).collect()
}

/// Adds to `after` wherever the blocks of `before` might land. Returns whether that was news.
fn fall(before: &[Blocks], shafts: &[Vec<usize>], after: &mut [Blocks]) -> bool {
    let mut is_news = false;
    for shaft in shafts {
        let mut under: Blocks = 0;
        for (height, &cell) in shaft.iter().enumerate() {
            let (here, count) = (before[cell], under.count_ones() as usize);
            for (landing, &target) in shaft[..=height.min(count)].iter().enumerate() {
                // A block cannot land on itself.
                let landed = if landing == count { here & !under } else { here };
                is_news |= landed & !after[target] != 0;
                after[target] |= landed;
            }
            under |= here;
        }
    }
    is_news
}
