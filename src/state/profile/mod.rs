//! What the app remembers between starts, and the one owner of every attempt and finding.

mod first_tries;

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::format::to_code;
use crate::generate::Daily;
use crate::puzzle::attempt::Attempt;
use crate::puzzle::{Aim, Knowledge, Puzzle};
use crate::store::data_folder::Change;
use crate::store::findings::Findings;
use crate::store::progress::{EndlessResults, Progress, PuzzleKey, UnfiledPuzzle};
use crate::store::recovery::UnsavedWork;
use crate::store::settings::Settings;
use crate::store::versioned::SharedFile;

#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    /// The number of days since 1970, as the host last gave it.
    pub today: i64,
    progress: Progress,
    findings: Findings,
    /// Counts the changes to progress and findings, so that totals are counted again only after
    /// one.
    revision: u64,
    /// The progress that has changed since [`Self::take_changes`] was last called.
    changes: Progress,
    changed_attempts: Vec<PuzzleKey>,
    /// The settings and the unsaved work as they were at that call.
    sent_settings: Settings,
    sent_work: Option<UnsavedWork>,
    /// Changes that are written after those above.
    queued: Vec<Change>,
}

impl Profile {
    pub fn new(settings: Settings, progress: Progress, findings: Findings) -> Self {
        Self { sent_settings: settings.clone(), settings, progress, findings, ..Self::default() }
    }

    /// Returns all that has to be written since the last call. `unsaved` is the document's work.
    pub fn take_changes(&mut self, unsaved: Option<UnsavedWork>) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.sent_work != unsaved {
            self.sent_work = unsaved.clone();
            changes.push(Change::Unsaved(unsaved));
        }
        let mut progress = std::mem::take(&mut self.changes);
        for key in std::mem::take(&mut self.changed_attempts) {
            progress.attempts.insert(key, self.attempt(key).clone());
        }
        if progress != Progress::default() {
            changes.push(Change::Progress(progress));
        }
        if self.sent_settings != self.settings {
            let before = std::mem::replace(&mut self.sent_settings, self.settings.clone());
            changes.push(Change::Settings(before.into(), self.settings.clone().into()));
        }
        changes.append(&mut self.queued);
        changes
    }

    pub fn queue(&mut self, change: Change) {
        self.queued.push(change);
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn attempt(&self, key: PuzzleKey) -> &Attempt {
        static UNTRIED: LazyLock<Attempt> = LazyLock::new(Attempt::default);
        self.progress.attempts.get(&key).unwrap_or(&UNTRIED)
    }

    pub fn attempt_mut(&mut self, key: PuzzleKey) -> &mut Attempt {
        self.revision += 1;
        if !self.changed_attempts.contains(&key) {
            self.changed_attempts.push(key);
        }
        self.progress.attempts.entry(key).or_default()
    }

    fn change(&mut self, change: Progress) {
        self.revision += 1;
        self.changes.absorb(change.clone());
        self.progress.absorb(change);
    }

    /// Lists puzzles that have no file, the first one on top, so that they can be found again.
    pub fn keep_unfiled<'a>(
        &mut self,
        puzzles: impl DoubleEndedIterator<Item = &'a Puzzle>,
        is_random: bool,
    ) {
        let latest = self.progress.unfiled.values().map(|unfiled| unfiled.order).max().unwrap_or(0);
        let entry = |(puzzle, later): (&Puzzle, u64)| {
            let unfiled = UnfiledPuzzle {
                order: latest.saturating_add(later),
                code: to_code(puzzle),
                is_random,
            };
            (unfiled.key(), unfiled)
        };
        let unfiled = puzzles.rev().zip(1..).map(entry).collect();
        self.change(Progress { unfiled, ..Progress::default() });
    }

    pub fn open_day(&mut self, day: i64, which: Daily, key: PuzzleKey) {
        self.change(Progress { days: [((day, which), key)].into(), ..Progress::default() });
    }

    /// Moves on to the endless puzzle with this seed, unless the player is past it.
    pub fn advance_endless(&mut self, seed: u64) {
        self.change(Progress { endless: EndlessResults::at_seed(seed), ..Progress::default() });
    }

    /// Adds what the progress file holds. Each game stays at its place here.
    pub fn take_in(&mut self, stored: Progress) {
        self.revision += 1;
        let own = std::mem::replace(&mut self.progress, stored);
        self.progress.absorb(own);
    }

    pub fn set_listed(&mut self, path: PathBuf, is_listed: bool) {
        self.change(Progress { listed_paths: [(path, is_listed)].into(), ..Progress::default() });
    }

    pub fn listed_paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.progress.listed_paths.iter().filter(|(_, is_listed)| **is_listed).map(|(path, _)| path)
    }

    /// Moves the game that version 1 kept under `name`, if any, into the attempt on its puzzle.
    pub fn claim_old_game(&mut self, name: String, key: PuzzleKey) {
        if let Some(Some(game)) = self.progress.old_games.get(&name) {
            let attempts = [(key, game.to_attempt())].into_iter().collect();
            self.change(Progress {
                attempts,
                old_games: [(name, None)].into(),
                ..Progress::default()
            });
        }
    }

    /// Everything that is known about `puzzle`: its own lines, the player's record, and what any
    /// search has found.
    pub fn knowledge(&self, puzzle: &Puzzle) -> Knowledge {
        let mut known = Knowledge::of(puzzle);
        known.merge(self.remembered(PuzzleKey::of(puzzle), puzzle.aim));
        known
    }

    /// [`Self::knowledge`] without the puzzle's own lines. It replays no game, so it is quick
    /// enough to ask of many puzzles in one frame.
    pub fn remembered(&self, key: PuzzleKey, aim: Aim) -> Knowledge {
        let mut known = self.findings.joined_with(key, Knowledge::nothing(aim));
        if let Some(record) = self.attempt(key).record().filter(|record| !record.moves.is_empty()) {
            known.merge(record.clone().into());
        }
        known
    }

    /// Takes in what a search has found about a puzzle.
    pub fn learn(&mut self, key: PuzzleKey, found: impl Into<Knowledge>) {
        let found = found.into();
        if !found.is_empty() && self.findings.add(key, found.clone()) {
            self.revision += 1;
            self.queue(Change::Finding(key, found));
        }
    }
}
