//! What a puzzle asks of its player, and when a game on it ends.

use std::num::NonZero;

use super::Game;
use crate::rules::{Board, Cell, Color, Pos, Round};

/// What a move must do to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// Leave no colored or rainbow block.
    Clear,
    /// Leave no block of this color.
    ClearColor(Color),
    /// Remove at least this many blocks at once.
    Group(usize),
}

impl Objective {
    /// Whether `round` wins.
    pub fn is_met_by(self, round: &Round) -> bool {
        self.shortfall(round.after(), round.group().size()) == 0
    }

    /// How many blocks a game is from winning, if it has left `board` and its largest move took
    /// `largest` blocks.
    pub fn shortfall(self, board: &Board, largest: usize) -> usize {
        let cells = board.cells().map(|(_, cell)| cell);
        match self {
            Self::Clear => cells.filter(|cell| cell.is_loose()).count(),
            Self::ClearColor(color) => cells.filter(|&cell| cell == Cell::Color(color)).count(),
            Self::Group(size) => size.saturating_sub(largest),
        }
    }

    /// How many blocks `game` is from winning after this many rounds.
    pub(crate) fn shortfall_after(self, game: &Game, rounds: usize) -> usize {
        self.shortfall(game.board_after(rounds), game.largest_group(rounds))
    }
}

/// An objective and a move limit. The default is the highest score, with no limit.
///
/// ```
/// use shark_school::puzzle::{Aim, Objective, Outcome};
/// use shark_school::rules::Pos;
///
/// let aim = Aim::new(Some(Objective::Clear), 2);
/// let game = aim.replay("11/22".parse()?, &[Pos::new(0, 0), Pos::new(1, 1)]);
/// assert_eq!(aim.outcome(&game), Outcome::Won);
/// # Ok::<(), shark_school::rules::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Aim {
    /// With none, the aim is the highest score.
    pub objective: Option<Objective>,
    /// The most moves in a game.
    pub move_limit: Option<NonZero<usize>>,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Another move can be played.
    Open,
    /// The last move met the objective.
    Won,
    /// The moves or the groups ran out.
    Ended,
}

impl Aim {
    /// A `move_limit` of 0 stands for none.
    pub fn new(objective: Option<Objective>, move_limit: usize) -> Self {
        Self { objective, move_limit: NonZero::new(move_limit) }
    }

    /// Whether this is the problem's own game: the highest score, with no limit.
    pub fn is_plain(self) -> bool {
        self == Self::default()
    }

    /// How many more moves the limit allows after `played`. `None` with no limit.
    pub fn moves_left(self, played: usize) -> Option<usize> {
        self.move_limit.map(|limit| limit.get().saturating_sub(played))
    }

    /// The aim of the rest of a game that is still open after `played` moves.
    pub fn after(self, played: usize) -> Self {
        Self::new(self.objective, self.moves_left(played).map_or(0, |left| left.max(1)))
    }

    /// How `game` stands after the rounds that are played.
    pub fn outcome(self, game: &Game) -> Outcome {
        let last = game.rounds()[..game.played()].last();
        if self.objective.zip(last).is_some_and(|(objective, round)| objective.is_met_by(round)) {
            Outcome::Won
        } else if self.moves_left(game.played()) == Some(0) || !game.board().has_group() {
            Outcome::Ended
        } else {
            Outcome::Open
        }
    }

    /// Plays `moves` until one is illegal or the game is over.
    pub fn replay(self, start: Board, moves: &[Pos]) -> Game {
        let mut game = Game::new(start);
        for &pos in moves {
            if self.outcome(&game) != Outcome::Open || game.play(pos).is_err() {
                break;
            }
        }
        game
    }
}
