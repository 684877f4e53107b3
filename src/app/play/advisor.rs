//! Best, thinking beside the window for the auto-solver, for hints and for the end of a game.

use std::time::{Duration, Instant};

use super::course::{Course, Trace};
use crate::app::job::{Job, Jobs};
use crate::puzzle::{Outcome, Puzzle};
use crate::rules::Pos;
use crate::tactics::{self, Best, Verdict};

const SURVEY_TIME: Duration = Duration::from_secs(1);

/// The best whole game found after the first `from` of its moves, which the player had made.
pub struct Plan {
    pub line: Trace,
    from: usize,
    pub verdict: Verdict,
    /// No game with those first moves scores more.
    pub bound: u32,
    /// The thinking time that it stands for. Zero while the search goes on.
    time: Duration,
}

impl Plan {
    fn covers(&self, played: &[Pos]) -> bool {
        self.from <= played.len() && self.line.moves.starts_with(played)
    }
}

/// What the job thinks about.
struct Task {
    played: Vec<Pos>,
    start: Instant,
    time: Duration,
    is_answered: bool,
}

#[derive(Default)]
pub struct Advisor {
    plan: Option<Plan>,
    /// The best line known from the start, and whether it is proved.
    overall: Option<(Trace, bool)>,
    job: Job<Plan>,
    task: Option<Task>,
    /// Set once the search for `overall` has begun. Nothing that the player does ends it.
    survey: Option<Job<Plan>>,
}

fn merit(line: &Trace) -> impl Ord + use<> {
    let length = if line.outcome == Outcome::Won { line.moves.len() } else { 0 };
    (std::cmp::Reverse((line.shortfall, length)), line.score())
}

impl Advisor {
    pub fn new(puzzle: &Puzzle) -> Self {
        let stored = Some(Trace::replay(&puzzle.board, puzzle.aim, &puzzle.best))
            .filter(|line| !line.moves.is_empty());
        let survey = stored.as_ref().map(|_| Job::default());
        Self { overall: stored.map(|line| (line, false)), survey, ..Self::default() }
    }

    pub fn overall(&self) -> Option<&(Trace, bool)> {
        self.overall.as_ref()
    }

    /// The moves of the best line known from the start.
    pub fn known(&self) -> Vec<Pos> {
        self.overall.as_ref().map(|(line, _)| line.moves.clone()).unwrap_or_default()
    }

    pub fn is_surveying(&self) -> bool {
        self.survey.as_ref().is_some_and(Job::is_running)
    }

    /// The plan, while the game is on its line.
    pub fn plan(&self, course: &Course) -> Option<&Plan> {
        self.plan.as_ref().filter(|plan| plan.covers(&course.played_moves()))
    }

    /// The time left, and the share that is gone.
    pub fn thinking(&self) -> Option<(Duration, f32)> {
        let Task { start, time, .. } = self.task.as_ref()?;
        Some((time.saturating_sub(start.elapsed()), start.elapsed().div_duration_f32(*time)))
    }

    /// Ends the thinking, and takes the best line so far.
    pub fn stop(&self) {
        self.job.stop();
    }

    pub fn cancel(&mut self) {
        (self.job, self.task) = (Job::default(), None);
    }

    fn learn(&mut self, plan: &Plan) {
        if self.overall.as_ref().is_none_or(|(line, _)| merit(&plan.line) > merit(line)) {
            self.overall = Some((plan.line.clone(), false));
        }
        if let Some((_, proved)) = &mut self.overall {
            *proved |= plan.from == 0 && plan.verdict.is_proved();
        }
    }

    /// False if the search has just ended with no answer. Whoever waits for it must give up.
    pub fn poll(&mut self) -> bool {
        for plan in self.survey.iter_mut().flat_map(Job::poll).collect::<Vec<_>>() {
            self.learn(&plan);
        }
        for plan in self.job.poll() {
            self.learn(&plan);
            if let Some(task) = &mut self.task {
                task.is_answered |= !plan.time.is_zero();
            }
            self.plan = Some(plan);
        }
        self.task.take_if(|_| !self.job.is_running()).is_none_or(|task| task.is_answered)
    }

    /// A plan that had at least `time`. Without one, it starts thinking.
    pub fn ready_plan(&mut self, course: &Course, time: Duration, jobs: &Jobs) -> Option<&Plan> {
        let played = course.played_moves();
        if course.is_over() || self.task.as_ref().is_some_and(|task| task.played == played) {
            return None;
        }
        if self.plan(course).is_some_and(|plan| plan.verdict.is_proved() || plan.time >= time) {
            return self.plan(course);
        }
        self.job = self.search(course, played.clone(), time, jobs);
        self.task = Some(Task { played, start: Instant::now(), time, is_answered: false });
        None
    }

    /// As [`Self::ready_plan`], but of a longer search it takes the line so far, and lets it go on.
    pub fn quick_plan(&mut self, course: &Course, time: Duration, jobs: &Jobs) -> Option<&Plan> {
        let is_long = |task: &Task| task.time > time && task.start.elapsed() >= time;
        if self.task.as_ref().is_some_and(is_long) && self.plan(course).is_some() {
            return self.plan(course);
        }
        self.ready_plan(course, time, jobs)
    }

    /// Looks once for the best line from the start, to measure a finished game against.
    pub fn survey(&mut self, course: &Course, jobs: &Jobs) {
        if self.survey.is_none() && !self.overall.as_ref().is_some_and(|&(_, proved)| proved) {
            self.survey = Some(self.search(course, Vec::new(), SURVEY_TIME, jobs));
        }
    }

    fn search(&self, course: &Course, played: Vec<Pos>, time: Duration, jobs: &Jobs) -> Job<Plan> {
        let (start, aim, from) = (course.start().clone(), course.aim(), played.len());
        let board = course.game().board_after(from).clone();
        let lines = self
            .overall
            .iter()
            .map(|(line, _)| line)
            .chain(self.plan.iter().map(|plan| &plan.line));
        let known =
            lines.filter(|line| line.moves.starts_with(&played)).max_by_key(|line| merit(line));
        let known = known.map(|line| line.moves[from..].to_vec()).unwrap_or_default();
        Job::start(jobs, move |job| {
            let send = |best: &Best, time| {
                let line = Trace::replay(&start, aim, &[&played[..], &best.moves].concat());
                let bound = line.totals[from] + best.upper_bound;
                job.send(Plan { bound, line, from, verdict: best.verdict, time });
            };
            // Only the last report counts as thought through, so a search that is dropped is done again.
            let report = |best: &Best| send(best, Duration::ZERO);
            send(&tactics::best(&board, aim.after(from), &known, &job.solver(time), report), time);
        })
    }

    #[cfg(test)]
    pub fn fail(&mut self, jobs: &Jobs) {
        self.job = Job::start(jobs, |_| panic!("out of cheese"));
    }
}
