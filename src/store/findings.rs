//! What searches have found about puzzles, kept so that none has to run twice.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::progress::{PuzzleKey, decode_moves, encode_moves};
use super::versioned::{SharedFile, VersionedText};
use crate::puzzle::{Knowledge, Solution};
use crate::rules::Pos;

/// Past this many entries, arbitrary older ones are dropped to keep the file quick to write. A search
/// can find them again.
const MOST_ENTRIES: usize = 50_000;

/// One puzzle's [`Knowledge`], as the file spells it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredKnowledge {
    #[serde(serialize_with = "write_moves", deserialize_with = "read_moves")]
    moves: Vec<Pos>,
    score: u32,
    upper_bound: u32,
    /// False if the moves miss an objective.
    solved: bool,
    proved: bool,
    solutions: u64,
    complete: bool,
    difficulty: Option<u8>,
    /// Version 1 has neither of these two fields.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shortfall: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    uncounted: bool,
}

fn write_moves<S: Serializer>(moves: &[Pos], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&encode_moves(moves))
}

fn read_moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Pos>, D::Error> {
    decode_moves(&String::deserialize(deserializer)?).ok_or(serde::de::Error::custom("not moves"))
}

impl StoredKnowledge {
    fn of(known: Knowledge) -> Self {
        Self {
            score: known.best.score,
            upper_bound: known.best.upper_bound,
            solved: !known.best.is_miss(),
            proved: known.best.is_optimal(),
            solutions: known.solutions(),
            complete: known.is_complete(),
            difficulty: known.difficulty(),
            shortfall: known.best.shortfall,
            uncounted: !known.is_counted(),
            moves: known.best.moves,
        }
    }

    /// The caller says whether there is an objective, since an entry from version 1 does not.
    fn to_knowledge(&self, has_objective: bool) -> Knowledge {
        let shortfall = self.shortfall.unwrap_or(if self.solved { 0 } else { usize::MAX });
        let best = Solution {
            upper_bound: self.upper_bound,
            is_proved: has_objective && self.proved,
            ..Solution::unproved(self.moves.clone(), self.score, has_objective.then_some(shortfall))
        };
        if self.uncounted {
            best.into()
        } else {
            // Version 1 rated an objective by chance, and such points cannot be compared with effort's.
            let is_on_scale = !has_objective || self.shortfall.is_some();
            Knowledge::counted(
                best,
                self.solutions,
                self.complete,
                self.difficulty.filter(|_| is_on_scale),
            )
        }
    }
}

/// What has been found about each puzzle. An entry is merged into and never replaced.
#[derive(Clone, Default)]
pub(crate) struct Findings(BTreeMap<PuzzleKey, StoredKnowledge>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    findings: BTreeMap<PuzzleKey, StoredKnowledge>,
}

impl SharedFile for Findings {
    const NAME: &str = "findings.ron";
    const VERSION: u32 = 3;

    fn read(found: VersionedText) -> Option<Self> {
        let Stored { mut findings, .. } = found.parse()?;
        // Version 2 rated an objective under its own move limit alone, which may be too high.
        if found.version == 2 {
            for known in findings.values_mut().filter(|known| known.shortfall.is_some()) {
                known.difficulty = None;
            }
        }
        Some(Self(findings))
    }

    fn stored(&self) -> impl Serialize {
        Stored { version: Self::VERSION, findings: self.0.clone() }
    }

    fn absorb(&mut self, later: Self) {
        let excess = (self.0.len() + later.0.len()).saturating_sub(MOST_ENTRIES);
        let older = self.0.keys().filter(|key| !later.0.contains_key(key));
        for key in Vec::from_iter(older.take(excess).copied()) {
            self.0.remove(&key);
        }
        for (key, new) in later.0 {
            match self.0.entry(key) {
                Entry::Vacant(place) => {
                    place.insert(new);
                }
                Entry::Occupied(_) => {
                    self.add(key, new.to_knowledge(new.shortfall.is_some()));
                }
            }
        }
    }
}

impl Findings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns `known` merged with what has been found about the same puzzle.
    pub fn joined_with(&self, key: PuzzleKey, mut known: Knowledge) -> Knowledge {
        if let Some(stored) = self.0.get(&key) {
            known.merge(stored.to_knowledge(known.best.shortfall.is_some()));
        }
        known
    }

    /// Takes in a result, and says whether anything in it was new.
    pub fn add(&mut self, key: PuzzleKey, found: Knowledge) -> bool {
        let joined = StoredKnowledge::of(self.joined_with(key, found));
        self.0.insert(key, joined.clone()) != Some(joined)
    }
}
