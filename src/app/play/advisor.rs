//! Best, thinking beside the window for the auto-solver, for hints and for the end of a game.

use std::time::{Duration, Instant};

use super::session::{Session, running_totals};
use crate::app::job::{Job, Jobs};
use crate::puzzle::{Game, Puzzle};
use crate::rules::{Board, Pos, Round};
use crate::solver::Solution;

/// A whole game from the puzzle's start.
#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Pos>,
    pub totals: Vec<u32>,
}

impl Line {
    fn of(start: &Board, moves: Vec<Pos>) -> Option<Self> {
        let game = Game::replay(start.clone(), &moves).ok()?;
        Some(Self { totals: running_totals(game.rounds().iter().map(Round::points)), moves })
    }

    pub fn score(&self) -> u32 {
        self.totals.last().copied().unwrap_or(0)
    }
}

/// The best line found after the first `from` of its moves, which the player had made.
pub struct Plan {
    pub line: Line,
    from: usize,
    /// No game with those first moves scores more.
    pub bound: u32,
    /// The thinking time that it stands for.
    time: Duration,
}

impl Plan {
    pub fn is_proved(&self) -> bool {
        self.line.score() == self.bound
    }

    fn covers(&self, played: &[Pos]) -> bool {
        self.from <= played.len() && self.line.moves.starts_with(played)
    }
}

#[derive(Default)]
pub struct Advisor {
    plan: Option<Plan>,
    /// The best line known from the start, and whether it is proved.
    overall: Option<(Line, bool)>,
    job: Job<Plan>,
    /// The moves before the position that the job thinks about, when it began, and for how long.
    task: Option<(Vec<Pos>, Instant, Duration)>,
    has_surveyed: bool,
}

impl Advisor {
    pub fn new(puzzle: &Puzzle) -> Self {
        let stored =
            Line::of(&puzzle.board, puzzle.best.clone()).filter(|line| !line.moves.is_empty());
        Self { overall: stored.map(|line| (line, false)), ..Self::default() }
    }

    pub fn overall(&self) -> Option<&(Line, bool)> {
        self.overall.as_ref()
    }

    /// The plan, while the game is on its line.
    pub fn plan(&self, session: &Session) -> Option<&Plan> {
        self.plan.as_ref().filter(|plan| plan.covers(&session.played_moves()))
    }

    /// The time left, and the share that is gone.
    pub fn thinking(&self) -> Option<(Duration, f32)> {
        let (_, start, time) = self.task.as_ref()?;
        Some((time.saturating_sub(start.elapsed()), start.elapsed().div_duration_f32(*time)))
    }

    /// Ends the thinking, and takes the best line so far.
    pub fn stop(&self) {
        self.job.stop();
    }

    pub fn cancel(&mut self) {
        (self.job, self.task) = (Job::default(), None);
    }

    pub fn poll(&mut self) {
        for plan in self.job.poll() {
            if self.overall.as_ref().is_none_or(|(line, _)| plan.line.score() > line.score()) {
                self.overall = Some((plan.line.clone(), false));
            }
            if let Some((_, proved)) = &mut self.overall {
                *proved |= plan.from == 0 && plan.is_proved();
            }
            self.plan = Some(plan);
        }
        if !self.job.is_running() {
            self.task = None;
        }
    }

    /// The next move of a plan that had at least `time`. Without one, it starts thinking.
    pub fn next_move(&mut self, session: &Session, time: Duration, jobs: &Jobs) -> Option<Pos> {
        let played = session.played_moves();
        if self.task.as_ref().is_some_and(|(moves, ..)| *moves == played) {
            return None;
        }
        match self.plan(session).filter(|plan| plan.is_proved() || plan.time >= time) {
            Some(plan) => return plan.line.moves.get(played.len()).copied(),
            None if session.is_over() => {}
            None => self.think(session, played, time, jobs),
        }
        None
    }

    /// The move to hint at: as [`Self::next_move`], but it does not wait for a longer search.
    pub fn hint(&mut self, session: &Session, time: Duration, jobs: &Jobs) -> Option<Pos> {
        if self
            .task
            .as_ref()
            .is_some_and(|(_, start, allowed)| *allowed > time && start.elapsed() >= time)
        {
            self.stop();
        }
        self.next_move(session, time, jobs)
    }

    /// Looks once for the best line from the start, to measure a finished game against.
    pub fn survey(&mut self, session: &Session, jobs: &Jobs) {
        let is_known = self
            .overall
            .as_ref()
            .is_some_and(|(_, proved)| *proved || !session.puzzle.best.is_empty());
        if self.task.is_none() && !is_known && !std::mem::replace(&mut self.has_surveyed, true) {
            self.think(session, Vec::new(), Duration::from_secs(1), jobs);
        }
    }

    fn think(&mut self, session: &Session, played: Vec<Pos>, time: Duration, jobs: &Jobs) {
        let (start, board) =
            (session.puzzle.board.clone(), session.game().board_after(played.len()).clone());
        let lines = self
            .overall
            .iter()
            .map(|(line, _)| line)
            .chain(self.plan.iter().map(|plan| &plan.line));
        let known =
            lines.filter(|line| line.moves.starts_with(&played)).max_by_key(|line| line.score());
        let known = known.map(|line| line.moves[played.len()..].to_vec()).unwrap_or_default();
        self.task = Some((played.clone(), Instant::now(), time));
        self.job = Job::start(jobs, move |job| {
            let send = |best: &Solution, time| {
                let Some(line) = Line::of(&start, [&played[..], &best.moves].concat()) else {
                    return;
                };
                job.send(Plan {
                    bound: line.score() - best.score + best.upper_bound,
                    line,
                    from: played.len(),
                    time,
                });
            };
            // Only the last report counts as thought through, so a search that is dropped is done again.
            let best = job.solver(time).improve(&board, &known, |best| send(best, Duration::ZERO));
            send(&best, time);
        });
    }
}
