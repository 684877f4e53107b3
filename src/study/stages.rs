//! What the editor knows of a puzzle.

use super::concerns::{Concern, concerns};
use super::goals::FairGoals;
use super::insight::Insight;
use super::rating::{Easiest, Rating, ease};
use super::{ModelRuns, Suggestion, random_play, suggest};
use crate::puzzle::{Knowledge, Puzzle};
use crate::reasons::{Effort, Idea, Reasoner};
use crate::solver::{Budget, Cancel, Census, Solver, Verdict};

/// How a puzzle plays. The same on every machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// How far the work is.
    pub stage: Stage,
    /// The solutions.
    pub census: Census,
    /// `None` at [`Stage::Quick`], and where no solution is known.
    pub rating: Option<Rating>,
    /// What a solution of an objective takes. It is `None` where that is too much to work out.
    pub effort: Option<Effort>,
    /// The same under the easiest move limit, which gives the rating.
    pub easiest: Easiest,
    /// The ideas that every solution uses, the most particular first.
    pub ideas: Vec<Idea>,
    /// `None` at [`Stage::Quick`], with an objective, and with no move.
    pub goals: Option<FairGoals>,
    /// The mean score of random play under the aim.
    pub random_score: u32,
    /// It comes late in [`Stage::Counted`], and only for a puzzle with an objective.
    pub insight: Option<Insight>,
    /// Up to five, the best first. Empty before [`Stage::Done`], and on boards too large to count.
    pub suggestions: Vec<Suggestion>,
    /// What the designer should know.
    pub concerns: Vec<Concern>,
}

impl Study {
    /// What the study adds to what is known about its puzzle.
    pub fn knowledge(&self) -> Knowledge {
        let Census { ref best, solutions, complete, .. } = self.census;
        if self.stage == Stage::Quick {
            return best.clone().into();
        }
        let difficulty = self.rating.map(|rating| rating.points);
        Knowledge::counted(best.clone(), solutions, complete, difficulty)
    }

    /// Takes in the proofs and the count of earlier searches, which may have had more time. The
    /// study must have started from their best line.
    pub fn take_in(&mut self, mut known: Knowledge) {
        known.merge(self.knowledge());
        self.census.solutions = known.solutions();
        self.census.complete |= known.is_complete();
        self.census.best = known.best;
        self.note_if_impossible();
    }

    fn note_if_impossible(&mut self) {
        let Census { best, openings, .. } = &self.census;
        // A board with no move has a concern of its own.
        let is_impossible = best.is_miss() && best.is_optimal() && !openings.is_empty();
        let is_noted = self.concerns.iter().any(|it| matches!(it, Concern::CannotBeMet(_)));
        if is_impossible && !is_noted {
            self.concerns.insert(0, Concern::CannotBeMet(None));
        }
    }
}

/// How far a study is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Classic, the concerns and a first search. The count goes on.
    Quick,
    /// All but the suggestions.
    Counted,
    /// Everything.
    Done,
}

/// The solver behind the editor's figures. It is limited by work and not by time, so that they do
/// not depend on the machine.
pub fn standard_solver(cancel: &Cancel) -> Solver {
    let budget = Budget::Work(1_500_000);
    Solver { threads: 1, memory: 128 << 20, cancel: cancel.clone(), ..Solver::new(budget) }
}

/// Studies `puzzle` on one thread. `report` is told of each stage before the last, and of better
/// lines in between. `None` if cancelled.
pub fn study(
    puzzle: &Puzzle,
    solver: &Solver,
    mut report: impl FnMut(&Study) + Send,
) -> Option<Study> {
    let cancel = &solver.cancel;
    let mut study = count(puzzle, solver, &mut report)?;
    report(&study);
    study.insight = Insight::of(puzzle, &study.census, solver);
    report(&study);
    study.suggestions = suggest(puzzle, &study.census, cancel);
    study.stage = Stage::Done;
    (!cancel.is_cancelled()).then_some(study)
}

/// The study up to [`Stage::Counted`]. Its searches keep to the budget, threads and memory of
/// `solver`, and the model player's fixed work comes on top. `None` if cancelled.
pub fn assess(puzzle: &Puzzle, solver: &Solver) -> Option<Study> {
    count(puzzle, solver, |_| {})
}

fn count(puzzle: &Puzzle, solver: &Solver, mut report: impl FnMut(&Study) + Send) -> Option<Study> {
    let Puzzle { ref board, aim, .. } = *puzzle;
    let (concerns, random_score) = (concerns(board, aim), random_play(board, aim));
    let quick = |census: Census| Study {
        stage: Stage::Quick,
        census,
        rating: None,
        effort: None,
        easiest: Easiest::default(),
        ideas: Vec::new(),
        goals: None,
        random_score,
        insight: None,
        suggestions: Vec::new(),
        concerns: concerns.clone(),
    };
    let known = puzzle.best_own_line().moves;
    let census = Census::take(board, aim, &known, solver, |early| report(&quick(early.clone())));
    if solver.cancel.is_cancelled() {
        return None;
    }
    let mut study = Study { stage: Stage::Counted, ..quick(census) };
    let census = &study.census;
    match census.best.verdict() {
        _ if census.openings.is_empty() => {}
        Verdict::Scored { .. } => {
            let runs = ModelRuns::measure(board, aim, &solver.cancel)?;
            let (classic_score, best) = (census.best.classic_score, census.best.score);
            let top_scores = census.top_scores.iter().map(|top| top.score);
            study.rating = Some(Rating::of_score(ease(&runs, best), census.chance));
            study.goals = FairGoals::choose(&runs, classic_score, best, top_scores);
        }
        Verdict::Won { .. } => {
            let mut reasoner = Reasoner::new(board, aim, &solver.cancel)?;
            study.effort = reasoner.effort();
            study.ideas = reasoner.ideas();
            study.easiest = Easiest::of(board, aim, &solver.cancel);
            study.rating = Some(study.easiest.rating());
        }
        Verdict::Missed { .. } => study.note_if_impossible(),
    }
    (!solver.cancel.is_cancelled()).then_some(study)
}
