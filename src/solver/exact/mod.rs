//! Exact search: depth first, cutting every line whose bound cannot beat the best score.

mod bound;
mod table;

use std::cmp::Reverse;

use rayon::prelude::*;

use self::bound::{Areas, Bound};
use self::table::Table;
use super::search::{Line, Search};
use crate::engine::{Move, Position};
use crate::rules::Board;

/// The tree is cut into about this many branches, which threads take one by one.
const BRANCHES: usize = 200;
/// Positions between two looks at the budget.
const POLL: u64 = 128;

/// No game on `board` scores more.
pub(super) fn upper_bound(board: &Board) -> u32 {
    Bound::new(board).0.points
}

/// A proof in progress, which can be taken up again.
pub(super) struct Proof<P: Position> {
    areas: Areas,
    table: Table<P::Key>,
    /// Every game that might beat the best one goes through one of these.
    open: Vec<Branch<P>>,
}

#[derive(Clone)]
struct Branch<P> {
    position: P,
    line: Line,
    bound: Bound,
}

impl<P> Branch<P> {
    fn reach(&self) -> u32 {
        self.line.score + self.bound.points
    }
}

impl<P: Position> Proof<P> {
    pub fn new(board: &Board, position: P, memory: usize) -> Self {
        let (bound, areas) = Bound::new(board);
        let table = Table::new(memory, position.key_heap_bytes());
        Self { areas, table, open: vec![Branch { position, line: Line::default(), bound }] }
    }

    /// Works until `until` of the budget is spent, and tightens the search's bound.
    pub fn advance(&mut self, search: &Search, until: f64) {
        self.split(search);
        let unfinished = |branch: Branch<P>| {
            let Branch { position, line, bound } = branch.clone();
            let (areas, table) = (&self.areas, &self.table);
            let mut dive =
                Dive { search, areas, table, until, line, bound, moves: Vec::new(), work: 0 };
            let finished = search.meter.spent() < until && dive.limit(&position).is_some();
            search.meter.charge(dive.work % POLL);
            (!finished).then_some(branch)
        };
        let open = std::mem::take(&mut self.open).into_iter();
        // Which of two equal lines threads find first is chance, so a repeatable run has one thread.
        self.open = if search.parallel && !search.meter.is_repeatable() {
            open.par_bridge().filter_map(unfinished).collect()
        } else {
            open.filter_map(unfinished).collect()
        };
        search.tighten(self.open.iter().map(Branch::reach).max().unwrap_or(0));
    }

    /// Replaces the branches that reach highest by their children, until there are enough.
    fn split(&mut self, search: &Search) {
        let mut moves = Vec::new();
        for _ in 0..BRANCHES {
            self.open.retain(|branch| branch.reach() > search.score());
            let highest = (0..self.open.len()).max_by_key(|&index| self.open[index].reach());
            let Some(index) = highest.filter(|_| self.open.len() < BRANCHES) else { break };
            let branch = self.open.swap_remove(index);
            branch.position.push_moves(&mut moves);
            if moves.is_empty() {
                search.offer(branch.line.clone());
            }
            for chosen in moves.drain(..) {
                let (mut line, mut bound) = (branch.line.clone(), branch.bound.clone());
                bound.remove(&chosen, line.moves.len(), &self.areas);
                line.moves.push(chosen.reference);
                line.score += chosen.points();
                self.open.push(Branch { position: branch.position.after(&chosen), line, bound });
            }
        }
        self.open.sort_by_key(|branch| Reverse(branch.reach()));
    }

    pub fn discard(self, search: &Search) {
        search.discard(self.table.bytes(), self.table);
    }
}

/// One thread's walk through one branch.
struct Dive<'a, 'b, P: Position> {
    search: &'a Search<'b>,
    areas: &'a Areas,
    table: &'a Table<P::Key>,
    until: f64,
    line: Line,
    bound: Bound,
    /// The moves of every position on the line, as a stack.
    moves: Vec<Move>,
    work: u64,
}

impl<P: Position> Dive<'_, '_, P> {
    /// A bound on the points left at `position`, low enough to show that the line cannot beat the
    /// best score, which it raises where it can. `None` if the budget ran out.
    fn limit(&mut self, position: &P) -> Option<u32> {
        self.work += 1;
        if self.work.is_multiple_of(POLL) {
            self.search.meter.charge(POLL);
            if self.search.meter.spent() >= self.until {
                return None;
            }
        }
        let key = position.key();
        if let Some(known) =
            self.table.bound(&key).filter(|known| self.line.score + known <= self.search.score())
        {
            return Some(known);
        }
        let (first, work) = (self.moves.len(), self.work);
        position.push_moves(&mut self.moves);
        if self.moves.len() == first && self.line.score > self.search.score() {
            self.search.offer(self.line.clone());
        }
        // A position first met with a high score need not be searched again for a lower one.
        self.moves[first..].sort_unstable_by_key(|chosen| (Reverse(chosen.size), chosen.reference));
        let mut limit = 0;
        for index in first..self.moves.len() {
            let chosen = self.moves[index];
            let removal = self.bound.remove(&chosen, self.line.moves.len(), self.areas);
            let mut rest = self.bound.points;
            self.line.score += chosen.points();
            if self.line.score + rest > self.search.score() {
                self.line.moves.push(chosen.reference);
                rest = self.limit(&position.after(&chosen))?;
                self.line.moves.pop();
            }
            self.line.score -= chosen.points();
            self.bound.restore(removal);
            limit = limit.max(chosen.points() + rest);
        }
        self.moves.truncate(first);
        if self.work > work {
            self.table.insert(key, limit, self.work - work);
        }
        Some(limit)
    }
}
