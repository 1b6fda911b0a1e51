//! Independent checks, on all cores.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

/// The result of `work` on each item, in the order of the items, which is also that of their start.
pub fn map<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = items.size_hint().1.map_or(cores, |most| most.min(cores));
    let queue = Mutex::new(items.enumerate());
    let next = || queue.lock().expect("no thread panics while it takes an item").next();
    let share = || Vec::from_iter(std::iter::from_fn(next).map(|(at, item)| (at, work(item))));
    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, share);
        let others = Vec::from_iter((1..threads).flat_map(spawn));
        let mut results = share();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Succeeds if `check` does on every item. Otherwise gives the failure of the first that fails.
pub fn try_each<T, E: Send>(
    items: impl Iterator<Item = T> + Send,
    check: impl Fn(T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let has_failed = AtomicBool::new(false);
    let verdicts = map(items.take_while(|_| !has_failed.load(Relaxed)), |item| {
        check(item).map_err(|failure| {
            has_failed.store(true, Relaxed);
            Box::new(failure)
        })
    });
    verdicts.into_iter().try_for_each(|verdict| verdict.map_err(|failure| *failure))
}
