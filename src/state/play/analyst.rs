//! Analysis in Play: Best thinks about the position on the screen for as long as it is switched on.

use std::time::Duration;

use super::replayed::{DrawnLine, ReplayedAttempt};
use super::view::AnalysisView;
use crate::puzzle::{Puzzle, Solution};
use crate::rules::Pos;
use crate::solver::{Book, Finding, Query, best};
use crate::state::context::Context;
use crate::state::job::Job;
use crate::state::lines::LineChoice;
use crate::state::profile::Profile;
use crate::store::progress::PuzzleKey;

pub const LINES: usize = 3;
/// Best rests after this long with no gain.
const PATIENCE: Duration = Duration::from_secs(60);
/// Best plays a line that is not proved only after it has thought for this long.
const TIME_BEFORE_PLAYING: Duration = Duration::from_secs(2);
/// The search for a score to measure a finished game against.
const SURVEY_TIME: Duration = Duration::from_secs(1);

/// Why Best does not think, though Analysis is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// Every move is proved.
    Settled,
    NoGain,
    Stopped,
}

/// The thinking about one position.
#[derive(Default)]
struct Session {
    /// The moves that lead there, and the whole of the player's line.
    subject: (Vec<Pos>, Vec<Pos>),
    job: Job<Finding>,
    thought: Duration,
    since_gain: Duration,
    rest: Option<Rest>,
    /// The person has asked to go on, so it does not rest for lack of gain.
    goes_on: bool,
}

pub struct Analyst {
    pub is_on: bool,
    key: PuzzleKey,
    book: Book,
    session: Session,
    /// How long Best has thought since the player last left its line.
    thought_on_line: Duration,
    /// Set once the search for a finished game has begun.
    survey: Option<Job<Finding>>,
    /// The best line known from the start, for the chart.
    best: Option<DrawnLine>,
    pub view: AnalysisView,
    is_view_stale: bool,
}

impl Analyst {
    pub fn new(puzzle: &Puzzle, profile: &Profile) -> Self {
        let mut analyst = Self {
            is_on: false,
            key: PuzzleKey::of(puzzle),
            book: Book::new(puzzle.board.clone(), puzzle.aim),
            session: Session::default(),
            thought_on_line: Duration::ZERO,
            // A puzzle that comes with a best line is measured against that, with no search.
            survey: if puzzle.best.is_empty() { None } else { Some(Job::default()) },
            best: None,
            view: AnalysisView::default(),
            is_view_stale: true,
        };
        analyst.take_in(profile.knowledge(puzzle).best);
        analyst
    }

    /// Takes in a line from the start that was found elsewhere.
    fn take_in(&mut self, line: Solution) {
        let is_news =
            |known: Solution| line.beats(&known) || line.is_optimal() && !known.is_optimal();
        if !line.moves.is_empty() && self.book.best_after(&[]).is_none_or(is_news) {
            // A stored line may stop before the end of its game.
            self.book.add_line(&line.moves);
            self.book.add(Finding { line, from: 0, is_review: false });
            self.is_view_stale = true;
        }
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    pub fn best_curve(&self) -> Option<&DrawnLine> {
        self.best.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.session.job.is_running()
    }

    pub fn is_surveying(&self) -> bool {
        self.survey.as_ref().is_some_and(Job::is_running)
    }

    pub fn thought(&self) -> Duration {
        self.session.thought
    }

    pub fn rest(&self) -> Option<Rest> {
        self.session.rest
    }

    /// Stops the thinking if it is going on, and otherwise has it go on for as long as it takes.
    pub fn stop_or_go_on(&mut self) {
        let session = &mut self.session;
        session.rest = if session.rest.is_none() { Some(Rest::Stopped) } else { None };
        session.goes_on = true;
        // Whoever stops the thinking takes the line as it is.
        self.thought_on_line += TIME_BEFORE_PLAYING;
    }

    /// Stops the thinking until the next [`Self::update`].
    pub fn pause(&mut self) {
        self.session.job = Job::default();
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if !self.is_thinking() {
            return;
        }
        self.thought_on_line += elapsed;
        let session = &mut self.session;
        session.thought += elapsed;
        session.since_gain += elapsed;
        if session.since_gain >= PATIENCE && !session.goes_on {
            session.rest = Some(Rest::NoGain);
        }
    }

    /// Best's move after `played`, once it has thought enough to make it.
    pub fn ready_move(&self, played: &[Pos]) -> Option<Pos> {
        let line = self.book.best_after(played)?;
        let has_thought = self.thought_on_line >= TIME_BEFORE_PLAYING;
        if !line.is_optimal() && !has_thought {
            return None;
        }
        line.moves.get(played.len()).copied()
    }

    /// Looks once for the best line from the start, to measure a finished game against.
    pub fn survey(&mut self, replayed: &ReplayedAttempt, context: &mut Context) {
        let known = self.book.best_after(&[]);
        if self.survey.is_some() || known.as_ref().is_some_and(Solution::is_optimal) {
            return;
        }
        let (board, aim) = (replayed.start().clone(), replayed.aim());
        let known = known.map(|line| line.moves).unwrap_or_default();
        self.survey = Some(Job::start(&mut context.effects, move |job| {
            let line = best(&board, aim, &known, &job.solver(SURVEY_TIME), |_| {});
            job.send(Finding { line, from: 0, is_review: false });
        }));
    }

    /// Takes in what was found, and turns to the position on the screen. While `is_racing`, the solver
    /// plays on faster than a search could start.
    pub fn update(&mut self, replayed: &ReplayedAttempt, is_racing: bool, context: &mut Context) {
        self.poll(replayed, &mut context.profile);
        let subject = (replayed.played_moves(), replayed.line_to_compare().to_vec());
        if self.session.subject != subject {
            self.note_if_line_was_left(&subject.0);
            // Stop lasts for as long as there is a line to show.
            let is_known = self.book.best_after(&subject.0).is_some();
            let rest = self.session.rest.filter(|&rest| rest == Rest::Stopped && is_known);
            self.session = Session { subject, rest, ..Session::default() };
            self.view.choice = LineChoice::default();
            self.is_view_stale = true;
        }
        if !self.is_on || context.is_hidden || self.session.rest.is_some() || is_racing {
            self.pause();
        } else if !self.is_thinking() {
            self.start_thinking(context);
        }
        if self.is_on && std::mem::take(&mut self.is_view_stale) {
            self.view.refresh(&self.book, replayed, &mut context.effects);
        }
        self.view.poll();
    }

    fn note_if_line_was_left(&mut self, played: &[Pos]) {
        let followed = self.book.best_after(&self.session.subject.0);
        if followed.is_none_or(|line| !line.moves.starts_with(played)) {
            self.thought_on_line = Duration::ZERO;
        }
    }

    fn poll(&mut self, replayed: &ReplayedAttempt, profile: &mut Profile) {
        let was_thinking = self.is_thinking();
        let mut findings = self.session.job.poll();
        findings.extend(self.survey.iter_mut().flat_map(Job::poll));
        if !findings.is_empty() {
            let before = self.book.best_after(&self.session.subject.0);
            findings.into_iter().for_each(|finding| self.book.add(finding));
            let after = self.book.best_after(&self.session.subject.0);
            if before.zip(after).is_some_and(|(before, after)| after.beats(&before)) {
                self.session.since_gain = Duration::ZERO;
            }
            self.is_view_stale = true;
            if let Some(line) = self.book.best_after(&[]) {
                profile.learn(self.key, line);
            }
        }
        if was_thinking && !self.is_thinking() {
            // Short of a proof, a search ends by itself only if it has failed.
            let line = self.book.best_after(&self.session.subject.0);
            let is_proved = line.is_some_and(|line| line.is_optimal());
            self.session.rest = Some(if is_proved { Rest::Settled } else { Rest::Stopped });
        }
        self.take_in(profile.remembered(self.key, replayed.aim()).best);
        if let Some(line) = self.book.best_after(&[])
            && self.best.as_ref().is_none_or(|drawn| drawn.moves() != line.moves)
        {
            self.best = Some(DrawnLine::replay(replayed.start(), replayed.aim(), &line.moves));
        }
    }

    fn start_thinking(&mut self, context: &mut Context) {
        let (moves, played) = self.session.subject.clone();
        let head_start = self.session.thought;
        let query = Query { moves, lines: LINES, every_move: true, played, head_start };
        let mut book = self.book.clone();
        self.session.job = Job::start(&mut context.effects, move |job| {
            book.think(&query, &job.solver(Duration::MAX), |finding| job.send(finding.clone()));
        });
    }
}
