//! What a puzzle asks of its player, and when a game on it ends.
//!
//! The aims are listed, spelled and parsed here. Code elsewhere asks the methods below or matches
//! on every variant, so that the compiler finds each place that a new aim needs.

use std::fmt;
use std::num::NonZero;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::rules::{Board, Cell, Color, Pos, Round};

/// Every move takes at least this many blocks.
pub(crate) const SMALLEST_GROUP: usize = 2;

/// An aim without its color, its size and its move limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(enum_iterator::Sequence))]
pub enum AimKind {
    /// The highest score.
    Score,
    /// Clear the board.
    Clear,
    /// Clear one color.
    Color,
    /// Take a large group.
    Group,
}

impl AimKind {
    /// Every kind. The settings store a place in this list, so a new kind goes at the end.
    pub const ALL: [Self; 4] = [Self::Score, Self::Clear, Self::Color, Self::Group];

    /// The kind of an aim with this objective.
    pub fn of(objective: Option<Objective>) -> Self {
        match objective {
            None => Self::Score,
            Some(Objective::Clear) => Self::Clear,
            Some(Objective::ClearColor(_)) => Self::Color,
            Some(Objective::Group(_)) => Self::Group,
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Clear => "clear",
            Self::Color => "color",
            Self::Group => "group",
        }
    }
}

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

    /// The one color that the objective is about, which is drawn beside its words.
    pub(crate) fn color(self) -> Option<Color> {
        match self {
            Self::ClearColor(color) => Some(color),
            Self::Clear | Self::Group(_) => None,
        }
    }

    /// Whether a win leaves no block of `color`.
    pub(crate) fn clears(self, color: Color) -> bool {
        match self {
            Self::Clear => true,
            Self::ClearColor(own) => own == color,
            Self::Group(_) => false,
        }
    }
}

/// Spells the objective as a puzzle file does, such as `ClearColor(2)`.
impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match StoredObjective::from(*self) {
            StoredObjective::Clear => write!(f, "Clear"),
            StoredObjective::ClearColor(color) => write!(f, "ClearColor({color})"),
            StoredObjective::Group(size) => write!(f, "Group({size})"),
        }
    }
}

/// An objective as a file or a code holds it, before its number is checked.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum StoredObjective {
    Clear,
    ClearColor(usize),
    Group(usize),
}

impl From<Objective> for StoredObjective {
    fn from(objective: Objective) -> Self {
        match objective {
            Objective::Clear => Self::Clear,
            Objective::ClearColor(color) => Self::ClearColor(color.number().into()),
            // A smaller size asks for the same, but would be refused when it is read.
            Objective::Group(size) => Self::Group(size.max(SMALLEST_GROUP)),
        }
    }
}

impl StoredObjective {
    /// `None` if the color or the size is out of range.
    pub fn validate(self) -> Option<Objective> {
        match self {
            Self::Clear => Some(Objective::Clear),
            Self::ClearColor(number) => {
                u8::try_from(number).ok().and_then(Color::new).map(Objective::ClearColor)
            }
            Self::Group(size) => (size >= SMALLEST_GROUP).then_some(Objective::Group(size)),
        }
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

    pub(crate) fn kind(self) -> AimKind {
        AimKind::of(self.objective)
    }

    /// Whether a good game gathers blocks into large groups, rather than tidying them away.
    pub(crate) fn rewards_large_groups(self) -> bool {
        match self.kind() {
            AimKind::Score | AimKind::Group => true,
            AimKind::Clear | AimKind::Color => false,
        }
    }

    /// The aim's part of the text that is hashed into a key of the player's progress. Keys are
    /// stored, so this text never changes. It is empty for a plain aim, as in version 1.
    pub(crate) fn key_text(self) -> String {
        let objective = match self.objective {
            None => String::new(),
            Some(Objective::Clear) => " clear".into(),
            Some(Objective::ClearColor(color)) => format!(" color {}", color.number()),
            Some(Objective::Group(size)) => format!(" group {size}"),
        };
        objective + &self.move_limit.map(|limit| format!(" in {limit}")).unwrap_or_default()
    }

    /// The English words for a picture's caption, which shows the block of a color beside them.
    pub(crate) fn caption(self) -> String {
        let task = match self.objective {
            None => "Score the most".into(),
            Some(Objective::Clear) => "Clear the board".into(),
            Some(Objective::ClearColor(_)) => "Clear this color".into(),
            Some(Objective::Group(size)) => format!("Remove {size} blocks at once"),
        };
        match self.moves_left(0) {
            None => task,
            Some(1) => format!("{task} in 1 move"),
            Some(moves) => format!("{task} in {moves} moves"),
        }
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
        self.play_on(&mut game, moves);
        game
    }

    /// Does the same from where `game` stands.
    pub(crate) fn play_on(self, game: &mut Game, moves: &[Pos]) {
        for &pos in moves {
            if self.outcome(game) != Outcome::Open || game.play(pos).is_err() {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_is_listed_in_order() {
        assert_eq!(Vec::from_iter(enum_iterator::all::<AimKind>()), AimKind::ALL);
    }

    #[test]
    fn an_objective_reads_back_and_keeps_its_stored_spellings() {
        for (objective, in_file, in_key) in [
            (Objective::Clear, "Clear", " clear in 3"),
            (Objective::ClearColor(Color::ALL[1]), "ClearColor(2)", " color 2 in 3"),
            (Objective::Group(9), "Group(9)", " group 9 in 3"),
        ] {
            assert_eq!(objective.to_string(), in_file);
            assert_eq!(
                ron::from_str::<StoredObjective>(in_file).unwrap().validate(),
                Some(objective)
            );
            assert_eq!(Aim::new(Some(objective), 3).key_text(), in_key);
        }
    }
}
