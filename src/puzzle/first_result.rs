//! How a player first fared on a puzzle. Nothing that they do later rewrites it.

use serde::{Deserialize, Serialize};

/// The progress file stores this as it is. It stops changing with the first win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FirstResult {
    /// Whether the first try has ended without a win.
    missed: bool,
    helped: bool,
    /// How many tried lines the player had the game forget, which version 3 allowed.
    forgotten: usize,
    /// How many tries the first win took.
    tries: Option<usize>,
}

/// How the first win came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstWin {
    FirstTry,
    Tries(usize),
    Helped,
    /// It is from a release that could not tell a first try from a later one.
    Unknown,
}

impl FirstResult {
    /// For a puzzle that was begun in a release without first tries. `lines` is how many were tried.
    pub fn from_before(lines: usize, helped: bool, is_won: bool) -> Self {
        Self { missed: true, helped, forgotten: 0, tries: is_won.then_some(lines) }
    }

    pub fn is_first_try_open(self) -> bool {
        !self.missed && self.tries.is_none()
    }

    pub fn win(self) -> Option<FirstWin> {
        Some(match self.tries? {
            _ if self.helped => FirstWin::Helped,
            _ if !self.missed => FirstWin::FirstTry,
            tries @ 2.. => FirstWin::Tries(tries),
            _ => FirstWin::Unknown,
        })
    }

    /// Ends the first try, after a loss, a skip, an undo or a restart.
    pub fn note_miss(&mut self) {
        self.missed |= self.tries.is_none();
    }

    pub fn note_help(&mut self) {
        self.note_miss();
        self.helped |= self.tries.is_none();
    }

    /// `lines` counts the winning one too. A move that was undone and played again makes a second
    /// try on the same line.
    pub fn note_win(&mut self, lines: usize) {
        let fewest = if self.missed { 2 } else { 1 };
        self.tries.get_or_insert(self.forgotten.saturating_add(lines).max(fewest));
    }

    /// Joins what another running copy stored `earlier`.
    pub fn merge(&mut self, earlier: Self) {
        if earlier.tries.is_some() {
            *self = earlier;
        } else if self.tries.is_none() {
            self.missed |= earlier.missed;
            self.helped |= earlier.helped;
            self.forgotten = self.forgotten.max(earlier.forgotten);
        }
    }
}
