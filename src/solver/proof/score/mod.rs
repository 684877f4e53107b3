//! Proves which score is the highest.
//!
//! The search goes depth first through every game, but skips a move if the score so far plus an
//! upper bound on the rest cannot beat the best score. It first splits the tree into branches, so
//! that threads can share the work, and so that the proof can stop and later go on with the
//! unfinished ones.

mod board;
mod bound;
mod branch_search;
mod table;

use std::cmp::Reverse;

use rayon::prelude::*;

pub(in crate::solver) use self::board::{ProofBoard, TurningBoard};
use self::bound::{Bound, RoomMap};
use self::branch_search::BranchSearch;
use self::table::Table;
pub(crate) use self::table::forget_cheaper_half;
use crate::rules::{Board, Pos};
use crate::solver::follow;
use crate::solver::score::shared::{ScoredLine, SharedSearch};

/// The tree is cut into about this many branches, which threads take one by one.
const BRANCHES: usize = 200;

/// An upper bound on the score of any game on `board`.
pub(in crate::solver) fn upper_bound(board: &Board) -> u32 {
    Bound::new(board).0.points
}

/// A proof in progress, which can be taken up again.
pub(in crate::solver) struct ScoreProof<'a, A: ProofBoard> {
    board: &'a Board,
    rooms: RoomMap,
    table: Table<A::Key>,
    /// Every game that might beat the best one goes through one of these.
    open: Vec<Branch<A>>,
}

#[derive(Clone)]
struct Branch<A> {
    position: A,
    /// A block of each group taken, on the board as it stood before any turn.
    path: Vec<Pos>,
    score: u32,
    bound: Bound,
}

impl<A> Branch<A> {
    fn reach(&self) -> u32 {
        self.score + self.bound.points
    }
}

impl<'a, A: ProofBoard> ScoreProof<'a, A> {
    pub fn new(board: &'a Board, position: A, memory: usize) -> Self {
        let (bound, rooms) = Bound::new(board);
        let table = Table::new(memory, position.key_heap_bytes());
        let open = vec![Branch { position, path: Vec::new(), score: 0, bound }];
        Self { board, rooms, table, open }
    }

    /// Works until `until` of the budget is spent, and tightens the search's bound.
    pub fn advance(&mut self, search: &SharedSearch, until: f64) {
        self.split(search);
        let open = std::mem::take(&mut self.open).into_iter();
        let is_unfinished = |branch: &Branch<A>| !BranchSearch::finish(branch, self, search, until);
        // Which of two equal lines threads find first is chance, so a repeatable run has one thread.
        self.open = if search.workers.threads > 1 && !search.meter.is_repeatable() {
            open.par_bridge().filter(is_unfinished).collect()
        } else {
            open.filter(is_unfinished).collect()
        };
        search.tighten(self.open.iter().map(Branch::reach).max().unwrap_or(0));
    }

    /// Replaces the branches that reach highest by their children, until there are enough.
    fn split(&mut self, search: &SharedSearch) {
        for _ in 0..BRANCHES {
            self.open.retain(|branch| branch.reach() > search.score());
            if self.open.len() >= BRANCHES {
                break;
            }
            let highest = (0..self.open.len()).max_by_key(|&index| self.open[index].reach());
            let Some(index) = highest else { break };
            let (branch, others) = (self.open.swap_remove(index), self.open.len());
            branch.position.for_each_group(|group| {
                let (mut path, mut bound) = (branch.path.clone(), branch.bound.clone());
                bound.remove(&group, &self.rooms);
                path.push(group.block);
                let position = branch.position.after(&group.handle);
                let score = branch.score + group.size * group.size;
                self.open.push(Branch { position, path, score, bound });
            });
            if self.open.len() == others {
                search.offer(self.line(&branch.path));
            }
        }
        self.open.sort_by_key(|branch| Reverse(branch.reach()));
    }

    #[cold]
    fn line(&self, path: &[Pos]) -> ScoredLine {
        let side = self.board.side();
        let turned =
            |(round, &pos): (usize, &Pos)| (0..round % 4).fold(pos, |pos, _| pos.turned(side));
        follow(self.board, &path.iter().enumerate().map(turned).collect::<Vec<_>>()).1
    }

    pub fn discard(self, search: &SharedSearch) {
        search.meter.discard(self.table.bytes(), self.table);
    }
}
