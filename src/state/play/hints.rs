//! The ladder of hints: the idea, then what fails, then the move.

use std::sync::Arc;
use std::time::Duration;

use crate::puzzle::{Puzzle, Solution};
use crate::reasons::hint::Hint;
use crate::reasons::{Track, WrongMove};
use crate::rules::Pos;
use crate::state::effect::Effects;
use crate::state::job::Job;

/// How long each search for a hint may take. Most hints need only one.
const SEARCH_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Idea,
    WhatFails,
    Move,
}

impl Rung {
    pub const ALL: [Self; 3] = [Self::Idea, Self::WhatFails, Self::Move];
}

/// What a hint does once it has nothing more to say.
pub enum Deed {
    Play(Pos),
    /// It goes back to the place after this many moves, and starts on the hints for that place.
    GoBack(usize),
}

/// The hints for the position on the screen. Any move takes the player back to the foot of the ladder.
#[derive(Default)]
pub struct Hints {
    times_asked: usize,
    job: Job<Hint>,
    hint: Option<Hint>,
    /// Which of the hint's wrong moves the second rung explains.
    pub chosen: usize,
    /// The line that the last hint was about. The next one starts from it, so hints never get worse.
    last_line: Option<Solution>,
}

impl Hints {
    /// Climbs one rung in the position after `moves`. `known` holds good lines from the start.
    pub fn ask(
        &mut self,
        puzzle: &Arc<Puzzle>,
        moves: Vec<Pos>,
        mut known: Vec<Solution>,
        effects: &mut Effects,
    ) {
        self.times_asked += 1;
        if self.times_asked == 1 {
            known.extend(self.last_line.clone());
            let puzzle = puzzle.clone();
            self.job = Job::start(effects, move |job| {
                job.send(Hint::find(&puzzle, &moves, &known, &job.solver(SEARCH_TIME)));
            });
        }
    }

    pub fn clear(&mut self) {
        *self = Self { last_line: self.last_line.take(), ..Self::default() };
    }

    /// Gives the hint at the moment that it arrives.
    pub fn poll(&mut self) -> Option<&Hint> {
        let Some(hint) = self.job.poll().pop() else {
            if self.hint.is_none() && !self.job.is_running() {
                self.clear();
            }
            return None;
        };
        self.last_line = hint.line.clone().or(self.last_line.take());
        Some(self.hint.insert(hint))
    }

    pub fn is_thinking(&self) -> bool {
        self.times_asked > 0 && self.hint.is_none()
    }

    /// The hint, and how far the player has climbed in it.
    pub fn shown(&self) -> Option<(&Hint, Rung)> {
        let rung = Rung::ALL.get(self.times_asked.checked_sub(1)?).unwrap_or(&Rung::Move);
        Some((self.hint.as_ref()?, *rung))
    }

    /// The wrong moves, while the second rung is shown.
    pub fn wrong_moves(&self) -> &[WrongMove] {
        match self.shown() {
            Some((hint, Rung::WhatFails)) => &hint.wrong_moves,
            _ => &[],
        }
    }

    /// The move that the top rung marks, where `played` moves have been made.
    pub fn marked_move(&self, played: usize) -> Option<Pos> {
        let (hint, _) = self.shown().filter(|&(_, rung)| rung == Rung::Move)?;
        hint.line.as_ref()?.moves.get(played).copied()
    }

    /// The last place at which the target was within reach, if it no longer is.
    pub fn way_back(&self) -> Option<usize> {
        match self.hint.as_ref()?.track {
            Track::Yes => None,
            Track::No { last } | Track::Unknown { last } => last,
        }
    }

    /// What is due because the player has asked beyond the top. Where no win is left, the ladder
    /// has only the one rung that says so.
    pub fn deed(&self, played: usize) -> Option<Deed> {
        match self.hint.as_ref()?.line {
            Some(_) if self.times_asked > Rung::ALL.len() => {
                self.marked_move(played).map(Deed::Play)
            }
            None if self.times_asked > 1 => self.way_back().map(Deed::GoBack),
            _ => None,
        }
    }
}
