//! The orders that the window offers, which are those that the generator was measured to fill.
//!
//! The command line takes any order, and gives advice where it fails.

use std::ops::RangeInclusive;

use super::Order;
use crate::puzzle::{AimKind, Recipe, Symmetry};
use crate::rules::MAX_SIDE;
use crate::study::Difficulty;

impl Order {
    /// The move limits on offer, with 0 for none.
    pub fn offered_moves(&self) -> Vec<usize> {
        match self.kind {
            AimKind::Score => (0..=Self::MAX_MOVES).collect(),
            AimKind::Clear => vec![0, 2, 3, 4, 5, 6],
            AimKind::Color | AimKind::Group => vec![2, 3, 4, 5, 6],
        }
    }

    /// The difficulties on offer for its aim and moves. Each step of a fair puzzle adds to its
    /// points, so the length nearly settles the difficulty.
    pub fn offered_difficulties(&self) -> &'static [Difficulty] {
        use Difficulty::{Easy, Expert, Hard, Medium};
        match (self.kind, self.moves) {
            (AimKind::Score, 0) => &Difficulty::ALL,
            (AimKind::Score, _) | (_, 0) => &[],
            (_, ..=2) => &[Easy],
            (_, 3) => &[Easy, Medium],
            (_, 4) => &[Medium, Hard],
            (_, 5) => &[Hard],
            _ => &[Expert],
        }
    }

    /// The sides on offer for its aim, moves and difficulty.
    pub fn offered_sides(&self) -> RangeInclusive<usize> {
        match (self.kind, self.difficulty) {
            (AimKind::Score, None) => 1..=MAX_SIDE,
            // A smaller board is rarely that hard.
            (AimKind::Score, Some(Difficulty::Expert)) => 8..=12,
            (AimKind::Score, Some(_)) => 5..=12,
            (AimKind::Clear, _) if self.moves == 0 => 4..=16,
            (AimKind::Clear | AimKind::Group, _) => 4..=7,
            // Few wrong moves fail early where only one color must go, so the board must be smaller.
            (AimKind::Color, _) => 4..=6,
        }
    }

    /// Whether a symmetry is on offer. It leaves a search fewer cells to change.
    pub fn offers_symmetry(&self) -> bool {
        match self.kind {
            AimKind::Score => self.difficulty.is_none(),
            _ if self.moves > 4 => false,
            AimKind::Clear | AimKind::Group => (5..=6).contains(&self.recipe.side),
            AimKind::Color => self.recipe.side == 5,
        }
    }

    /// Whether the numbers of colors, black blocks and rainbows are on offer. For a search, the
    /// generator chooses them.
    pub fn offers_blocks(&self) -> bool {
        self.kind == AimKind::Score && self.difficulty.is_none()
    }

    /// The nearest order that is on offer. With an objective and a move limit, it is fair.
    pub fn offered(mut self) -> Self {
        let limits = self.offered_moves().into_iter().rev();
        self.moves = limits.min_by_key(|limit| limit.abs_diff(self.moves)).unwrap_or(self.moves);
        self.difficulty = self.difficulty.filter(|it| self.offered_difficulties().contains(it));
        let sides = self.offered_sides();
        self.recipe.side = self.recipe.side.clamp(*sides.start(), *sides.end());
        if !self.offers_symmetry() {
            self.recipe.symmetry = Symmetry::None;
        }
        if !self.offers_blocks() {
            self.recipe = Recipe { symmetry: self.recipe.symmetry, ..self.usual_blocks() };
        }
        let fair = self.kind != AimKind::Score && self.moves > 0;
        Self { fair, choose_colors: true, ..self }
    }

    /// For a score, the mix leans toward the difficulty, so that every size has boards of each.
    fn usual_blocks(&self) -> Recipe {
        let plain = Recipe::new(self.recipe.side);
        let Some(difficulty) = self.difficulty.filter(|_| self.kind == AimKind::Score) else {
            return plain;
        };
        let (colors, black) = match (difficulty, plain.side) {
            (Difficulty::Easy, 7..) | (Difficulty::Medium, 9..) => (2, 0),
            (Difficulty::Easy | Difficulty::Medium, _) | (Difficulty::Hard, 8..) => (3, 3),
            (Difficulty::Expert, ..=8) => (4, 14),
            _ => (4, 8),
        };
        Recipe { colors, black, ..plain }
    }
}
