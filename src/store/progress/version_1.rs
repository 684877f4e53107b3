//! Version 1 of the progress file, which kept one game and a score under a name.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Progress, PuzzleKey};
use crate::puzzle::Solution;
use crate::puzzle::attempt::{Attempt, Line, Mover, PlayedMove};
use crate::rules::{Board, Pos};
use crate::store::versioned::SharedFile;
use crate::store::{Stamp, packs};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    #[serde(rename = "version")]
    _version: u32,
    puzzles: BTreeMap<String, OldGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OldGame {
    best: Option<u32>,
    moves: Vec<(usize, usize)>,
    played: usize,
    assisted: bool,
}

impl OldGame {
    /// An assisted game earned nothing in version 1, so its moves count as the solver's.
    pub fn to_attempt(&self) -> Attempt {
        let by = if self.assisted { Mover::Solver } else { Mover::Player };
        let step = |&(row, col): &(usize, usize)| PlayedMove { pos: Pos::new(row, col), by };
        let mut attempt = Attempt::default();
        attempt.resume(&self.moves.iter().map(step).collect::<Line>(), self.played);
        attempt.unaided = self.best.map(|score| Solution::unproved(Vec::new(), score, None));
        attempt.infer_first_result();
        attempt
    }
}

/// Returns the name under which version 1 kept the game on a file. It hashed a puzzle file's stamp,
/// or else the board.
pub(crate) fn old_file_key(path: &Path, stamp: Option<Stamp>, board: &Board) -> String {
    let version = stamp.map_or_else(|| board.to_string(), |stamp| stamp.0.to_string());
    format!("file/{:016x}", Stamp::of(format!("{}\n{version}", path.display()).as_bytes()).0)
}

/// A game whose board is not known waits under its old name until its file is opened.
pub(super) fn migrate(stored: Stored) -> Progress {
    let puzzles = packs::bundled().into_iter().flat_map(|(_, pack)| pack.puzzles);
    let bundled: BTreeMap<_, _> =
        puzzles.map(|puzzle| (packs::slug(&puzzle.title), PuzzleKey::of(&puzzle))).collect();
    let mut progress = Progress::default();
    for (name, game) in stored.puzzles {
        let by_board = name.strip_prefix("board/").and_then(PuzzleKey::from_hex);
        let mut entry = Progress::default();
        match by_board.or(bundled.get(&name).copied()) {
            Some(key) => entry.attempts.extend([(key, game.to_attempt())]),
            None => entry.old_games.extend([(name, Some(game))]),
        }
        progress.absorb(entry);
    }
    progress
}
