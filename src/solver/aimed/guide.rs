//! Guides a beam under an objective or a move limit.
//!
//! A position's layer is its number of moves, so the first win that turns up is the shortest one in
//! the beam.

use super::rating::{Rater, Yardstick};
use crate::engine::lanes::Lanes;
use crate::engine::{Grid, Seeds};
use crate::puzzle::Objective;
use crate::rules::points;
use crate::solver::beam::{Breadth, Candidate, Child, Guide, Parents, Work, merit};
use crate::solver::choices::{Choice, Choices, hashes};
use crate::solver::meter::Meter;

/// This is added to the cost of a position that cannot win, to put it behind all that can.
const NO_WIN_COST: f32 = 1000.0;
/// A hasty rating adds this for each block that must still go, because a wide beam tidies up better
/// than the narrow one that the network learned from.
const HASTE: f32 = 0.03;
/// A beam that clears has its nominal width with this many blocks still to go. With the second
/// number to go, it is half as wide as at the very end, or a quarter if it is patient.
const NOMINAL_BLOCKS: f32 = 70.0;
const ENDGAME_BLOCKS: f32 = 30.0;

#[derive(Clone, Copy)]
pub(super) struct AimGuide<'a> {
    pub objective: Option<Objective>,
    pub rating: Yardstick<'a>,
    /// The root's [`Candidate::standing`].
    pub start: u32,
    /// The most moves that a line may have.
    pub limit: usize,
    pub width: usize,
    /// It chooses the moves to rate where there are too many.
    pub seed: u64,
    /// The work that one position counts as.
    pub price: u64,
}

pub(super) struct Buffers<L: Lanes> {
    choices: Choices<L>,
    rater: Rater<L>,
    after: Grid<L>,
}

impl Guide for AimGuide<'_> {
    type Buffers<L: Lanes> = Buffers<L>;

    #[inline(always)]
    fn buffers<L: Lanes>(side: usize) -> Buffers<L> {
        Buffers { choices: Choices::new(side), rater: Rater::new(side), after: Grid::empty(side) }
    }

    /// The beam widens as the blocks that must go run out, since the last moves decide the game.
    fn breadth(&self, _: usize, candidates: &[Candidate], _: &Meter) -> Breadth {
        let leader = candidates.iter().min_by_key(|candidate| candidate.rank());
        match (self.rating, leader) {
            (Yardstick::Points { .. }, _) => Breadth { width: self.width, most_moves: usize::MAX },
            (Yardstick::Clearing { is_patient, .. }, Some(leader)) => {
                let progress =
                    (NOMINAL_BLOCKS + ENDGAME_BLOCKS) / (leader.standing as f32 + ENDGAME_BLOCKS);
                let widening = if is_patient { progress * progress } else { progress };
                Breadth::of((self.width as f32 * widening).ceil() as usize)
            }
            _ => Breadth::of(self.width),
        }
    }

    #[inline(always)]
    fn expand<L: Lanes>(
        &self,
        Buffers { choices, rater, after }: &mut Buffers<L>,
        Parents { grid, candidates, turns, most_moves, to_beat }: Parents<L>,
        mut visit: impl FnMut(Child),
    ) -> Work {
        let moves = usize::from(candidates[0].layer) + 1;
        let has_shorter_win = self.objective.is_some() && self.result(0, moves) <= to_beat;
        if has_shorter_win || moves > self.limit {
            return Work::default();
        }
        let (turns, moves_left) = (usize::from(turns[0] + 1) % 4, self.limit - moves);
        choices.find(grid, candidates.len(), Seeds::all(grid));
        choices.shorten(most_moves, |choice| {
            self.rank(&candidates[usize::from(choice.parent)], choice)
        });
        for batch in choices.batches() {
            choices.play(grid, batch.clone(), after);
            let hashes = hashes(after);
            let outlook = rater.rate(
                self.rating,
                after,
                (turns, moves_left),
                #[inline(always)]
                |_, _| {},
            );
            for (lane, choice) in choices.list[batch].iter().enumerate() {
                let standing = self.standing(&candidates[usize::from(choice.parent)], choice);
                let gain = match self.rating {
                    Yardstick::Points { .. } => standing as f32,
                    _ if outlook.moves_needed[lane] as usize > moves_left => -NO_WIN_COST,
                    Yardstick::Clearing { is_patient: false, .. } => -HASTE * standing as f32,
                    Yardstick::Clearing { .. } | Yardstick::Gathering { .. } => 0.0,
                };
                let candidate = Candidate {
                    hash: hashes[lane],
                    merit: merit(gain - outlook.cost[lane]),
                    standing,
                    parent: choice.parent.into(),
                    code: choice.code,
                    layer: moves as u16,
                };
                let goes_on = moves_left > 0 && outlook.is_over[lane] == 0;
                visit(Child { candidate, result: self.result(standing, moves), goes_on });
            }
        }
        let work = |moves: usize| (moves + candidates.len()) as u64 * self.price;
        Work { done: work(choices.list.len()), in_full: work(choices.found_moves) }
    }
}

impl AimGuide<'_> {
    /// The score after `choice` or, with an objective, the shortfall.
    fn standing(&self, parent: &Candidate, choice: &Choice) -> u32 {
        let size = u32::from(choice.size);
        match self.objective {
            None => parent.standing + points(size),
            Some(Objective::Clear) => parent.standing - size,
            Some(Objective::ClearColor(color)) if color.number() == choice.color => {
                parent.standing - (size - u32::from(choice.rainbows))
            }
            Some(Objective::ClearColor(_)) => parent.standing,
            Some(Objective::Group(_)) => self.start.saturating_sub(size),
        }
    }

    /// A nearer miss is better, any win is better than that, and a shorter win is better still.
    fn result(&self, standing: u32, moves: usize) -> u32 {
        match (self.objective, standing) {
            (None, score) => score,
            (Some(_), 0) => u32::MAX - moves as u32,
            (Some(_), shortfall) => u32::MAX / 2 - shortfall,
        }
    }

    /// Where only some moves can be rated, a winning one comes first, and the rest are shuffled.
    fn rank(&self, parent: &Candidate, choice: &Choice) -> u64 {
        if self.standing(parent, choice) == 0 {
            return 0;
        }
        let mixed = (parent.hash ^ self.seed).wrapping_add(choice.code.into());
        let mixed = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let reluctance =
            self.rating.reluctance(choice.color, choice.size.into(), choice.rainbows.into());
        1 + (mixed as f32 * reluctance) as u64
    }
}
