//! The problem's own rule, in every lane at once.

use super::grid::Grid;
use super::groups::{Found, Seeds};
use super::lanes::Lanes;
use crate::rules::MAX_SIDE;

// A rank is size, rainbows and reference from the high bits down, so it compares as Classic does.
const SIZE_SHIFT: u32 = 20;
const RAINBOW_SHIFT: u32 = 10;

impl<L: Lanes> Grid<L> {
    /// Leaves Classic's pick in `found`. False when no lane has a group.
    #[inline(always)]
    pub fn classic_pick(&self, found: &mut Found<L>) -> bool {
        // Most groups are plain pairs. They are ranked all at once, and only the others are grown.
        let mut seeds = Seeds([L::zero(); MAX_SIDE]);
        let mut pair_references = [L::zero(); MAX_SIDE];
        let mut pair_heights = L::zero();
        for (x, references) in pair_references.iter_mut().enumerate().take(self.side()) {
            let links = self.links(x);
            let (vertical, horizontal) = (links.up | links.down, links.left | links.right);
            let twice =
                (links.up & links.down) | (links.left & links.right) | (vertical & horizontal);
            seeds.0[x] = twice | links.rainbow;
            *references = links.down | links.right;
            pair_heights = pair_heights | *references;
        }
        // This is the wrong block only in a lane with a seed, whose group then outranks it.
        let lowest = pair_heights.lowest_bit();
        let mut col = L::zero();
        for (x, &references) in pair_references.iter().enumerate().take(self.side()) {
            col = (references & lowest).nonzero().choose(L::splat(x as u32), col);
        }
        let mut best = lowest.nonzero() & (L::splat(2 << SIZE_SHIFT) | self.code_at(lowest, col));

        while seeds.next(self, found) {
            let rank = (found.size << SIZE_SHIFT) | (found.rainbows << RAINBOW_SHIFT);
            let active = found.size.nonzero();
            if ((rank | L::splat((1 << RAINBOW_SHIFT) - 1)).exceeds(best) & active).any() {
                best = best.larger((rank | self.reference(found)) & active);
            }
        }
        self.group_at(best, best.nonzero(), found);
        best.any()
    }

    /// Plays every lane's game to its end, and gives the scores.
    #[inline(always)]
    pub fn classic_scores(&mut self) -> L {
        let mut spare = Self::empty(self.side());
        let (mut now, mut next) = (self, &mut spare);
        let mut found = Found::none();
        let mut over = L::zero();
        let mut score = L::zero();
        loop {
            now.classic_pick(&mut found);
            // A finished board keeps turning with the others, which could make new groups.
            over = over | !found.size.nonzero();
            if !(!over).any() {
                return score;
            }
            score = score.plus(found.size.times(found.size) & !over);
            now.play(&found.cells, next);
            std::mem::swap(&mut now, &mut next);
        }
    }
}
