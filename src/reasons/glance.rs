//! The reasons for which a position is lost at a glance.

use crate::engine::Move;
use crate::puzzle::{Aim, Game, Objective};
use crate::rules::{Board, Cell, Color, Pos};
use crate::solver::{Position, Tally};

/// Why a position that is not won is lost, as one can see without trying a move.
///
/// Effort is counted with these reasons, so the list is closed: a new one would change every rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NoMovesLeft,
    NoGroup,
    /// A move takes one color, and there are more colors than moves.
    TooManyColors {
        colors: usize,
        moves: usize,
    },
    /// More of the colors that must go are down to one block than there are rainbows to take them
    /// with. `color` is the first of those colors.
    LoneBlock {
        color: Color,
        colors: usize,
        rainbows: usize,
    },
    /// Even the commonest color with every rainbow has only `most` blocks.
    TooFewBlocks {
        color: Option<Color>,
        most: usize,
        needed: usize,
    },
    /// One move is left, and the best group, which has this color, holds too few of the blocks
    /// that it needs. There may be no group of the color to clear.
    NotJoined {
        color: Color,
        joined: usize,
        needed: usize,
    },
}

impl Reason {
    /// The reason that holds on `board` with this many moves left, if any does.
    pub fn of(board: &Board, objective: Objective, moves_left: Option<usize>) -> Option<Self> {
        let mut position = Position::new(board, Aim::default());
        position.left = moves_left.unwrap_or(usize::MAX);
        Self::by_numbers(&position.tally, objective, position.left)
            .or_else(|| Self::by_groups(&position, objective, &position.moves()))
    }

    /// The reasons that need only the number of blocks of each kind.
    pub(super) fn by_numbers(tally: &Tally, objective: Objective, moves: usize) -> Option<Self> {
        if moves == 0 {
            return Some(Self::NoMovesLeft);
        }
        let rainbows = tally.rainbows as usize;
        let is_lone = |&color: &Color| objective.clears(color) && tally.of_color(color) == 1;
        let mut lone = Color::ALL.into_iter().filter(is_lone);
        let colors = lone.clone().count();
        if colors > rainbows {
            return lone.next().map(|color| Self::LoneBlock { color, colors, rainbows });
        }
        match objective {
            Objective::Clear => {
                let colors = tally.colors();
                (colors > moves).then_some(Self::TooManyColors { colors, moves })
            }
            Objective::ClearColor(_) => None,
            Objective::Group(needed) => {
                let present = Color::ALL.into_iter().filter(|&color| tally.of_color(color) > 0);
                let color = present.rev().max_by_key(|&color| tally.of_color(color));
                let most = color.map_or(0, |color| tally.of_color(color) as usize) + rainbows;
                (most < needed).then_some(Self::TooFewBlocks { color, most, needed })
            }
        }
    }

    /// The reasons that need the position's `groups`, which are in Classic's order.
    pub(super) fn by_groups(
        position: &Position,
        objective: Objective,
        groups: &[Move],
    ) -> Option<Self> {
        let Some(largest) = groups.first() else { return Some(Self::NoGroup) };
        if position.left > 1 || groups.iter().any(|group| position.is_won_by(objective, group)) {
            return None;
        }
        let (color, joined, needed) = match objective {
            Objective::Clear => (largest.color, largest.size, position.tally.loose() as usize),
            Objective::ClearColor(color) => {
                let own = groups.iter().filter(|group| group.color == color);
                let joined = own.map(|group| group.size - group.rainbows).max().unwrap_or(0);
                (color, joined, position.tally.of_color(color) as usize)
            }
            Objective::Group(needed) => (largest.color, largest.size, needed),
        };
        Some(Self::NotJoined { color, joined: joined as usize, needed })
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoMovesLeft => "no-moves-left",
            Self::NoGroup => "no-group",
            Self::TooManyColors { .. } => "too-many-colors",
            Self::LoneBlock { .. } => "lone-block",
            Self::TooFewBlocks { .. } => "too-few-blocks",
            Self::NotJoined { .. } => "not-joined",
        }
    }

    /// The blocks that it speaks of, on the board where it holds.
    pub fn blocks(self, board: &Board, objective: Objective) -> Vec<Pos> {
        let is_lone = Color::ALL.map(|color| board.count(Cell::Color(color)) == 1);
        // Of blocks that are not joined, those to look at are the ones that the best group leaves out.
        let joined = match self {
            Self::NotJoined { color, .. } => {
                let own = board.groups().into_iter().rev().filter(|group| group.color() == color);
                own.max_by_key(|group| {
                    group.size()
                        - if objective == Objective::ClearColor(color) {
                            group.rainbows()
                        } else {
                            0
                        }
                })
            }
            _ => None,
        };
        let is_joined = |pos: Pos| joined.as_ref().is_some_and(|group| group.contains(pos));
        let is_meant = |cell: Cell| match (self, cell) {
            (Self::LoneBlock { .. }, Cell::Color(own)) => {
                is_lone[own.index()] && objective.clears(own)
            }
            (Self::TooFewBlocks { color, .. }, Cell::Color(own)) => color == Some(own),
            (Self::NotJoined { color, .. }, Cell::Color(own)) => color == own,
            (Self::TooFewBlocks { .. }, Cell::Rainbow) => true,
            (Self::NotJoined { .. }, Cell::Rainbow) => objective == Objective::Clear,
            _ => false,
        };
        board
            .cells()
            .filter(|&(pos, cell)| is_meant(cell) && !is_joined(pos))
            .map(|(pos, _)| pos)
            .collect()
    }
}

/// The first of the game's played moves after which a reason holds: how many moves are played by
/// then, and the reason. It is quick even for a long game.
pub fn first_loss(game: &Game, aim: Aim) -> Option<(usize, Reason)> {
    let objective = aim.objective?;
    let mut tally = Tally::of(game.board_after(0));
    for (round, played) in game.rounds()[..game.played()].iter().zip(1..) {
        if objective.is_met_by(round) {
            return None;
        }
        tally = tally.without(round.group());
        let left = aim.moves_left(played);
        // Where the game went on there was a group, and groups matter otherwise only for a last move.
        let reason = if left == Some(1) || played == game.played() {
            Reason::of(round.after(), objective, left)
        } else {
            Reason::by_numbers(&tally, objective, left.unwrap_or(usize::MAX))
        };
        if let Some(reason) = reason {
            return Some((played, reason));
        }
    }
    None
}
