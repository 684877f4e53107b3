//! What an editor holds: one puzzle, or a pack of them.

use std::sync::Arc;

use super::{Pack, Puzzle};

/// What a pack says about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    pub title: String,
    pub author: String,
    pub notes: String,
}

/// The puzzles that are being edited, of which there is at least one. Clones share their puzzles,
/// so cloning a large pack is cheap.
#[derive(Clone, Debug)]
pub struct Draft {
    /// Only a pack has a cover.
    pub cover: Option<Cover>,
    puzzles: Vec<Arc<Puzzle>>,
    selected: usize,
    cut_off: Option<Arc<CutOff>>,
}

/// What resizing has cut off the selected puzzle, kept so that growing the board brings it back.
#[derive(Debug)]
struct CutOff {
    /// The puzzle with the board, the locks and the intended line that it had before.
    whole: Puzzle,
    /// Whether the cut took the intended line away.
    lost_line: bool,
}

/// Selecting another puzzle is not an edit, so the selection is not compared.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.cover == other.cover && self.puzzles == other.puzzles
    }
}

impl Draft {
    pub fn single(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        Self { cover: None, puzzles: vec![puzzle.into()], selected: 0, cut_off: None }
    }

    /// Returns `None` if there are no puzzles.
    pub fn pack(cover: Cover, puzzles: Vec<Arc<Puzzle>>) -> Option<Self> {
        if puzzles.is_empty() {
            return None;
        }
        Some(Self { cover: Some(cover), puzzles, selected: 0, cut_off: None })
    }

    /// Returns `None` if there are no puzzles.
    pub fn from_pack(Pack { title, author, notes, puzzles }: Pack) -> Option<Self> {
        Self::pack(Cover { title, author, notes }, puzzles.into_iter().map(Arc::new).collect())
    }

    pub fn is_pack(&self) -> bool {
        self.cover.is_some()
    }

    pub fn to_pack(&self) -> Pack {
        let Cover { title, author, notes } = self.cover.clone().unwrap_or_default();
        let puzzles = self.puzzles.iter().map(|puzzle| Puzzle::clone(puzzle)).collect();
        Pack { title, author, notes, puzzles }
    }

    pub fn puzzles(&self) -> &[Arc<Puzzle>] {
        &self.puzzles
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// The selected puzzle.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzles[self.selected]
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.puzzles.len() - 1);
        self.cut_off = None;
    }

    /// Changes the selected puzzle. A new board or aim drops its lines and marks its goals as stale.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        let old = self.puzzle();
        let mut edited = Puzzle::clone(old);
        change(&mut edited);
        if !edited.plays_like(old) {
            edited = edited.without_lines();
            edited.crop_intent();
            edited.goals = edited.goals.map(|goals| goals.with_stale(true));
        }
        let cut_off = self.cut_off.take();
        self.replace(self.selected, edited);
        self.cut_off = cut_off;
    }

    /// Like [`Self::edit`], for a change to the whole board, which cells that were cut off no longer fit.
    pub fn redraw(&mut self, change: impl FnOnce(&mut Puzzle)) {
        self.cut_off = None;
        self.edit(change);
    }

    /// Resizes the selected puzzle's board from its top left corner.
    pub fn resize(&mut self, side: usize) {
        let mut whole = Puzzle::clone(self.puzzle());
        let shown = whole.board.clone();
        if let Some(CutOff { whole: old, lost_line }) = self.cut_off.as_deref()
            && old.board.side() > shown.side()
        {
            whole.board = old.board.mapped(|pos| shown.get(pos).unwrap_or(old.board[pos]));
            whole.locked.extend(old.locked.iter().filter(|&&pos| shown.get(pos).is_none()));
            if *lost_line && whole.intended.is_empty() {
                whole.intended.clone_from(&old.intended);
            }
        }
        self.edit(|puzzle| {
            puzzle.board = whole.board.resized(side);
            puzzle.locked.clone_from(&whole.locked);
            puzzle.intended.clone_from(&whole.intended);
            puzzle.crop_intent();
        });
        let lost_line = self.puzzle().intended != whole.intended;
        self.cut_off = Some(Arc::new(CutOff { whole, lost_line }));
    }

    /// Puts `puzzle` in place as it is, with its lines and goals.
    pub fn replace(&mut self, index: usize, puzzle: Puzzle) {
        if let Some(old) = self.puzzles.get_mut(index).filter(|old| ***old != puzzle) {
            if index == self.selected && old.board != puzzle.board {
                self.cut_off = None;
            }
            *old = puzzle.into();
        }
    }

    /// Adds puzzles from `index` on and selects the first. A single puzzle becomes a pack.
    pub fn insert(&mut self, index: usize, puzzles: impl IntoIterator<Item = Arc<Puzzle>>) {
        let author = self.puzzle().author.clone();
        self.cover.get_or_insert_with(|| Cover { author, ..Cover::default() });
        let index = index.min(self.puzzles.len());
        self.puzzles.splice(index..index, puzzles);
        self.select(index);
    }

    /// Removes the selected puzzle, unless it is the only one.
    pub fn remove(&mut self) {
        if self.puzzles.len() > 1 {
            self.puzzles.remove(self.selected);
            self.select(self.selected);
        }
    }

    /// Sorts the puzzles. Equal ones keep their order, and the same puzzle stays selected.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(&Puzzle) -> K) {
        let mut order = Vec::from_iter(0..self.puzzles.len());
        order.sort_by_cached_key(|&index| key(&self.puzzles[index]));
        self.selected = order.iter().position(|&index| index == self.selected).unwrap_or(0);
        self.puzzles = order.into_iter().map(|index| self.puzzles[index].clone()).collect();
    }

    /// Moves the selected puzzle so that it has this index.
    pub fn move_to(&mut self, index: usize) {
        let puzzle = self.puzzles.remove(self.selected);
        self.selected = index.min(self.puzzles.len());
        self.puzzles.insert(self.selected, puzzle);
    }
}
