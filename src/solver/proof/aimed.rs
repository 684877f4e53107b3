//! Looks through every game that could beat the best one, on several threads.
//!
//! The games are split by their *opening*, which is their first move or two. Each opening belongs to
//! one counter, and the counters share nothing, so a look gives the same result on any number of
//! threads. The best game only gets better, so an opening that had none better is closed for good.

use std::collections::VecDeque;

use crate::engine::Move;
use crate::puzzle::{Objective, Solution};
use crate::rules::Pos;
use crate::solver::count::{Counter, VISITS_A_POSITION};
use crate::solver::position::Position;
use crate::solver::{Meter, Workers};

/// A search that must repeat has this many counters, whatever its threads. More of them would
/// count more positions twice.
const REPEATABLE_COUNTERS: usize = 8;
/// With this many first moves, those alone spread the work well enough.
const ENOUGH_OPENINGS: usize = 40;

pub(in crate::solver) struct AimedProof<'a> {
    start: &'a Position,
    objective: Option<Objective>,
    shares: Vec<Share<'a>>,
    meter: &'a Meter,
    /// The counters charge this meter, since a budget of work would run out for each of them at a
    /// moment that depends on the threads.
    own_meter: &'a Meter,
    workers: Workers,
}

/// One counter and the openings that it has not closed.
struct Share<'a> {
    counter: Counter<'a>,
    openings: VecDeque<FirstMoves>,
}

/// The games that begin with `first`, if there is one, and then `last`.
#[derive(Clone, Copy)]
struct FirstMoves {
    first: Option<Move>,
    last: Move,
}

impl<'a> AimedProof<'a> {
    pub fn new(
        start: &'a Position,
        objective: Option<Objective>,
        [meter, own_meter]: [&'a Meter; 2],
        memory: usize,
        workers: Workers,
    ) -> Self {
        let count = if meter.is_repeatable() { REPEATABLE_COUNTERS } else { workers.threads };
        let share = |_| {
            let mut counter = Counter::new(start, objective, own_meter, memory / count);
            counter.enough = objective.map(|_| 1);
            Share { counter, openings: VecDeque::new() }
        };
        let mut shares: Vec<Share> = (0..count).map(share).collect();
        for (index, opening) in openings(start, objective).into_iter().enumerate() {
            shares[index % count].openings.push_back(opening);
        }
        Self { start, objective, shares, meter, own_meter, workers }
    }

    /// Whether every game has been seen.
    pub fn is_complete(&self) -> bool {
        self.shares.iter().all(|share| share.openings.is_empty())
    }

    /// Spends about `work` positions, and returns the lines that it found and that may beat `best`.
    pub fn look(&mut self, best: &Solution, work: u64) -> Vec<Vec<Pos>> {
        self.shares.retain(|share| !share.openings.is_empty());
        let work = work.min(self.meter.work_left()) / self.shares.len().max(1) as u64;
        let (quota, charged) =
            (work.saturating_mul(VISITS_A_POSITION).max(1), self.own_meter.work());
        let (start, objective) = (self.start, self.objective);
        let look = |share: &mut Share| share.look(start, objective, best, quota);
        let lines = self.workers.map(self.shares.iter_mut().collect(), look);
        self.meter.charge(self.own_meter.work() - charged);
        lines.into_iter().flatten().collect()
    }
}

fn openings(start: &Position, objective: Option<Objective>) -> Vec<FirstMoves> {
    let (firsts, mut openings) = (start.moves(), Vec::new());
    for &first in &firsts {
        let is_won = objective.is_some_and(|it| start.is_won_by(it, &first));
        let replies = if is_won || firsts.len() >= ENOUGH_OPENINGS {
            vec![]
        } else {
            start.after(&first).moves()
        };
        if replies.is_empty() {
            openings.push(FirstMoves { first: None, last: first });
        }
        openings.extend(replies.into_iter().map(|last| FirstMoves { first: Some(first), last }));
    }
    openings
}

impl Share<'_> {
    /// Works through the openings for about `quota` visits, and returns the best line that it met.
    fn look(
        &mut self,
        start: &Position,
        objective: Option<Objective>,
        best: &Solution,
        quota: u64,
    ) -> Option<Vec<Pos>> {
        let (mut start, mut found) = (start.clone(), None);
        let pause_at = self.counter.visits().saturating_add(quota);
        match objective {
            None => self.counter.note_score(best.score),
            Some(_) if best.is_win() => start.left = best.moves.len() - 1,
            Some(_) => {}
        }
        while let Some(&FirstMoves { first, last }) = self.openings.front() {
            let quota = pause_at.saturating_sub(self.counter.visits());
            if quota == 0 {
                break;
            }
            if start.left <= usize::from(first.is_some()) {
                self.openings.pop_front();
                continue;
            }
            let position = first.map_or_else(|| start.clone(), |first| start.after(&first));
            let banked = match (first, objective) {
                (Some(first), None) => first.points(),
                _ => 0,
            };
            let walked = self.counter.walk_after(&position, &last, banked, quota);
            if let Some(ending) = walked.endings.first() {
                let line: Vec<Pos> =
                    first.map(|it| it.reference).into_iter().chain(ending.line()).collect();
                let moves = line.len();
                found = Some(line);
                if objective.is_some() {
                    start.left = moves - 1;
                    continue;
                }
            }
            if !walked.finished {
                break;
            }
            self.openings.pop_front();
        }
        found
    }
}
