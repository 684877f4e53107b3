//! Best, thinking beside the window for the auto-solver and for the end of a game.

use std::time::Duration;

use super::replayed::{DrawnLine, ReplayedAttempt};
use crate::puzzle::{Puzzle, Solution};
use crate::rules::Pos;
use crate::solver::best;
use crate::state::context::Context;
use crate::state::effect::Effects;
use crate::state::job::Job;
use crate::state::profile::Profile;
use crate::store::progress::PuzzleKey;

const SURVEY_TIME: Duration = Duration::from_secs(1);

/// The best whole game found after the first `from` of its moves, which the player had made.
pub struct Plan {
    /// Its bound and its proof hold only among the games with those first moves.
    pub line: Solution,
    from: usize,
    /// The thinking time that it stands for. Zero while the search goes on.
    time: Duration,
}

impl Plan {
    fn covers(&self, played: &[Pos]) -> bool {
        self.from <= played.len() && self.line.moves.starts_with(played)
    }

    /// The line, with only the claims that hold for the whole puzzle.
    fn for_whole_puzzle(&self) -> Solution {
        let line = self.line.clone();
        if self.from == 0 {
            line
        } else {
            Solution::unproved(line.moves, line.score, line.shortfall)
        }
    }
}

/// What the job thinks about.
struct Search {
    played: Vec<Pos>,
    /// When it began, by the state's clock.
    start: Duration,
    time: Duration,
    is_answered: bool,
}

pub struct Advisor {
    key: PuzzleKey,
    plan: Option<Plan>,
    /// The best line known from the start. It follows what the profile knows.
    best: Solution,
    /// That line, for the chart.
    best_curve: DrawnLine,
    job: Job<Plan>,
    search: Option<Search>,
    /// Set once the search from the start has begun. Nothing that the player does ends it.
    survey: Option<Job<Plan>>,
}

impl Advisor {
    pub fn new(puzzle: &Puzzle, profile: &Profile) -> Self {
        let best = profile.knowledge(puzzle).best;
        Self {
            key: PuzzleKey::of(puzzle),
            plan: None,
            best_curve: DrawnLine::replay(&puzzle.board, puzzle.aim, &best.moves),
            best,
            job: Job::default(),
            search: None,
            // A puzzle that comes with a best line is measured against that, with no search.
            survey: (!puzzle.best.is_empty()).then(Job::default),
        }
    }

    /// The best line known from the start, if there is one.
    pub fn best(&self) -> Option<&Solution> {
        Some(&self.best).filter(|best| !best.moves.is_empty())
    }

    pub fn best_curve(&self) -> Option<&DrawnLine> {
        self.best().map(|_| &self.best_curve)
    }

    /// The moves of the best line known from the start.
    pub fn known(&self) -> Vec<Pos> {
        self.best.moves.clone()
    }

    /// Every whole game that it knows to be good.
    pub fn good_lines(&self) -> Vec<Solution> {
        self.plan.iter().map(|plan| &plan.line).chain([&self.best]).cloned().collect()
    }

    pub fn is_surveying(&self) -> bool {
        self.survey.as_ref().is_some_and(Job::is_running)
    }

    /// The plan, while the game is on its line.
    pub fn plan(&self, replayed: &ReplayedAttempt) -> Option<&Plan> {
        self.plan.as_ref().filter(|plan| plan.covers(&replayed.played_moves()))
    }

    /// The time left, and the share that is gone.
    pub fn thinking(&self, now: Duration) -> Option<(Duration, f32)> {
        let Search { start, time, .. } = self.search.as_ref()?;
        let spent = now.saturating_sub(*start);
        Some((time.saturating_sub(spent), spent.div_duration_f32(*time)))
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Ends the thinking, and takes the best line so far.
    pub fn stop(&mut self) {
        self.job.stop();
    }

    pub fn cancel(&mut self) {
        (self.job, self.search) = (Job::default(), None);
    }

    /// False if the search has just ended with no answer. Whoever waits for it must give up.
    pub fn poll(&mut self, replayed: &ReplayedAttempt, profile: &mut Profile) -> bool {
        for plan in self.survey.iter_mut().flat_map(Job::poll) {
            profile.learn(self.key, plan.for_whole_puzzle());
        }
        for plan in self.job.poll() {
            profile.learn(self.key, plan.for_whole_puzzle());
            if let Some(search) = &mut self.search {
                search.is_answered |= !plan.time.is_zero();
            }
            self.plan = Some(plan);
        }
        self.best.merge(profile.remembered(self.key, replayed.aim()).best);
        if self.best_curve.moves() != self.best.moves {
            self.best_curve = DrawnLine::replay(replayed.start(), replayed.aim(), &self.best.moves);
        }
        self.search.take_if(|_| !self.job.is_running()).is_none_or(|search| search.is_answered)
    }

    /// A plan that had at least `time`. Without one, it starts thinking.
    pub fn ready_plan(
        &mut self,
        replayed: &ReplayedAttempt,
        time: Duration,
        context: &mut Context,
    ) -> Option<&Plan> {
        let played = replayed.played_moves();
        if replayed.is_over() || self.search.as_ref().is_some_and(|search| search.played == played)
        {
            return None;
        }
        if self.plan(replayed).is_some_and(|plan| plan.line.is_optimal() || plan.time >= time) {
            return self.plan(replayed);
        }
        self.job = self.start_search(replayed, played.clone(), time, &mut context.effects);
        self.search = Some(Search { played, start: context.now, time, is_answered: false });
        None
    }

    /// Looks once for the best line from the start, to measure a finished game against.
    pub fn survey(&mut self, replayed: &ReplayedAttempt, effects: &mut Effects) {
        if self.survey.is_none() && !self.best.is_optimal() {
            self.survey = Some(self.start_search(replayed, Vec::new(), SURVEY_TIME, effects));
        }
    }

    fn start_search(
        &self,
        replayed: &ReplayedAttempt,
        played: Vec<Pos>,
        time: Duration,
        effects: &mut Effects,
    ) -> Job<Plan> {
        let (start, aim, from) = (replayed.start().clone(), replayed.aim(), played.len());
        let board = replayed.game().board_after(from).clone();
        let known = self
            .good_lines()
            .into_iter()
            .filter(|line| line.moves.starts_with(&played))
            .max_by(Solution::compare);
        let known = known.map(|line| line.moves[from..].to_vec()).unwrap_or_default();
        Job::start(effects, move |job| {
            let send = |rest: &Solution, time| {
                job.send(Plan { line: rest.after_moves(&start, aim, &played), from, time });
            };
            // Only the last report counts as thought through, so a search that is dropped is done again.
            let report = |rest: &Solution| send(rest, Duration::ZERO);
            send(&best(&board, aim.after(from), &known, &job.solver(time), report), time);
        })
    }
}
