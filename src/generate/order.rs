//! Puzzles made to order.

use std::cmp::Ordering;

use super::score;
use super::unique::{Miss, Shape};
use crate::puzzle::{Aim, AimKind, Objective, Puzzle, Recipe};
use crate::reasons::{Idea, Reasoner};
use crate::solver::{Budget, Cancel, Meter, Solver, best, is_hopeless};
use crate::study::{Difficulty, Rating, standard_solver};

/// What the search for one puzzle with an objective may take, in positions of a solver's budget.
const WORK: u64 = 6_000_000;
/// What all the climbs for one puzzle may take, in positions of the reasoner.
const CLIMBING_WORK: u64 = 8_000_000;

/// What the generator is to make. Equal orders give equal puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The boards to choose from.
    pub recipe: Recipe,
    /// With an objective, lets the generator choose the number of colors.
    pub choose_colors: bool,
    /// Another seed gives another puzzle.
    pub seed: u64,
    /// With `None`, any difficulty will do.
    pub difficulty: Option<Difficulty>,
    /// The kind of aim.
    pub kind: AimKind,
    /// With an objective, the length of the one solution, from 1 to [`Order::MAX_MOVES`].
    /// For a score, it is the move limit, or 0 for none. To clear the board it may also be 0, which
    /// gives a puzzle with no limit and a known win, and leaves the other wishes aside.
    pub moves: usize,
    /// With an objective, the puzzle must be one that can be reasoned out.
    pub fair: bool,
    /// With an objective, the solution must need this idea.
    pub idea: Option<Idea>,
    /// With an objective, the puzzle is fair, has real choices, and its black blocks form walls.
    pub walls: bool,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaveUp {
    /// It was asked to stop.
    Cancelled,
    /// No board fits.
    NoneFound {
        /// How many were tried.
        tried: u64,
        /// What would help most.
        advice: Advice,
    },
}

/// What to change in an order that gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each name is the whole advice")]
pub enum Advice {
    SmallerBoard,
    LargerBoard,
    FewerMoves,
    MoreMoves,
    FewerColors,
    MoreColors,
    MoreColoredBlocks,
    Easier,
    Harder,
    LessSymmetry,
    AnotherIdea,
}

impl Order {
    /// The longest solution that can be ordered.
    pub const MAX_MOVES: usize = 12;

    /// A score puzzle with no limit, of any difficulty. `choose_colors` is on.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        Self {
            recipe,
            choose_colors: true,
            seed,
            difficulty: None,
            kind: AimKind::Score,
            moves: 0,
            fair: false,
            idea: None,
            walls: false,
        }
    }

    /// The puzzle. With an objective or a difficulty, it has its best line. `progress` is told the
    /// share of the allowed work that is used.
    pub fn make(&self, cancel: &Cancel, progress: impl FnMut(f32)) -> Result<Puzzle, GaveUp> {
        match self.kind {
            AimKind::Score => self.make_for_score(cancel, progress),
            AimKind::Clear if self.moves == 0 => self.make_clearable(cancel, progress),
            _ if self.fair || self.walls || self.idea.is_some() => {
                self.make_by_climbing(cancel, progress)
            }
            AimKind::Clear | AimKind::Color | AimKind::Group => self.make_unique(cancel, progress),
        }
    }

    fn make_for_score(&self, cancel: &Cancel, progress: impl FnMut(f32)) -> Result<Puzzle, GaveUp> {
        let Self { ref recipe, seed, .. } = *self;
        let aim = Aim::new(None, self.moves);
        match self.difficulty {
            Some(wanted) => score::search(recipe, seed, aim, wanted, cancel, progress),
            None => Ok(Puzzle { aim, ..Puzzle::new(recipe.board(seed)) }),
        }
    }

    /// The first of the seed's boards that Best clears.
    fn make_clearable(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(f32),
    ) -> Result<Puzzle, GaveUp> {
        const WORK_A_BOARD: u64 = 300_000;
        const BOARDS: u64 = 40;
        let aim = Aim::new(Some(Objective::Clear), 0);
        let solver = Solver { budget: Budget::Work(WORK_A_BOARD), ..standard_solver(cancel) };
        // Boards with sealed-off blocks are quick to pass over, so far more of them may be drawn.
        let boards = (0..100 * BOARDS).map(|variant| self.recipe.variant(self.seed, variant));
        let hopeful = boards.filter(|board| board.has_group() && !is_hopeless(board, aim));
        let mut tried = 0;
        for board in hopeful.take(BOARDS as usize) {
            let line = best(&board, aim, &[], &solver, |_| {});
            if cancel.is_cancelled() {
                return Err(GaveUp::Cancelled);
            }
            if line.is_win() {
                return Ok(Puzzle { aim, best: line.moves, ..Puzzle::new(board) });
            }
            tried += 1;
            progress(tried as f32 / BOARDS as f32);
        }
        let advice = match self.recipe {
            Recipe { side: ..=2, .. } => Advice::LargerBoard,
            Recipe { black: 11.., .. } | Recipe { rainbow: 90.., .. } => Advice::MoreColoredBlocks,
            Recipe { colors: 5.., .. } => Advice::FewerColors,
            _ => Advice::SmallerBoard,
        };
        Err(GaveUp::NoneFound { tried, advice })
    }

    fn make_by_climbing(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(f32),
    ) -> Result<Puzzle, GaveUp> {
        if let Some(advice) = self.objection_to_climbing().or(self.shape().objection()) {
            return Err(GaveUp::NoneFound { tried: 0, advice });
        }
        let meter = Meter::start(Budget::Work(CLIMBING_WORK), cancel.clone());
        let mut tried = 0;
        while !meter.is_over() {
            let points = self.difficulty.map_or(0..=100, Difficulty::points);
            if let Some(puzzle) = self.climb(tried, points, &meter) {
                return Ok(puzzle);
            }
            tried += 1;
            progress(meter.spent().min(1.0) as f32);
        }
        if cancel.is_cancelled() {
            return Err(GaveUp::Cancelled);
        }
        Err(GaveUp::NoneFound { tried, advice: self.advice_after_climbing() })
    }

    fn shape(&self) -> Shape {
        let Self { recipe, choose_colors, kind, .. } = *self;
        Shape { recipe, choose_colors, kind, moves: self.moves.clamp(1, Self::MAX_MOVES) }
    }

    fn make_unique(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(f32),
    ) -> Result<Puzzle, GaveUp> {
        let shape = self.shape();
        if let Some(advice) = shape.objection() {
            return Err(GaveUp::NoneFound { tried: 0, advice });
        }
        let meter = Meter::start(Budget::Work(WORK), cancel.clone());
        let (mut misses, mut percent) = (Misses::default(), 0);
        while !meter.is_over() {
            match shape.candidate(self.seed, misses.tried, &meter) {
                Err(miss) => misses.add(miss),
                Ok(found) => {
                    let Some(wanted) = self.difficulty else { return Ok(found.puzzle) };
                    let Puzzle { board, aim, .. } = &found.puzzle;
                    let effort = Reasoner::new(board, *aim, cancel).and_then(|mut it| it.effort());
                    match Rating::of_effort(effort.as_ref()).band.cmp(&wanted) {
                        _ if cancel.is_cancelled() => break,
                        Ordering::Less => misses.too_easy += 1,
                        Ordering::Greater => misses.too_hard += 1,
                        Ordering::Equal => return Ok(found.puzzle),
                    }
                }
            }
            misses.tried += 1;
            if 100 * meter.work() / WORK > percent {
                percent = 100 * meter.work() / WORK;
                progress(percent.min(100) as f32 / 100.0);
            }
        }
        if cancel.is_cancelled() {
            return Err(GaveUp::Cancelled);
        }
        Err(GaveUp::NoneFound { tried: misses.tried, advice: misses.advice(&shape) })
    }
}

/// Counts why the boards of a search were rejected, in order to advise what to change.
#[derive(Default)]
struct Misses {
    tried: u64,
    no_win: u64,
    easy_wins: u64,
    too_easy: u64,
    too_hard: u64,
}

impl Misses {
    fn add(&mut self, miss: Miss) {
        match miss {
            Miss::NoWin => self.no_win += 1,
            Miss::EasyWins => self.easy_wins += 1,
            Miss::OutOfBudget => {}
        }
    }

    fn advice(&self, shape: &Shape) -> Advice {
        /// Fewer boards than this mean that counting one is slow.
        const FEW: u64 = 200;
        let Shape { recipe, choose_colors, kind, moves } = *shape;
        let has_room = recipe.side * recipe.side >= 4 * moves;
        let has_easy_wins = self.easy_wins >= self.no_win;
        if self.too_easy > self.too_hard {
            Advice::Easier
        } else if self.too_hard > 0 {
            Advice::Harder
        } else if self.tried < FEW {
            if recipe.side > 8 { Advice::SmallerBoard } else { Advice::FewerMoves }
        } else if u32::from(recipe.black) + u32::from(recipe.rainbow) > 50 {
            Advice::MoreColoredBlocks
        } else if !has_room {
            Advice::LargerBoard
        } else if has_easy_wins && !choose_colors && recipe.colors < 4 {
            Advice::MoreColors
        } else if has_easy_wins {
            Advice::FewerMoves
        } else if kind == AimKind::Clear && !choose_colors && recipe.colors > 2 {
            Advice::FewerColors
        } else if recipe.side > 6 {
            Advice::SmallerBoard
        } else {
            Advice::MoreMoves
        }
    }
}
