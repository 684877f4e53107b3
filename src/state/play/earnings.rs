//! What a finished game has earned, and where the player goes from it.

use super::Play;
use crate::language::tr;
use crate::puzzle::attempt::{Attempt, Mover, stars_for};
use crate::puzzle::first_result::FirstWin;
use crate::puzzle::{Outcome, Solution};
use crate::state::command::{Command, PlayCommand};
use crate::state::navigation::Navigation;
use crate::state::profile::Profile;
use crate::store::places::{Origin, PuzzleSource, Screen};

/// What the game on the screen has earned.
pub struct Earnings {
    /// `None` where there are no stars to be had.
    pub stars: Option<usize>,
    /// Whether it took away a star that a marked move was used.
    pub is_capped: bool,
    pub is_record: bool,
    /// Whether this game is a win, and the puzzle was won at the first try.
    pub first_try: bool,
}

impl Play {
    pub fn earnings(&self, attempt: &Attempt) -> Earnings {
        let (puzzle, record) = (&self.active.puzzle, self.own_result(attempt));
        let stars = |marked| {
            record.as_ref().and_then(|record| stars_for(record, puzzle, marked)).unwrap_or(0)
        };
        // A game that was won before a move was marked keeps its stars.
        let is_aided = attempt.marked && attempt.unaided != record;
        let beats = |(new, old): (&Solution, &Solution)| new.beats(old);
        Earnings {
            stars: puzzle.gives_stars().then(|| stars(is_aided)),
            first_try: record.is_some()
                && attempt.first.win() == Some(FirstWin::FirstTry)
                && !matches!(
                    self.active.source,
                    PuzzleSource::Document | PuzzleSource::Member(Origin::Missed, _)
                ),
            is_capped: stars(is_aided) < stars(false),
            is_record: record.as_ref().zip(self.record_before.as_ref()).is_some_and(beats),
        }
    }

    /// What Enter does on the card.
    pub fn command_to_go_on(&self, navigation: &Navigation, attempt: &Attempt) -> Command {
        let has_lost = match self.replayed.aim().objective {
            Some(_) => self.replayed.outcome() != Outcome::Won,
            None => attempt.mover() == Mover::Player && self.earnings(attempt).stars == Some(0),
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
