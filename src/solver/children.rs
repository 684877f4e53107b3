//! Playing and rating the moves of each lane's board.

use super::features::Survey;
use super::network::Network;
use crate::engine::lanes::{Floats, Lanes};
use crate::engine::{Found, Grid, Seeds};
use crate::rules::MAX_SIDE;

/// A move and what follows from it.
#[derive(Clone, Copy)]
pub(super) struct Child {
    /// The encoded reference block.
    pub code: u16,
    pub size: u32,
    /// The points expected after this move.
    pub estimate: f32,
    /// No game after this move scores more. Zero once no group is left.
    pub ceiling: u32,
    /// Equal for equal boards, and seldom otherwise.
    pub hash: u64,
}

/// Working space, for boards of one side.
pub(super) struct Expander<L: Lanes> {
    pub found: Found<L>,
    pub survey: Survey<L>,
    after: Grid<L>,
}

impl<L: Lanes> Expander<L> {
    #[inline(always)]
    pub fn new(side: usize) -> Self {
        Self { found: Found::none(), survey: Survey::new(), after: Grid::empty(side) }
    }

    /// Calls `visit` with a lane and a child of its board. A lane's children come in an order that
    /// depends on its board alone.
    #[inline(always)]
    pub fn for_each_child(
        &mut self,
        parents: &Grid<L>,
        network: &Network,
        mut visit: impl FnMut(usize, Child),
    ) {
        let mut seeds = Seeds::all(parents);
        self.survey.take(parents);
        skip_wasteful(parents, &self.survey, &mut seeds);
        while seeds.next(parents, &mut self.found) {
            parents.play(&self.found.cells, &mut self.after);
            self.survey.take(&self.after);
            let ceiling = self.survey.ceiling & self.survey.playable;
            let estimates = (network.share(&self.survey.features) * ceiling.floats()).store();
            let (codes, sizes) = (parents.reference(&self.found).store(), self.found.size.store());
            let (ceilings, hashes) = (ceiling.store(), hash(&self.after).store());
            for lane in 0..L::COUNT {
                if sizes[lane] != 0 {
                    let estimate = estimates[lane];
                    let hash = u64::from(estimate.to_bits()) << 32 | u64::from(hashes[lane]);
                    let (code, size, ceiling) = (codes[lane] as u16, sizes[lane], ceilings[lane]);
                    visit(lane, Child { code, size, estimate, ceiling, hash });
                }
            }
        }
    }
}

/// With more blocks than this in groups of the other colors, there is no need to waste saved ones.
const PLENTY: u32 = 36;

/// Leaves out a lone block with rainbows, and a thin group of the saved color. On a large board
/// that is nearly half of the moves.
#[inline(always)]
fn skip_wasteful<L: Lanes>(grid: &Grid<L>, survey: &Survey<L>, seeds: &mut Seeds<L>) {
    let (mut thrifty, mut choice) = ([L::zero(); MAX_SIDE], L::zero());
    for (x, kept) in thrifty.iter_mut().enumerate().take(grid.side()) {
        let (links, [left, saved, right]) = (grid.links(x), survey.saved_around(x));
        let (up, down) = (saved >> 1, saved << 1);
        let thick = (up & down & (left | right)) | (left & right & (up | down));
        let paired = (links.up | links.down | links.left | links.right) & !saved;
        choice = choice.plus(paired.popcount());
        *kept = paired | (saved & thick);
    }
    let is_short = !choice.exceeds(L::splat(PLENTY));
    for (seeds, &kept) in seeds.0.iter_mut().zip(&thrifty) {
        *seeds = *seeds & (kept | is_short);
    }
}

#[inline(always)]
fn hash<L: Lanes>(grid: &Grid<L>) -> L {
    let odd = L::splat(0x9e37_79b1);
    let mut planes = [L::zero(); 4];
    for column in grid.columns() {
        let [a, b, c] = column.color;
        let words = [a | column.black, b, c, column.loose];
        for n in 0..4 {
            planes[n] = (planes[n] ^ (planes[n] >> 15) ^ words[n]).times(odd);
        }
    }
    let mut hash = L::zero();
    for plane in planes {
        hash = (hash ^ (hash >> 15) ^ plane).times(odd);
    }
    hash
}
