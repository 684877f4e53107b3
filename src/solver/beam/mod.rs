//! The beam search, which finds good games where there are too many to try them all.
//!
//! A beam search follows only the most promising positions. It sorts them into *layers*, and keeps
//! the best few of each. That number is the beam's *width*. One *pass* takes the layers in order:
//! it plays the likely moves of each kept position, and files every result as a *candidate* in a
//! later layer. A good line that rates badly along the way is lost, so a beam proves nothing.
//!
//! A [`Guide`] chooses the widths and rates the moves for one aim. [`layer`] keeps the best
//! candidates, [`expand`] is one thread's work, and [`store`] holds the boards. What a pass keeps
//! depends only on its widths, and never on the threads or the kernel.

mod expand;
mod guide;
mod layer;
mod store;

use self::expand::{ExpandParents, Expansion, NO_MOVE};
pub(super) use self::guide::{Breadth, Child, Guide, Parents, Work, merit};
pub(super) use self::layer::Candidate;
use self::layer::Layer;
use self::store::Store;
use super::meter::Meter;
use super::workers::Workers;
use crate::engine::{Packed, decode};
use crate::rules::Pos;

/// A thread expands about this many positions at a time. The results of all threads are merged into
/// the layers after the second number.
const PARENTS_A_JOB: usize = 32;
const PARENTS_A_MERGE: usize = 1024;
/// A wider layer would take too long to trim between two looks at the clock.
const WIDEST: usize = 1 << 17;

/// One pass of the beam, from the board `root`.
pub(super) struct Pass<'a, G> {
    pub guide: G,
    pub root: &'a Packed,
    /// The root's [`Candidate::standing`].
    pub standing: u32,
    /// Only a line with a higher result than this matters.
    pub to_beat: u32,
    pub memory: usize,
    pub meter: &'a Meter,
    pub workers: Workers,
}

pub(super) struct PassResult {
    /// The highest result and its moves, if any line beat `to_beat`.
    pub best: Option<(u32, Vec<Pos>)>,
    /// What each layer would have cost with no limit on the moves, for one unit of width.
    pub layer_costs: Vec<f64>,
    /// No candidate was dropped for lack of width, so a wider pass would find nothing new.
    pub exhaustive: bool,
}

struct Beam {
    store: Store,
    layers: Vec<Layer>,
    /// The width that memory allows.
    widest: usize,
    /// The size of the store at which to free what is no longer needed.
    collect_at: usize,
    /// Whether a limit on the moves has left any out.
    is_partial: bool,
    memory: usize,
    best: Option<(u32, Vec<Pos>)>,
}

impl<G: Guide> Pass<'_, G> {
    pub fn run(self) -> PassResult {
        let mut beam = Beam::new(self.root, self.standing, self.memory);
        let mut layer_costs = Vec::new();
        for depth in 0..beam.layers.len() {
            let Breadth { width, most_moves } =
                self.guide.breadth(depth, &beam.layers[depth].candidates, self.meter);
            let (width, mut work) = (width.min(beam.widest), 0);
            let mut waiting = beam.layers[depth].take(width);
            while !waiting.is_empty() && !self.meter.is_over() {
                let parents = waiting
                    .split_off(waiting.len().saturating_sub(PARENTS_A_MERGE.min(beam.widest)));
                work += self.advance(&mut beam, &parents, most_moves);
                beam.keep_within_memory(width, &mut waiting);
            }
            if self.meter.is_over() {
                break;
            }
            layer_costs.push(work as f64 / width as f64);
        }
        let exhaustive = !self.meter.is_over()
            && !beam.is_partial
            && beam.layers.iter().all(|layer| !layer.overflowed);
        let best = beam.best.take();
        self.meter.discard(beam.store.bytes(), beam);
        PassResult { best, layer_costs, exhaustive }
    }

    /// Plays and rates the moves of `parents`, and files the children. Returns the work that this
    /// would have taken with no limit on the moves.
    fn advance(&self, beam: &mut Beam, parents: &[Candidate], most_moves: usize) -> u64 {
        let (store, layers) = (&beam.store, &beam.layers[..]);
        let to_beat = beam.best.as_ref().map_or(self.to_beat, |&(result, _)| result);
        let job = ExpandParents { parents, guide: self.guide, most_moves, store, layers, to_beat };
        // Every thread gets the same number of jobs.
        let jobs = parents.len().div_ceil(PARENTS_A_JOB).next_multiple_of(self.workers.threads);
        let shares = parents.chunks(parents.len().div_ceil(jobs));
        let expansions = self.workers.map(shares.clone().collect(), |parents| {
            if self.meter.is_over() {
                Expansion::default()
            } else {
                self.workers.kernel.run(ExpandParents { parents, ..job })
            }
        });
        let mut full_work = 0;
        for (expansion, parents) in expansions.into_iter().zip(shares) {
            self.meter.charge(expansion.work.done);
            full_work += expansion.work.in_full;
            beam.is_partial |= expansion.work.done < expansion.work.in_full;
            if let Some((result, last)) = expansion.finish {
                beam.finish(result, parents[last.parent as usize], last);
            }
            beam.merge(&expansion, parents);
        }
        full_work
    }
}

impl Beam {
    fn new(root: &Packed, standing: u32, memory: usize) -> Self {
        let blocks: u32 = root.columns().iter().map(|column| column.loose.count_ones()).sum();
        let mut layers: Vec<Layer> = (0..=blocks).map(|_| Layer::default()).collect();
        let start = Candidate { hash: 0, merit: 0, standing, parent: 0, code: NO_MOVE, layer: 0 };
        layers[0].candidates.push(start);
        // A parent has fewer children than half its blocks, and a chunk's children must fit too.
        let per_parent =
            8 * Store::slot_bytes(root.side()) + 2 * blocks as usize * size_of::<Candidate>();
        let widest = (memory / per_parent).clamp(1, WIDEST);
        Self {
            store: Store::new(root.columns()),
            layers,
            widest,
            collect_at: 1 << 20,
            is_partial: false,
            memory,
            best: None,
        }
    }

    /// Keeps the line that ends with the moves of `parent` and `last`, if it is the best so far.
    fn finish(&mut self, result: u32, parent: Candidate, last: Candidate) {
        if self.best.as_ref().is_none_or(|&(best, _)| result > best) {
            let mut moves = self.store.line(parent.parent);
            let codes = [parent.code, last.code].into_iter().filter(|&code| code != NO_MOVE);
            moves.extend(codes.map(decode));
            self.best = Some((result, moves));
        }
    }

    /// Stores the parents that have children, and hands the children to their layers.
    fn merge(&mut self, expansion: &Expansion, parents: &[Candidate]) {
        let side = self.store.side();
        for siblings in expansion.children.chunk_by(|a, b| a.parent == b.parent) {
            let index = siblings[0].parent as usize;
            let parent = match parents[index] {
                Candidate { code: NO_MOVE, parent, .. } => parent,
                Candidate { code, parent, .. } => {
                    self.store.insert(&expansion.positions[index * side..][..side], parent, code)
                }
            };
            for &child in siblings {
                self.layers[usize::from(child.layer)]
                    .candidates
                    .push(Candidate { parent, ..child });
            }
        }
    }

    /// Trims the layers that have grown, and keeps within memory by narrowing the beam.
    fn keep_within_memory(&mut self, width: usize, waiting: &mut Vec<Candidate>) {
        let width = width.min(self.widest);
        let mut candidates = 0;
        for layer in &mut self.layers {
            if layer.candidates.len() > 2 * width {
                layer.trim(width);
                layer.candidates.shrink_to(3 * width);
            }
            candidates += layer.candidates.capacity();
        }
        // The rest of the memory is left for the brief needs of trimming, freeing and expanding.
        let (store_limit, candidate_limit) =
            (self.memory / 2, self.memory / 5 / size_of::<Candidate>());
        if self.store.bytes() < self.collect_at.min(store_limit) && candidates < candidate_limit {
            return;
        }
        loop {
            let wanted = self.layers.iter().flat_map(|layer| &layer.candidates).chain(&*waiting);
            self.store.retain(wanted.map(|candidate| candidate.parent));
            let fits = self.store.bytes() < store_limit / 4 * 3 && candidates < candidate_limit;
            if fits || self.widest == 1 {
                break;
            }
            self.widest = (self.widest.min(width) * 3 / 4).max(1);
            waiting.drain(..waiting.len().saturating_sub(self.widest));
            candidates = 0;
            for layer in &mut self.layers {
                layer.trim(self.widest);
                layer.overflowed = true;
                layer.candidates.shrink_to_fit();
                candidates += layer.candidates.len();
            }
        }
        self.collect_at = (2 * self.store.bytes()).max(1 << 20);
    }
}
