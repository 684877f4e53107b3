//! The search that tells whether a move can still win, and how hard it is to see that it cannot.
//!
//! It looks at positions as a careful person would. Where a [`Reason`] holds, it stops: that is one
//! position seen. Otherwise it tries every move, and either finds a win or adds up the positions
//! that it took to refute them all. The sum counts a position again each time that another order of
//! moves leads to it, as a person would have to. The table of known positions only saves time.

use rustc_hash::FxHashMap;

use super::Reason;
use crate::engine::Move;
use crate::puzzle::{Aim, Objective};
use crate::rules::{Board, Pos};
use crate::solver::{Cancel, Position, PositionKey};

/// What becomes of the game after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The move wins, or a win can still be reached after it.
    Wins,
    Loses {
        /// How many boards one must look at to see that.
        positions: u64,
        /// The reason that holds right after the move.
        reason: Option<Reason>,
    },
    /// The work ran out first.
    Unknown,
}

pub(super) struct OutOfWork;

/// The same for two positions from which the same reasons follow. Where the limit is out of reach,
/// the last move is never known to be the last.
pub(super) type Situation = (PositionKey, bool);

pub(super) fn situation(position: &Position) -> Situation {
    (position.key(), position.left > position.tally.most_moves())
}

/// Reasons about one position and those that follow from it. Its work is limited by a count and not
/// by time, so its answers are the same on every machine.
pub struct Reasoner {
    pub(super) board: Board,
    pub(super) aim: Aim,
    pub(super) objective: Objective,
    pub(super) start: Position,
    /// For each position that is worked out, its positions if it is lost, or `None` if it is not.
    known: FxHashMap<Situation, Option<u64>>,
    work_left: u64,
    nearest_miss: usize,
    cancel: Cancel,
}

impl Reasoner {
    /// How many positions of a small board it may look at. Larger boards get fewer.
    pub const WORK: u64 = 1_000_000;

    /// It is `None` for a puzzle with no objective.
    pub fn new(board: &Board, aim: Aim, cancel: &Cancel) -> Option<Self> {
        Some(Self {
            board: board.clone(),
            aim,
            objective: aim.objective?,
            start: Position::new(board, aim),
            known: FxHashMap::default(),
            work_left: Self::WORK,
            nearest_miss: usize::MAX,
            cancel: cancel.clone(),
        })
    }

    pub fn with_work(self, work_left: u64) -> Self {
        Self { work_left, ..self }
    }

    pub(crate) fn work_left(&self) -> u64 {
        self.work_left
    }

    /// The fewest blocks by which a move that it has looked at falls short of a win.
    pub(crate) fn nearest_miss(&self) -> usize {
        self.nearest_miss
    }

    /// Whether the move wins. It also keeps [`Self::nearest_miss`] up to date.
    fn wins(&mut self, position: &Position, chosen: &Move) -> bool {
        let shortfall = position.tally.after(chosen).shortfall(self.objective, chosen.size);
        self.nearest_miss = self.nearest_miss.min(shortfall);
        shortfall == 0
    }

    /// Every legal move by its reference block, in Classic's order, with its fate.
    pub fn fates(&mut self) -> Vec<(Pos, Fate)> {
        let start = self.start.clone();
        let moves = start.moves();
        let mut fates = vec![Fate::Unknown; moves.len()];
        // A share for each move first, so that one huge tree cannot leave all later moves unknown.
        let share = self.work_left / (2 * moves.len().max(1) as u64);
        for most in [share, u64::MAX] {
            for (chosen, fate) in moves.iter().zip(&mut fates) {
                let reserve = self.work_left.saturating_sub(most);
                self.work_left -= reserve;
                if *fate == Fate::Unknown {
                    *fate = self.fate(&start, chosen);
                }
                self.work_left += reserve;
            }
        }
        moves.iter().map(|chosen| chosen.reference).zip(fates).collect()
    }

    pub(super) fn fate(&mut self, position: &Position, chosen: &Move) -> Fate {
        match self.positions_after(position, chosen) {
            Err(OutOfWork) => Fate::Unknown,
            Ok(None) => Fate::Wins,
            Ok(Some(positions)) => {
                let after = position.after(chosen);
                let reason = Reason::by_numbers(&after.tally, self.objective, after.left)
                    .or_else(|| Reason::by_groups(&after, self.objective, &after.moves()));
                Fate::Loses { positions, reason }
            }
        }
    }

    pub(super) fn spend(&mut self, position: &Position) -> Result<(), OutOfWork> {
        if self.work_left < position.cost() || self.cancel.is_cancelled() {
            return Err(OutOfWork);
        }
        self.work_left -= position.cost();
        Ok(())
    }

    /// The positions of a wrong move, or `None` for a move that can still win.
    pub(super) fn positions_after(
        &mut self,
        position: &Position,
        chosen: &Move,
    ) -> Result<Option<u64>, OutOfWork> {
        if self.wins(position, chosen) {
            return Ok(None);
        }
        if Reason::by_numbers(&position.tally.after(chosen), self.objective, position.left - 1)
            .is_some()
        {
            return Ok(Some(1));
        }
        self.spend(position)?;
        let after = position.after(chosen);
        let situation = situation(&after);
        if let Some(&known) = self.known.get(&situation) {
            return Ok(known);
        }
        let replies = after.moves();
        let can_win = replies.iter().any(|reply| self.wins(&after, reply));
        if Reason::by_groups(&after, self.objective, &replies).is_some() {
            return Ok(Some(1));
        }
        let mut total = if can_win { None } else { Some(1u64) };
        for reply in &replies {
            let Some(so_far) = total else { break };
            total = self.positions_after(&after, reply)?.map(|more| so_far.saturating_add(more));
        }
        self.known.insert(situation, total);
        Ok(total)
    }

    /// Every solution, if there are no more than `most` and the work suffices to find them all.
    pub fn solutions(&mut self, most: usize) -> Option<Vec<Vec<Pos>>> {
        let mut solutions = Vec::new();
        let mut open = vec![(self.start.clone(), Vec::new())];
        while let Some((position, line)) = open.pop() {
            for chosen in position.moves() {
                if self.positions_after(&position, &chosen).ok()?.is_some() {
                    continue;
                }
                let line = [&line[..], &[chosen.reference]].concat();
                if position.is_won_by(self.objective, &chosen) {
                    solutions.push(line);
                } else {
                    open.push((position.after(&chosen), line));
                }
            }
            // Each open line leads to at least one more solution.
            if solutions.len() + open.len() > most {
                return None;
            }
        }
        Some(solutions)
    }
}
