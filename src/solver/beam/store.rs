//! The positions that a beam's waiting candidates start from, and the moves that led to them.

use crate::engine::{Column, decode};
use crate::rules::Pos;

/// Memory is taken a page at a time, so that growing never copies.
const PAGE: usize = 128;
const ROOT: u32 = u32::MAX;

/// One move of a line. `before` is the index of the previous move's step.
#[derive(Clone, Copy)]
struct Link {
    before: u32,
    code: u16,
    /// The quarter turns since the root, with this move's, from 0 to 3.
    turns: u8,
}

/// Positions live in numbered slots. Slot 0 starts as the root.
pub(super) struct Store {
    side: usize,
    pages: Vec<Box<[Column<u32>]>>,
    /// For each slot, the last step of the line to it.
    lines: Vec<u32>,
    free: Vec<u32>,
    /// The moves of all lines, as a tree. A step always has a higher index than the one before it.
    steps: Vec<Link>,
}

impl Store {
    pub fn new(root: &[Column<u32>]) -> Self {
        let mut store =
            Self { side: root.len(), pages: vec![], lines: vec![], free: vec![], steps: vec![] };
        store.fill_slot(root, ROOT);
        store
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn slot_bytes(side: usize) -> usize {
        side * size_of::<Column<u32>>() + 2 * size_of::<u32>()
    }

    pub fn position(&self, slot: u32) -> &[Column<u32>] {
        &self.pages[slot as usize / PAGE][slot as usize % PAGE * self.side..][..self.side]
    }

    /// The quarter turns from the root to the position in `slot`, from 0 to 3.
    pub fn turns(&self, slot: u32) -> u8 {
        self.steps.get(self.lines[slot as usize] as usize).map_or(0, |step| step.turns)
    }

    /// Keeps the position that the move `code` makes of the one in `parent`.
    pub fn insert(&mut self, position: &[Column<u32>], parent: u32, code: u16) -> u32 {
        let turns = (self.turns(parent) + 1) % 4;
        self.steps.push(Link { before: self.lines[parent as usize], code, turns });
        self.fill_slot(position, self.steps.len() as u32 - 1)
    }

    fn fill_slot(&mut self, position: &[Column<u32>], line: u32) -> u32 {
        let slot = self.free.pop().map_or(self.lines.len(), |slot| slot as usize);
        if slot == self.lines.len() {
            self.lines.push(line);
        }
        if slot / PAGE == self.pages.len() {
            self.pages.push(vec![Column::default(); PAGE * self.side].into());
        }
        self.lines[slot] = line;
        self.pages[slot / PAGE][slot % PAGE * self.side..][..self.side].copy_from_slice(position);
        slot as u32
    }

    /// The moves from the root to the position in `slot`.
    pub fn line(&self, slot: u32) -> Vec<Pos> {
        let step = |index: u32| self.steps.get(index as usize);
        let backward =
            std::iter::successors(step(self.lines[slot as usize]), |last| step(last.before));
        let mut moves: Vec<Pos> = backward.map(|step| decode(step.code)).collect();
        moves.reverse();
        moves
    }

    /// The bytes of what is in use.
    pub fn bytes(&self) -> usize {
        (self.lines.len() - self.free.len()) * Self::slot_bytes(self.side)
            + self.steps.len() * size_of::<Link>()
    }

    /// Frees every slot but the `wanted` ones, and the steps that only led to freed ones.
    pub fn retain(&mut self, wanted: impl Iterator<Item = u32>) {
        let mut live = vec![false; self.lines.len()];
        for slot in wanted {
            live[slot as usize] = true;
        }
        self.free.clear();
        let mut needed = vec![false; self.steps.len()];
        for (slot, line) in self.lines.iter_mut().enumerate().rev() {
            if !live[slot] {
                *line = ROOT;
                self.free.push(slot as u32);
            } else if *line != ROOT {
                needed[*line as usize] = true;
            }
        }
        for (index, step) in self.steps.iter().enumerate().rev() {
            if needed[index] && step.before != ROOT {
                needed[step.before as usize] = true;
            }
        }
        let mut moved = vec![ROOT; self.steps.len()];
        let mut kept = 0;
        for index in (0..needed.len()).filter(|&index| needed[index]) {
            let step = self.steps[index];
            let before = moved.get(step.before as usize).map_or(ROOT, |&to| to);
            self.steps[kept] = Link { before, ..step };
            moved[index] = kept as u32;
            kept += 1;
        }
        self.steps.truncate(kept);
        for line in &mut self.lines {
            *line = moved.get(*line as usize).map_or(ROOT, |&to| to);
        }
    }
}
