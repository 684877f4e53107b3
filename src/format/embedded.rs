//! Puzzles and packs as parts of another stored file, with the fields of their own files.

use serde::{Deserialize, Serialize};

use super::Cause;
use super::stored::{Stored, StoredGame, WORDS, within};
use crate::puzzle::{Pack, Puzzle};
use crate::rules::Pos;

/// Text past the limits of a title or of notes is cut off, so it always opens again.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Embedded(Stored);

/// Unlike a pack file, it may hold any number of puzzles.
#[derive(Serialize, Deserialize)]
pub(crate) struct EmbeddedPack {
    title: String,
    author: String,
    notes: String,
    puzzles: Vec<Embedded>,
}

impl From<&Puzzle> for Embedded {
    fn from(puzzle: &Puzzle) -> Self {
        let pairs = |moves: &[Pos]| moves.iter().map(|pos| (pos.row, pos.col)).collect();
        let words = [&puzzle.title, &puzzle.author, &puzzle.notes];
        let [title, author, notes] =
            std::array::from_fn(|index| within(words[index], WORDS[index].1).into());
        Self(Stored {
            version: None,
            title,
            author,
            notes,
            rows: puzzle.board.compact_rows(),
            objective: puzzle.aim.objective.map(Into::into),
            move_limit: puzzle.aim.move_limit.map(Into::into),
            goals: puzzle.goals.map_or_else(Vec::new, |goals| goals.scores().into()),
            stale_goals: puzzle.goals.is_some_and(|goals| goals.is_stale()),
            best: pairs(&puzzle.best),
            game: StoredGame { moves: pairs(&puzzle.game.moves), played: puzzle.game.played },
        })
    }
}

impl Embedded {
    /// A line that does not fit the board is left out.
    pub fn into_puzzle(self) -> Result<Puzzle, Cause> {
        self.0.checked().map(|(puzzle, _)| puzzle).map_err(|flaw| flaw.cause)
    }
}

impl From<&Pack> for EmbeddedPack {
    fn from(pack: &Pack) -> Self {
        Self {
            title: pack.title.clone(),
            author: pack.author.clone(),
            notes: pack.notes.clone(),
            puzzles: pack.puzzles.iter().map(Embedded::from).collect(),
        }
    }
}

impl EmbeddedPack {
    /// Fails at the first damaged puzzle.
    pub fn into_pack(self) -> Result<Pack, Cause> {
        let Self { title, author, notes, puzzles } = self;
        let puzzles = puzzles.into_iter().map(Embedded::into_puzzle).collect::<Result<_, _>>()?;
        Ok(Pack { title, author, notes, puzzles })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_embedded_pack_comes_back_whole() {
        let file = include_bytes!("../../tests/data/version-2/pack.ron");
        let pack = crate::format::read(file).unwrap().into_pack();
        let text = ron::to_string(&EmbeddedPack::from(&pack)).unwrap();
        assert_eq!(ron::from_str::<EmbeddedPack>(&text).unwrap().into_pack(), Ok(pack));
    }
}
