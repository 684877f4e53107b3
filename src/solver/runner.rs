//! The one loop that does a job on many puzzles, for the window and the command line.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;

use super::Cancel;

/// The searches keep their boards on the stack.
const STACK_BYTES: usize = 8 << 20;

/// How many puzzles are worked on at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parallelism {
    /// On the caller's thread, which suits work that uses several cores itself.
    OneByOne,
    /// On this many threads, with one puzzle for each.
    AtOnce(usize),
}

impl Parallelism {
    pub fn on_all_cores() -> Self {
        Self::AtOnce(rayon::current_num_threads())
    }
}

/// Does `work` on each item, and hands the results to `deliver` on the caller's thread. They come
/// in the order of the items, each as soon as those before it are done.
///
/// No item is started after `cancel`. Work that has started is still delivered, unless it gives
/// `None` to say that it was cut short.
pub(crate) fn run_each<'a, T: Sync, R: Send>(
    items: &'a [T],
    parallelism: Parallelism,
    cancel: &Cancel,
    work: impl Fn(&T) -> Option<R> + Sync,
    mut deliver: impl FnMut(&'a T, R),
) {
    let started = AtomicUsize::new(0);
    let work_on_next = || {
        if cancel.is_cancelled() {
            return None;
        }
        let index = started.fetch_add(1, Ordering::Relaxed);
        Some((index, work(items.get(index)?)))
    };
    let (mut waiting, mut next) = (BTreeMap::new(), 0);
    let mut deliver_in_order = |(index, result): (usize, Option<R>)| {
        waiting.insert(index, result);
        while let Some(result) = waiting.remove(&next) {
            if let Some(result) = result {
                deliver(&items[next], result);
            }
            next += 1;
        }
    };
    let pool = match parallelism {
        Parallelism::OneByOne => None,
        // As in the solver, the caller's thread does the work if the system refuses more threads.
        Parallelism::AtOnce(threads) => rayon::ThreadPoolBuilder::new()
            .num_threads(threads.min(items.len()).max(1))
            .stack_size(STACK_BYTES)
            .build()
            .ok(),
    };
    let Some(pool) = pool else {
        return std::iter::from_fn(work_on_next).for_each(deliver_in_order);
    };
    pool.in_place_scope(|scope| {
        let (sender, results) = channel();
        for sender in vec![sender; pool.current_num_threads()] {
            scope.spawn(move |_| {
                // Sending fails only if `deliver` has panicked, and then the work should end.
                let _ = std::iter::from_fn(work_on_next).try_for_each(|done| sender.send(done));
            });
        }
        results.into_iter().for_each(&mut deliver_in_order);
    });
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn results_come_in_order_though_a_later_one_is_done_first() {
        // Item 0 waits for item 2, which the other thread starts only after it has finished item 1.
        let (meeting, mut seen) = (Barrier::new(2), Vec::new());
        let work = |&item: &usize| {
            if item == 0 || item == 2 {
                meeting.wait();
            }
            (item != 3).then_some(10 * item)
        };
        let deliver = |&item, result| seen.push((item, result));
        run_each(&[0, 1, 2, 3, 4], Parallelism::AtOnce(2), &Cancel::default(), work, deliver);
        assert_eq!(seen, [(0, 0), (1, 10), (2, 20), (4, 40)]);
    }

    #[test]
    fn cancelling_keeps_what_is_done_and_starts_nothing_more() {
        for parallelism in [Parallelism::OneByOne, Parallelism::AtOnce(1)] {
            let (cancel, mut seen) = (Cancel::default(), Vec::new());
            let work = |&item: &usize| {
                if item == 1 {
                    cancel.cancel();
                }
                Some(item)
            };
            run_each(&[0, 1, 2], parallelism, &cancel, work, |_, result| seen.push(result));
            assert_eq!(seen, [0, 1]);
        }
    }
}
