//! Remembers a bound for each position that the proof has finished.
//!
//! The keys are whole boards and not hashes, so two positions can never be mistaken for each other.

use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::solver::score::shared::lock;

/// Many shards keep threads apart, and keep the pause short when one grows.
const SHARDS: usize = 256;

#[derive(Clone, Copy)]
struct Known {
    /// An upper bound on the points left at the position.
    bound: u32,
    /// The logarithm of the work that the bound took.
    effort: u8,
}

pub(super) struct Table<K> {
    shards: Box<[Mutex<FxHashMap<K, Known>>]>,
    /// The most entries in a shard.
    room: usize,
    entry_bytes: usize,
}

impl<K: Hash + Eq> Table<K> {
    pub fn new(memory: usize, key_heap_bytes: usize) -> Self {
        let entry_bytes = size_of::<(K, Known)>() + 1 + key_heap_bytes;
        // A map has a power of two of buckets and fills seven in eight of them.
        let buckets = 1 << (memory / SHARDS / entry_bytes).max(8).ilog2();
        Self {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            room: buckets / 8 * 7,
            entry_bytes,
        }
    }

    fn shard(&self, key: &K) -> &Mutex<FxHashMap<K, Known>> {
        // The maps use the lowest and the highest bits.
        &self.shards[(FxBuildHasher.hash_one(key) >> 32) as usize % SHARDS]
    }

    pub fn bound(&self, key: &K) -> Option<u32> {
        lock(self.shard(key)).get(key).map(|known| known.bound)
    }

    /// A full shard first forgets the half of its entries that were cheapest to find.
    pub fn insert(&self, key: K, bound: u32, work: u64) {
        let mut shard = lock(self.shard(&key));
        if shard.len() >= self.room {
            forget_cheaper_half(&mut shard, |known| known.effort);
        }
        shard.insert(key, Known { bound, effort: work.max(1).ilog2() as u8 });
    }

    pub fn bytes(&self) -> usize {
        self.shards.iter().map(|shard| lock(shard).capacity() * self.entry_bytes).sum()
    }
}

/// Makes room in a full table by dropping the entries that took at most the median `effort` to find.
pub(crate) fn forget_cheaper_half<K: Hash + Eq, V>(
    map: &mut FxHashMap<K, V>,
    effort: impl Fn(&V) -> u8,
) {
    if map.is_empty() {
        return;
    }
    let mut efforts: Vec<u8> = map.values().map(&effort).collect();
    let median = *efforts.select_nth_unstable(map.len() / 2).1;
    // Draining keeps the buckets, where removing would leave marks that make the map grow.
    let kept: Vec<_> = map.drain().filter(|(_, value)| effort(value) > median).collect();
    map.extend(kept);
}
