//! Samples for the networks that rate a board under an objective.
//!
//! Two narrow beams, the *teams*, play the same board apart. A position's target is the cost of its
//! best move. The best of many estimates is too low, so all the targets of one team's layer are
//! corrected by how its leader's cost rose or fell later. Rivals within a team then teach what pays
//! at once, and rivals from two teams teach what pays in the end.

use super::{CLEARING_FEATURES, GATHERING_FEATURES, Network, Sample};
use crate::engine::lanes::{Floats, Lanes};
use crate::engine::{Grid, Job, Kernel, Packed};
use crate::puzzle::Objective;
use crate::random::Random;
use crate::rules::{Board, Color};
use crate::solver::aimed::{Basins, GATHERING_MOVE_COST, Rater, Yardstick, miss_cost};
use crate::solver::choices::hashes;
use crate::solver::rooms::Rooms;

const WIDTH: usize = 8;
const MOST_MOVES: usize = 16;
/// A correction is multiplied by this for each move that it looks ahead. Gathering pays off later
/// than clearing does.
const CLEARING_TRUST: f32 = 0.85;
const GATHERING_TRUST: f32 = 0.92;

/// Plays `board` to clear it, or to clear one `color`. Each move costs `move_cost`.
pub fn explore_clearing(
    board: &Board,
    color: Option<Color>,
    network: &Network<CLEARING_FEATURES>,
    move_cost: f32,
    seed: u64,
) -> Vec<Sample<CLEARING_FEATURES>> {
    let (basins, objective) =
        (&Basins::of(board), color.map_or(Objective::Clear, Objective::ClearColor));
    let rating = Yardstick::Clearing { network, basins, color, is_patient: move_cost == 0.0 };
    Lesson { board, objective, rating, move_cost, trust: CLEARING_TRUST }.samples(seed)
}

/// Plays `board` for a group of this `share` of the blocks that could ever be in one.
pub fn explore_gathering(
    board: &Board,
    share: f32,
    network: &Network<GATHERING_FEATURES>,
    seed: u64,
) -> Vec<Sample<GATHERING_FEATURES>> {
    let rooms = &Rooms::of(board);
    let (room, color, blocks) = rooms.richest(board);
    let size = ((blocks as f32 * share) as usize).max(2);
    let rating = Yardstick::Gathering { network, rooms, room, color, size: size as u32 };
    let (objective, move_cost) = (Objective::Group(size), GATHERING_MOVE_COST);
    Lesson { board, objective, rating, move_cost, trust: GATHERING_TRUST }.samples(seed)
}

struct Lesson<'a> {
    board: &'a Board,
    objective: Objective,
    rating: Yardstick<'a>,
    move_cost: f32,
    trust: f32,
}

/// How one board rates. A *part* is a basin, or the whole board if the rating has no basins.
#[derive(Clone, Default)]
struct View {
    /// The features of all parts, one after the other. They are left out where they are not needed.
    features: Vec<f32>,
    costs: Vec<f32>,
    cost: f32,
    is_over: bool,
    hash: u64,
}

/// One layer of a team. The costs are by part, and include the move's.
struct Depth {
    leader: Vec<f32>,
    /// Each position's features, and the costs after its best move.
    positions: Vec<(Vec<f32>, Vec<f32>)>,
}

impl Lesson<'_> {
    fn samples<const INPUTS: usize>(&self, seed: u64) -> Vec<Sample<INPUTS>> {
        let teams = [1, 2].map(|team| self.corrected(self.play(Random::new(seed, team))));
        let (mut random, mut samples) = (Random::new(seed, 0), Vec::new());
        let (depths, blocks) =
            (teams[0].len().max(teams[1].len()), self.objective.shortfall(self.board, 0));
        for depth in 0..depths {
            // The many early layers of a large board teach little, so most of them are passed over.
            if random.below(10 + blocks * (depths - depth) / depths) >= 40 {
                continue;
            }
            let mut rivals: Vec<_> = teams
                .iter()
                .filter_map(|team| team.get(depth))
                .flat_map(|step| &step.positions)
                .collect();
            random.shuffle(&mut rivals);
            for part in 0..rivals.first().map_or(0, |(_, costs)| costs.len()) {
                samples.extend(rivals.iter().map(|(features, costs)| Sample {
                    features: features.as_chunks().0[part],
                    target: costs[part],
                }));
            }
        }
        samples
    }

    /// Runs one team until its leader's game is over.
    #[inline]
    fn play(&self, mut random: Random) -> Vec<Depth> {
        let (kernel, mut steps) = (Kernel::default(), Vec::new());
        let mut boards = vec![Packed::from(self.board)];
        loop {
            let (turns, mut moves) = (steps.len() % 4, Vec::new());
            for (parent, mut own) in kernel.moves(&boards).into_iter().enumerate() {
                own.sort_unstable_by_key(|group| group.reference);
                own.sort_by_cached_key(|group| {
                    let reluctance =
                        self.rating.reluctance(group.color.number(), group.size, group.rainbows);
                    let is_win = self.stop_cost(group.size) == 0.0;
                    (!is_win, (random.unit() * reluctance).to_bits())
                });
                moves.extend(own.into_iter().take(MOST_MOVES).map(|group| (parent, group)));
            }
            let mut children: Vec<Packed> =
                moves.iter().map(|&(parent, _)| boards[parent].clone()).collect();
            kernel.play(
                &mut children,
                &moves.iter().map(|(_, group)| group.reference).collect::<Vec<_>>(),
            );
            let mut views = self.views(&children, (turns + 1) % 4, false);
            for (view, (_, group)) in views.iter_mut().zip(&moves) {
                let cost = self.stop_cost(group.size);
                if cost < view.cost || cost == 0.0 {
                    *view = View { costs: vec![cost], cost, is_over: true, ..View::default() };
                }
            }
            let mut order: Vec<usize> = (0..views.len()).collect();
            order.sort_by(|&a, &b| views[a].cost.total_cmp(&views[b].cost));
            let Some(&leader) = order.first() else { return steps };
            let with_move = |child: usize| self.before(&views[child].costs, turns);
            let positions = self.views(&boards, turns, true).into_iter().enumerate().filter_map(
                |(parent, view)| {
                    let &best = order.iter().find(|&&child| moves[child].0 == parent)?;
                    Some((view.features, with_move(best)))
                },
            );
            steps.push(Depth { leader: with_move(leader), positions: positions.collect() });
            if views[leader].is_over {
                return steps;
            }
            order.retain(|&child| !views[child].is_over);
            order.dedup_by_key(|child| views[*child].hash);
            boards = order.iter().take(WIDTH).map(|&child| children[child].clone()).collect();
        }
    }

    /// A game for a group may stop after any move, at a cost for the blocks that the move lacked.
    fn stop_cost(&self, taken: u32) -> f32 {
        match self.rating {
            Yardstick::Gathering { size, .. } => miss_cost(size.saturating_sub(taken)),
            _ => f32::INFINITY,
        }
    }

    #[inline]
    fn views(&self, boards: &[Packed], turns: usize, with_features: bool) -> Vec<View> {
        Kernel::default().run(Assess { boards, turns, rating: self.rating, with_features })
    }

    /// The cost of each part after `turns`, given the `costs` one move later.
    fn before(&self, costs: &[f32], turns: usize) -> Vec<f32> {
        let cost = |part: usize| {
            let later = match self.rating {
                Yardstick::Clearing { basins, .. } => basins.successor(part, turns),
                _ => part,
            };
            costs[later] + if part == 0 { self.move_cost } else { 0.0 }
        };
        (0..costs.len()).map(cost).collect()
    }

    fn corrected(&self, mut steps: Vec<Depth>) -> Vec<Depth> {
        for depth in (1..steps.len()).rev() {
            let later = self.before(&steps[depth].leader, (depth - 1) % 4);
            let Depth { leader, positions } = &mut steps[depth - 1];
            for (part, cost) in leader.iter_mut().enumerate() {
                let correction = self.trust * (later[part] - *cost);
                *cost += correction;
                positions.iter_mut().for_each(|(_, costs)| costs[part] += correction);
            }
        }
        steps
    }
}

struct Assess<'a> {
    boards: &'a [Packed],
    turns: usize,
    rating: Yardstick<'a>,
    with_features: bool,
}

impl Job for Assess<'_> {
    type Output = Vec<View>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<View> {
        let side = self.boards.first().map_or(1, Packed::side);
        let (mut grid, mut rater) = (Grid::<L>::empty(side), Rater::new(side));
        let mut views = vec![View::default(); self.boards.len()];
        for (boards, views) in self.boards.chunks(L::COUNT).zip(views.chunks_mut(L::COUNT)) {
            grid.gather(boards.iter().map(Packed::columns));
            let hashes = hashes(&grid);
            let outlook = rater.rate(
                self.rating,
                &mut grid,
                (self.turns, usize::MAX),
                #[inline(always)]
                |features, costs| {
                    for (view, cost) in views.iter_mut().zip(costs.store()) {
                        view.costs.push(cost);
                    }
                    for feature in if self.with_features { features } else { &[] } {
                        for (view, value) in views.iter_mut().zip(feature.store()) {
                            view.features.push(value);
                        }
                    }
                },
            );
            for (lane, view) in views.iter_mut().enumerate() {
                (view.cost, view.hash) = (outlook.cost[lane], hashes[lane]);
                view.is_over = outlook.is_over[lane] != 0;
            }
        }
        views
    }
}
