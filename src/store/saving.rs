//! Writing a puzzle or a pack so that nothing in the old file is lost without the person's consent.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::progress::PuzzleKey;
use super::{FileError, FileErrorKind, Stamp};
use crate::format::{self, Contents, Rewritten, to_pack, to_ron};
use crate::puzzle::attempt::Attempt;
use crate::puzzle::draft::Draft;
use crate::puzzle::{Puzzle, SavedGame, Solution};

/// Something in the old file that the new one would not have.
#[derive(Debug, PartialEq)]
pub enum Loss {
    /// The file holds this many puzzles, which is more than are being saved.
    Puzzles(usize),
    /// The player's game would replace someone else's.
    SomeonesGame,
    /// Someone else's game is on a puzzle that has been changed or removed.
    GameOfOldPuzzle,
    Comments(Vec<String>),
}

/// The person's answers to the questions about each [`Loss`].
#[derive(Clone, Copy, Default)]
pub struct Consent {
    pub drops_puzzles: bool,
    pub others_games: OthersGames,
    pub drops_comments: bool,
    pub drops_games: bool,
}

/// What becomes of another player's game that the player's own would replace.
#[derive(Clone, Copy, Default)]
pub enum OthersGames {
    #[default]
    NotAskedYet,
    Keep,
    Replace,
}

pub enum SaveOutcome {
    Done(Stamp),
    /// Nothing was written, because this would have been lost.
    WouldLose(Loss),
}

/// Everything that a save needs, so that it can run in the background.
#[derive(Clone)]
pub struct FileWrite {
    pub path: PathBuf,
    /// If the file at `path` has another stamp than this, it is left alone.
    pub expected: Option<Stamp>,
    /// The file that the draft was read from. Its comments are copied into the new file.
    pub source: Option<PathBuf>,
    pub draft: Draft,
    /// The player's attempts on the draft's puzzles, whose current lines are saved with them, and on
    /// the puzzles as they were last saved.
    pub attempts: FxHashMap<PuzzleKey, Attempt>,
    /// The best line known on each puzzle, which is stored if it beats the puzzle's own.
    pub best_lines: FxHashMap<PuzzleKey, Solution>,
    pub consent: Consent,
}

/// Returns the draft as a new puzzle file or pack, with no comments.
pub fn to_bytes(draft: &Draft) -> Result<Vec<u8>, FileErrorKind> {
    let text = if draft.is_pack() { to_pack(&draft.to_pack()) } else { Ok(to_ron(draft.puzzle())) };
    text.map(String::into_bytes).map_err(|cause| FileErrorKind::Content(cause.into()))
}

struct OldFile {
    bytes: Vec<u8>,
    contents: Contents,
}

impl OldFile {
    /// Only a regular file is read, since reading a pipe would wait for a writer.
    fn read(path: &Path) -> Option<Self> {
        if !path.is_file() {
            return None;
        }
        let bytes = super::read_bytes(path).ok()?;
        Some(Self { contents: format::read(&bytes).ok()?, bytes })
    }

    fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.contents.entries.iter().map(|entry| &entry.puzzle)
    }

    fn rewritten_as(&self, draft: &Draft) -> Result<Rewritten, FileErrorKind> {
        let rewritten = if draft.is_pack() {
            format::rewrite_pack(&self.bytes, &draft.to_pack())
        } else {
            format::rewrite_puzzle(&self.bytes, draft.puzzle())
        };
        rewritten.map_err(FileErrorKind::Content)
    }
}

impl FileWrite {
    pub fn run(&self) -> Result<SaveOutcome, FileError> {
        let Self { path, expected, consent, .. } = self;
        let old = OldFile::read(path);
        if old.as_ref().zip(*expected).is_some_and(|(old, stamp)| Stamp::of(&old.bytes) != stamp) {
            return Err(FileErrorKind::Changed.of(path));
        }
        let old_count = old.as_ref().map_or(0, |old| old.puzzles().count());
        if expected.is_none() && old_count > self.draft.puzzles().len() && !consent.drops_puzzles {
            return Ok(SaveOutcome::WouldLose(Loss::Puzzles(old_count)));
        }
        let Some(draft) = self.with_games(old.as_ref()) else {
            return Ok(SaveOutcome::WouldLose(Loss::SomeonesGame));
        };
        let own_file = old.filter(|old| self.is_own_file(old));
        if !consent.drops_games
            && own_file.as_ref().is_some_and(|old| self.leaves_a_game_behind(old))
        {
            return Ok(SaveOutcome::WouldLose(Loss::GameOfOldPuzzle));
        }
        let is_in_place = own_file.is_some();
        let template = own_file.or_else(|| OldFile::read(self.source.as_ref()?));
        let bytes = match template.filter(|old| old.contents.kind.is_writable()) {
            Some(old) => {
                let Rewritten { text, lost_comments } =
                    old.rewritten_as(&draft).map_err(|kind| kind.of(path))?;
                if is_in_place && !lost_comments.is_empty() && !consent.drops_comments {
                    return Ok(SaveOutcome::WouldLose(Loss::Comments(lost_comments)));
                }
                text.into_bytes()
            }
            None => to_bytes(&draft).map_err(|kind| kind.of(path))?,
        };
        match *expected {
            Some(stamp) => super::write_unless_changed(path, &bytes, stamp)?,
            None => super::write(path, &bytes)?,
        }
        Ok(SaveOutcome::Done(Stamp::of(&bytes)))
    }

    /// Whether the file at `path` is an earlier state of the draft, and not some other file.
    fn is_own_file(&self, old: &OldFile) -> bool {
        self.source.as_ref().is_some_and(|source| super::is_same_file(source, &self.path))
            || old.puzzles().any(|puzzle| puzzle.board == self.draft.puzzle().board)
    }

    fn leaves_a_game_behind(&self, old: &OldFile) -> bool {
        let kept: FxHashSet<PuzzleKey> =
            self.draft.puzzles().iter().map(|puzzle| PuzzleKey::of(puzzle)).collect();
        old.puzzles().filter(|puzzle| !puzzle.game.moves.is_empty()).any(|puzzle| {
            let key = PuzzleKey::of(puzzle);
            let is_own =
                self.attempts.get(&key).is_some_and(|own| own.is_own_game(&puzzle.game.moves));
            !kept.contains(&key) && !is_own
        })
    }

    /// The draft with the best lines known and the player's current ones. A puzzle that they have not tried keeps its game.
    /// It is `None` if the person has to be asked about someone else's game in the old file.
    fn with_games(&self, old: Option<&OldFile>) -> Option<Draft> {
        let old_puzzles = old.into_iter().flat_map(OldFile::puzzles);
        let old_games: FxHashMap<PuzzleKey, &SavedGame> = old_puzzles
            .filter(|puzzle| !puzzle.game.moves.is_empty())
            .map(|puzzle| (PuzzleKey::of(puzzle), &puzzle.game))
            .collect();
        let mut played = self.draft.clone();
        for (index, puzzle) in self.draft.puzzles().iter().enumerate() {
            let key = PuzzleKey::of(puzzle);
            let mut puzzle = match self.best_lines.get(&key) {
                Some(best) => puzzle.improved_by(best),
                None => Puzzle::clone(puzzle),
            };
            if let Some(attempt) = self.attempts.get(&key) {
                let theirs = old_games.get(&key).filter(|old| !attempt.is_own_game(&old.moves));
                puzzle.game = match (theirs, self.consent.others_games) {
                    (Some(_), OthersGames::NotAskedYet) => return None,
                    (Some(&theirs), OthersGames::Keep) => theirs.clone(),
                    (Some(_), OthersGames::Replace) | (None, _) => attempt.saved_game(),
                };
            }
            played.replace(index, puzzle);
        }
        Some(played)
    }
}
