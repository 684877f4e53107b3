//! What a player has done: an attempt for each puzzle, and where those puzzles are found again.

mod endless;
mod stored;
#[cfg(test)]
mod tests;
mod version_1;

use std::collections::BTreeMap;
use std::path::PathBuf;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub(crate) use self::endless::{EndlessResults, EndlessRun};
use self::stored::Stored;
pub(crate) use self::stored::{decode_moves, encode_moves};
pub(crate) use self::version_1::{OldGame, old_file_key};
use super::Stamp;
use super::versioned::{SharedFile, VersionedText};
use crate::generate::Daily;
use crate::puzzle::Puzzle;
use crate::puzzle::attempt::Attempt;
use crate::puzzle::first_result::FirstWin;
use crate::reasons::Idea;

const VERSION: u32 = 4;
/// Past this many, the oldest random puzzles leave the list. Their attempts stay.
const MOST_RANDOM: usize = 200;

/// Identifies a puzzle by a hash of its board, its objective and its move limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PuzzleKey(u64);

impl PuzzleKey {
    /// Keys are stored, so the text that is hashed must never change. Without an aim, it is the
    /// text that version 1 hashed.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(Stamp::of(format!("{}{}", puzzle.board, puzzle.aim.key_text()).as_bytes()).0)
    }
}

/// A puzzle that has no file, such as a random or a pasted one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UnfiledPuzzle {
    /// The number is higher for a puzzle that was opened later.
    pub order: u64,
    pub code: String,
    #[serde(default)]
    pub is_random: bool,
}

impl UnfiledPuzzle {
    /// The key hashes the whole code, so two challenges on one board are kept as two puzzles.
    pub fn key(&self) -> PuzzleKey {
        PuzzleKey(Stamp::of(self.code.as_bytes()).0)
    }
}

/// The end of a first try at a puzzle that the game set. Its attempt says whether it won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FirstTry {
    /// The number is higher for a later try.
    pub order: u64,
    /// The day of the try, since 1970. Version 3 did not keep it.
    #[serde(default)]
    pub day: i64,
    /// The name of the puzzle's idea. It is empty if the puzzle has none.
    pub idea: String,
    /// After a miss, the key and the code of the puzzle to try again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub again: Option<(PuzzleKey, String)>,
}

/// All of a player's progress, or only the part that has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub attempts: FxHashMap<PuzzleKey, Attempt>,
    pub unfiled: BTreeMap<PuzzleKey, UnfiledPuzzle>,
    /// The daily puzzles that were opened, by their day since 1970.
    pub days: BTreeMap<(i64, Daily), PuzzleKey>,
    pub first_tries: BTreeMap<PuzzleKey, FirstTry>,
    pub endless: EndlessResults,
    /// The packs and folders on the Puzzles screen. In a change, `false` takes one off.
    pub listed_paths: BTreeMap<PathBuf, bool>,
    /// The games that version 1 kept under a file's name, with no board. In a change, `None`
    /// removes one.
    pub old_games: BTreeMap<String, Option<OldGame>>,
}

impl SharedFile for Progress {
    const NAME: &str = "progress.ron";
    const VERSION: u32 = VERSION;

    fn read(found: VersionedText) -> Option<Self> {
        match found.version {
            1 => found.parse().map(version_1::migrate),
            _ => found.parse().and_then(Stored::into_progress),
        }
    }

    fn stored(&self) -> impl Serialize {
        Stored::of(self)
    }

    /// Two attempts on one puzzle are merged, so the lines of both stay.
    fn absorb(&mut self, later: Self) {
        let Self { attempts, unfiled, days, first_tries, endless, listed_paths, old_games } = later;
        for (key, mut attempt) in attempts {
            if let Some(earlier) = self.attempts.remove(&key)
                && earlier != attempt
            {
                attempt.merge(earlier);
            }
            self.attempts.insert(key, attempt);
        }
        self.unfiled.extend(unfiled);
        self.days.extend(days);
        self.first_tries.extend(first_tries);
        self.endless.absorb(endless);
        self.listed_paths.extend(listed_paths);
        self.old_games.extend(old_games);
        self.unlist_oldest_random();
    }
}

impl Progress {
    fn unlist_oldest_random(&mut self) {
        let random = self.unfiled.iter().filter(|(_, unfiled)| unfiled.is_random);
        let mut oldest_first = Vec::from_iter(random.map(|(&key, unfiled)| (unfiled.order, key)));
        oldest_first.sort_unstable();
        for (_, key) in &oldest_first[..oldest_first.len().saturating_sub(MOST_RANDOM)] {
            self.unfiled.remove(key);
        }
    }

    /// The puzzles of a day. A day that was opened when there was only one keeps that one.
    pub fn dailies(&self, day: i64) -> &'static [Daily] {
        if self.days.contains_key(&(day, Daily::Single)) {
            &[Daily::Single]
        } else {
            &[Daily::Easy, Daily::Medium, Daily::Hard]
        }
    }

    pub fn daily_win(&self, day: i64, which: Daily) -> Option<FirstWin> {
        self.attempts.get(self.days.get(&(day, which))?)?.first.win()
    }

    pub fn is_solved(&self, day: i64) -> bool {
        self.dailies(day).iter().any(|&which| self.daily_win(day, which).is_some())
    }

    /// The codes of the missed puzzles that have not been won again, the latest first. Today's wait
    /// until tomorrow, when the answer has faded.
    pub fn missed(&self, today: i64) -> Vec<&str> {
        let is_open = |key| self.attempts.get(key).is_none_or(|attempt| attempt.record().is_none());
        let mut missed: Vec<(u64, &str)> = Vec::new();
        for FirstTry { order, again, .. } in self.first_tries.values().filter(|it| it.day != today)
        {
            missed.extend(
                again
                    .iter()
                    .filter(|(key, _)| is_open(key))
                    .map(|(_, code)| (*order, code.as_str())),
            );
        }
        missed.sort_unstable();
        missed.into_iter().rev().map(|(_, code)| code).collect()
    }

    /// How many first tries at puzzles with this idea have won, and how many there were.
    pub fn first_tries_at(&self, idea: Idea) -> (usize, usize) {
        let tries = self.first_tries.iter().filter(|(_, tried)| tried.idea == idea.name());
        let wins =
            tries.map(|(key, _)| self.attempts.get(key).and_then(|attempt| attempt.first.win()));
        wins.fold((0, 0), |(won, all), win| {
            (won + usize::from(win == Some(FirstWin::FirstTry)), all + 1)
        })
    }

    /// Returns how many days in a row are solved. Days after `today` count too, since the clock may
    /// have been set back.
    pub fn streak(&self, today: i64) -> usize {
        let mut days = self.days.range((today - 1, Daily::Single)..).map(|(&(day, _), _)| day);
        let Some(day) = days.find(|&day| self.is_solved(day)) else { return 0 };
        let run = |step: i64| (1..).take_while(|far| self.is_solved(day + far * step)).count();
        run(-1) + 1 + run(1)
    }
}
