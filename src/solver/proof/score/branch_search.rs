//! One thread's walk through one branch of a proof.

use std::cmp::Reverse;

use super::board::{Group, ProofBoard};
use super::bound::Bound;
use super::{Branch, ScoreProof};
use crate::engine::Job;
use crate::engine::lanes::Lanes;
use crate::rules::Pos;
use crate::solver::score::shared::SharedSearch;

/// The budget is checked only this often, because reading the clock is slow.
const POSITIONS_BETWEEN_CHECKS: u64 = 128;
/// The table is slower than a few positions. It is asked only about a position with this many moves
/// left to try, and told only of one that took this much work.
const MOVES_TO_ASK: usize = 3;
const WORK_TO_TELL: u64 = 12;

pub(super) struct BranchSearch<'a, 'b, A: ProofBoard> {
    search: &'a SharedSearch<'b>,
    proof: &'a ScoreProof<'a, A>,
    until: f64,
    path: Vec<Pos>,
    score: u32,
    bound: Bound,
    /// The moves to try from every position on the path, as a stack.
    moves: Vec<Group<A::Handle>>,
    work: u64,
}

impl<'a, 'b, A: ProofBoard> BranchSearch<'a, 'b, A> {
    /// Whether all of `branch` was searched before `until` of the budget was spent.
    pub fn finish(
        branch: &Branch<A>,
        proof: &'a ScoreProof<A>,
        search: &'a SharedSearch<'b>,
        until: f64,
    ) -> bool {
        if search.meter.spent() >= until {
            return false;
        }
        let Branch { position, path, score, bound } = branch.clone();
        let mut walk =
            Self { search, proof, until, path, score, bound, moves: Vec::new(), work: 0 };
        let (first, limit) = walk.list_moves(&position);
        let finished = walk.limit(&position, first, limit).is_some();
        search.meter.charge(walk.work % POSITIONS_BETWEEN_CHECKS);
        finished
    }

    /// Pushes the moves that might beat the best score onto the stack. Returns the index of the
    /// first, and an upper bound on the points left after any of the other moves.
    #[inline(always)]
    fn list_moves(&mut self, position: &A) -> (usize, u32) {
        let (first, best, mut limit) = (self.moves.len(), self.search.score(), 0);
        position.for_each_group(
            #[inline(always)]
            |group| {
                let reach = group.size * group.size + self.bound.without(&group, &self.proof.rooms);
                if self.score + reach > best {
                    self.moves.push(group);
                } else {
                    limit = limit.max(reach);
                }
            },
        );
        if self.moves.len() == first && self.score > best {
            self.search.offer(self.proof.line(&self.path));
        }
        (first, limit)
    }

    /// Searches `position`, and raises the best score if it finds a better game. Returns an upper
    /// bound on the points left there, or `None` if the budget ran out.
    ///
    /// `first` and `limit` are the result of [`Self::list_moves`].
    fn limit(&mut self, position: &A, first: usize, limit: u32) -> Option<u32> {
        let (table, work) = (&self.proof.table, self.work);
        let is_worth_asking = self.moves.len() - first >= MOVES_TO_ASK;
        if is_worth_asking
            && let Some(known) = table.bound(&position.key())
            && self.score + known <= self.search.score()
        {
            self.moves.truncate(first);
            return Some(known);
        }
        // Large groups go first. A position that is first reached with a high score need not be
        // searched again when it is reached with a lower one.
        self.moves[first..].sort_by_key(|group| Reverse(group.size));
        let limit =
            limit.max(self.search.workers.kernel.run(TryMoves { walk: self, position, first })?);
        self.moves.truncate(first);
        if is_worth_asking && self.work - work >= WORK_TO_TELL {
            table.insert(position.key(), limit, self.work - work);
        }
        Some(limit)
    }
}

/// Tries the moves on the stack from `first` on. It is a [`Job`] only so that it is compiled with
/// the kernel's instruction for counting bits.
struct TryMoves<'d, 'a, 'b, A: ProofBoard> {
    walk: &'d mut BranchSearch<'a, 'b, A>,
    position: &'d A,
    first: usize,
}

impl<A: ProofBoard> Job for TryMoves<'_, '_, '_, A> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Option<u32> {
        let (walk, mut limit) = (self.walk, 0);
        for index in self.first..walk.moves.len() {
            walk.work += 1;
            if walk.work.is_multiple_of(POSITIONS_BETWEEN_CHECKS) {
                walk.search.meter.charge(POSITIONS_BETWEEN_CHECKS);
                if walk.search.meter.spent() >= walk.until {
                    return None;
                }
            }
            let group = walk.moves[index];
            let (points, next) = (group.size * group.size, self.position.after(&group.handle));
            let removal = walk.bound.remove(&group, &walk.proof.rooms);
            walk.score += points;
            walk.path.push(group.block);
            let (first, mut rest) = walk.list_moves(&next);
            if walk.moves.len() > first {
                rest = walk.limit(&next, first, rest)?;
            }
            walk.path.pop();
            walk.score -= points;
            walk.bound.restore(removal);
            limit = limit.max(points + rest);
        }
        Some(limit)
    }
}
