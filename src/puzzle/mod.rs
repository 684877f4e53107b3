//! A puzzle, a game on it, and random boards.

mod aim;
pub(crate) mod attempt;
pub(crate) mod draft;
pub(crate) mod first_result;
mod game;
pub(crate) mod history;
mod knowledge;
mod pack;
mod recipe;
mod solution;
pub(crate) mod tools;

#[doc(hidden)]
pub use aim::AimKind;
pub use aim::{Aim, Objective, Outcome};
pub(crate) use aim::{SMALLEST_GROUP, StoredObjective};
pub use game::{Game, LineError, SavedGame};
#[doc(hidden)]
pub use knowledge::Knowledge;
pub use pack::Pack;
pub use recipe::{Recipe, Symmetry};
pub use solution::Solution;

use std::collections::BTreeSet;

use crate::rules::{Board, Pos};

/// The most characters in a title, and in an author's name.
pub const MAX_TITLE: usize = 200;
/// The most characters in a puzzle's notes.
pub const MAX_NOTES: usize = 10_000;

/// A board with what its designer says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The start of every game.
    pub board: Board,
    /// What the player is to do, and in how many moves.
    pub aim: Aim,
    /// May be empty, as may `author` and `notes`.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Shown to the player.
    pub notes: String,
    /// The scores for one, two and three stars.
    pub goals: Option<Goals>,
    /// The best line known. Empty if there is none.
    pub best: Vec<Pos>,
    /// The game that was being played.
    pub game: SavedGame,
    /// The cells that no search in the editor may change.
    pub locked: BTreeSet<Pos>,
    /// How the designer wants the solution to begin, or all of it. It may no longer fit the board.
    pub intended: Vec<Pos>,
}

impl Puzzle {
    /// A puzzle that is only a board.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            aim: Aim::default(),
            title: String::new(),
            author: String::new(),
            notes: String::new(),
            goals: None,
            best: Vec::new(),
            game: SavedGame::default(),
            locked: BTreeSet::new(),
            intended: Vec::new(),
        }
    }

    /// What the best line scores, if there is one and it is legal.
    pub fn best_score(&self) -> Option<u32> {
        let game = Game::replay(self.board.clone(), &self.best).ok()?;
        (!self.best.is_empty()).then(|| game.score())
    }

    /// The line in `best`, with its result.
    pub(crate) fn stored_best(&self) -> Solution {
        Solution::replay(&self.board, self.aim, &self.best)
    }

    /// The line in `best`, or the saved game if that is finished and better.
    pub(crate) fn best_own_line(&self) -> Solution {
        let game = self.aim.replay(self.board.clone(), &self.game.moves);
        let (stored, saved) = (self.stored_best(), Solution::of(&game, self.aim));
        let is_finished = self.aim.outcome(&game) != Outcome::Open;
        if is_finished && saved.beats(&stored) { saved } else { stored }
    }

    /// The puzzle with `line` as its best line, unless its own is as good or `line` is a miss.
    pub(crate) fn improved_by(&self, line: &Solution) -> Self {
        let best = if line.replaces(&self.stored_best()) { &line.moves } else { &self.best };
        Self { best: best.clone(), ..self.clone() }
    }

    /// The goals, unless an objective leaves them unused.
    pub(crate) fn star_goals(&self) -> Option<Goals> {
        self.goals.filter(|_| self.aim.objective.is_none())
    }

    /// Whether both have the same board and aim, and so the same games.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        (&self.board, self.aim) == (&other.board, other.aim)
    }

    /// The puzzle without its best line and its saved game.
    pub(crate) fn without_lines(&self) -> Self {
        Self { best: Vec::new(), game: SavedGame::default(), ..self.clone() }
    }

    /// The puzzle without the lines that would give it away, and without its locks.
    pub fn for_sharing(&self) -> Self {
        Self { locked: BTreeSet::new(), intended: Vec::new(), ..self.without_lines() }
    }

    /// The number, from 1, of the first intended move that cannot be played.
    pub(crate) fn intended_misfit(&self) -> Option<usize> {
        if self.intended.is_empty() {
            return None;
        }
        let played = self.aim.replay(self.board.clone(), &self.intended).played();
        (played < self.intended.len()).then_some(played + 1)
    }

    /// Drops the locks that lie outside the board, and the intended line if it leaves the board.
    pub(crate) fn crop_intent(&mut self) {
        let is_on_board = |pos: &Pos| self.board.get(*pos).is_some();
        self.locked.retain(is_on_board);
        if !self.intended.iter().all(is_on_board) {
            self.intended.clear();
        }
    }
}

/// The scores that earn one, two and three stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals {
    scores: [u32; 3],
    stale: bool,
}

impl Goals {
    /// `None` if a score is below the one before it.
    pub fn new(scores: [u32; 3]) -> Option<Self> {
        scores.is_sorted().then_some(Self { scores, stale: false })
    }

    /// The three scores, lowest first.
    pub fn scores(self) -> [u32; 3] {
        self.scores
    }

    /// The stars that `score` earns, from 0 to 3.
    pub fn stars(self, score: u32) -> usize {
        self.scores.iter().filter(|&&goal| score >= goal).count()
    }

    /// Whether the board has changed since the goals were set.
    pub fn is_stale(self) -> bool {
        self.stale
    }

    pub(crate) fn with_stale(self, stale: bool) -> Self {
        Self { stale, ..self }
    }
}
