//! The stars that a player has earned on a puzzle and on a collection.

use super::collection::{Collection, Item};
use crate::puzzle::first_result::FirstWin;
use crate::state::profile::Profile;

impl Item {
    /// Returns `None` for a puzzle that gives no stars.
    pub fn award(&self, profile: &Profile) -> Option<Award> {
        let attempt = profile.attempt(self.key);
        let best = &self.stored_best;
        let has_crown = self.puzzle.aim.objective.is_none() && !best.moves.is_empty();
        self.puzzle.gives_stars().then(|| Award {
            stars: attempt.stars(&self.puzzle),
            first_try: attempt.first.win() == Some(FirstWin::FirstTry),
            crown: has_crown && attempt.unaided.as_ref().is_some_and(|record| !best.beats(record)),
        })
    }

    /// A puzzle is done once it has a star. If it gives no stars, a finished game is enough.
    pub fn is_done(&self, profile: &Profile) -> bool {
        let is_finished = || profile.attempt(self.key).record().is_some();
        self.award(profile).map_or_else(is_finished, |award| award.stars > 0)
    }
}

/// A player's totals over a collection.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub stars: usize,
    pub most_stars: usize,
    pub done: usize,
    pub count: usize,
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
            if let Some(award) = item.award(profile) {
                totals.stars += award.stars;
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub stars: usize,
    /// The crown is for reaching the best known score without help.
    pub crown: bool,
    /// The mark for a win at the first try.
    pub first_try: bool,
}
