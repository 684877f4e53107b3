//! The game in Play. Its lines and records belong to the profile, and are only borrowed here.
//! Clicks, keys, hints and both solvers all make their moves through [`Play::play`].

pub mod analyst;
pub mod auto;
pub mod commands;
pub mod earnings;
pub mod hints;
pub mod idea;
pub mod marks;
pub mod replayed;
pub mod solving;
pub mod speech;
pub mod steps;
pub mod view;
pub mod watch;

use self::analyst::Analyst;
use self::auto::{Auto, Tempo};
use self::hints::Hints;
use self::idea::PuzzleIdea;
use self::marks::Followed;
use self::replayed::ReplayedAttempt;
use self::steps::Steps;
use self::watch::Watch;
use super::context::Context;
use super::cursor::Cursor;
use super::effect::{Cue, Effect, MoveToAnimate};
use super::navigation::active::ActivePuzzle;
use super::profile::Profile;
use crate::puzzle::attempt::{Attempt, Mover, PlayedMove, record_of};
use crate::puzzle::{Game, Puzzle, Solution};
use crate::rules::{Board, Round};
use crate::store::places::PuzzleSource;
use crate::store::progress::PuzzleKey;

/// Above this many rounds a second, animation is only flicker.
const FASTEST_ANIMATION: f32 = 8.0;

/// How far the screen is with showing the last move.
#[derive(Clone, Copy, PartialEq)]
pub enum Animation {
    /// There is no move to show, as after an undo.
    None,
    Moving,
    /// The blocks are at rest, though sparks may still fly.
    Landed,
}

pub struct Play {
    active: ActivePuzzle,
    key: PuzzleKey,
    pub replayed: ReplayedAttempt,
    /// The game that came with the puzzle, if it is someone else's.
    pub rival: Option<Solution>,
    /// The record from before the game on the screen ended.
    record_before: Option<Solution>,
    pub analyst: Analyst,
    /// Analysis is to go to the player's costliest move, as soon as it knows which that is.
    seeks_mistake: bool,
    pub hints: Hints,
    pub idea: PuzzleIdea,
    followed: Followed,
    /// Whether Analysis's switch, the auto-solver and the chart are in sight.
    pub shows_more: bool,
    pub is_tree_large: bool,
    pub auto: Auto,
    pub animation: Animation,
    pub cursor: Cursor,
    pub steps: Steps,
    pub watch: Option<Watch>,
    /// The move whose preview is held, so that a second one can be previewed on it.
    pub held: Option<Round>,
    /// Leaving an endless puzzle during its first try costs rating, so it waits for a yes.
    pub asks_about_skip: bool,
    /// The last thing that happened was the move that ended the game.
    pub has_just_ended: bool,
}

impl Play {
    /// Goes on at the attempt's current place.
    pub fn new(active: ActivePuzzle, profile: &mut Profile) -> Self {
        let (puzzle, key) = (&*active.puzzle, PuzzleKey::of(&active.puzzle));
        let replayed = replay_legal_lines(puzzle, key, profile);
        let attempt = profile.attempt(key);
        let is_rival = |line: &Solution| {
            !line.moves.is_empty()
                && (active.source == PuzzleSource::Received || !attempt.has_tried(&line.moves))
        };
        Self {
            key,
            replayed,
            rival: Some(Solution::replay(&puzzle.board, puzzle.aim, &puzzle.game.moves))
                .filter(is_rival),
            record_before: attempt.record().cloned(),
            analyst: Analyst::new(puzzle, profile),
            seeks_mistake: false,
            hints: Hints::default(),
            idea: PuzzleIdea::default(),
            followed: Followed::default(),
            shows_more: active.is_own(),
            is_tree_large: false,
            auto: Auto::default(),
            animation: Animation::None,
            cursor: Cursor::default(),
            steps: Steps::default(),
            watch: None,
            held: None,
            asks_about_skip: false,
            has_just_ended: false,
            active,
        }
    }

    /// Turns to a puzzle. Analysis keeps what it knows if that is the same one, and stays on from one
    /// test of the document to the next.
    pub fn follow(&mut self, active: ActivePuzzle, profile: &mut Profile) {
        let old = std::mem::replace(self, Self::new(active, profile));
        let is_test = |play: &Self| play.active.source == PuzzleSource::Document;
        let stays_on = old.analyst.is_on && is_test(&old) && is_test(self);
        if old.key == self.key {
            self.analyst = old.analyst;
        }
        self.analyst.is_on = false;
        if stays_on {
            self.switch_analysis_on(profile);
        }
    }

    fn switch_analysis_on(&mut self, profile: &mut Profile) {
        (self.analyst.is_on, self.shows_more) = (true, true);
        self.note_help(profile);
    }

    /// Shows the lines that another running copy has added to the attempt.
    pub fn catch_up(&mut self, profile: &mut Profile) {
        self.replayed = replay_legal_lines(&self.active.puzzle, self.key, profile);
    }

    pub fn rewind_if_over(&mut self, profile: &mut Profile) {
        if self.replayed.is_over() && self.replayed.game().played() > 0 {
            self.seek(0, profile);
        }
    }

    pub fn active(&self) -> &ActivePuzzle {
        &self.active
    }

    pub fn key(&self) -> PuzzleKey {
        self.key
    }

    /// The player's game, or the one that is being watched.
    pub fn game_shown(&self) -> &Game {
        self.watch.as_ref().map_or(self.replayed.game(), |watch| &watch.game)
    }

    /// That game's board, or the phase that Classic's steps have come to.
    pub fn board_shown(&self) -> &Board {
        self.steps.board().unwrap_or(self.game_shown().board())
    }

    /// The rest of the game as a puzzle of its own.
    pub fn position(&self) -> Puzzle {
        Puzzle {
            aim: self.replayed.aim().after(self.game_shown().played()),
            ..Puzzle::new(self.board_shown().clone())
        }
    }

    /// The game on the screen, if it is finished, counts, and is all the player's own.
    pub fn own_result(&self, attempt: &Attempt) -> Option<Solution> {
        if attempt.mover() != Mover::Player {
            return None;
        }
        record_of(self.replayed.game(), self.replayed.aim())
    }

    /// Whether the card at the end of a game is up, or will be once the board is at rest.
    fn is_at_result(&self) -> bool {
        let is_studying = self.analyst.is_on || self.watch.is_some() || self.steps.is_open;
        self.replayed.is_over() && !is_studying
    }

    pub fn shows_result(&self) -> bool {
        self.is_at_result() && self.animation != Animation::Moving
    }

    /// Whether an objective is plainly out of reach. The reason then stands beside the board, in
    /// place of the card.
    pub fn is_lost(&self) -> bool {
        self.watch.is_none() && self.replayed.loss().is_some()
    }

    pub fn pause(&mut self) {
        self.auto.tempo = Tempo::Paused;
        self.hints.clear();
        self.animation = Animation::None;
        self.held = None;
        self.asks_about_skip = false;
        self.has_just_ended = false;
        self.seeks_mistake = false;
    }

    /// Changes the attempt, and keeps the game on the screen in step with it.
    fn change(&mut self, profile: &mut Profile, change: impl FnOnce(&mut Attempt)) {
        profile.change_attempt(&self.active, change);
        self.replayed.follow(profile.attempt(self.key));
    }

    /// Ends the first try, if it is still going on.
    fn note_miss(&mut self, profile: &mut Profile) {
        self.change(profile, |attempt| attempt.first.note_miss());
    }

    /// Notes help that ends the first try, but shows no good move.
    fn note_outside_help(&mut self, profile: &mut Profile) {
        self.change(profile, |attempt| attempt.first.note_help());
    }

    fn go_to(&mut self, line: usize, played: usize, profile: &mut Profile) {
        self.pause();
        self.steps.leave_phase();
        self.record_before = profile.attempt(self.key).record().cloned();
        let before = profile.attempt(self.key).place();
        self.change(profile, |attempt| attempt.go_to(line, played));
        if profile.attempt(self.key).place() != before {
            self.note_miss(profile);
        }
    }

    /// Along the current line.
    fn seek(&mut self, played: usize, profile: &mut Profile) {
        self.go_to(profile.attempt(self.key).place().0, played, profile);
    }

    /// `step` is legal. `speed` is the rounds a second that the animation must keep up with.
    fn play(&mut self, step: PlayedMove, speed: f32, context: &mut Context) {
        let profile = &mut context.profile;
        self.record_before = profile.attempt(self.key).record().cloned();
        self.change(profile, |attempt| attempt.play(step));
        if step.by != Mover::Player {
            self.note_outside_help(profile);
        }
        if let Some(record) = self.own_result(profile.attempt(self.key)) {
            self.change(profile, |attempt| attempt.submit(record));
        }
        if profile.attempt(self.key).mover() == Mover::Player
            && self.active.puzzle.star_goals().is_some()
        {
            let score = self.replayed.game().score();
            self.change(profile, |attempt| {
                attempt.highest_score = attempt.highest_score.max(score)
            });
        }
        self.held = None;
        if self.replayed.loss().is_some() {
            self.note_miss(profile);
        }
        let game = self.replayed.game();
        if let Some(last) = game.played().checked_sub(1) {
            self.animation = show_move(game, last, speed, context);
        }
        self.has_just_ended = self.replayed.is_over();
        self.hints.clear();
        self.steps.leave_phase();
    }

    /// From now on no game of the attempt earns the crown.
    fn note_help(&mut self, profile: &mut Profile) {
        if !profile.attempt(self.key).marked {
            self.change(profile, |attempt| attempt.marked = true);
            self.note_outside_help(profile);
        }
    }

    fn skip_animation(&mut self) {
        if self.animation == Animation::Moving {
            self.animation = Animation::Landed;
        }
    }
}

/// Plays out the attempt's lines, and forgets those that only a damaged file could hold.
fn replay_legal_lines(puzzle: &Puzzle, key: PuzzleKey, profile: &mut Profile) -> ReplayedAttempt {
    let replayed = ReplayedAttempt::new(puzzle, profile.attempt(key));
    if profile.attempt(key).lines().iter().all(|line| replayed.is_legal(line)) {
        return replayed;
    }
    profile.attempt_mut(key).retain_lines(|line| replayed.is_legal(line));
    ReplayedAttempt::new(puzzle, profile.attempt(key))
}

/// Asks the host to sound and animate the round of `game` with this index.
fn show_move(game: &Game, index: usize, speed: f32, context: &mut Context) -> Animation {
    let round = &game.rounds()[index];
    context.effects.push(Effect::Sound(Cue::Pop { size: round.group().size() }));
    if !context.profile.settings.motion || speed > FASTEST_ANIMATION {
        return Animation::Landed;
    }
    let (before, round) = (game.board_after(index).clone(), round.clone());
    context.effects.push(Effect::Animate(Box::new(MoveToAnimate { before, round, speed })));
    Animation::Moving
}
