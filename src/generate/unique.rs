//! Random puzzles with an objective and exactly one solution.
//!
//! Whether a board is taken rests on exact counts alone, never on how long they took. So a seed
//! gives the same puzzle in every release, as long as nothing here changes.

use super::order::Advice;
use crate::puzzle::{Aim, AimKind, Objective, Puzzle, Recipe};
use crate::rules::{Board, Cell, Color, Group};
use crate::solver::{Meter, Uncounted, classic_under, count_up_to};

/// A color with fewer blocks than this is not worth an objective.
const FEWEST_TO_CLEAR: usize = 3;

/// The boards to try, and the kind and length of the solution that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub recipe: Recipe,
    pub choose_colors: bool,
    pub kind: AimKind,
    pub moves: usize,
}

/// A puzzle whose one solution takes all its moves, and is not Classic's game.
pub(super) struct UniquePuzzle {
    pub puzzle: Puzzle,
    /// The chance that the plain player wins it.
    pub chance: f64,
}

/// Why a board makes no such puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Miss {
    NoWin,
    /// There are several wins, or the one win is too short or is Classic's game.
    EasyWins,
    OutOfBudget,
}

impl Shape {
    /// Says what to change, if it is clear without a search that no board can fit.
    pub fn objection(&self) -> Option<Advice> {
        let Self { recipe, choose_colors, kind, moves } = *self;
        if recipe.side <= 2 {
            Some(Advice::LargerBoard)
        } else if recipe.side.saturating_mul(recipe.side) < 2 * moves {
            Some(Advice::FewerMoves)
        } else if recipe.black.saturating_add(recipe.rainbow) >= 100 {
            Some(Advice::MoreColoredBlocks)
        } else if moves == 1 && matches!(kind, AimKind::Clear | AimKind::Group) {
            // Classic takes the largest group, and so finds every such win.
            Some(Advice::MoreMoves)
        } else if !choose_colors && recipe.colors <= 1 && recipe.black == 0 {
            Some(Advice::MoreColors)
        } else {
            None
        }
    }

    /// Tries to make a puzzle of the seed's board with the number `variant`.
    pub fn candidate(&self, seed: u64, variant: u64, meter: &Meter) -> Result<UniquePuzzle, Miss> {
        let board = Recipe { colors: self.colors(variant), ..self.recipe }.variant(seed, variant);
        meter.charge((board.side() * board.side() / 8) as u64);
        match self.kind {
            AimKind::Score | AimKind::Clear => self.judge(board, Objective::Clear, meter),
            AimKind::Color => self.judge_colors(&board, meter),
            AimKind::Group => self.judge_groups(&board, meter),
        }
    }

    /// The boards of a seed take turns among the numbers of colors that suit the order.
    fn colors(&self, variant: u64) -> u8 {
        let (fewest, most) = match (self.kind, self.recipe.side) {
            _ if !self.choose_colors => return self.recipe.colors,
            (AimKind::Score | AimKind::Clear, _) => (2, self.moves.clamp(2, 5) as u64),
            (AimKind::Color | AimKind::Group, ..=4) => (2, 4),
            (AimKind::Color | AimKind::Group, 5..=6) => (3, 4),
            (AimKind::Color | AimKind::Group, _) => (3, 6),
        };
        // From the most down, as the first board that fits is taken and more colors look better.
        (most - variant % (most - fewest + 1)) as u8
    }

    fn judge(
        &self,
        board: Board,
        objective: Objective,
        meter: &Meter,
    ) -> Result<UniquePuzzle, Miss> {
        let aim = Aim::new(Some(objective), self.moves);
        let count = count_up_to(1, &board, aim, meter).map_err(|why| match why {
            Uncounted::TooMany => Miss::EasyWins,
            Uncounted::OutOfBudget => Miss::OutOfBudget,
        })?;
        if count.solutions == 0 {
            return Err(Miss::NoWin);
        }
        if count.line.len() < self.moves || classic_under(&board, aim).is_win() {
            return Err(Miss::EasyWins);
        }
        let puzzle = Puzzle { aim, best: count.line, ..Puzzle::new(board) };
        Ok(UniquePuzzle { puzzle, chance: count.chance })
    }

    /// Tries each color as the one to clear, the commonest first.
    fn judge_colors(&self, board: &Board, meter: &Meter) -> Result<UniquePuzzle, Miss> {
        let blocks = |color| board.count(Cell::Color(color));
        let mut colors = Color::ALL.map(|color| (blocks(color), color));
        colors.sort_unstable();
        let mut miss = Miss::NoWin;
        for (_, color) in colors.into_iter().rev().filter(|&(blocks, _)| blocks >= FEWEST_TO_CLEAR)
        {
            match self.judge(board.clone(), Objective::ClearColor(color), meter) {
                Err(Miss::NoWin) => {}
                Err(Miss::EasyWins) => miss = Miss::EasyWins,
                settled => return settled,
            }
        }
        Err(miss)
    }

    /// Tries the largest group that can be taken within the moves as the objective.
    fn judge_groups(&self, board: &Board, meter: &Meter) -> Result<UniquePuzzle, Miss> {
        let mut size = board.groups().first().map(Group::size).ok_or(Miss::NoWin)?;
        loop {
            let aim = Aim::new(Some(Objective::Group(size + 1)), self.moves);
            match count_up_to(0, board, aim, meter) {
                Err(Uncounted::TooMany) => size += 1,
                Err(Uncounted::OutOfBudget) => return Err(Miss::OutOfBudget),
                Ok(_) => return self.judge(board.clone(), Objective::Group(size), meter),
            }
        }
    }
}
