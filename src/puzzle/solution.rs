//! A played line with its result, and the one answer to which of two lines is better.

use std::cmp::{Ordering, Reverse};

use super::{Aim, Game};
use crate::rules::{Board, Pos};

/// A legal game, and what is known of how good it is.
///
/// A solver's solution is always a whole game, and has every field filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Each move's reference block.
    pub moves: Vec<Pos>,
    /// What the moves score. A solver's is never below `classic_score`.
    pub score: u32,
    /// What Classic scores on the same board. It is 0 for a line that no solver has looked at.
    pub classic_score: u32,
    /// No game scores more than this.
    pub upper_bound: u32,
    /// How many blocks the game ends from the objective, so 0 is a win. `None` with no objective.
    pub shortfall: Option<usize>,
    /// With an objective, whether it is proved that no win is shorter or, for a miss, that there
    /// is no win. Without one, `upper_bound` holds the proof.
    pub(crate) is_proved: bool,
}

impl Solution {
    /// The `upper_bound` of a line that no solver has looked at.
    pub(crate) const NO_BOUND: u32 = u32::MAX;

    /// A line with its result, of which nothing is proved.
    pub(crate) fn unproved(moves: Vec<Pos>, score: u32, shortfall: Option<usize>) -> Self {
        let upper_bound = Self::NO_BOUND;
        Self { moves, score, classic_score: 0, upper_bound, shortfall, is_proved: false }
    }

    /// The moves that are played in `game`.
    pub(crate) fn of(game: &Game, aim: Aim) -> Self {
        // Only a move can win, even where there is nothing to clear.
        let least = usize::from(game.played() == 0);
        let shortfall = aim.objective.map(|it| it.shortfall_after(game, game.played()).max(least));
        Self::unproved(game.played_moves(), game.score(), shortfall)
    }

    /// Plays `moves` until one is illegal or the game is over.
    pub(crate) fn replay(start: &Board, aim: Aim, moves: &[Pos]) -> Self {
        Self::of(&aim.replay(start.clone(), moves), aim)
    }

    /// The whole game that goes on from where `game` stands with this line. Its bound and its proof
    /// hold only among the games that begin alike.
    pub(crate) fn after(&self, game: &Game, aim: Aim) -> Self {
        let before = Self::of(game, aim);
        Self {
            moves: [&before.moves[..], &self.moves].concat(),
            score: before.score + self.score,
            classic_score: before.score + self.classic_score,
            upper_bound: before.score.saturating_add(self.upper_bound),
            // An earlier group may have come nearer to the objective than any later one.
            shortfall: before.shortfall.min(self.shortfall),
            is_proved: self.shortfall.is_some() && self.is_optimal(),
        }
    }

    /// Whether it is proved that no game scores more. With an objective, whether it is proved that
    /// no win is shorter or, for a miss, that there is no win.
    pub fn is_optimal(&self) -> bool {
        match self.shortfall {
            None => self.score == self.upper_bound,
            Some(_) => self.is_proved || self.winning_moves() == Some(1),
        }
    }

    /// Whether the game meets an objective.
    pub fn is_win(&self) -> bool {
        self.shortfall == Some(0)
    }

    /// Whether there is an objective, and the game does not meet it.
    pub(crate) fn is_miss(&self) -> bool {
        self.shortfall.is_some_and(|blocks| blocks > 0)
    }

    /// Whether it is a win or, with no objective, a game with a move in it.
    pub(crate) fn is_solution(&self) -> bool {
        !self.is_miss() && !self.moves.is_empty()
    }

    fn winning_moves(&self) -> Option<usize> {
        self.is_win().then_some(self.moves.len())
    }

    /// Orders two lines on one puzzle, the better one last. With no objective a higher score is
    /// better. With one, the score does not count: a nearer miss is better, any win is better than
    /// that, and a shorter win is better still.
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        let merit = |line: &Self| {
            let score = line.shortfall.is_none().then_some(line.score);
            (score, Reverse(line.shortfall), Reverse(line.winning_moves()))
        };
        merit(self).cmp(&merit(other))
    }

    /// Whether it is better than `other`, and not only as good.
    pub fn beats(&self, other: &Self) -> bool {
        self.compare(other).is_gt()
    }

    /// Whether it should take the place of a puzzle's `stored` best line. A miss never should.
    pub(crate) fn replaces(&self, stored: &Self) -> bool {
        self.beats(stored) && !self.is_miss()
    }

    /// Notes a proof that the line is optimal.
    pub(crate) fn mark_optimal(&mut self) {
        match self.shortfall {
            None => self.upper_bound = self.score,
            Some(_) => self.is_proved = true,
        }
    }

    /// Keeps the better of the two lines, and what is proved of either. The result is the same
    /// whichever of them is `self`.
    pub(crate) fn merge(&mut self, mut other: Self) {
        let tie_break = || (other.moves.len(), &other.moves).cmp(&(self.moves.len(), &self.moves));
        if other.compare(self).then_with(tie_break).is_gt() {
            std::mem::swap(self, &mut other);
        }
        // A proof about a longer win or a miss is false, and can only come from a damaged file.
        self.is_proved |= other.is_proved && other.winning_moves() == self.winning_moves();
        self.upper_bound = self.upper_bound.min(other.upper_bound);
        self.classic_score = self.classic_score.max(other.classic_score);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(length: usize, score: u32, shortfall: Option<usize>) -> Solution {
        Solution::unproved(vec![Pos::new(0, 0); length], score, shortfall)
    }

    #[test]
    fn a_higher_score_a_nearer_miss_and_a_shorter_win_are_better() {
        assert!(line(9, 50, None).beats(&line(2, 49, None)));
        let rising =
            [line(1, 90, Some(5)), line(4, 80, Some(1)), line(9, 70, Some(0)), line(8, 4, Some(0))];
        assert!(rising.windows(2).all(|pair| pair[1].beats(&pair[0]) && !pair[0].beats(&pair[1])));
        assert!(line(3, 90, Some(0)).compare(&line(3, 12, Some(0))).is_eq());
    }

    #[test]
    fn a_win_overturns_a_claim_that_there_is_none() {
        let mut known = line(2, 8, Some(3));
        known.mark_optimal();
        known.merge(line(4, 20, Some(0)));
        assert!(known.is_win() && !known.is_optimal());
    }
}
