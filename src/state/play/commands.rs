//! What each of Play's commands and actions does, and when it can.

use super::analyst::Rest;
use super::auto::Tempo;
use super::marks::Followed;
use super::steps::Crossing;
use super::watch::Watch;
use super::{Animation, Play};
use crate::language::tr;
use crate::puzzle::Outcome;
use crate::puzzle::attempt::{Attempt, Line, Mover, PlayedMove, moves_of, shared_start};
use crate::reasons::Idea;
use crate::rules::Pos;
use crate::state::command::{BoardCommand, Command, PlayCommand, Status};
use crate::state::context::Context;
use crate::state::lines::LineChoice;
use crate::state::notices::Tone;
use crate::state::profile::Profile;

pub enum PlayAction {
    Click(Pos),
    /// Starts or stops following the block at this place.
    Follow(Pos),
    /// Goes to a line, after this many of its moves.
    GoTo(usize, usize),
    /// Goes to the place after this many moves of the current line.
    Seek(usize),
    /// Goes to the place after these moves of a solver's line.
    GoAlong(Vec<Pos>),
    ChooseLine(LineChoice),
    /// Has the second hint explain its wrong move with this index.
    ChooseWrongMove(usize),
    /// Plays on from the game that is being watched.
    TakeOver,
    Hold(Pos),
    /// The screen has shown the last move to its end.
    CameToRest,
    /// The reply to the question whether to skip.
    Agree(bool),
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
            PlayCommand::Hint | PlayCommand::Hold => Status::when(is_live),
            PlayCommand::ShowIdea => Status::when(is_own && self.idea_of_win().is_some()),
            PlayCommand::Follow => Status::when(true),
            PlayCommand::More => {
                Status { enabled: !self.active.is_own(), selected: Some(self.shows_more) }
            }
            PlayCommand::EnlargeTree => Status::chosen(self.is_tree_large),
            PlayCommand::Run => Status { enabled: is_live, selected: Some(self.auto.is_running()) },
            PlayCommand::UseClassic => Status::chosen(!self.auto.uses_best),
            PlayCommand::UseBest => Status::chosen(self.auto.uses_best),
            PlayCommand::StopOrGoOn => {
                Status::when(self.analyst.is_on && self.analyst.rest() != Some(Rest::Settled))
            }
            PlayCommand::Restart => Status::when(self.game_shown().played() > 0),
            PlayCommand::PreviousLine => Status::when(is_own && line > 0),
            PlayCommand::NextLine => Status::when(is_own && line + 1 < attempt.lines().len()),
            PlayCommand::WatchRecord => {
                Status::when(attempt.record().is_some_and(|record| !record.moves.is_empty()))
            }
            PlayCommand::WatchRival => Status::when(self.rival.is_some()),
            PlayCommand::ClassicSteps => Status::chosen(self.steps.is_open),
            PlayCommand::Numbers => Status::chosen(self.steps.shows_numbers),
            PlayCommand::Analysis => Status::chosen(self.analyst.is_on),
            PlayCommand::FindMistake => Status::when(is_own && !attempt.line().is_empty()),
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
            PlayAction::GoAlong(moves) => self.go_along(&moves, &mut context.profile),
            PlayAction::ChooseLine(choice) => self.analyst.view.choice = choice,
            PlayAction::ChooseWrongMove(index) => self.hints.chosen = index,
            PlayAction::TakeOver => self.take_over(&mut context.profile),
            PlayAction::CameToRest => self.skip_animation(),
            PlayAction::Hold(pos) => self.hold(pos),
            PlayAction::Agree(agrees) => {
                if std::mem::take(&mut self.asks_about_skip) && agrees {
                    self.note_miss(&mut context.profile);
                    context.ask(Command::Next);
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
                let held = self.held.as_ref().map(|round| round.group().reference());
                let pos = held.unwrap_or_else(|| self.wake_cursor(context));
                self.play_by_hand(pos, context);
            }
            (BoardCommand::Dismiss, None) => self.pause(),
        }
    }

    pub fn command(&mut self, command: PlayCommand, context: &mut Context) {
        self.skip_animation();
        let (line, _) = context.profile.attempt(self.key).place();
        // A stray key must not end a first try, so its first press only brings the solver into sight.
        let is_at_stake = self.is_first_try_at_stake(context.profile.attempt(self.key));
        match command {
            PlayCommand::Step | PlayCommand::Run | PlayCommand::Finish
                if is_at_stake && !self.shows_more =>
            {
                self.shows_more = true;
                context.notices.post(Tone::Info, tr!("solver-ends-first-try"));
            }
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
            PlayCommand::UseClassic => self.auto.uses_best = false,
            PlayCommand::UseBest => {
                self.auto.uses_best = true;
                self.switch_analysis_on(&mut context.profile);
            }
            PlayCommand::StopOrGoOn => self.analyst.stop_or_go_on(),
            PlayCommand::Hint => {
                self.set_tempo(Tempo::Paused);
                self.steps.leave_phase();
                let (moves, book) = (self.replayed.played_moves(), self.analyst.book());
                let known =
                    book.best_after(&moves).into_iter().chain(book.best_after(&[])).collect();
                self.hints.ask(&self.active.puzzle, moves, known, &mut context.effects);
            }
            PlayCommand::ShowIdea => self.replay_idea(),
            PlayCommand::Follow => {
                let pos = self.wake_cursor(context);
                self.follow_block(pos);
            }
            PlayCommand::Hold if self.held.is_some() => self.held = None,
            PlayCommand::Hold => {
                let pos = self.wake_cursor(context);
                self.hold(pos);
            }
            PlayCommand::More => {
                self.shows_more ^= true;
                if !self.shows_more {
                    self.show_steps(false);
                    self.switch_analysis_off();
                }
            }
            PlayCommand::EnlargeTree => self.is_tree_large ^= true,
            PlayCommand::Restart => match &mut self.watch {
                Some(watch) => watch.restart(),
                None => self.seek(0, &mut context.profile),
            },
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
            PlayCommand::ClassicSteps => self.show_steps(!self.steps.is_open),
            PlayCommand::Numbers => self.steps.shows_numbers ^= true,
            PlayCommand::Analysis if self.analyst.is_on => self.switch_analysis_off(),
            PlayCommand::Analysis | PlayCommand::FindMistake => {
                self.watch = None;
                self.show_steps(false);
                self.switch_analysis_on(&mut context.profile);
                self.seeks_mistake = command == PlayCommand::FindMistake;
                if self.analyst.rest() == Some(Rest::Stopped) {
                    self.analyst.stop_or_go_on();
                }
            }
            PlayCommand::PhaseBack => self.step_phase(false, context),
            PlayCommand::PhaseForward => self.step_phase(true, context),
        }
        self.update(context);
    }

    fn set_tempo(&mut self, tempo: Tempo) {
        self.auto.tempo = tempo;
        self.seeks_mistake = false;
    }

    /// Best cannot play without Analysis, so Classic takes over as the solver.
    fn switch_analysis_off(&mut self) {
        self.analyst.is_on = false;
        if std::mem::take(&mut self.auto.uses_best) {
            self.auto.tempo = Tempo::Paused;
        }
    }

    fn show_steps(&mut self, is_open: bool) {
        self.steps.is_open = is_open;
        self.shows_more |= is_open;
        self.steps.leave_phase();
    }

    /// The moves that the player has not made count as the solver's.
    fn go_along(&mut self, moves: &[Pos], profile: &mut Profile) {
        let lines = profile.attempt(self.key).lines().iter();
        let shared = lines.map(|line| &line[..shared_start(&moves_of(line), moves)]);
        let mut line = shared.max_by_key(|start| start.len()).unwrap_or_default().to_vec();
        let is_new = line.len() < moves.len();
        line.extend(moves[line.len()..].iter().map(|&pos| PlayedMove { pos, by: Mover::Solver }));
        let mut index = None;
        self.change(profile, |attempt| index = attempt.add(&line));
        if is_new {
            self.note_outside_help(profile);
        }
        self.go_to(index.unwrap_or(profile.attempt(self.key).place().0), moves.len(), profile);
    }

    fn step_phase(&mut self, forward: bool, context: &mut Context) {
        self.pause();
        (self.steps.is_open, self.shows_more) = (true, true);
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
        self.show_steps(false);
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
            // A record that was set with help brings that help back.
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
        self.set_tempo(Tempo::Paused);
        self.play(PlayedMove { pos, by: Mover::Player }, 0.0, context);
    }
}
