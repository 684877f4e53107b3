//! What `examples/train` needs from the solver. Not a stable interface.

use std::cmp::Reverse;

use super::beam::{Pace, Pass};
use super::children::{Child, Expander};
pub use super::features::FEATURES;
use super::meter::Meter;
pub use super::network::{FIRST, Network, SECOND};
use super::search::{Line, Search};
use super::{Budget, Cancel, Solution};
use crate::engine::lanes::{Floats, Lanes};
use crate::engine::{Grid, Job, Kernel, Packed, decode};
use crate::rules::Board;

/// A position, and the share of its ceiling that a search from it came to expect.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the network's input and output")]
pub struct Sample {
    pub features: [f32; FEATURES],
    pub share: f32,
}

/// One depth of the beam.
struct Step {
    /// Each position's features, its ceiling, and the points expected from its best move on.
    positions: Vec<([f32; FEATURES], f32, f32)>,
    /// The highest final score expected after any of those moves.
    outlook: f32,
}

/// Runs a beam of `width` from `board`, and gives a sample for every position kept, and the score.
///
/// Positions of one depth differ by the value of their best moves, which is a steady signal. Their
/// common level is corrected by how the beam's outlook rose or fell later, since the best of many
/// estimates is too hopeful. The correction fades by `trust` for each move that it looks ahead.
pub fn explore(board: &Board, network: &Network, width: usize, trust: f32) -> (Vec<Sample>, u32) {
    let kernel = Kernel::default();
    let mut steps = Vec::new();
    let (mut boards, mut scores, mut best) = (vec![Packed::from(board)], vec![0], 0);
    while !boards.is_empty() {
        let (views, mut children) = kernel.run(Expand { boards: &boards, network });
        let mut positions: Vec<_> =
            views.into_iter().map(|(features, ceiling)| (features, ceiling, 0.0f32)).collect();
        let score = |&(parent, child): &(usize, Child)| scores[parent] + child.size * child.size;
        let outlook = |pair: &(usize, Child)| score(pair) as f32 + pair.1.estimate;
        for &(parent, child) in &children {
            positions[parent].2 =
                positions[parent].2.max((child.size * child.size) as f32 + child.estimate);
        }
        best = children.iter().map(score).fold(best, u32::max);
        steps.push(Step {
            positions,
            outlook: children.iter().map(outlook).fold(best as f32, f32::max),
        });

        children.retain(|(_, child)| child.ceiling > 0);
        let rank = |pair: &(usize, Child)| {
            (Reverse(outlook(pair).to_bits()), pair.1.hash, pair.0, pair.1.code)
        };
        // Only the head is sorted; it has room for duplicates.
        if children.len() > 3 * width {
            children.select_nth_unstable_by_key(3 * width, rank);
            children.truncate(3 * width);
        }
        children.sort_unstable_by_key(rank);
        children.dedup_by_key(|(_, child)| child.hash);
        children.truncate(width);
        boards = children.iter().map(|&(parent, _)| boards[parent].clone()).collect();
        kernel.play(
            &mut boards,
            &children.iter().map(|(_, child)| decode(child.code)).collect::<Vec<_>>(),
        );
        scores = children.iter().map(score).collect();
    }
    let (mut samples, mut later) = (Vec::new(), best as f32);
    for Step { positions, outlook } in steps.into_iter().rev() {
        let correction = trust * (later - outlook);
        later = outlook + correction;
        for (features, ceiling, value) in positions.into_iter().filter(|position| position.2 > 0.0)
        {
            samples
                .push(Sample { features, share: ((value + correction) / ceiling).clamp(0.0, 1.0) });
        }
    }
    (samples, best)
}

/// What one pass of the solver's own beam scores with `network`.
pub fn beam_score(board: &Board, network: &Network, width: usize) -> u32 {
    let nothing = Solution { moves: Vec::new(), score: 0, classic_score: 0, upper_bound: u32::MAX };
    let (meter, mut ignore) =
        (Meter::start(Budget::Work(u64::MAX), Cancel::default()), |_: &Solution| {});
    let search = Search::new(meter, Kernel::default(), false, nothing, &mut ignore);
    let (root, start) = (&Packed::from(board), &Line::default());
    Pass { network, root, start, pace: Pace::Fixed(width), noise: (0.0, 0), memory: 1 << 28 }
        .run(&search);
    search.score()
}

struct Expand<'a> {
    boards: &'a [Packed],
    network: &'a Network,
}

impl Job for Expand<'_> {
    /// Each board's features and ceiling, and every child with the index of its board.
    type Output = (Vec<([f32; FEATURES], f32)>, Vec<(usize, Child)>);

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let side = self.boards.first().map_or(1, Packed::side);
        let (mut grid, mut expander) = (Grid::<L>::empty(side), Expander::new(side));
        let mut views = vec![([0.0; FEATURES], 0.0); self.boards.len()];
        let mut children = Vec::new();
        for (batch, views) in views.chunks_mut(L::COUNT).enumerate() {
            let first = batch * L::COUNT;
            grid.gather(self.boards[first..].iter().map(Packed::columns));
            expander.survey.take(&grid);
            for (n, feature) in expander.survey.features.iter().enumerate() {
                for (view, value) in views.iter_mut().zip(feature.store()) {
                    view.0[n] = value;
                }
            }
            for (view, ceiling) in views.iter_mut().zip(expander.survey.ceiling.store()) {
                view.1 = ceiling as f32;
            }
            expander.for_each_child(&grid, self.network, |lane, child| {
                children.push((first + lane, child))
            });
        }
        (views, children)
    }
}
