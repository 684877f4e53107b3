//! A finished game, move by move: what was still within reach, and where it was lost.

use std::time::Duration;

use super::replayed::ReplayedAttempt;
use crate::puzzle::Solution;
use crate::reasons::{Prospect, Why, review};
use crate::rules::Pos;
use crate::solver::Verdict;
use crate::state::effect::Effects;
use crate::state::job::Job;
use crate::state::profile::Profile;
use crate::store::progress::PuzzleKey;

/// Shared among the positions of the game, within the limits for each.
const WHOLE_TIME: Duration = Duration::from_secs(5);
const LEAST_TIME: Duration = Duration::from_millis(50);

enum Report {
    Progress(usize),
    /// The best line from the start.
    Found(Solution),
    Done(Vec<Prospect>),
}

pub struct Review {
    pub moves: Vec<Pos>,
    /// Whether the player made all of them.
    pub is_own: bool,
    pub done: usize,
    /// One before each move and one after the last, once the job has ended.
    pub prospects: Vec<Prospect>,
    /// The moves whose better one the player has asked to see.
    revealed: Vec<usize>,
    job: Job<Report>,
}

impl Review {
    pub fn start(
        replayed: &ReplayedAttempt,
        is_own: bool,
        known: Vec<Pos>,
        effects: &mut Effects,
    ) -> Self {
        let (board, aim, moves) =
            (replayed.start().clone(), replayed.aim(), replayed.played_moves());
        let (played, time) =
            (moves.clone(), (WHOLE_TIME / (moves.len() as u32 + 1)).max(LEAST_TIME));
        let job = Job::start(effects, move |job| {
            let progress = |done| job.send(Report::Progress(done));
            let prospects = review(&board, aim, &played, &known, &job.solver(time), progress);
            if let Some(first) = prospects.first() {
                job.send(Report::Found(Solution::replay(&board, aim, &first.line)));
            }
            job.send(Report::Done(prospects));
        });
        Self { moves, is_own, done: 0, prospects: Vec::new(), revealed: Vec::new(), job }
    }

    /// Gives the place of the costliest move, when the result has just come in. For a game that never
    /// had a win, that is the start.
    pub fn poll(&mut self, key: PuzzleKey, profile: &mut Profile) -> Option<usize> {
        for report in self.job.poll() {
            match report {
                Report::Progress(done) => self.done = done,
                Report::Found(line) => profile.learn(key, line),
                Report::Done(prospects) => {
                    self.prospects = prospects;
                    return (0..self.moves.len())
                        .rev()
                        .filter(|&at| self.prospects[at].mistake)
                        .max_by_key(|&at| self.loss(at))
                        .or(self.had_no_win().then_some(0));
                }
            }
        }
        None
    }

    pub fn had_no_win(&self) -> bool {
        matches!(
            self.prospects.first(),
            Some(Prospect { verdict: Verdict::Missed { proved: true, .. }, .. })
        )
    }

    /// The points that the move after `at` others gave away, as far as is known.
    pub fn loss(&self, at: usize) -> u32 {
        self.prospects.get(at..at + 2).map_or(0, |pair| pair[0].total.saturating_sub(pair[1].total))
    }

    pub fn own_move(&self, at: usize) -> Option<Pos> {
        self.moves.get(at).copied()
    }

    pub fn better_move(&self, at: usize) -> Option<Pos> {
        self.prospects.get(at).filter(|prospect| prospect.mistake)?.line.first().copied()
    }

    /// The move that was played after `at` others, if it was a mistake for a known reason.
    pub fn mistake(&self, at: usize) -> Option<(Pos, &Why)> {
        self.own_move(at).zip(self.prospects.get(at)?.reason.as_ref())
    }

    pub fn reveal(&mut self, at: usize) {
        self.revealed.push(at);
    }

    pub fn revealed_move(&self, at: usize) -> Option<Pos> {
        self.better_move(at).filter(|_| self.revealed.contains(&at))
    }
}
