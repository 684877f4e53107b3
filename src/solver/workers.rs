//! The threads of one search.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Solver;
use crate::engine::Kernel;

const MOST_THREADS: usize = 256;
/// What a thread's stack and its share of the allocator come to.
const THREAD_BYTES: usize = 512 << 10;
/// The deepest game has 512 rounds, and the kernels keep their boards on the stack.
const STACK_BYTES: usize = 8 << 20;

/// What a search has to work with.
#[derive(Clone, Copy)]
pub(crate) struct Workers {
    pub kernel: Kernel,
    /// With more than one, the search runs in a thread pool of its own.
    pub threads: usize,
}

impl Workers {
    /// Does `work` on each item, and returns the results in order.
    pub fn map<T: Send, R: Send>(self, items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
        if self.threads > 1 && items.len() > 1 {
            items.into_par_iter().with_max_len(1).map(&work).collect()
        } else {
            items.into_iter().map(work).collect()
        }
    }
}

impl Solver {
    /// The memory that is left for the search itself. It does not depend on the number of threads,
    /// so the search's result does not either.
    pub(crate) fn search_memory(&self) -> usize {
        self.memory - (self.memory / 8).min(MOST_THREADS * THREAD_BYTES)
    }

    /// Starts the threads and runs `search` among them. If they cannot start, it runs alone.
    pub(crate) fn with_workers<T: Send>(&self, search: impl FnOnce(Workers) -> T + Send) -> T {
        let threads = self.threads.min((self.memory - self.search_memory()) / THREAD_BYTES);
        let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        let pool = if threads > 1 { pool.build().ok() } else { None };
        let threads = pool.as_ref().map_or(1, ThreadPool::current_num_threads);
        let run = || search(Workers { kernel: self.kernel, threads });
        match pool {
            Some(pool) => pool.install(run),
            None => run(),
        }
    }
}
