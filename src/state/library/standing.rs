//! What a player has earned on a puzzle and on a collection.

use super::collection::{Collection, Item};
use crate::puzzle::first_result::FirstWin;
use crate::state::profile::Profile;

impl Item {
    /// Returns `None` for a score puzzle without goals.
    pub fn award(&self, profile: &Profile) -> Option<Award> {
        let (attempt, best) = (profile.attempt(self.key), &self.stored_best);
        if self.puzzle.aim.objective.is_some() {
            return Some(match attempt.record() {
                None => Award::Unsolved,
                Some(_) if attempt.first.win() == Some(FirstWin::FirstTry) => Award::FirstTry,
                Some(_) => Award::Solved,
            });
        }
        let is_best = attempt.unaided.as_ref().is_some_and(|record| !best.beats(record));
        let crown = is_best && !best.moves.is_empty();
        self.puzzle.goals.map(|_| Award::Stars { stars: attempt.stars(&self.puzzle), crown })
    }

    /// A puzzle is done once it has a win or a star. If it gives neither, a finished game is enough.
    pub fn is_done(&self, profile: &Profile) -> bool {
        let is_finished = || profile.attempt(self.key).record().is_some();
        self.award(profile).map_or_else(is_finished, |award| award.cheers() > 0)
    }
}

/// A player's totals over a collection.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub stars: usize,
    pub most_stars: usize,
    pub done: usize,
    pub first_tries: usize,
    pub count: usize,
}

impl Totals {
    pub fn plus(self, other: Self) -> Self {
        Self {
            stars: self.stars + other.stars,
            most_stars: self.most_stars + other.most_stars,
            done: self.done + other.done,
            first_tries: self.first_tries + other.first_tries,
            count: self.count + other.count,
        }
    }
}

impl Collection {
    pub fn totals(&self, profile: &Profile) -> Totals {
        if let Some((_, totals)) =
            self.last_totals.get().filter(|&(of, _)| of == profile.revision())
        {
            return totals;
        }
        let mut totals = Totals { count: self.items.len(), ..Totals::default() };
        for item in &self.items {
            let award = item.award(profile);
            totals.first_tries += usize::from(award == Some(Award::FirstTry));
            if let Some(Award::Stars { stars, .. }) = award {
                totals.stars += stars;
                totals.most_stars += 3;
            }
            totals.done += usize::from(item.is_done(profile));
        }
        self.last_totals.set(Some((profile.revision(), totals)));
        totals
    }

    /// The first puzzle that is not done, looking from `index` on and then from the start.
    pub fn unsolved_from(&self, index: usize, profile: &Profile) -> Option<usize> {
        let count = self.items.len();
        if self.totals(profile).done == count {
            return None;
        }
        (index..index + count).map(|at| at % count).find(|&at| !self.items[at].is_done(profile))
    }
}

/// What a game has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    Unsolved,
    Solved,
    FirstTry,
    /// The crown is for reaching the best known score without help.
    Stars {
        stars: usize,
        crown: bool,
    },
}

impl Award {
    /// How much there is to celebrate, from 0 to 3.
    pub fn cheers(self) -> usize {
        match self {
            Self::Unsolved => 0,
            Self::Solved | Self::FirstTry => 3,
            Self::Stars { stars, .. } => stars,
        }
    }
}
