//! What a finished game has earned, and where the player goes from it.

use super::Play;
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::puzzle::attempt::{Attempt, Mover};
use crate::puzzle::first_result::FirstWin;
use crate::state::command::{Command, PlayCommand};
use crate::state::library::standing::Award;
use crate::state::navigation::Navigation;
use crate::state::profile::Profile;
use crate::store::places::{Origin, PuzzleSource, Screen};

impl Play {
    /// What the game on the screen has earned. It is `None` for a score puzzle without goals.
    pub fn award(&self, attempt: &Attempt) -> Option<Award> {
        let result = self.own_result(attempt);
        if self.replayed.aim().objective.is_some() {
            return Some(match attempt.first.win() {
                _ if result.is_none() => Award::Unsolved,
                Some(FirstWin::FirstTry) if self.has_first_try() => Award::FirstTry,
                _ => Award::Solved,
            });
        }
        let goals = self.active.puzzle.goals?;
        let stars = result.as_ref().map_or(0, |result| goals.stars(result.score));
        let is_unaided = !attempt.marked || attempt.unaided == result;
        let is_best =
            self.best_known().is_some_and(|(best, _)| self.replayed.game().score() == best);
        Some(Award::Stars { stars, crown: stars == 3 && is_best && is_unaided })
    }

    /// The player already knows a puzzle that they have designed, or have missed before.
    fn has_first_try(&self) -> bool {
        let is_known = matches!(
            self.active.source,
            PuzzleSource::Document | PuzzleSource::Member(Origin::Missed, _)
        );
        self.replayed.aim().objective.is_some() && !is_known
    }

    pub fn is_first_try_at_stake(&self, attempt: &Attempt) -> bool {
        self.has_first_try() && attempt.first.is_first_try_open()
    }

    pub fn is_new_record(&self, attempt: &Attempt) -> bool {
        self.own_result(attempt)
            .zip(self.record_before.as_ref())
            .is_some_and(|(new, old)| new.beats(old))
    }

    /// What Enter does on the card.
    pub fn command_to_go_on(&self, navigation: &Navigation, attempt: &Attempt) -> Command {
        let has_lost = match self.replayed.aim().objective {
            Some(_) => self.replayed.outcome() != Outcome::Won,
            None => {
                attempt.mover() == Mover::Player
                    && self.award(attempt).is_some_and(|it| it.cheers() == 0)
            }
        };
        match self.active.source {
            _ if has_lost && self.replayed.game().played() > 0 => {
                Command::Play(PlayCommand::Restart)
            }
            _ if navigation.next.is_some() => Command::Next,
            PuzzleSource::Document => Command::Show(Screen::Design),
            _ => Command::Show(Screen::Puzzles),
        }
    }

    /// In an endless puzzle, the rating, and after the first try how that moved it.
    pub fn rating(&self, profile: &Profile) -> Option<String> {
        let (PuzzleSource::Endless(before), Some(now)) =
            (&self.active.source, profile.progress().endless.run())
        else {
            return None;
        };
        let change = i64::from(now.rating) - i64::from(before.rating);
        let rating = if now.seed == before.seed.wrapping_add(1) {
            format!("{} ({change:+})", now.rating).replace('-', "−")
        } else {
            now.rating.to_string()
        };
        Some(tr!("rating-and-run", rating = rating, run = now.run, best = now.best_run))
    }

    /// The best score known, and whether it is proved. `None` while it is being looked for.
    pub fn best_known(&self) -> Option<(u32, bool)> {
        if self.analyst.is_surveying() {
            return None;
        }
        let best = self.analyst.book().best_after(&[])?;
        Some((best.score.max(self.replayed.game().score()), best.is_optimal()))
    }
}
