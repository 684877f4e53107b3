//! The Play screen's state. Clicks, keys, hints and both solvers all go through one `play`.

mod advisor;
mod auto;
mod effects;
mod ending;
mod explain;
mod review;
mod score;
mod screen;
mod session;
mod timeline;

use std::time::Duration;

use self::advisor::Advisor;
use self::auto::{Auto, Pace, thinking_time};
use self::effects::Effects;
use self::explain::Explain;
use self::review::Review;
pub use self::screen::show;
use self::session::Session;
pub use self::session::Source;
use super::Services;
use super::command::{Command, PlayCommand, Status};
use super::language::tr;
use super::profile::Profile;
use super::widgets::cursor::Cursor;
use super::workspace::Workspace;
use crate::puzzle::{Game, Puzzle};
use crate::rules::{Board, Pos};
use crate::store::settings::Settings;

/// Leaves room for a frame before the second in which a hint is promised.
const HINT_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Default, PartialEq)]
enum Hint {
    #[default]
    None,
    /// Set if it was asked for twice already, and so is to be played.
    Waiting {
        play: bool,
    },
    Shown(Pos),
}

/// Something that makes a game assisted.
#[derive(Clone, Copy)]
enum Assistance {
    Command(PlayCommand),
    /// Playing on from a position in Review, with this move if one was clicked.
    Retry(Option<Pos>),
}

pub struct Play {
    session: Session,
    advisor: Advisor,
    auto: Auto,
    hint: Hint,
    effects: Effects,
    cursor: Cursor,
    explain: Explain,
    review: Option<Review>,
    /// The help that waits for the player's consent.
    asking: Option<Assistance>,
    /// Best's curve would give the puzzle away, so it waits for the solver or the end of a game.
    shows_best: bool,
    ending_is_closed: bool,
}

impl Play {
    pub fn new(source: Source, workspace: &Workspace, profile: &Profile) -> Self {
        let session = Session::new(source, workspace, profile);
        let (auto, hint, effects, cursor, explain) = Default::default();
        let advisor = Advisor::new(&session.puzzle);
        Self {
            session,
            advisor,
            auto,
            hint,
            effects,
            cursor,
            explain,
            review: None,
            asking: None,
            shows_best: false,
            ending_is_closed: false,
        }
    }

    pub fn source(&self) -> &Source {
        &self.session.source
    }

    pub fn is_document(&self) -> bool {
        matches!(self.session.source, Source::Document)
    }

    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.session.puzzle
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The game's board, or the phase that Explain has stepped to.
    pub fn board_shown(&self) -> &Board {
        self.explain.board().unwrap_or(self.game().board())
    }

    pub fn name(&self) -> String {
        match self.source() {
            Source::Level(level) => level.title(),
            _ => tr!("random-puzzle"),
        }
    }

    pub fn pause(&mut self) {
        (self.auto.pace, self.hint, self.effects, self.asking) = Default::default();
        self.advisor.cancel();
    }

    pub fn sync(&mut self, workspace: &mut Workspace, profile: &mut Profile) {
        let best = self.session.puzzle.best.clone();
        if !self.session.sync(workspace, profile) {
            *self = Self::new(Source::Document, workspace, profile);
        } else if best != self.session.puzzle.best {
            self.advisor = Advisor::new(&self.session.puzzle);
        }
    }

    pub fn status(&self, command: PlayCommand) -> Status {
        let (game, is_live) = (self.game(), !self.session.is_over());
        match command {
            PlayCommand::Step
            | PlayCommand::Finish
            | PlayCommand::Hint
            | PlayCommand::PhaseForward => Status::when(is_live),
            PlayCommand::Run => Status { enabled: is_live, selected: Some(self.auto.is_running()) },
            PlayCommand::UseClassic => Status::chosen(!self.auto.uses_best),
            PlayCommand::UseBest => Status::chosen(self.auto.uses_best),
            PlayCommand::StopThinking => Status::when(self.advisor.thinking().is_some()),
            PlayCommand::Restart => Status::when(game.played() > 0 || self.session.assisted),
            PlayCommand::Next => Status::when(
                matches!(self.source(), Source::Level(level) if level.next().is_some()),
            ),
            PlayCommand::Explain => Status::chosen(self.explain.is_open),
            PlayCommand::Numbers => Status::chosen(self.explain.shows_numbers),
            PlayCommand::Review => Status {
                enabled: self.review.is_some() || !is_live && game.played() > 0,
                selected: Some(self.review.is_some()),
            },
            PlayCommand::PhaseBack => {
                Status::when(game.played() > 0 || self.explain.board().is_some())
            }
        }
    }

    pub fn run(&mut self, command: Command, services: &mut Services) {
        self.effects.finish();
        let (side, played) = (self.puzzle().board.side(), self.game().played());
        match command {
            Command::Undo => self.seek(played.saturating_sub(1)),
            Command::Redo => {
                self.auto.pace = Pace::Paused;
                if let Some(round) = self.game().rounds().get(played) {
                    self.play(round.group().reference(), 0.0, &services.profile.settings);
                }
            }
            Command::Cursor(direction) => drop(self.cursor.step(direction, side)),
            Command::Activate => {
                let pos = self.cursor.wake(side);
                self.play_by_hand(pos, services);
            }
            Command::Dismiss if self.review.is_some() => self.close_review(),
            Command::Dismiss => {
                self.pause();
                self.ending_is_closed = self.session.is_over();
            }
            Command::Play(command) if self.is_assistance(command) => {
                self.ask_for(Assistance::Command(command), services)
            }
            Command::Play(command) => self.carry_out(command, services),
            _ => {}
        }
    }

    fn is_assistance(&self, command: PlayCommand) -> bool {
        let takes_classics_pick =
            self.explain.board().is_none() && self.game().played() == self.game().rounds().len();
        match command {
            PlayCommand::UseBest => !self.session.is_over(),
            PlayCommand::PhaseForward => takes_classics_pick,
            _ => matches!(
                command,
                PlayCommand::Step | PlayCommand::Run | PlayCommand::Finish | PlayCommand::Hint
            ),
        }
    }

    /// Only on a bundled puzzle are stars at stake, so only there does the first use ask.
    fn ask_for(&mut self, assistance: Assistance, services: &mut Services) {
        if matches!(self.source(), Source::Level(_)) && !self.session.assisted {
            self.asking = Some(assistance);
        } else {
            self.assist(assistance, services);
        }
    }

    fn assist(&mut self, assistance: Assistance, services: &mut Services) {
        (self.session.assisted, self.review) = (true, None);
        match assistance {
            Assistance::Command(command) => self.carry_out(command, services),
            Assistance::Retry(pos) => {
                pos.into_iter().for_each(|pos| self.play_by_hand(pos, services))
            }
        }
    }

    fn carry_out(&mut self, command: PlayCommand, services: &mut Services) {
        let settings = &services.profile.settings;
        match command {
            PlayCommand::Step => {
                self.auto.pace = Pace::Steps(if let Pace::Steps(waiting) = self.auto.pace {
                    waiting + 1
                } else {
                    1
                })
            }
            PlayCommand::Run => {
                self.auto.pace =
                    if self.auto.is_running() { Pace::Paused } else { Pace::Running(1.0) }
            }
            PlayCommand::Finish => self.auto.pace = Pace::Finishing,
            PlayCommand::UseClassic => {
                self.auto.uses_best = false;
                self.advisor.cancel();
            }
            PlayCommand::UseBest => {
                (self.auto.uses_best, self.shows_best) = (true, true);
                self.advisor.next_move(&self.session, thinking_time(settings), &services.jobs);
            }
            PlayCommand::StopThinking => self.advisor.stop(),
            PlayCommand::Hint => match self.hint {
                Hint::Shown(pos) => self.play(pos, 0.0, settings),
                hint => {
                    (self.hint, self.auto.pace) =
                        (Hint::Waiting { play: hint != Hint::None }, Pace::Paused)
                }
            },
            PlayCommand::Restart => {
                self.session.restart(&services.profile);
                self.seek(0);
                // A plan that is still shown would be help that leaves no mark.
                (self.review, self.auto.uses_best) =
                    (None, self.auto.uses_best && !matches!(self.source(), Source::Level(_)));
            }
            PlayCommand::Next => {}
            PlayCommand::Explain => {
                self.close_review();
                self.explain.toggle();
            }
            PlayCommand::Numbers => self.explain.shows_numbers ^= true,
            PlayCommand::Review if self.review.is_some() => self.close_review(),
            PlayCommand::Review => {
                let best =
                    self.advisor.overall().map(|(line, _)| line.moves.clone()).unwrap_or_default();
                self.review = Some(Review::start(&self.session, best, &services.jobs));
            }
            PlayCommand::PhaseBack | PlayCommand::PhaseForward => {
                self.pause();
                self.explain.step(command == PlayCommand::PhaseForward, &mut self.session);
            }
        }
        self.update(0.0, services);
    }

    /// Back at the end of the game, so that what Review showed can only be played as a retry.
    fn close_review(&mut self) {
        if let Some(review) = self.review.take() {
            self.seek(review.rounds());
        }
    }

    fn seek(&mut self, played: usize) {
        self.pause();
        self.explain.leave_phase();
        self.session.seek(played);
        self.ending_is_closed = false;
    }

    fn play_by_hand(&mut self, pos: Pos, services: &mut Services) {
        self.effects.finish();
        // Between two phases the board is not the game's, so a click only returns to the game.
        let Some(reference) = self
            .session
            .group_under(pos)
            .map(|group| group.reference())
            .filter(|_| self.explain.board().is_none())
        else {
            return self.explain.leave_phase();
        };
        if self.review.is_some() {
            return self.ask_for(Assistance::Retry(Some(pos)), services);
        }
        self.auto.pace = Pace::Paused;
        self.advisor.cancel();
        self.play(reference, 0.0, &services.profile.settings);
    }

    /// `speed` is the rounds a second that the animation must keep up with.
    fn play(&mut self, pos: Pos, speed: f32, settings: &Settings) {
        let before = self.game().board().clone();
        if let Some(round) = self.session.play(pos).filter(|_| settings.motion) {
            self.effects.start(&before, &round, speed);
        }
        (self.hint, self.ending_is_closed) = (Hint::None, false);
        self.explain.leave_phase();
    }

    /// Lets `seconds` pass for the solvers and the auto-play.
    fn update(&mut self, seconds: f32, Services { jobs, profile, .. }: &Services) {
        let settings = &profile.settings;
        self.advisor.poll();
        if let Hint::Waiting { play } = self.hint
            && let Some(pos) = self.advisor.hint(&self.session, HINT_TIME, jobs)
        {
            if play { self.play(pos, 0.0, settings) } else { self.hint = Hint::Shown(pos) }
        }
        self.auto.advance(seconds, settings.speed);
        while self.auto.is_due() {
            let classic = self.session.groups().first().map(|group| group.reference());
            let next = if self.auto.uses_best {
                self.advisor.next_move(&self.session, thinking_time(settings), jobs)
            } else {
                classic
            };
            let Some(pos) = next else { break };
            let speed = match self.auto.pace {
                Pace::Running(_) => settings.speed,
                Pace::Steps(1) => 0.0,
                _ => f32::INFINITY,
            };
            self.play(pos, speed, settings);
            self.auto.count_move();
        }
        if self.session.is_over() && self.game().played() > 0 {
            (self.auto.pace, self.shows_best) = (Pace::Paused, true);
            self.advisor.survey(&self.session, jobs);
        }
    }
}
