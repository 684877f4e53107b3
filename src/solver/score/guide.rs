//! Guides a beam to a high score in a game with no objective and no move limit.
//!
//! A position's layer is the number of blocks removed, and not the number of moves. Rivals thus
//! have equally many blocks left, and a line that is saving up for a large group is not pushed out
//! by one that has just taken it. A candidate's merit is its score so far plus the points that the
//! network still expects.

use super::widths::Widths;
use crate::engine::lanes::Lanes;
use crate::solver::beam::{Breadth, Candidate, Child, Guide, Parents, Work, merit};
use crate::solver::children::{Evaluator, Expander};
use crate::solver::meter::Meter;

#[derive(Clone, Copy)]
pub(in crate::solver) struct ScoreGuide<'a> {
    pub evaluator: Evaluator<'a>,
    pub widths: &'a Widths,
    /// The random error to add to estimates, as a share of them, and its seed. It makes passes
    /// differ.
    pub noise: (f32, u64),
}

impl Guide for ScoreGuide<'_> {
    type Buffers<L: Lanes> = Expander<L>;

    #[inline(always)]
    fn buffers<L: Lanes>(side: usize) -> Expander<L> {
        Expander::new(side)
    }

    fn breadth(&self, depth: usize, _: &[Candidate], meter: &Meter) -> Breadth {
        self.widths.breadth(depth, meter)
    }

    #[inline(always)]
    fn expand<L: Lanes>(
        &self,
        expander: &mut Expander<L>,
        Parents { grid, candidates, turns, most_moves, to_beat }: Parents<L>,
        mut visit: impl FnMut(Child),
    ) -> Work {
        let mut rated = 0;
        expander.for_each_child(grid, turns, self.evaluator, most_moves, |lane, child| {
            rated += 1;
            let score = candidates[lane].standing + child.size * child.size;
            if score + child.rating.ceiling <= to_beat {
                return;
            }
            let noisy_estimate =
                child.rating.estimate * (1.0 + self.noise.0 * jitter(child.hash ^ self.noise.1));
            let candidate = Candidate {
                hash: child.hash,
                merit: merit(score as f32 + noisy_estimate),
                standing: score,
                parent: lane as u32,
                code: child.code,
                layer: candidates[lane].layer + child.size as u16,
            };
            let goes_on = child.rating.ceiling > 0;
            visit(Child { candidate, result: if goes_on { 0 } else { score }, goes_on });
        });
        let done = expander.choices.list.len();
        Work { done: done as u64, in_full: (done + expander.choices.found_moves - rated) as u64 }
    }
}

/// A number from -1 to 1 that looks random.
#[inline(always)]
fn jitter(bits: u64) -> f32 {
    (bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as i32 as f32 / i32::MAX as f32
}
