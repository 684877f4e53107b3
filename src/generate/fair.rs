//! Fair puzzles, and puzzles with an idea, on a board whose every cell is free.

use std::ops::RangeInclusive;

use super::climb::{Climb, Ingredient, ObjectiveRule};
use super::order::{Advice, Order};
use super::walls;
use crate::puzzle::{AimKind, Objective, Puzzle, Symmetry};
use crate::random::Random;
use crate::reasons::Idea;
use crate::rules::{Board, Cell, Color};
use crate::solver::Meter;

impl Idea {
    /// Whether a puzzle with this kind of aim can have the idea.
    pub(crate) fn suits(self, kind: AimKind) -> bool {
        match self {
            _ if kind == AimKind::Score => false,
            Self::Sacrifice => kind == AimKind::Group,
            Self::WaitingMove => kind != AimKind::Clear,
            Self::TwoTanks => kind != AimKind::Group,
            Self::Hole | Self::Door | Self::SpareRoom => true,
            Self::Rescue | Self::TwoBites | Self::Straggler | Self::Bait => kind != AimKind::Group,
            Self::Ledge
            | Self::SavedRainbow
            | Self::SharedRainbow
            | Self::Bridge
            | Self::Separator
            | Self::Slide => true,
        }
    }

    fn needs_rainbow(self) -> bool {
        matches!(self, Self::Rescue | Self::SavedRainbow | Self::SharedRainbow | Self::Bridge)
    }
}

impl Order {
    /// An idea about walls asks for them too.
    fn has_walls(&self) -> bool {
        self.walls || self.idea.is_some_and(Idea::is_about_walls)
    }

    /// Says what to change, if it is clear without a search that no climb can succeed.
    pub(super) fn objection_to_climbing(&self) -> Option<Advice> {
        match self.idea {
            _ if self.moves < if self.has_walls() { 4 } else { 2 } => Some(Advice::MoreMoves),
            _ if self.has_walls() && self.recipe.side < *walls::SIDES.start() => {
                Some(Advice::LargerBoard)
            }
            _ if self.has_walls() && self.recipe.symmetry != Symmetry::None => {
                Some(Advice::LessSymmetry)
            }
            Some(idea) if !idea.suits(self.kind) => Some(Advice::AnotherIdea),
            Some(idea) if idea.needs_rainbow() && self.recipe.rainbow == 0 => {
                Some(Advice::AnotherIdea)
            }
            // A full board has no gap for a turn alone to close.
            Some(Idea::WaitingMove) if self.moves < 3 => Some(Advice::MoreMoves),
            Some(Idea::Ledge) if self.recipe.black == 0 => Some(Advice::AnotherIdea),
            _ => None,
        }
    }

    /// What would help most after every climb has failed.
    pub(super) fn advice_after_climbing(&self) -> Advice {
        let usual_moves = self.difficulty.map(|wanted| wanted as usize + 3);
        if self.recipe.side > 7 {
            Advice::SmallerBoard
        } else if self.recipe.side < 4 {
            Advice::LargerBoard
        } else if self.moves > 6 {
            Advice::FewerMoves
        } else if usual_moves.is_some_and(|usual| usual > self.moves) {
            Advice::Easier
        } else if usual_moves.is_some_and(|usual| usual < self.moves) {
            Advice::Harder
        } else if self.recipe.symmetry != Symmetry::None {
            Advice::LessSymmetry
        } else if self.idea.is_some() {
            Advice::AnotherIdea
        } else if !self.choose_colors && self.kind == AimKind::Clear {
            Advice::FewerColors
        } else if !self.choose_colors && self.recipe.colors < 4 {
            Advice::MoreColors
        } else {
            Advice::FewerMoves
        }
    }

    /// The climb with this number among those of the order's seed, for a rating within `points`.
    pub(super) fn climb(
        &self,
        number: u64,
        points: RangeInclusive<u8>,
        meter: &Meter,
    ) -> Option<Puzzle> {
        let mut random = Random::new(self.seed, number);
        let mut board = Board::empty(self.recipe.side);
        let mut ingredients = self.ingredients(board.side(), &mut random);
        if self.has_walls() {
            board = walls::plan_for(self.idea, board.side(), &mut random);
            ingredients.retain(|it| it.cell != Cell::Black);
        }
        let target = match self.kind {
            AimKind::Score | AimKind::Clear => ObjectiveRule::Fixed(Objective::Clear),
            // A few blocks behind a wall ask a clearer question than many do.
            AimKind::Color if self.has_walls() => {
                ObjectiveRule::Fixed(Objective::ClearColor(Color::ALL[0]))
            }
            AimKind::Color => ObjectiveRule::CommonestColor,
            // These two ideas spend some of the blocks before the winning move.
            AimKind::Group if self.idea == Some(Idea::Sacrifice) => {
                ObjectiveRule::WholeColor { spare: 2 }
            }
            AimKind::Group if self.idea == Some(Idea::SharedRainbow) => {
                ObjectiveRule::WholeColor { spare: 1 }
            }
            AimKind::Group => ObjectiveRule::WholeColor { spare: 0 },
        };
        let climb = Climb {
            free: board.positions().filter(|&pos| board[pos] != Cell::Black).collect(),
            ingredients,
            board,
            symmetry: self.recipe.symmetry,
            target,
            move_limit: Some(self.moves),
            intended: Vec::new(),
            fair: self.fair || self.has_walls(),
            least_choices: if self.has_walls() { walls::LEAST_CHOICES } else { 0 },
            idea: self.idea,
            points,
        };
        climb.run(&mut random, meter)
    }

    /// The recipe's blocks. Black walls keep the wrong moves few, so they may take up to three times
    /// their share.
    fn ingredients(&self, side: usize, random: &mut Random) -> Vec<Ingredient> {
        let (fewest, most) = match self.kind {
            _ if !self.choose_colors => (self.recipe.colors.into(), self.recipe.colors.into()),
            AimKind::Score | AimKind::Clear => {
                (self.moves.clamp(3, 4) - 1, self.moves.clamp(2, side.clamp(3, 5)))
            }
            AimKind::Color | AimKind::Group => (3, side.clamp(3, 6)),
        };
        let colors = (fewest + random.below(most - fewest + 1)).clamp(1, Color::ALL.len());
        let (black, rainbow) = (usize::from(self.recipe.black), usize::from(self.recipe.rainbow));
        let cells = side * side;
        let special = |cell, percent: usize, most_percent: usize| Ingredient {
            cell,
            weight: percent * colors,
            amount: 0..=(cells * most_percent).div_ceil(100),
        };
        let colored = Color::ALL[..colors].iter().map(|&color| Ingredient {
            cell: Cell::Color(color),
            weight: 100usize.saturating_sub(black + rainbow),
            amount: 1..=cells,
        });
        let specials =
            [special(Cell::Black, black, 3 * black), special(Cell::Rainbow, rainbow, rainbow)];
        colored.chain(specials).collect()
    }
}
