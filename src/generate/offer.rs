//! The orders that Random offers, which are those that the generator was measured to fill.
//!
//! The command line takes any order, and gives advice where it fails.

use std::ops::RangeInclusive;

use super::Order;
use crate::puzzle::{AimKind, Recipe};
use crate::study::Difficulty;

impl Order {
    /// The sides on offer for an aim and a difficulty.
    pub fn offered_sides(kind: AimKind, difficulty: Difficulty) -> RangeInclusive<usize> {
        match kind {
            // A smaller board is rarely that hard.
            AimKind::Score if difficulty == Difficulty::Expert => 8..=12,
            AimKind::Score => 5..=12,
            AimKind::Clear | AimKind::Group => 4..=7,
            // Few wrong moves fail early where only one color must go, so the board must be smaller.
            AimKind::Color => 4..=6,
        }
    }

    /// The order on offer whose side is nearest to `side`. With an objective, it is fair.
    pub fn offered(kind: AimKind, difficulty: Difficulty, side: usize, seed: u64) -> Self {
        let sides = Self::offered_sides(kind, difficulty);
        let recipe = Recipe::new(side.clamp(*sides.start(), *sides.end()));
        let plain = Self { kind, difficulty: Some(difficulty), ..Self::new(recipe, seed) };
        match kind {
            AimKind::Score => Self { recipe: plain.usual_blocks(), ..plain },
            // Each step of difficulty makes the solution one move longer.
            _ => Self { fair: true, moves: 3 + difficulty as usize, ..plain },
        }
    }

    /// For a score, the mix leans toward the difficulty, so that every size has boards of each.
    fn usual_blocks(&self) -> Recipe {
        let plain = Recipe::new(self.recipe.side);
        let Some(difficulty) = self.difficulty else {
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
