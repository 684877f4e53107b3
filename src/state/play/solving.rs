//! What happens in Play without a click: the auto-solver's moves, hints that arrive, and replays.

use std::time::Duration;

use super::auto::Tempo;
use super::hints::Deed;
use super::watch::Watch;
use super::{Animation, FASTEST_ANIMATION, Play, show_move};
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::puzzle::attempt::{Mover, PlayedMove};
use crate::rules::Pos;
use crate::state::command::{Command, PlayCommand};
use crate::state::context::Context;
use crate::state::notices::Tone;

/// After a longer gap between two ticks, the auto-solver does not rush to catch up.
const LONGEST_TICK: Duration = Duration::from_millis(250);

impl Play {
    /// Whether the next move waits only for time to pass.
    pub fn moves_by_itself(&self) -> bool {
        self.auto.is_running() && self.solvers_move().is_some()
            || self.watch.as_ref().is_some_and(Watch::plays_by_itself)
    }

    pub fn pass_time(&mut self, elapsed: Duration, context: &mut Context) {
        let seconds = elapsed.min(LONGEST_TICK).as_secs_f32();
        self.analyst.pass_time(elapsed);
        self.auto.advance(seconds, context.profile.settings.speed);
        if self.animation != Animation::Moving
            && self.watch.as_mut().is_some_and(|watch| watch.wait(seconds))
        {
            self.watch_next(context);
        }
    }

    pub(super) fn watch_next(&mut self, context: &mut Context) {
        let Some(Watch { game, .. }) = &mut self.watch else { return };
        if game.played() < game.rounds().len() {
            self.animation = show_move(game, game.played(), 0.0, context);
            game.seek(game.played() + 1);
        }
    }

    /// Takes in what the searches have found, and makes the solver's moves that are due.
    pub fn update(&mut self, context: &mut Context) {
        self.update_hints(context);
        self.idea.poll();
        self.update_analysis(context);
        while self.auto.is_due() {
            let Some(pos) = self.solvers_move() else { break };
            let speed = match self.auto.tempo {
                Tempo::Running(_) => context.profile.settings.speed,
                Tempo::Steps(1) => 0.0,
                Tempo::Steps(_) | Tempo::Finishing | Tempo::Paused => f32::INFINITY,
            };
            // Classic moves without asking, so say that this line earns no stars.
            let is_own = context.profile.attempt(self.key).mover() == Mover::Player;
            if is_own
                && !self.auto.uses_best
                && !self.shows_more
                && self.active.puzzle.star_goals().is_some()
            {
                context.notices.post(Tone::Info, tr!("classic-moved"));
            }
            self.play(PlayedMove { pos, by: Mover::Solver }, speed, context);
            self.auto.count_move();
        }
        let has_given_up = self.analyst.rest().is_some() && self.solvers_move().is_none();
        if self.replayed.is_over() || has_given_up {
            self.auto.tempo = Tempo::Paused;
        }
        if self.replayed.outcome() == Outcome::Won {
            self.idea.look_for(&self.active.puzzle, &mut context.effects);
        }
        let has_an_ending = self.replayed.lines().iter().any(|line| line.outcome != Outcome::Open);
        if has_an_ending && self.replayed.aim().objective.is_none() {
            self.analyst.survey(&self.replayed, context);
        }
        self.update_analysis(context);
    }

    fn update_analysis(&mut self, context: &mut Context) {
        let is_racing = self.auto.is_running()
            && context.profile.settings.speed > FASTEST_ANIMATION
            && self.solvers_move().is_some();
        self.analyst.update(&self.replayed, is_racing, context);
        if self.seeks_mistake && self.analyst.view.is_reviewed {
            self.seeks_mistake = false;
            let view = &self.analyst.view;
            let place = view.place_to_review();
            if place.is_none_or(|index| view.costs.get(index).is_none_or(Option::is_none)) {
                context.notices.post(Tone::Info, view.review_text());
            }
            if let Some(index) = place {
                self.go_to(self.replayed.compared_index(), index, &mut context.profile);
            }
        }
    }

    fn update_hints(&mut self, context: &mut Context) {
        if let Some(hint) = self.hints.poll() {
            if let Some(found) = &hint.found {
                context.profile.learn(self.key, found.clone());
            }
            if !hint.is_impossible {
                self.note_help(&mut context.profile);
            }
        }
        match self.hints.deed(self.replayed.game().played()) {
            Some(Deed::Play(pos)) => self.play(PlayedMove { pos, by: Mover::Player }, 0.0, context),
            Some(Deed::GoBack(last)) => {
                self.seek(last, &mut context.profile);
                context.ask(Command::Play(PlayCommand::Hint));
            }
            None => {}
        }
    }

    /// It is `None` while Best has yet to think.
    fn solvers_move(&self) -> Option<Pos> {
        if self.auto.uses_best {
            self.analyst.ready_move(&self.replayed.played_moves())
        } else {
            Some(self.replayed.groups().first()?.reference())
        }
    }
}
