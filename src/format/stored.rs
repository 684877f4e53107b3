//! A puzzle as files and codes store it, and the checks that make it a [`Puzzle`].

use std::collections::BTreeSet;

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};

use super::{Cause, Warning};
use crate::puzzle::{
    Aim, Goals, LineError, MAX_NOTES, MAX_TITLE, Puzzle, SMALLEST_GROUP, SavedGame, StoredObjective,
};
use crate::rules::{Board, BoardError, IllegalMove, MAX_SIDE, Pos, Round};

const MAX_MOVES: usize = MAX_SIDE * MAX_SIDE / SMALLEST_GROUP;
/// The symbols in the rows of `locked`.
const LOCKED: char = 'x';
const FREE: char = '.';

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub(super) struct StoredPuzzle {
    /// A puzzle file must state its version, but a puzzle in a pack or a code need not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub notes: String,
    pub rows: Vec<String>,
    #[serde(default, deserialize_with = "objective")]
    pub objective: Option<StoredObjective>,
    #[serde(default, deserialize_with = "move_limit")]
    pub move_limit: Option<usize>,
    #[serde(default, deserialize_with = "locked", skip_serializing_if = "Vec::is_empty")]
    pub locked: Vec<String>,
    #[serde(default, deserialize_with = "intended", skip_serializing_if = "Vec::is_empty")]
    pub intended: Vec<(usize, usize)>,
    #[serde(default)]
    pub goals: Vec<u32>,
    #[serde(default)]
    pub stale_goals: bool,
    #[serde(default)]
    pub best: Vec<(usize, usize)>,
    #[serde(default)]
    pub game: StoredGame,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub(super) struct StoredGame {
    pub moves: Vec<(usize, usize)>,
    pub played: usize,
}

/// The parser's own messages do not name the field. So these causes are handed to it as custom
/// messages, and recognized again when it returns them.
pub(super) const FIELD_CAUSES: [Cause; 4] =
    [Cause::Objective, Cause::MoveLimit, Cause::Locked, Cause::Intended];

fn objective<'de, D: Deserializer<'de>>(value: D) -> Result<Option<StoredObjective>, D::Error> {
    Option::deserialize(value).map_err(|_| D::Error::custom(Cause::Objective))
}

fn move_limit<'de, D: Deserializer<'de>>(value: D) -> Result<Option<usize>, D::Error> {
    // The value is parsed as any type first, because parsing an integer would stop at the point in `2.5`.
    let wrong = || D::Error::custom(Cause::MoveLimit);
    let any = Option::<ron::Value>::deserialize(value).map_err(|_| wrong())?;
    any.map(|any| any.into_rust().map_err(|_| wrong())).transpose()
}

fn locked<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    Vec::deserialize(value).map_err(|_| D::Error::custom(Cause::Locked))
}

fn intended<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<(usize, usize)>, D::Error> {
    Vec::deserialize(value).map_err(|_| D::Error::custom(Cause::Intended))
}

/// The rows of the field `locked`. There are none if no cell is locked.
pub(super) fn lock_rows(Puzzle { board, locked, .. }: &Puzzle) -> Vec<String> {
    let side = if locked.is_empty() { 0 } else { board.side() };
    let symbol = |row, col| if locked.contains(&Pos::new(row, col)) { LOCKED } else { FREE };
    (0..side).map(|row| (0..side).map(|col| symbol(row, col)).collect()).collect()
}

/// What is wrong with a field.
pub(super) struct FieldError {
    pub field: &'static str,
    /// The row at fault, in `rows`.
    pub row: Option<usize>,
    pub cause: Cause,
}

impl FieldError {
    pub fn new(field: &'static str, cause: Cause) -> Self {
        Self { field, row: None, cause }
    }
}

impl From<BoardError> for FieldError {
    fn from(error: BoardError) -> Self {
        let (row, cause) = match error {
            BoardError::Side(_) => (0, Cause::Side),
            BoardError::RowLength { row, found, side } => (row, Cause::RowLength { found, side }),
            BoardError::Symbol { row, symbol } => (row, Cause::UnknownCell(symbol.into())),
        };
        Self { field: "rows", row: Some(row), cause }
    }
}

/// The name and the limit of a title, an author and notes.
pub(super) const TEXT_FIELDS: [(&str, usize); 3] =
    [("title", MAX_TITLE), ("author", MAX_TITLE), ("notes", MAX_NOTES)];

/// As much of `text` as a field of this limit holds.
pub(super) fn truncated(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(end, _)| &text[..end])
}

fn check_length(field: &'static str, length: usize, limit: usize) -> Result<(), FieldError> {
    if length > limit {
        Err(FieldError::new(field, Cause::TooLong { field, limit }))
    } else {
        Ok(())
    }
}

/// Checks a title, an author and notes.
pub(super) fn check_text_fields(words: [&str; 3]) -> Result<(), FieldError> {
    let mut fields = TEXT_FIELDS.into_iter().zip(words);
    fields.try_for_each(|((field, limit), text)| check_length(field, text.chars().count(), limit))
}

impl StoredPuzzle {
    pub fn validate(self) -> Result<(Puzzle, Vec<Warning>), FieldError> {
        check_text_fields([&self.title, &self.author, &self.notes])?;
        check_length("best", self.best.len(), MAX_MOVES)?;
        check_length("game", self.game.moves.len(), MAX_MOVES)?;
        check_length("locked", self.locked.len(), MAX_SIDE)?;
        check_length("intended", self.intended.len(), MAX_MOVES)?;
        let (board, aim, goals) = (Board::from_rows(&self.rows)?, self.aim()?, self.goals()?);
        let locked = self.locks()?;

        let mut warnings = Vec::new();
        let mut fitted = |stored: &[_], dropped: fn(_) -> _, cut: fn(_) -> _| {
            let line = playable(&board, aim, stored);
            match &line {
                Ok(moves) => {
                    warnings.extend((moves.len() < stored.len()).then(|| cut(moves.len())))
                }
                Err(error) => warnings.push(dropped(*error)),
            }
            line.unwrap_or_default()
        };
        let best = fitted(&self.best, Warning::BestDropped, |kept| Warning::BestCut { kept });
        let moves =
            fitted(&self.game.moves, Warning::GameDropped, |kept| Warning::GameCut { kept });
        let game = SavedGame { played: self.game.played.min(moves.len()), moves };
        let intended = self.intended.iter().map(|&(row, col)| Pos::new(row, col)).collect();
        let Self { title, author, notes, .. } = self;
        let mut puzzle =
            Puzzle { board, aim, title, author, notes, goals, best, game, locked, intended };
        puzzle.crop_intent();
        if !self.locked.is_empty() && self.locked.len() != puzzle.board.side() {
            warnings.push(Warning::LocksResized);
        }
        // A line that stays on the board is kept, since the designer may be about to mend it.
        if puzzle.intended.len() < self.intended.len() {
            warnings.push(Warning::IntendedDropped);
        } else if let Some(number) = puzzle.intended_misfit() {
            warnings.push(Warning::IntendedMisfit { number });
        }
        Ok((puzzle, warnings))
    }

    fn locks(&self) -> Result<BTreeSet<Pos>, FieldError> {
        let mut locks = BTreeSet::new();
        for (row, text) in self.locked.iter().enumerate() {
            let text = text.to_ascii_lowercase();
            if text.len() != self.locked.len() || text.contains(|it| it != LOCKED && it != FREE) {
                return Err(FieldError { field: "locked", row: Some(row), cause: Cause::Locked });
            }
            locks.extend(text.match_indices(LOCKED).map(|(col, _)| Pos::new(row, col)));
        }
        Ok(locks)
    }

    fn aim(&self) -> Result<Aim, FieldError> {
        let wrong = || FieldError::new("objective", Cause::Objective);
        let objective = self.objective.map(|stored| stored.validate().ok_or_else(wrong));
        match (objective.transpose()?, self.move_limit) {
            (_, Some(0)) => Err(FieldError::new("move_limit", Cause::MoveLimit)),
            (objective, limit) => Ok(Aim::new(objective, limit.unwrap_or(0))),
        }
    }

    fn goals(&self) -> Result<Option<Goals>, FieldError> {
        if self.goals.is_empty() {
            return Ok(None);
        }
        let goals = self.goals[..].try_into().ok().and_then(Goals::new);
        let goals = goals.ok_or(FieldError::new("goals", Cause::Goals))?;
        Ok(Some(goals.with_stale(self.stale_goals)))
    }
}

/// Replays the moves up to a win or the move limit, and returns each as its group's reference block.
fn playable(start: &Board, aim: Aim, moves: &[(usize, usize)]) -> Result<Vec<Pos>, LineError> {
    let allowed = &moves[..moves.len().min(aim.moves_left(0).unwrap_or(usize::MAX))];
    let (mut line, mut last) = (Vec::with_capacity(allowed.len()), None);
    for (&(row, col), number) in allowed.iter().zip(1..) {
        let board = last.as_ref().map_or(start, Round::after);
        let illegal = |cause: IllegalMove| LineError { number, cause };
        let round = board.play(Pos::new(row, col)).map_err(illegal)?;
        line.push(round.group().reference());
        if aim.objective.is_some_and(|objective| objective.is_met_by(&round)) {
            break;
        }
        last = Some(round);
    }
    Ok(line)
}
