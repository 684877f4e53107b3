//! Counts the ways to win a puzzle, in all and for each first move.

use super::counter::{Counter, Ending, Scope, TOP_SCORES, WalkResult, merge};
use super::plain_player::PlainChoice;
use crate::engine::Move;
use crate::puzzle::{Aim, Solution};
use crate::rules::{Board, Pos};
use crate::solver::aimed::search::best;
use crate::solver::line::{classic_under, finished_by_classic};
use crate::solver::position::Position;
use crate::solver::{Meter, Solver};

const EXAMPLES: usize = 12;
/// With more openings than this, none would get a search worth showing.
const MOST_OPENINGS_TO_SEARCH: usize = 40;
// The budget is shared between finding the best line, counting, and estimating the first moves that
// the count did not finish.
const SEARCH_SHARE: f64 = 0.4;
const COUNT_SHARE: f64 = 0.45;
const ESTIMATE_SHARE: f64 = 0.15;

/// How a puzzle can be won. A solution is a game that wins or, with no objective, a whole game with
/// the highest score.
#[derive(Clone, Debug, PartialEq)]
pub struct Census {
    /// How many solutions there are. With no objective and no proof of the best score, how many
    /// games are known to reach the best found.
    pub solutions: u64,
    /// Whether the counts are exact. If not, they are lower bounds.
    pub complete: bool,
    /// The moves of the shortest solution known.
    pub fewest_moves: Option<usize>,
    /// Classic's game.
    pub classic: Solution,
    /// Whether Classic's game is a solution.
    pub classic_wins: bool,
    /// A shortest win, the highest score, or the nearest miss.
    pub best: Solution,
    /// Every first move, in Classic's order.
    pub openings: Vec<Opening>,
    /// Up to 12 of the solutions, shortest first.
    pub examples: Vec<Vec<Pos>>,
    /// Up to five of the highest final scores, highest first. Empty with an objective.
    pub top_scores: Vec<TopScore>,
    /// The exact chance that the plain player's game is a solution, where the count is complete.
    pub chance: Option<f64>,
}

/// What follows from one first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The group's reference block.
    pub reference: Pos,
    /// The solutions that start with it.
    pub wins: u64,
    /// The moves of the shortest of those that is known.
    pub fewest_moves: Option<usize>,
    /// The highest final score known after it. `None` with an objective, or if none is known yet.
    pub best_total: Option<u32>,
    /// Whether those figures are exact, and not lower bounds.
    pub proved: bool,
}

/// A score that games end on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopScore {
    /// The final score.
    pub score: u32,
    /// How many games end on it.
    pub games: u64,
    /// Whether that is exact, and no higher score is missing from the list.
    pub proved: bool,
    /// One of the games.
    pub line: Vec<Pos>,
}

impl Census {
    /// Counts within `solver`'s budget and memory, starting from the line `known`. `report` is told
    /// of each better line that is found before the count begins.
    pub fn take(
        board: &Board,
        aim: Aim,
        known: &[Pos],
        solver: &Solver,
        mut report: impl FnMut(&Self) + Send,
    ) -> Self {
        let (start, classic) = (Position::new(board, aim), classic_under(board, aim));
        let moves = start.moves();
        let from_best_line =
            |best: &Solution| Self::from_best_line(best.clone(), classic.clone(), &moves);
        let found = best(board, aim, known, &solver.portion(SEARCH_SHARE), |best| {
            report(&from_best_line(best))
        });
        let mut census = from_best_line(&found);
        if !census.complete {
            census.count(board, aim, &start, &solver.portion(COUNT_SHARE));
        }
        if aim.objective.is_none() && moves.len() <= MOST_OPENINGS_TO_SEARCH {
            census.estimate_openings(board, aim, &solver.portion(ESTIMATE_SHARE));
        }
        census
    }

    /// Builds a census from the best game alone, before anything is counted.
    fn from_best_line(best: Solution, classic: Solution, moves: &[Move]) -> Self {
        let is_scored = classic.shortfall.is_none();
        let is_solution = best.is_solution();
        let complete = moves.is_empty() || (!is_solution && best.is_optimal());
        let opening = |group: &Move| {
            let is_best = is_solution && best.moves.first() == Some(&group.reference);
            let best_total = (is_best && is_scored).then_some(best.score);
            Opening {
                reference: group.reference,
                wins: is_best.into(),
                fewest_moves: is_best.then_some(best.moves.len()),
                best_total,
                proved: complete,
            }
        };
        let top =
            TopScore { score: best.score, games: 1, proved: complete, line: best.moves.clone() };
        Self {
            solutions: is_solution.into(),
            complete,
            fewest_moves: is_solution.then_some(best.moves.len()),
            classic_wins: classic.is_solution() && (!is_scored || classic.score == best.score),
            classic,
            openings: moves.iter().map(opening).collect(),
            examples: if is_solution { vec![best.moves.clone()] } else { Vec::new() },
            top_scores: if is_scored { vec![top] } else { Vec::new() },
            chance: complete.then_some(u8::from(is_solution).into()),
            best,
        }
    }

    fn count(&mut self, board: &Board, aim: Aim, start: &Position, solver: &Solver) {
        let meter = Meter::start(solver.budget, solver.cancel.clone());
        let mut counter = Counter::new(start, aim.objective, &meter, solver.memory);
        if aim.objective.is_none() {
            counter.note_score(self.best.score);
        }
        let moves = start.moves();
        let walks = walk_openings(&mut counter, start, &moves, &meter);
        let finished = walks.iter().all(|walk| walk.finished);
        let endings = merged(start, aim, &moves, &walks);
        let found = endings.first().map(|ending| finished_by_classic(board, aim, &ending.line()));
        let mut best = self.best.clone();
        if let Some(line) = found.filter(|line| line.beats(&best)) {
            best.merge(line);
        }
        if finished {
            best.mark_optimal();
        }
        *self = Self::from_best_line(best, self.classic.clone(), &moves);

        let target = if aim.objective.is_some() { 1 } else { self.best.score };
        let (is_scored, mut lines) = (aim.objective.is_none(), Vec::new());
        for (opening, walk) in self.openings.iter_mut().zip(&walks) {
            opening.proved = walk.finished && !is_scored;
            if let Some(ending) = walk.endings.first().filter(|ending| ending.score == target) {
                opening.wins = ending.games;
                opening.fewest_moves = Some(ending.moves());
                opening.best_total = is_scored.then_some(target);
                let is_finished = if is_scored { finished } else { walk.finished };
                opening.proved = is_finished && ending.games < u64::MAX;
                lines.push(ending.line());
            }
        }
        for line in lines {
            self.add_example(line);
        }
        self.solutions =
            self.openings.iter().map(|opening| opening.wins).fold(0, u64::saturating_add);
        self.complete = finished && self.solutions < u64::MAX;
        self.chance = self.complete.then(|| endings.first().map_or(0.0, |ending| ending.chance));
        if finished {
            self.list_examples(&mut counter, start, target, 0, &mut Vec::new());
        }
        self.examples.sort_by_key(Vec::len);
        self.examples.truncate(EXAMPLES);
        if let Some(shortest) = self.examples.first() {
            self.fewest_moves = Some(shortest.len());
        }
        if let Some(top) = self.top_scores.first_mut() {
            (top.games, top.proved) = (self.solutions, self.complete);
        }
        if is_scored && self.complete {
            counter.scope = Scope::NearMisses;
            let walks = walk_openings(&mut counter, start, &moves, &meter);
            self.take_near_misses(&walks, &merged(start, aim, &moves, &walks));
        }
    }

    fn add_example(&mut self, line: Vec<Pos>) {
        if !self.examples.contains(&line) {
            self.examples.push(line);
        }
    }

    /// Adds examples of the solutions that begin with `line`. That line leads to `position`, and has
    /// scored `banked` points.
    fn list_examples(
        &mut self,
        counter: &mut Counter,
        position: &Position,
        target: u32,
        banked: u32,
        line: &mut Vec<Pos>,
    ) {
        for chosen in position.moves() {
            if self.examples.len() as u64 >= self.solutions.min(EXAMPLES as u64) {
                return;
            }
            let walk = counter.walk_after(position, &chosen, banked, u64::MAX);
            let Some(ending) = walk.endings.first().filter(|it| banked + it.score == target) else {
                continue;
            };
            self.add_example([line.clone(), ending.line()].concat());
            if ending.games > 1 {
                let gain = if self.top_scores.is_empty() { 0 } else { chosen.points() };
                line.push(chosen.reference);
                self.list_examples(counter, &position.after(&chosen), target, banked + gain, line);
                line.pop();
            }
        }
    }

    fn take_near_misses(&mut self, walks: &[WalkResult], endings: &[Ending]) {
        for (opening, walk) in self.openings.iter_mut().zip(walks).filter(|(it, _)| it.wins == 0) {
            opening.best_total = walk.endings.first().map(|ending| ending.score);
            opening.proved = walk.finished;
        }
        let proved = walks.iter().all(|walk| walk.finished);
        let near =
            endings.iter().filter(|ending| ending.score < self.best.score).take(TOP_SCORES - 1);
        self.top_scores.extend(near.map(|ending| TopScore {
            score: ending.score,
            games: ending.games,
            proved: proved && ending.games < u64::MAX,
            line: ending.line(),
        }));
    }

    /// Gives each opening whose best total is not proved a short search of its own.
    fn estimate_openings(&mut self, board: &Board, aim: Aim, solver: &Solver) {
        let is_open = |opening: &Opening| !opening.proved && opening.wins == 0;
        let open = self.openings.iter().filter(|opening| is_open(opening)).count();
        let solver = solver.portion(1.0 / open.max(1) as f64);
        let mut best_line = self.best.clone();
        for opening in self.openings.iter_mut().filter(|opening| is_open(opening)) {
            let Ok(round) = board.play(opening.reference) else { continue };
            let rest = best(round.after(), aim.after(1), &[], &solver, |_| {}).moves;
            let line = finished_by_classic(board, aim, &[vec![opening.reference], rest].concat());
            opening.best_total = opening.best_total.max(Some(line.score));
            if line.beats(&best_line) {
                best_line.merge(line);
            }
        }
        if best_line.beats(&self.best) {
            let totals = self.openings.clone();
            *self = Self::from_best_line(
                best_line,
                self.classic.clone(),
                &Position::new(board, aim).moves(),
            );
            for (opening, old) in self.openings.iter_mut().zip(totals) {
                opening.best_total = old.best_total;
            }
        }
    }
}

/// Counts the games after each first move. The moves take turns of growing length, so that each has
/// had its share if the budget runs out.
fn walk_openings(
    counter: &mut Counter,
    start: &Position,
    moves: &[Move],
    meter: &Meter,
) -> Vec<WalkResult> {
    let mut walks = vec![WalkResult::default(); moves.len()];
    let mut quota: u64 = 4096;
    while !meter.is_over() && walks.iter().any(|walk| !walk.finished) {
        for (chosen, walk) in moves.iter().zip(&mut walks).filter(|(_, walk)| !walk.finished) {
            let new = counter.walk_after(start, chosen, 0, quota);
            let found = |walk: &WalkResult| walk.endings.first().map(|it| (it.score, it.games));
            if new.finished || found(&new) > found(walk) {
                *walk = new;
            }
        }
        quota = quota.saturating_mul(4);
    }
    walks
}

/// Combines the endings after each first move into the endings of the whole puzzle.
fn merged(start: &Position, aim: Aim, moves: &[Move], walks: &[WalkResult]) -> Vec<Ending> {
    let (mut endings, choice) = (Vec::new(), PlainChoice::new(start, aim.objective, moves));
    for (chosen, walk) in moves.iter().zip(walks) {
        merge(&mut endings, walk.endings.clone(), choice.chance(chosen));
    }
    endings
}
