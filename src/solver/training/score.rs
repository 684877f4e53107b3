//! Samples for the network that rates a room by its points.

use std::cmp::Reverse;

use super::{FEATURES, Network, Sample};
use crate::engine::lanes::{Floats, Lanes, MAX_LANES};
use crate::engine::{Grid, Job, Kernel, Packed, decode};
use crate::random::Random;
use crate::rules::Board;
use crate::solver::children::{Evaluator, Expander, OPTIMISM, RatedMove};
use crate::solver::choices::gather_masks;
use crate::solver::features::{ColorCounts, RoomFeatures};
use crate::solver::rooms::Rooms;

/// One room of a position in the beam.
#[derive(Clone)]
struct View {
    features: [f32; FEATURES],
    ceiling: f32,
    /// The points expected in the room if another room has the next move.
    waiting: f32,
    /// The position's best move.
    best: Option<RatedMove>,
}

/// One depth of the beam.
struct Depth {
    room: usize,
    views: Vec<View>,
    /// The highest final score expected after any move.
    expected_score: f32,
}

fn expected_points(child: &RatedMove) -> f32 {
    (child.size * child.size) as f32 + child.rating.estimate
}

/// Runs a beam of `width` from `board`, and returns a sample for every position that it kept.
///
/// A position's target is the value of its best move. That ranks the positions of one depth well,
/// but the best of many estimates is too high. So all the targets of a depth are corrected by how
/// much the beam's expected score rose or fell later. The correction is multiplied by `trust` for
/// each move that it looks ahead.
pub fn explore(
    board: &Board,
    network: &Network<FEATURES>,
    width: usize,
    trust: f32,
) -> Vec<Sample<FEATURES>> {
    let (kernel, rooms) = (Kernel::default(), &Rooms::of(board));
    let (evaluator, mut random) = (Evaluator { network, rooms, optimism: 0.0 }, Random::new(0, 0));
    let mut steps = Vec::new();
    let (mut boards, mut scores, mut best) = (vec![Packed::from(board)], vec![0], 0);
    while !boards.is_empty() {
        let (room, turns) = (random.below(rooms.count()), (steps.len() % 4) as u8);
        let (views, mut children) = kernel.run(Expand { boards: &boards, turns, room, evaluator });
        let score =
            |&(parent, child): &(usize, RatedMove)| scores[parent] + child.size * child.size;
        let expected_score =
            |(parent, child): &(usize, RatedMove)| scores[*parent] as f32 + expected_points(child);
        best = children.iter().map(score).fold(best, u32::max);
        let highest = children.iter().map(expected_score).fold(best as f32, f32::max);
        steps.push(Depth { room, views, expected_score: highest });

        children.retain(|(_, child)| child.rating.ceiling > 0);
        // The beam keeps what the solver's would, so that the network learns about those positions.
        let rank = |pair: &(usize, RatedMove)| {
            let optimistic =
                expected_score(pair) + OPTIMISM * (pair.1.rating.ceiling + score(pair)) as f32;
            (Reverse(optimistic.to_bits()), pair.1.hash, pair.0, pair.1.code)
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
    for Depth { room, views, expected_score } in steps.into_iter().rev() {
        let correction = trust * (later - expected_score);
        later = expected_score + correction;
        samples.extend(views.iter().filter_map(|view| view.sample(room, correction)));
    }
    samples
}

impl View {
    fn sample(&self, room: usize, correction: f32) -> Option<Sample<FEATURES>> {
        let best = self.best.filter(|_| self.ceiling >= 4.0)?;
        let points = (best.size * best.size) as f32;
        let rest = if best.room == room { best.own_estimate } else { self.waiting };
        let value = if best.room == room { points } else { 0.0 }
            + if best.rating.ceiling > 0 { rest } else { 0.0 };
        // Rooms share the correction as they share the ceiling.
        let whole = self.ceiling.max(points + best.rating.ceiling as f32);
        let target = (value / self.ceiling + correction / whole).clamp(0.0, 1.0);
        Some(Sample { features: self.features, target })
    }
}

struct Expand<'a> {
    boards: &'a [Packed],
    turns: u8,
    room: usize,
    evaluator: Evaluator<'a>,
}

impl Job for Expand<'_> {
    /// Each board's view of the room, and every child with the index of its board.
    type Output = (Vec<View>, Vec<(usize, RatedMove)>);

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let side = self.boards.first().map_or(1, Packed::side);
        let (mut grid, mut expander) = (Grid::<L>::empty(side), Expander::new(side));
        let mut room_features = RoomFeatures::new();
        let blank = View { features: [0.0; FEATURES], ceiling: 0.0, waiting: 0.0, best: None };
        let (mut views, mut children) = (vec![blank; self.boards.len()], Vec::new());
        for (batch, views) in views.chunks_mut(L::COUNT).enumerate() {
            let (first, turns) = (batch * L::COUNT, &[self.turns; MAX_LANES][..views.len()]);
            grid.gather(self.boards[first..].iter().map(Packed::columns));
            expander.for_each_child(&grid, turns, self.evaluator, usize::MAX, |lane, child| {
                children.push((first + lane, child));
                if views[lane]
                    .best
                    .is_none_or(|best| expected_points(&child) > expected_points(&best))
                {
                    views[lane].best = Some(child);
                }
            });
            let blocks = ColorCounts::of(grid.columns()).blocks;
            let cells = self.evaluator.rooms.cells(self.room, self.turns);
            grid.confine(&gather_masks(std::iter::repeat(cells), side));
            room_features.take(&grid, blocks);
            for (n, feature) in room_features.features.iter().enumerate() {
                for (view, value) in views.iter_mut().zip(feature.store()) {
                    view.features[n] = value;
                }
            }
            for (lane, (view, ceiling)) in
                views.iter_mut().zip(room_features.ceiling.store()).enumerate()
            {
                view.ceiling = ceiling as f32;
                view.waiting = expander.waiting[self.room][lane].estimate;
            }
        }
        (views, children)
    }
}
