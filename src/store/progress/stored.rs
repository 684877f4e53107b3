//! The progress file's format.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    EndlessResults, EndlessRun, FirstTry, OldGame, Progress, PuzzleKey, UnfiledPuzzle, VERSION,
};
use crate::generate::Daily;
use crate::puzzle::Solution;
use crate::puzzle::attempt::{Attempt, Line, Mover, PlayedMove, moves_of};
use crate::puzzle::first_result::FirstResult;
use crate::rules::{MAX_SIDE, Pos};

const MARKS: [(Mover, char); 2] = [(Mover::Rival, '+'), (Mover::Solver, '!')];

impl PuzzleKey {
    pub(super) fn from_hex(digits: &str) -> Option<Self> {
        u64::from_str_radix(digits, 16).ok().map(Self)
    }
}

impl Serialize for PuzzleKey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{:016x}", self.0))
    }
}

impl<'de> Deserialize<'de> for PuzzleKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_hex(&String::deserialize(deserializer)?).ok_or(D::Error::custom("not a key"))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Stored {
    version: u32,
    attempts: BTreeMap<PuzzleKey, StoredAttempt>,
    #[serde(rename = "loose")]
    unfiled: BTreeMap<PuzzleKey, UnfiledPuzzle>,
    /// Version 2 had one puzzle a day.
    #[serde(skip_serializing)]
    days: BTreeMap<i64, PuzzleKey>,
    dailies: BTreeMap<(i64, Daily), PuzzleKey>,
    first_tries: BTreeMap<PuzzleKey, FirstTry>,
    /// Versions 2 and 3 kept only where the player stood.
    #[serde(skip_serializing)]
    dive: Option<EndlessRun>,
    endless: EndlessResults,
    #[serde(rename = "shelves")]
    listed_paths: Vec<PathBuf>,
    /// These are kept so that another running copy does not list them again.
    unlisted_paths: Vec<PathBuf>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    old_games: BTreeMap<String, OldGame>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredAttempt {
    lines: Vec<String>,
    /// The current line, and how many of its moves are played.
    place: (usize, usize),
    marked: bool,
    highest_score: u32,
    /// Versions 2 and 3 have this, and it is passed over.
    #[serde(skip_serializing, rename = "generation")]
    _generation: u32,
    /// Version 2 does not have this.
    first: Option<FirstResult>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unaided: Option<StoredRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aided: Option<StoredRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRecord {
    score: u32,
    won: bool,
    moves: String,
}

/// Writes each move as two digits of base 32, its row and its column. A sign from `MARKS` comes
/// first if the player did not choose it.
fn encode(steps: impl Iterator<Item = PlayedMove>) -> String {
    let digit = |index: usize| char::from_digit(index as u32, MAX_SIDE as u32);
    let symbols = |PlayedMove { pos, by }| {
        let mark = MARKS.into_iter().find(|&(mover, _)| mover == by).map(|(_, mark)| mark);
        [mark, digit(pos.row), digit(pos.col)]
    };
    steps.flat_map(symbols).flatten().collect()
}

fn decode(text: &str) -> Option<Line> {
    let (mut symbols, mut line) = (text.chars().peekable(), Line::new());
    while symbols.peek().is_some() {
        let marked = MARKS.into_iter().find(|(_, mark)| symbols.next_if_eq(mark).is_some());
        let mut index = || Some(symbols.next()?.to_digit(MAX_SIDE as u32)? as usize);
        let pos = Pos::new(index()?, index()?);
        line.push(PlayedMove { pos, by: marked.map_or(Mover::Player, |(mover, _)| mover) });
    }
    Some(line)
}

pub(crate) fn encode_moves(moves: &[Pos]) -> String {
    encode(moves.iter().map(|&pos| PlayedMove { pos, by: Mover::Player }))
}

pub(crate) fn decode_moves(text: &str) -> Option<Vec<Pos>> {
    Some(moves_of(&decode(text)?))
}

impl StoredAttempt {
    fn of(attempt: &Attempt) -> Self {
        let record = |record: &Solution| StoredRecord {
            score: record.score,
            won: record.is_win(),
            moves: encode_moves(&record.moves),
        };
        Self {
            lines: attempt.lines().iter().map(|line| encode(line.iter().copied())).collect(),
            place: attempt.place(),
            marked: attempt.marked,
            highest_score: attempt.highest_score,
            _generation: 0,
            first: Some(attempt.first),
            unaided: attempt.unaided.as_ref().map(record),
            aided: attempt.aided.as_ref().map(record),
        }
    }

    fn into_attempt(self) -> Option<Attempt> {
        let record = |stored: Option<StoredRecord>| match stored {
            None => Some(None),
            Some(StoredRecord { score, won, moves }) => {
                Some(Some(Solution::unproved(decode_moves(&moves)?, score, won.then_some(0))))
            }
        };
        let mut attempt = Attempt::default();
        for line in &self.lines {
            attempt.add(&decode(line)?);
        }
        attempt.go_to(self.place.0, self.place.1);
        attempt.marked = self.marked;
        attempt.highest_score = self.highest_score;
        attempt.unaided = record(self.unaided)?;
        attempt.aided = record(self.aided)?;
        match self.first {
            Some(first) => attempt.first = first,
            None => attempt.infer_first_result(),
        }
        Some(attempt)
    }
}

impl Stored {
    pub fn of(progress: &Progress) -> Self {
        let attempts =
            progress.attempts.iter().filter(|(_, attempt)| **attempt != Attempt::default());
        // RON cannot hold a path that is not Unicode, and one such path would fail the whole write.
        let paths = |wanted: bool| {
            let all = progress.listed_paths.iter();
            let chosen =
                all.filter(|(path, is_listed)| **is_listed == wanted && path.to_str().is_some());
            chosen.map(|(path, _)| path.clone()).collect()
        };
        let old_games = progress.old_games.iter();
        Self {
            version: VERSION,
            attempts: attempts.map(|(&key, attempt)| (key, StoredAttempt::of(attempt))).collect(),
            unfiled: progress.unfiled.clone(),
            days: BTreeMap::new(),
            dailies: progress.days.clone(),
            first_tries: progress.first_tries.clone(),
            dive: None,
            endless: progress.endless.clone(),
            listed_paths: paths(true),
            unlisted_paths: paths(false),
            old_games: old_games
                .filter_map(|(key, game)| Some((key.clone(), game.clone()?)))
                .collect(),
        }
    }

    pub fn into_progress(self) -> Option<Progress> {
        let attempt =
            |(key, stored): (PuzzleKey, StoredAttempt)| Some((key, stored.into_attempt()?));
        let listed = self.listed_paths.into_iter().map(|path| (path, true));
        let unlisted = self.unlisted_paths.into_iter().map(|path| (path, false));
        Some(Progress {
            attempts: self.attempts.into_iter().map(attempt).collect::<Option<_>>()?,
            // Older files key these by board and aim, so each key is worked out again.
            unfiled: self.unfiled.into_values().map(|unfiled| (unfiled.key(), unfiled)).collect(),
            days: self
                .days
                .into_iter()
                .map(|(day, key)| ((day, Daily::Single), key))
                .chain(self.dailies)
                .collect(),
            first_tries: self.first_tries,
            endless: self.dive.map_or(self.endless, EndlessResults::carried_over_from),
            listed_paths: listed.chain(unlisted).collect(),
            old_games: self.old_games.into_iter().map(|(key, game)| (key, Some(game))).collect(),
        })
    }
}
