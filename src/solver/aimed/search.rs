//! Finds the best game under any aim.
//!
//! Two searches take turns. A beam finds good games quickly, and the proof then looks through
//! every game that could still beat the best one. If it gets through them all, the best game is
//! proved.

use super::passes::Passes;
use crate::puzzle::{Aim, Objective, Solution};
use crate::random::Random;
use crate::rules::{Board, Pos};
use crate::solver::count::Counter;
use crate::solver::line::{classic_under, finished_by_classic};
use crate::solver::position::Position;
use crate::solver::proof::aimed::AimedProof;
use crate::solver::proof::obstacle::Obstacle;
use crate::solver::tally::is_hopeless;
use crate::solver::{self, AimedBeam, Meter, Solver, Temper, Workers};

/// The positions that the proof may visit before any beam runs. Most short puzzles need no more.
const FIRST_QUOTA: u64 = 4000;
/// On a large board, whose positions cost more, the proof may still visit this many.
const FEWEST_POSITIONS: u64 = 32;
/// Up to this many moves, looking ahead does better than gathering a color.
const SHORT_GAME: usize = 8;

/// How a game does by its aim, and whether another could do better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is no objective.
    Scored {
        /// No game scores more.
        proved: bool,
    },
    /// The game wins.
    Won {
        /// It is proved that no win takes fewer moves.
        shortest: bool,
    },
    /// No win was found.
    Missed {
        /// How many blocks the game ends from the objective.
        shortfall: usize,
        /// There is no win.
        proved: bool,
    },
}

impl Verdict {
    /// Whether more searching cannot change it.
    pub fn is_proved(self) -> bool {
        match self {
            Self::Scored { proved } | Self::Missed { proved, .. } => proved,
            Self::Won { shortest } => shortest,
        }
    }

    /// Whether the game wins.
    pub fn is_won(self) -> bool {
        matches!(self, Self::Won { .. })
    }

    /// The verdict on a game that ends with this [`Solution::shortfall`].
    pub(crate) fn new(shortfall: Option<usize>, proved: bool) -> Self {
        match shortfall {
            None => Self::Scored { proved },
            Some(0) => Self::Won { shortest: proved },
            Some(shortfall) => Self::Missed { shortfall, proved },
        }
    }
}

#[doc(hidden)]
impl Solution {
    /// How the game does by its aim, and whether another could do better.
    pub fn verdict(&self) -> Verdict {
        Verdict::new(self.shortfall, self.is_optimal())
    }
}

/// The highest score or, with an objective, a shortest win. It is no worse than Classic, nor than
/// the legal start of `known` finished by Classic. `report` is told of the first game, and of each
/// better game or bound.
pub fn best(
    board: &Board,
    aim: Aim,
    known: &[Pos],
    solver: &Solver,
    mut report: impl FnMut(&Solution) + Send,
) -> Solution {
    let start = Position::new(board, aim);
    if aim.objective.is_none() && start.left >= start.tally.most_moves() {
        return solver.improve(board, known, report);
    }
    let meter = Meter::start(solver.budget, solver.cancel.clone());
    let mut search = AimedSearch::new(board, aim, start, known, &mut report);
    search.prove_quickly(&meter, solver.search_memory());
    search.look_for_obstacle();
    search.try_plain_solver(solver, &meter);
    if !search.is_proved() {
        solver.with_workers(|workers| search.alternate_beam_and_proof(solver, &meter, workers));
    }
    search.find_near_miss(solver, &meter);
    search.best
}

/// A search under an objective or a move limit.
struct AimedSearch<'a> {
    board: &'a Board,
    aim: Aim,
    start: Position,
    best: Solution,
    report: &'a mut (dyn FnMut(&Solution) + Send),
}

impl<'a> AimedSearch<'a> {
    fn new(
        board: &'a Board,
        aim: Aim,
        start: Position,
        known: &[Pos],
        report: &'a mut (dyn FnMut(&Solution) + Send),
    ) -> Self {
        let (first, known) = (classic_under(board, aim), finished_by_classic(board, aim, known));
        let mut best = Solution {
            classic_score: first.score,
            upper_bound: solver::classic(board)
                .upper_bound
                .min(start.tally.most_points(start.left)),
            ..if first.beats(&known) { first } else { known }
        };
        if is_hopeless(board, aim) {
            best.mark_optimal();
        }
        report(&best);
        Self { board, aim, start, best, report }
    }

    fn is_proved(&self) -> bool {
        self.best.is_optimal()
    }

    fn mark_proved(&mut self) {
        if !self.is_proved() {
            self.best.mark_optimal();
            (self.report)(&self.best);
        }
    }

    /// The most moves that a better game may have.
    fn limit(&self) -> usize {
        if self.best.is_win() { self.best.moves.len() - 1 } else { self.start.left }
    }

    fn offer(&mut self, moves: &[Pos]) {
        let line = finished_by_classic(self.board, self.aim, moves);
        if line.beats(&self.best) {
            self.best.merge(line);
            (self.report)(&self.best);
        }
    }

    /// Most short puzzles are settled before any thread could start. Each shorter win that the
    /// counter finds starts a new look.
    fn prove_quickly(&mut self, meter: &Meter, memory: usize) {
        let mut counter = Counter::new(&self.start, self.aim.objective, meter, memory);
        match self.aim.objective {
            None => counter.note_score(self.best.score),
            Some(_) => counter.enough = Some(1),
        }
        while !self.is_proved() {
            let mut start = self.start.clone();
            start.left = self.limit();
            let walked = counter.walk(&start, FIRST_QUOTA.max(FEWEST_POSITIONS * start.cost()));
            if let Some(ending) = walked.endings.first() {
                self.offer(&ending.line());
            }
            if walked.finished {
                self.mark_proved();
            }
            if self.aim.objective.is_none() || walked.endings.is_empty() {
                return;
            }
        }
    }

    fn look_for_obstacle(&mut self) {
        if self.best.is_miss() && !self.is_proved() && Obstacle::of(self.board, self.aim).is_some()
        {
            self.mark_proved();
        }
    }

    /// A long game for points is won by gathering a color, which the solver of plain games does best.
    fn try_plain_solver(&mut self, solver: &Solver, meter: &Meter) {
        for share in [0.05, 0.35] {
            if self.aim.objective.is_some() || self.start.left <= SHORT_GAME || self.is_proved() {
                return;
            }
            let solver = solver.portion(share);
            let found = solver.improve(self.board, &[], |found| self.offer(&found.moves));
            self.best.upper_bound = self.best.upper_bound.min(found.upper_bound);
            if let solver::Budget::Work(work) = solver.budget {
                meter.charge(work);
            }
        }
    }

    /// Alternates ever wider beams with ever longer turns of the proof.
    fn alternate_beam_and_proof(&mut self, solver: &Solver, meter: &Meter, workers: Workers) {
        // The counters' tables and the beam are in memory at the same time, so each gets half.
        let (objective, memory) = (self.aim.objective, solver.search_memory() / 2);
        let (start, proof_meter) = (self.start.clone(), meter.without_work_limit());
        let mut proof = AimedProof::new(&start, objective, [meter, &proof_meter], memory, workers);
        let beam = AimedBeam::new(self.board, objective, memory, meter, workers);
        let (mut passes, mut random) = (Passes::default(), Random::new(solver.seed, 0));
        let mut proof_work: u64 = 0;
        while !self.is_proved() && !meter.is_over() {
            let (temper, width) = passes.next(self.patient_share(), meter.work_left());
            let before = meter.work();
            let (line, is_exhaustive) = beam.pass(temper, width, self.limit(), random.bits());
            let work = meter.work() - before;
            passes.record(temper, width, work);
            self.offer(&line);
            if self.is_proved() {
                return;
            }
            // The proof gets most of the work where it may well finish.
            proof_work = if is_exhaustive {
                // Such a pass no longer grows, and a turn that is too short closes no opening.
                (30 * work).max(proof_work.saturating_mul(2)).max(1)
            } else if self.limit() <= SHORT_GAME || self.start.cost() == 1 {
                3 * work
            } else {
                work / 16
            };
            proof.look(&self.best, proof_work).iter().for_each(|line| self.offer(line));
            if proof.is_complete() {
                self.mark_proved();
            }
        }
    }

    /// How much of the beam's work goes to patient passes.
    fn patient_share(&self) -> f32 {
        // A patient game that clears the board takes few blocks with each move.
        let has_moves_to_spare = self.limit() >= self.start.tally.most_moves() * 2 / 3;
        match self.aim.objective {
            None => 0.5,
            Some(Objective::Clear) if has_moves_to_spare && !self.best.is_win() => 0.9,
            Some(_) => 0.0,
        }
    }

    /// If it is proved that no game wins, looks briefly for the nearest miss.
    fn find_near_miss(&mut self, solver: &Solver, meter: &Meter) {
        if self.best.is_miss() && self.is_proved() {
            let workers = Workers { kernel: solver.kernel, threads: 1 };
            let beam = AimedBeam::new(
                self.board,
                self.aim.objective,
                solver.search_memory(),
                meter,
                workers,
            );
            let width = (64 / self.start.cost() as usize).max(1);
            self.offer(&beam.pass(Temper::Hasty, width, self.start.left, solver.seed).0);
        }
    }
}
