//! What `examples/train` needs from the solver. Not a stable interface.

use std::cmp::Reverse;

use super::children::{Child, Expander};
pub use super::features::FEATURES;
pub use super::network::{FIRST, Network, SECOND};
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

/// A position that the beam kept.
struct Node {
    features: [f32; FEATURES],
    ceiling: f32,
    /// The best of its moves, by what is known so far of the positions they lead to.
    value: f32,
    /// Its parent, the points of the move from there, and the estimate that it was kept for.
    origin: Option<(usize, f32, f32)>,
}

/// Runs a beam of `width` from `board`, and gives a sample for every position kept, and the score.
///
/// A position's value is that of its best move. Where the beam followed a move, `trust` is the
/// weight of what it found there against the network's own estimate.
pub fn explore(board: &Board, network: &Network, width: usize, trust: f32) -> (Vec<Sample>, u32) {
    let kernel = Kernel::default();
    let mut nodes: Vec<Node> = Vec::new();
    let mut boards = vec![Packed::from(board)];
    let mut origins = vec![None];
    let mut scores = vec![0];
    let mut best = 0;
    while !boards.is_empty() {
        let first = nodes.len();
        let (views, mut children) = kernel.run(Expand { boards: &boards, network });
        for ((features, ceiling), &origin) in views.into_iter().zip(&origins) {
            nodes.push(Node { features, ceiling, value: 0.0, origin });
        }
        let score = |&(parent, child): &(usize, Child)| scores[parent] + child.size * child.size;
        let outlook = |pair: &(usize, Child)| score(pair) as f32 + pair.1.estimate;
        let rank = |pair: &(usize, Child)| (Reverse(outlook(pair).to_bits()), pair.0, pair.1.code);
        // Only the head is sorted; it has room for duplicates.
        let head = (3 * width).min(children.len());
        if head < children.len() {
            children.select_nth_unstable_by_key(head, rank);
        }
        children[..head].sort_unstable_by_key(rank);
        let mut kept: Vec<(usize, Child)> = Vec::new();
        for (index, &(parent, child)) in children.iter().enumerate() {
            best = best.max(score(&(parent, child)));
            let open = index < head && kept.len() < width && child.ceiling > 0;
            if open && kept.iter().all(|(_, other)| other.hash != child.hash) {
                kept.push((parent, child));
            } else {
                let value = &mut nodes[first + parent].value;
                *value = value.max((child.size * child.size) as f32 + child.estimate);
            }
        }
        boards = kept.iter().map(|&(parent, _)| boards[parent].clone()).collect();
        let moves: Vec<_> = kept.iter().map(|(_, child)| decode(child.code)).collect();
        kernel.play(&mut boards, &moves);
        let origin = |&(parent, child): &(usize, Child)| {
            Some((first + parent, (child.size * child.size) as f32, child.estimate))
        };
        origins = kept.iter().map(origin).collect();
        scores = kept.iter().map(score).collect();
    }
    for index in (0..nodes.len()).rev() {
        if let Some((parent, points, estimate)) = nodes[index].origin {
            let value = points + trust * nodes[index].value + (1.0 - trust) * estimate;
            nodes[parent].value = nodes[parent].value.max(value);
        }
    }
    let sample = |node: &Node| Sample {
        features: node.features,
        share: (node.value / node.ceiling).min(1.0),
    };
    (nodes.iter().filter(|node| node.value > 0.0).map(sample).collect(), best)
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
