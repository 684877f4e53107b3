//! A player's rating in the endless puzzles. `docs/playing.md` explains it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::PuzzleKey;

const FIRST_RATING: u32 = 900;
/// A puzzle of no difficulty points has this rating, and no player falls below it.
const LOWEST_RATING: u32 = 600;
const RATING_PER_POINT: u32 = 15;
/// Puzzles come this far below the player's rating, so about two first tries in three should win.
const HEAD_START: u32 = 100;
/// The most that one puzzle can move the rating.
const LARGEST_STEP: f64 = 80.0;
/// Until a new player's first miss, this many wins each raise the rating by this much instead.
const PLACING_WINS: u32 = 5;
const PLACING_STEP: u32 = 160;

/// The results from which the rating follows. Merging only adds to them, so neither a second running
/// copy nor a failed read can take a rating away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EndlessResults {
    /// The seed of the next puzzle. It is 0 until Endless is first offered.
    next_seed: u64,
    /// Where the player stood in a release that kept no results.
    carried_over: Option<EndlessRun>,
    results: BTreeMap<PuzzleKey, EndlessResult>,
}

/// How the first try at one puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EndlessResult {
    /// The number is higher for a later result.
    order: usize,
    /// The puzzle's difficulty points.
    points: u8,
    won: bool,
}

impl EndlessResults {
    /// A change that only moves on to the puzzle with this seed.
    pub fn at_seed(next_seed: u64) -> Self {
        Self { next_seed, ..Self::default() }
    }

    pub(super) fn carried_over_from(run: EndlessRun) -> Self {
        let has_played = run != EndlessRun::new(run.seed);
        Self { carried_over: has_played.then_some(run), ..Self::at_seed(run.seed) }
    }

    /// The change that adds a first try at the puzzle with this key and seed.
    pub fn next_result(&self, key: PuzzleKey, seed: u64, points: u8, won: bool) -> Self {
        let result = EndlessResult { order: self.results.len(), points, won };
        Self { results: [(key, result)].into(), ..Self::at_seed(seed.wrapping_add(1)) }
    }

    /// A puzzle that both have a result for keeps the earlier one, which was its first try.
    pub(super) fn absorb(&mut self, later: Self) {
        self.next_seed = self.next_seed.max(later.next_seed);
        let both = self.carried_over.into_iter().chain(later.carried_over);
        self.carried_over = both.max_by_key(|run| (run.rating, run.best_run));
        for (key, result) in later.results {
            self.results.entry(key).or_insert(result);
        }
    }

    /// Where the player stands now. It is `None` until Endless is first offered.
    pub fn run(&self) -> Option<EndlessRun> {
        if *self == Self::default() {
            return None;
        }
        let mut results = Vec::from_iter(self.results.values());
        results.sort_by_key(|result| result.order);
        let mut run = self.carried_over.unwrap_or(EndlessRun::new(0));
        for (count, result) in (0..).zip(results) {
            let is_placing =
                self.carried_over.is_none() && count < PLACING_WINS && run.run == count;
            let placed = run.rating + PLACING_STEP;
            run = run.after(result.won, result.points);
            if is_placing && result.won {
                run.rating = placed;
            }
        }
        Some(EndlessRun { seed: self.next_seed, ..run })
    }
}

/// Where a player stands before one endless puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredRun")]
pub(crate) struct EndlessRun {
    pub seed: u64,
    pub rating: u32,
    /// How many puzzles in a row were won at the first try, just now and at best.
    pub run: u32,
    pub best_run: u32,
}

/// Version 2 had a level from 0 to 15, and no rating or runs.
#[derive(Default, Deserialize)]
#[serde(default, rename = "EndlessRun", deny_unknown_fields)]
struct StoredRun {
    level: u32,
    seed: u64,
    rating: u32,
    run: u32,
    best_run: u32,
}

impl From<StoredRun> for EndlessRun {
    fn from(StoredRun { level, seed, rating, run, best_run }: StoredRun) -> Self {
        let rating = if rating == 0 { FIRST_RATING + 50 * level.min(15) } else { rating };
        Self { seed, rating, run, best_run }
    }
}

impl EndlessRun {
    pub fn new(seed: u64) -> Self {
        Self { seed, rating: FIRST_RATING, run: 0, best_run: 0 }
    }

    /// The difficulty points of a puzzle at the player's level.
    pub fn points(self) -> u8 {
        (self.rating.saturating_sub(LOWEST_RATING + HEAD_START) / RATING_PER_POINT).min(100) as u8
    }

    /// The standing after the first try at a puzzle of these difficulty points, by Elo's rule.
    pub(super) fn after(self, won: bool, points: u8) -> Self {
        let lead = f64::from(self.rating)
            - f64::from(LOWEST_RATING + RATING_PER_POINT * u32::from(points));
        let expected = 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
        let step = (LARGEST_STEP * (f64::from(won) - expected)).round() as i32;
        let run = if won { self.run.saturating_add(1) } else { 0 };
        let rating = self.rating.saturating_add_signed(step).max(LOWEST_RATING);
        Self { rating, run, best_run: self.best_run.max(run), ..self }
    }
}
