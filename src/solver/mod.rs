//! Classic, and every search for a best line, a count or a proof.
//!
//! A [`Solver`] holds a [`Budget`] and the threads to spend it on, and returns a [`Solution`].
//! [`Solver::solve`] plays a board for the highest score, and [`Solver::solve_puzzle`] follows any aim.
//!
//! Inside, `score` and `aimed` are the two searches. Each takes turns between the `beam`, which finds
//! good lines with the help of a `network`, and a `proof`. `analysis` runs them again and again for the best few lines, `count` counts solutions, and `runner` does
//! a job on many puzzles.

mod aimed;
mod analysis;
mod beam;
mod children;
mod choices;
mod count;
mod features;
mod line;
mod meter;
mod network;
mod position;
mod proof;
mod rooms;
mod runner;
mod score;
mod shortlist;
mod tally;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod training;
mod workers;

use std::num::NonZero;

use rayon::prelude::*;

use self::aimed::{AimedBeam, Temper};
pub(crate) use self::count::{Uncounted, count_up_to};
pub(crate) use self::line::finished_by_classic;
pub(crate) use self::meter::Meter;
pub use self::meter::{Budget, Cancel};
pub(crate) use self::position::{Position, PositionKey};
use self::proof::score::{TurningBoard, forget_cheaper_half, upper_bound};
pub(crate) use self::runner::{Parallelism, run_each};
use self::score::schedule::Schedule;
use self::score::shared::{ScoredLine, SharedSearch};
pub(crate) use self::tally::Tally;
use self::workers::Workers;
#[doc(hidden)]
pub use self::{
    aimed::search::{Verdict, best},
    analysis::{Book, Cost, Finding, Query},
    count::{Census, Count, Opening, TopScore},
    line::classic_under,
    proof::obstacle::Obstacle,
    tally::is_hopeless,
};
use crate::engine::{Anchored, Kernel, Packed};
#[doc(inline)]
pub use crate::puzzle::Solution;
use crate::puzzle::{Aim, Puzzle};
use crate::rules::{Board, Pos};

/// Classic's game on `board`.
pub fn classic(board: &Board) -> Solution {
    let (moves, score) = Packed::from(board).classic();
    let upper_bound = if moves.is_empty() { 0 } else { upper_bound(board) };
    Solution { classic_score: score, upper_bound, ..Solution::unproved(moves, score, None) }
}

/// Classic's score on each board, in order, on all cores.
pub fn classic_scores<'a>(boards: impl IntoIterator<Item = &'a Board>) -> Vec<u32> {
    const BATCH: usize = 64;
    let mut boards: Vec<(usize, &Board)> = boards.into_iter().enumerate().collect();
    // Only boards of one side share a kernel's lanes.
    boards.sort_by_key(|(_, board)| board.side());
    let play = |batch: &[(usize, &Board)]| {
        let packed: Vec<Packed> = batch.iter().map(|&(_, board)| board.into()).collect();
        Kernel::default().classic_scores(&packed)
    };
    let by_side: Vec<u32> = if boards.len() > BATCH {
        boards.par_chunks(BATCH).flat_map_iter(play).collect()
    } else {
        play(&boards)
    };
    let mut scores = vec![0; boards.len()];
    for ((index, _), score) in boards.into_iter().zip(by_side) {
        scores[index] = score;
    }
    scores
}

/// Best: the search for the highest score.
///
/// ```
/// use shark_school::solver::{Budget, Solver};
///
/// let solution = Solver::new(Budget::Work(100_000)).solve(&"1113/3233/12#3/##11".parse()?);
/// assert_eq!((solution.classic_score, solution.score), (33, 49));
/// assert!(solution.is_optimal());
/// # Ok::<(), shark_school::rules::BoardError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solver {
    /// How much to search. A proof ends the search sooner.
    pub budget: Budget,
    /// The most threads to use. At first, one for each core. No more than one runs for each
    /// 4 MiB of `memory`.
    pub threads: usize,
    /// The most bytes to use. At first, 1 GiB.
    pub memory: usize,
    /// Another seed explores other lines.
    pub seed: u64,
    /// The vector instructions to use.
    pub kernel: Kernel,
    /// Ends the search early.
    pub cancel: Cancel,
    /// A longer search will follow, so this one spends nothing on polishing its line.
    pub(crate) is_one_of_many: bool,
}

impl Solver {
    /// A solver on all cores, with 1 GiB of memory and seed 0.
    pub fn new(budget: Budget) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            budget,
            threads,
            memory: 1 << 30,
            seed: 0,
            kernel: Kernel::default(),
            cancel: Cancel::default(),
            is_one_of_many: false,
        }
    }

    /// The best game found on `board`.
    pub fn solve(&self, board: &Board) -> Solution {
        self.improve(board, &[], |_| {})
    }

    /// The best game found under the puzzle's aim. With an objective, that is the shortest win, or
    /// else the nearest miss. It is no worse than the puzzle's own best line.
    ///
    /// ```
    /// use shark_school::puzzle::{Aim, Objective, Puzzle};
    /// use shark_school::solver::{Budget, Solver};
    ///
    /// let mut puzzle = Puzzle::new("112/132/332".parse()?);
    /// puzzle.aim = Aim::new(Some(Objective::Clear), 4);
    /// let solution = Solver::new(Budget::Work(100_000)).solve_puzzle(&puzzle);
    /// assert!(solution.is_win() && solution.is_optimal());
    /// assert_eq!(solution.moves.len(), 3);
    /// # Ok::<(), shark_school::rules::BoardError>(())
    /// ```
    pub fn solve_puzzle(&self, puzzle: &Puzzle) -> Solution {
        best(&puzzle.board, puzzle.aim, &puzzle.best_own_line().moves, self, |_| {})
    }

    /// This solver with a share of its budget.
    pub(crate) fn portion(&self, share: f64) -> Self {
        let budget = match self.budget {
            Budget::Time(time) => Budget::Time(time.mul_f64(share.min(0.999))),
            Budget::Work(work) => Budget::Work((work as f64 * share) as u64),
        };
        Self { budget, ..self.clone() }
    }

    /// The best game found on `board`, no worse than the legal start of `known` finished by
    /// Classic. `report` is told of the first solution, and of each better line or bound.
    pub fn improve(
        &self,
        board: &Board,
        known: &[Pos],
        mut report: impl FnMut(&Solution) + Send,
    ) -> Solution {
        let meter = Meter::start(self.budget, self.cancel.clone());
        let mut first = classic(board);
        if !known.is_empty() {
            let line = finished_by_classic(board, Aim::default(), known);
            if line.score >= first.score {
                (first.moves, first.score) = (line.moves, line.score);
            }
        }
        report(&first);
        if first.is_optimal() {
            return first;
        }
        self.with_workers(|workers| {
            let search = SharedSearch::new(meter, workers, first, &mut report);
            match Anchored::new(board) {
                Some(small) => Schedule::run(&search, board, small, self),
                None => {
                    let large = TurningBoard::from(Packed::from(board));
                    Schedule::run(&search, board, large, self);
                }
            }
            search.best()
        })
    }
}

/// Plays `moves` as far as they are legal.
fn follow(board: &Board, moves: &[Pos]) -> (Board, ScoredLine) {
    let game = Aim::default().replay(board.clone(), moves);
    (game.board().clone(), ScoredLine { moves: game.played_moves(), score: game.score() })
}
