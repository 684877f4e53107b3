//! What each of Play's commands and actions does, and when it can.

use super::auto::{Tempo, thinking_time};
use super::marks::Followed;
use super::review::Review;
use super::steps::Crossing;
use super::watch::Watch;
use super::{Animation, Play, Tab};
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::puzzle::attempt::{Attempt, Line, Mover, PlayedMove};
use crate::reasons::Idea;
use crate::rules::Pos;
use crate::state::command::{BoardCommand, Command, PlayCommand, Status};
use crate::state::context::Context;
use crate::state::notices::Tone;
use crate::state::profile::Profile;
use crate::store::places::PuzzleSource;

pub enum PlayAction {
    Click(Pos),
    /// Starts or stops following the block at this place.
    Follow(Pos),
    /// Goes to a line, after this many of its moves.
    GoTo(usize, usize),
    /// Goes to the place after this many moves of the current line.
    Seek(usize),
    Tab(Tab),
    /// Has the second hint explain its wrong move with this index.
    ChooseWrongMove(usize),
    /// Shows the better move in Review.
    Reveal,
    /// Plays on from the game that is being watched.
    TakeOver,
    CloseResult,
    /// The screen has shown the last move to its end.
    CameToRest,
    /// The reply to the question that is open.
    Agree(bool),
}

/// What waits for a yes, as it costs a star or rating, or forgets lines.
#[derive(Clone, Copy, PartialEq)]
pub enum NeedsConfirmation {
    Command(PlayCommand),
    BetterMove,
    /// Leaving an endless puzzle during its first try.
    Skip,
}

impl Play {
    pub fn can(&self, command: BoardCommand) -> bool {
        let game = self.game_shown();
        match command {
            BoardCommand::Undo => game.played() > 0,
            BoardCommand::Redo => game.played() < game.rounds().len(),
            BoardCommand::Cursor(_) | BoardCommand::Activate | BoardCommand::Dismiss => true,
        }
    }

    pub fn status(&self, command: PlayCommand, profile: &Profile) -> Status {
        let (attempt, played) = (profile.attempt(self.key), self.replayed.game().played());
        let (is_own, (line, _)) = (self.watch.is_none(), attempt.place());
        let is_live = is_own && !self.replayed.is_over();
        match command {
            PlayCommand::Step | PlayCommand::Finish | PlayCommand::PhaseForward => {
                Status::when(is_live)
            }
            PlayCommand::Hint => Status::when(is_live),
            PlayCommand::ShowIdea => Status::when(is_own && self.idea_of_win().is_some()),
            PlayCommand::Follow => Status::when(true),
            PlayCommand::More => {
                Status { enabled: !self.active.is_own(), selected: Some(self.shows_more) }
            }
            PlayCommand::EnlargeTree => Status::chosen(self.is_tree_large),
            PlayCommand::Run => Status { enabled: is_live, selected: Some(self.auto.is_running()) },
            PlayCommand::UseClassic => Status::chosen(!self.auto.uses_best),
            PlayCommand::UseBest => Status::chosen(self.auto.uses_best),
            PlayCommand::StopThinking => Status::when(self.advisor.is_thinking()),
            PlayCommand::Restart => Status::when(self.game_shown().played() > 0),
            PlayCommand::StartAfresh => Status::when(attempt.marked || !attempt.lines().is_empty()),
            PlayCommand::PreviousLine => Status::when(is_own && line > 0),
            PlayCommand::NextLine => Status::when(is_own && line + 1 < attempt.lines().len()),
            PlayCommand::WatchRecord => {
                Status::when(attempt.record().is_some_and(|record| !record.moves.is_empty()))
            }
            PlayCommand::WatchRival => Status::when(self.rival.is_some()),
            PlayCommand::ClassicSteps => Status::chosen(self.tab == Tab::Steps),
            PlayCommand::Numbers => Status::chosen(self.steps.shows_numbers),
            PlayCommand::Review => Status {
                enabled: self.review.is_some()
                    || is_own && (!is_live || self.is_lost()) && played > 0,
                selected: Some(self.review.is_some()),
            },
            PlayCommand::PhaseBack => {
                Status::when(is_own && (played > 0 || self.steps.board().is_some()))
            }
        }
    }

    pub fn run(&mut self, action: PlayAction, context: &mut Context) {
        match action {
            PlayAction::Click(pos) => self.play_by_hand(pos, context),
            PlayAction::Follow(pos) => self.follow_block(pos),
            PlayAction::GoTo(line, played) => self.go_to(line, played, &mut context.profile),
            PlayAction::Seek(played) => self.seek(played, &mut context.profile),
            PlayAction::Tab(tab) => self.turn_to(tab),
            PlayAction::ChooseWrongMove(index) => self.hints.chosen = index,
            PlayAction::Reveal => self.ask_for(NeedsConfirmation::BetterMove, context),
            PlayAction::TakeOver => self.take_over(&mut context.profile),
            PlayAction::CameToRest => self.skip_animation(),
            PlayAction::CloseResult => self.result_is_closed = true,
            PlayAction::Agree(agrees) => {
                if let Some(request) = self.asking.take().filter(|_| agrees) {
                    self.has_consented = true;
                    self.grant(request, context);
                }
            }
        }
    }

    pub fn board_command(&mut self, command: BoardCommand, context: &mut Context) {
        if command != BoardCommand::Activate || self.watch.is_some() {
            self.skip_animation();
        }
        let (side, played) = (self.replayed.start().side(), self.game_shown().played());
        match (command, &mut self.watch) {
            (BoardCommand::Cursor(direction), _) => {
                self.cursor.step(direction, side);
            }
            (BoardCommand::Undo, Some(watch)) => {
                watch.waiting = None;
                watch.game.seek(played.saturating_sub(1));
            }
            (BoardCommand::Redo | BoardCommand::Activate, Some(watch)) => {
                watch.waiting = None;
                self.watch_next(context);
            }
            (BoardCommand::Dismiss, Some(_)) => self.watch = None,
            (BoardCommand::Undo, None) => self.seek(played.saturating_sub(1), &mut context.profile),
            (BoardCommand::Redo, None) => {
                self.auto.tempo = Tempo::Paused;
                if let Some(&step) = context.profile.attempt(self.key).line().get(played) {
                    self.play(step, 0.0, context);
                }
            }
            (BoardCommand::Activate, None) => {
                let pos = self.wake_cursor(context);
                self.play_by_hand(pos, context);
            }
            (BoardCommand::Dismiss, None) if self.review.is_some() => self.review = None,
            (BoardCommand::Dismiss, None) => {
                self.pause();
                self.result_is_closed = self.replayed.is_over();
            }
        }
    }

    pub fn command(&mut self, command: PlayCommand, context: &mut Context) {
        self.skip_animation();
        let reveals = match command {
            PlayCommand::Hint => true,
            PlayCommand::UseBest => self.auto.tempo != Tempo::Paused,
            PlayCommand::Step | PlayCommand::Run | PlayCommand::Finish => self.auto.uses_best,
            _ => false,
        };
        if command == PlayCommand::StartAfresh {
            self.asking = Some(NeedsConfirmation::Command(command));
        } else if reveals {
            self.ask_for(NeedsConfirmation::Command(command), context);
        } else {
            self.carry_out(command, context);
        }
    }

    /// Only where a third star is still at stake, and never for a designer.
    pub(super) fn needs_consent(&self, profile: &Profile) -> bool {
        let (attempt, puzzle) = (profile.attempt(self.key), &self.active.puzzle);
        let is_at_stake = puzzle.gives_stars() && !attempt.marked && attempt.stars(puzzle) < 3;
        is_at_stake && !self.has_consented && self.active.source != PuzzleSource::Document
    }

    fn ask_for(&mut self, request: NeedsConfirmation, context: &mut Context) {
        if self.needs_consent(&context.profile) {
            self.asking = Some(request);
        } else {
            self.grant(request, context);
        }
    }

    fn grant(&mut self, request: NeedsConfirmation, context: &mut Context) {
        match (request, &mut self.review) {
            (NeedsConfirmation::Command(command), _) => self.carry_out(command, context),
            (NeedsConfirmation::BetterMove, Some(review)) => {
                review.reveal(self.replayed.game().played());
                self.note_help(&mut context.profile);
            }
            (NeedsConfirmation::BetterMove, None) => {}
            (NeedsConfirmation::Skip, _) => {
                self.note_miss(&mut context.profile);
                context.ask(Command::Next);
            }
        }
    }

    fn carry_out(&mut self, command: PlayCommand, context: &mut Context) {
        let (line, _) = context.profile.attempt(self.key).place();
        match command {
            PlayCommand::Step => {
                let waiting = if let Tempo::Steps(waiting) = self.auto.tempo { waiting } else { 0 };
                self.set_tempo(Tempo::Steps(waiting + 1));
            }
            PlayCommand::Run => self.set_tempo(if self.auto.is_running() {
                Tempo::Paused
            } else {
                Tempo::Running(1.0)
            }),
            PlayCommand::Finish => self.set_tempo(Tempo::Finishing),
            PlayCommand::UseClassic => {
                self.auto.uses_best = false;
                self.advisor.cancel();
            }
            PlayCommand::UseBest => {
                (self.auto.uses_best, self.shows_best) = (true, true);
                self.advisor.ready_plan(
                    &self.replayed,
                    thinking_time(&context.profile.settings),
                    context,
                );
            }
            PlayCommand::StopThinking => self.advisor.stop(),
            PlayCommand::Hint => {
                self.set_tempo(Tempo::Paused);
                self.steps.leave_phase();
                let (moves, known) = (self.replayed.played_moves(), self.advisor.good_lines());
                self.hints.ask(&self.active.puzzle, moves, known, &mut context.effects);
            }
            PlayCommand::ShowIdea => self.replay_idea(),
            PlayCommand::Follow => {
                let pos = self.wake_cursor(context);
                self.follow_block(pos);
            }
            PlayCommand::More => {
                self.shows_more ^= true;
                if !self.shows_more {
                    self.turn_to(Tab::Plan);
                }
            }
            PlayCommand::EnlargeTree => self.is_tree_large ^= true,
            PlayCommand::Restart => match &mut self.watch {
                Some(watch) => watch.restart(),
                None => {
                    self.review = None;
                    self.seek(0, &mut context.profile);
                }
            },
            PlayCommand::StartAfresh => {
                self.change(&mut context.profile, Attempt::start_afresh);
                self.follow(self.active.clone(), &mut context.profile);
            }
            PlayCommand::PreviousLine => {
                self.go_to(line.saturating_sub(1), usize::MAX, &mut context.profile)
            }
            PlayCommand::NextLine => self.go_to(line + 1, usize::MAX, &mut context.profile),
            PlayCommand::WatchRecord => {
                let record = context.profile.attempt(self.key).record();
                self.start_watching(
                    &record.map(|record| record.moves.clone()).unwrap_or_default(),
                    Mover::Player,
                );
            }
            PlayCommand::WatchRival => {
                self.note_outside_help(&mut context.profile);
                self.start_watching(&self.active.puzzle.game.moves.clone(), Mover::Rival)
            }
            PlayCommand::ClassicSteps => {
                self.turn_to(if self.tab == Tab::Steps { Tab::Plan } else { Tab::Steps })
            }
            PlayCommand::Numbers => self.steps.shows_numbers ^= true,
            PlayCommand::Review if self.review.is_some() => self.review = None,
            PlayCommand::Review => {
                self.turn_to(Tab::Plan);
                let is_own = context.profile.attempt(self.key).mover() == Mover::Player;
                self.review = Some(Review::start(
                    &self.replayed,
                    is_own,
                    self.advisor.known(),
                    &mut context.effects,
                ));
            }
            PlayCommand::PhaseBack => self.step_phase(false, context),
            PlayCommand::PhaseForward => self.step_phase(true, context),
        }
        // Paging through lines is for comparing their last boards, which the card would hide.
        self.result_is_closed |=
            matches!(command, PlayCommand::PreviousLine | PlayCommand::NextLine);
        self.update(context);
    }

    fn set_tempo(&mut self, tempo: Tempo) {
        self.auto.tempo = tempo;
        self.review = None;
    }

    fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.shows_more |= tab != Tab::Plan;
        self.review = None;
        self.steps.leave_phase();
    }

    fn step_phase(&mut self, forward: bool, context: &mut Context) {
        self.pause();
        (self.tab, self.shows_more, self.review) = (Tab::Steps, true, None);
        let (game, attempt) = (self.replayed.game(), context.profile.attempt(self.key));
        let (line, played) = attempt.place();
        match if forward { self.steps.step_forward(game) } else { self.steps.step_back(game) } {
            Some(Crossing::Forward(pos)) => {
                let by = attempt.line().get(played).map_or(Mover::Solver, |step| step.by);
                self.play(PlayedMove { pos, by }, f32::INFINITY, context);
            }
            Some(Crossing::Back) => {
                self.change(&mut context.profile, |attempt| attempt.go_to(line, played - 1));
                self.note_miss(&mut context.profile);
            }
            None => {}
        }
    }

    fn start_watching(&mut self, moves: &[Pos], by: Mover) {
        self.pause();
        self.turn_to(Tab::Plan);
        self.watch =
            Some(Watch::new(self.replayed.aim().replay(self.replayed.start().clone(), moves), by));
    }

    /// The puzzle's idea, if the game on the screen is won.
    pub fn idea_of_win(&self) -> Option<Idea> {
        self.idea.found.filter(|_| self.replayed.outcome() == Outcome::Won)
    }

    fn replay_idea(&mut self) {
        let Some((idea, objective)) = self.idea_of_win().zip(self.replayed.aim().objective) else {
            return;
        };
        let key_blocks = idea.key_blocks(self.replayed.game(), objective).unwrap_or_default();
        self.start_watching(&self.replayed.played_moves(), Mover::Player);
        if let Some(watch) = &mut self.watch {
            watch.idea = Some((idea, Followed::without_letters(&key_blocks)));
        }
    }

    /// Shows the cursor, and gives its place on the game's board.
    fn wake_cursor(&mut self, context: &Context) -> Pos {
        let side = self.replayed.start().side();
        self.cursor.wake(side);
        self.cursor_on_board(&context.profile.settings).wake(side)
    }

    fn take_over(&mut self, profile: &mut Profile) {
        let Some(Watch { game, by, idea: None, .. }) = self.watch.take() else { return };
        let line: Line =
            game.played_moves().into_iter().map(|pos| PlayedMove { pos, by }).collect();
        self.seek(0, profile);
        self.change(profile, |attempt: &mut Attempt| {
            // A record that was set with help brings that help back, after a fresh start too.
            attempt.marked |= by == Mover::Player && attempt.record() != attempt.unaided.as_ref();
            for step in line {
                attempt.play(step);
            }
        });
    }

    fn play_by_hand(&mut self, pos: Pos, context: &mut Context) {
        // The player has not yet seen the board that this move would be made on.
        if self.animation == Animation::Moving {
            self.auto.tempo = Tempo::Paused;
            return self.skip_animation();
        }
        // Between two phases the board is not the game's, so a click only returns to the game.
        let group = self
            .replayed
            .group_under(pos)
            .filter(|_| self.steps.board().is_none() && self.watch.is_none());
        let Some(pos) = group.map(|group| group.reference()) else {
            return self.steps.leave_phase();
        };
        let played = self.replayed.game().played();
        // Review lasts as long as the player stays on the game that it is about.
        if let Some(review) = self.review.take_if(|review| review.own_move(played) != Some(pos))
            && review.better_move(played) == Some(pos)
            && review.revealed_move(played).is_none()
        {
            context.notices.post(Tone::Info, tr!("review-found"));
        }
        self.auto.tempo = Tempo::Paused;
        self.advisor.cancel();
        self.play(PlayedMove { pos, by: Mover::Player }, 0.0, context);
    }
}
