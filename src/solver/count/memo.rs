//! Remembers the endings of the positions that the counter has finished.
//!
//! The keys are whole boards and not hashes, so two positions can never be mistaken for each other.

use rustc_hash::FxHashMap;

use super::counter::Ending;
use crate::rules::Pos;
use crate::solver::forget_cheaper_half;
use crate::solver::position::PositionKey;

/// The bytes that the allocator adds to each allocation.
const ALLOCATION_OVERHEAD: usize = 16;
/// A map's spare buckets, and its old ones while it grows, take this many times an entry's size.
const BUCKETS_PER_ENTRY: usize = 4;

struct Known {
    /// The endings with this score or more are all known, with exact counts.
    floor: u32,
    endings: Box<[Ending]>,
    /// The logarithm of the number of visits that it took to find the endings.
    effort: u8,
}

pub(in crate::solver) struct Memo {
    map: FxHashMap<PositionKey, Known>,
    key_heap_bytes: usize,
    /// The most entries that the map has held. It keeps their buckets.
    most_entries: usize,
    heap_bytes: usize,
    memory: usize,
}

impl Memo {
    pub fn new(memory: usize, key_heap_bytes: usize) -> Self {
        Self { map: FxHashMap::default(), key_heap_bytes, most_entries: 0, heap_bytes: 0, memory }
    }

    /// Returns the endings from a position, if all those that score `floor` or more are known.
    pub fn get(&self, key: &PositionKey, floor: u32) -> Option<&[Ending]> {
        self.map.get(key).filter(|known| known.floor <= floor).map(|known| &*known.endings)
    }

    /// A full table first forgets the half of its entries that were cheapest to find.
    pub fn insert(&mut self, key: PositionKey, floor: u32, endings: &[Ending], work: u64) {
        let bucket_bytes = BUCKETS_PER_ENTRY * size_of::<(PositionKey, Known)>();
        let is_full = (self.map.len() + 1) * bucket_bytes > self.memory / 4 * 3
            || self.most_entries.max(self.map.len() + 1) * bucket_bytes + self.heap_bytes
                > self.memory;
        if is_full {
            forget_cheaper_half(&mut self.map, |known| known.effort);
            self.heap_bytes = self.map.values().map(|known| self.heap_bytes_of(known)).sum();
        }
        let known = Known { floor, endings: endings.into(), effort: work.max(1).ilog2() as u8 };
        self.heap_bytes += self.heap_bytes_of(&known);
        if let Some(old) = self.map.insert(key, known) {
            self.heap_bytes -= self.heap_bytes_of(&old);
        }
        self.most_entries = self.most_entries.max(self.map.len());
    }

    fn heap_bytes_of(&self, known: &Known) -> usize {
        let bytes = |ending: &Ending| {
            size_of::<Ending>() + ending.moves() * size_of::<Pos>() + 2 * ALLOCATION_OVERHEAD
        };
        self.key_heap_bytes + known.endings.iter().map(bytes).sum::<usize>()
    }
}
