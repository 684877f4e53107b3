//! How the selected puzzle plays, worked out again after each edit.

use std::sync::Arc;
use std::time::Duration;

use crate::puzzle::{Knowledge, Puzzle};
use crate::rules::Pos;
use crate::solver::{Budget, Census, Obstacle, Solver};
use crate::state::context::Context;
use crate::state::job::Job;
use crate::state::lines::ShownLine;
use crate::store::progress::PuzzleKey;
use crate::study::{Concern, Insight, NearbyAims, Stage, Study, concerns, standard_solver, study};

/// The pause before a search, so that a run of edits starts only one.
const SEARCH_DELAY: Duration = Duration::from_millis(80);
/// The positions for each press of Search longer.
const LONGER_WORK: [u64; 2] = [15_000_000, 150_000_000];

/// A study, with the games that the panel shows of it.
pub struct Results {
    pub study: Study,
    /// One line for each top score, or else the example wins, or else the best game that was found.
    pub lines: Vec<ShownLine>,
}

impl Results {
    fn of(puzzle: &Puzzle, known: &Knowledge, mut study: Study) -> Self {
        study.take_in(known.clone());
        let Census { examples, top_scores, best, .. } = &study.census;
        let mut lines: Vec<_> = top_scores.iter().map(|top| &top.line).collect();
        if lines.is_empty() {
            lines.extend(examples);
        }
        if lines.is_empty() && !best.moves.is_empty() {
            lines.push(&best.moves);
        }
        let is_pinned =
            |line: &[Pos]| !puzzle.intended.is_empty() && line.starts_with(&puzzle.intended);
        if !puzzle.intended.is_empty() && !lines.iter().any(|line| is_pinned(line)) {
            lines.push(&puzzle.intended);
        }
        let show = |moves: &Vec<Pos>| {
            let mut line = ShownLine::replay(&puzzle.board, puzzle.aim, moves);
            // A row stands for this one game, whose result is certain.
            if !line.solution.is_miss() || best.is_optimal() {
                line.solution.mark_optimal();
            }
            line.is_pinned = is_pinned(moves);
            line
        };
        Self { lines: lines.into_iter().map(show).collect(), study }
    }
}

/// A puzzle whose first results have come.
pub struct ShownSolution {
    pub puzzle: Arc<Puzzle>,
    /// Whether an edit made it, as opposed to opening or selecting it.
    pub is_edited: bool,
}

#[derive(Default)]
pub struct LiveAnalysis {
    is_edited: bool,
    newly_shown: Option<ShownSolution>,
    /// Everything else here is about this puzzle's board and aim.
    puzzle: Option<Arc<Puzzle>>,
    quick_concerns: Vec<Concern>,
    results: Option<Results>,
    /// The last aims that were offered, so that their buttons stay in place during a count.
    offered: Option<NearbyAims>,
    longer_searches: usize,
    job: Job<Results>,
}

impl LiveAnalysis {
    fn is_about(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.as_ref().is_some_and(|own| own.plays_like(puzzle))
    }

    pub fn follow(&mut self, puzzle: &Arc<Puzzle>, context: &mut Context) {
        let has_other_intent =
            |own: &Arc<Puzzle>| (&own.locked, &own.intended) != (&puzzle.locked, &puzzle.intended);
        if !self.is_about(puzzle) {
            self.results = None;
            self.quick_concerns = concerns(&puzzle.board, puzzle.aim);
            self.longer_searches = 0;
            self.is_edited = self.puzzle.is_some();
            self.start(puzzle, context);
        } else if self.puzzle.as_ref().is_some_and(has_other_intent) {
            // The count still holds, but a suggestion may now touch a lock or spoil the line.
            if let Some(Results { study, .. }) = &mut self.results {
                study.suggestions.clear();
                study.insight.iter_mut().for_each(|insight| insight.intended = None);
            }
            self.start(puzzle, context);
        }
        // A second study of the same board shows nothing until it knows as much as the first.
        let progress =
            |it: &Results| (it.study.stage.min(Stage::Counted), it.study.insight.is_some());
        let shown = self.results.as_ref().map(progress);
        if let Some(mut results) = self.job.poll().pop().filter(|new| Some(progress(new)) >= shown)
        {
            // Only a finished count is kept, so a quick run of edits leaves nothing on disk.
            if results.study.stage >= Stage::Counted && puzzle.board.has_group() {
                context.profile.learn(PuzzleKey::of(puzzle), results.study.knowledge());
            }
            if let Some(insight) = &results.study.insight {
                self.offered = Some(insight.nearby.clone());
            }
            // A longer search may spend its work on other openings, but a win that was found stays one.
            for old in self.results.iter().flat_map(|old| &old.study.census.openings) {
                for new in
                    results.study.census.openings.iter_mut().filter(|new| {
                        new.reference == old.reference && puzzle.aim.objective.is_some()
                    })
                {
                    new.wins = new.wins.max(old.wins);
                }
            }
            if self.results.is_none() && puzzle.board.has_group() {
                self.newly_shown =
                    Some(ShownSolution { puzzle: puzzle.clone(), is_edited: self.is_edited });
            }
            self.results = Some(results);
        }
    }

    pub fn take_newly_shown(&mut self) -> Option<ShownSolution> {
        self.newly_shown.take()
    }

    fn start(&mut self, puzzle: &Arc<Puzzle>, context: &mut Context) {
        self.puzzle = Some(puzzle.clone());
        let known = context.profile.knowledge(puzzle);
        let puzzle = puzzle.improved_by(&known.best);
        let longer = LONGER_WORK[..self.longer_searches].last().map(|&work| Budget::Work(work));
        self.job = Job::start(&mut context.effects, move |job| {
            std::thread::sleep(SEARCH_DELAY);
            let standard = standard_solver(&job.cancel);
            let solver = Solver { budget: longer.unwrap_or(standard.budget), ..standard };
            let report = |study: &Study| job.send(Results::of(&puzzle, &known, study.clone()));
            if let Some(study) = study(&puzzle, &solver, report) {
                job.send(Results::of(&puzzle, &known, study));
            }
        });
    }

    /// Whether the count is not proved, and there is a larger budget left to try.
    pub fn can_search_longer(&self, puzzle: &Puzzle) -> bool {
        let is_open = self.counted(puzzle).is_some_and(|study| !study.census.complete);
        is_open && self.longer_searches < LONGER_WORK.len() && !self.is_searching_longer()
    }

    pub fn is_searching_longer(&self) -> bool {
        self.longer_searches > 0 && self.job.is_running()
    }

    pub fn search_longer(&mut self, puzzle: &Arc<Puzzle>, context: &mut Context) {
        self.longer_searches += 1;
        self.start(puzzle, context);
    }

    pub fn insight(&self, puzzle: &Puzzle) -> Option<&Insight> {
        self.results(puzzle)?.study.insight.as_ref()
    }

    pub fn nearby_aims(&self, puzzle: &Puzzle) -> NearbyAims {
        match self.insight(puzzle) {
            Some(insight) => insight.nearby.clone(),
            None => NearbyAims::uncounted(puzzle.aim, self.offered.as_ref()),
        }
    }

    /// Returns `None` until there are results for this board and aim.
    pub fn results(&self, puzzle: &Puzzle) -> Option<&Results> {
        self.results.as_ref().filter(|_| self.is_about(puzzle))
    }

    /// Returns the study once its count has ended.
    pub fn counted(&self, puzzle: &Puzzle) -> Option<&Study> {
        Some(&self.results(puzzle)?.study).filter(|study| study.stage >= Stage::Counted)
    }

    pub fn concerns(&self) -> &[Concern] {
        self.results.as_ref().map_or(&self.quick_concerns, |results| &results.study.concerns)
    }

    /// What proves that the puzzle has no win.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.concerns().iter().find_map(|concern| match concern {
            Concern::CannotBeMet(obstacle) => obstacle.as_ref(),
            _ => None,
        })
    }
}
