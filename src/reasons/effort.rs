//! How much thought a puzzle's solution takes.

use rustc_hash::FxHashMap;

use super::Reasoner;
use super::reasoner::{OutOfWork, Situation, situation};
use crate::solver::Position;

/// What it takes to find a solution by ruling out the wrong moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// For each move of the solution but the last, the positions of all the wrong moves there.
    pub steps: Vec<u64>,
    /// How many wrong moves those steps have in all.
    pub wrong_moves: usize,
    /// At how many of them a wrong move is not lost at a glance.
    pub choices: usize,
    /// Whether the puzzle has no other solution.
    pub is_unique: bool,
}

impl Effort {
    /// A step with more positions than this is found by guessing, and not by reasoning.
    pub const MOST_FAIR: u64 = 20;

    pub fn is_guesswork(&self) -> bool {
        self.steps.iter().any(|&step| step > Self::MOST_FAIR)
    }

    /// A fair puzzle has one solution, no guesswork, and two wrong moves a step on average.
    pub fn is_fair(&self) -> bool {
        let has_choices = !self.steps.is_empty() && self.wrong_moves >= 2 * self.steps.len();
        self.is_unique && has_choices && !self.is_guesswork()
    }
}

/// A position from which a win can be reached, but not in one move.
struct Decision {
    positions: u64,
    wrong_moves: usize,
    /// The positions after the moves that can win, as indexes of steps. One that has a winning move
    /// is `None`.
    next: Vec<Option<usize>>,
}

/// Every way to a win. A step comes after those that it leads to.
#[derive(Default)]
struct Ways {
    steps: Vec<Decision>,
    indexes: FxHashMap<Situation, usize>,
}

impl Reasoner {
    /// The effort of the easiest solution: the one whose largest step is smallest, and of those the
    /// one with the smallest sum. It is `None` if there is no solution, or if the work runs out.
    pub fn effort(&mut self) -> Option<Effort> {
        let mut ways = Ways::default();
        let first = self.add_ways(&self.start.clone(), &mut ways).ok()?;
        if first.is_some_and(|first| ways.steps[first].next.is_empty()) {
            return None;
        }
        let largest = ways.least(u64::MAX, u64::max);
        let sums = ways.least(first.map_or(0, |first| largest[first]), u64::saturating_add);
        let is_unique = self.solutions(1).is_some();
        let (mut effort, mut at) = (Effort { is_unique, ..Effort::default() }, first);
        while let Some(step) = at.map(|index| &ways.steps[index]) {
            effort.steps.push(step.positions);
            effort.wrong_moves += step.wrong_moves;
            effort.choices += usize::from(step.positions > step.wrong_moves as u64);
            at = *step.next.iter().min_by_key(|next| next.map(|index| sums[index]))?;
        }
        Some(effort)
    }

    /// Adds the step for `position` and all after it. It gives `None` if a move wins at once.
    fn add_ways(
        &mut self,
        position: &Position,
        ways: &mut Ways,
    ) -> Result<Option<usize>, OutOfWork> {
        if let Some(&index) = ways.indexes.get(&situation(position)) {
            return Ok(Some(index));
        }
        self.spend(position)?;
        let moves = position.moves();
        if moves.iter().any(|chosen| position.is_won_by(self.objective, chosen)) {
            return Ok(None);
        }
        let mut step = Decision { positions: 0, wrong_moves: 0, next: Vec::new() };
        for chosen in &moves {
            match self.positions_after(position, chosen)? {
                Some(positions) => {
                    step.positions = step.positions.saturating_add(positions);
                    step.wrong_moves += 1;
                }
                None => step.next.push(self.add_ways(&position.after(chosen), ways)?),
            }
        }
        ways.indexes.insert(situation(position), ways.steps.len());
        ways.steps.push(step);
        Ok(Some(ways.steps.len() - 1))
    }
}

impl Ways {
    /// For each step, the least cost of a way from it to a win that has no step above `most`.
    /// `combine` joins the cost of a step with that of the rest.
    fn least(&self, most: u64, combine: fn(u64, u64) -> u64) -> Vec<u64> {
        let mut costs: Vec<u64> = Vec::new();
        for step in &self.steps {
            let rests = step.next.iter().map(|next| next.map_or(0, |index| costs[index]));
            let rest =
                if step.positions <= most { rests.min().unwrap_or(u64::MAX) } else { u64::MAX };
            costs.push(combine(step.positions, rest));
        }
        costs
    }
}
