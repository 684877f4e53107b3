//! How the selected puzzle plays, worked out again after each edit.

use std::sync::Arc;
use std::time::Duration;

use crate::app::job::{Job, Jobs};
use crate::puzzle::{Game, Puzzle};
use crate::tactics::Census;
use crate::tasks::{self, Concern, Stage, Study};

/// The pause before a search, so that a run of edits starts only one.
const CALM: Duration = Duration::from_millis(80);

pub struct Findings {
    pub study: Study,
    /// The examples, or a game for each top score, or else the best that was found.
    pub games: Vec<Game>,
}

impl Findings {
    fn of(puzzle: &Puzzle, study: Study) -> Self {
        let Census { examples, top_scores, best, .. } = &study.census;
        let mut lines: Vec<_> = top_scores.iter().map(|top| &top.line).collect();
        if lines.is_empty() {
            lines.extend(examples);
        }
        if lines.is_empty() && !best.moves.is_empty() {
            lines.push(&best.moves);
        }
        let games =
            lines.into_iter().map(|line| puzzle.aim.replay(puzzle.board.clone(), line)).collect();
        Self { study, games }
    }
}

#[derive(Default)]
pub struct LiveAnalysis {
    /// Everything else here is about this puzzle's board and aim.
    puzzle: Option<Arc<Puzzle>>,
    quick_concerns: Vec<Concern>,
    findings: Option<Findings>,
    /// The count from before the last edit.
    pub before: Option<Census>,
    job: Job<Findings>,
}

impl LiveAnalysis {
    fn is_about(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.as_ref().is_some_and(|own| (&own.board, own.aim) == (&puzzle.board, puzzle.aim))
    }

    pub fn follow(&mut self, puzzle: &Arc<Puzzle>, jobs: &Jobs) {
        if !self.is_about(puzzle) {
            let counted = self.findings.take().filter(|old| old.study.stage >= Stage::Counted);
            let is_alike = self
                .puzzle
                .as_ref()
                .is_some_and(|old| old.aim.objective.is_some() == puzzle.aim.objective.is_some());
            self.before =
                counted.map(|old| old.study.census).or(self.before.take()).filter(|_| is_alike);
            self.quick_concerns = tasks::concerns(&puzzle.board, puzzle.aim);
            let puzzle = self.puzzle.insert(puzzle.clone()).clone();
            self.job = Job::start(jobs, move |job| {
                std::thread::sleep(CALM);
                let report = |study: &Study| job.send(Findings::of(&puzzle, study.clone()));
                if let Some(study) = tasks::study(&puzzle, &job.cancel, report) {
                    job.send(Findings::of(&puzzle, study));
                }
            });
        }
        if let Some(findings) = self.job.poll().pop() {
            self.findings = Some(findings);
        }
    }

    /// `None` until something is known of this very puzzle.
    pub fn findings(&self, puzzle: &Puzzle) -> Option<&Findings> {
        self.findings.as_ref().filter(|_| self.is_about(puzzle))
    }

    /// Once the count has ended.
    pub fn counted(&self, puzzle: &Puzzle) -> Option<&Study> {
        Some(&self.findings(puzzle)?.study).filter(|study| study.stage >= Stage::Counted)
    }

    pub fn concerns(&self) -> &[Concern] {
        self.findings.as_ref().map_or(&self.quick_concerns, |findings| &findings.study.concerns)
    }
}
