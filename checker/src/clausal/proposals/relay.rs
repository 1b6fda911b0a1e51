//! Lets a second thread read a proof while the first works on what has been read.

use std::sync::mpsc;
use std::thread;

/// The numbers in a batch: enough that handing it to another thread costs next to nothing.
pub const BATCH_SIZE: usize = 1 << 15;
/// How many batches may wait.
const LEAD: usize = 4;

/// Hands the batches to `work`, in order, until that gives an outcome.
pub fn relay<Batch: Send, Outcome>(
    batches: impl Iterator<Item = Batch> + Send,
    is_parallel: bool,
    mut work: impl FnMut(Batch) -> Option<Outcome>,
) -> Option<Outcome> {
    let mut batches = batches.fuse().peekable();
    let mut outcome = batches.next().and_then(&mut work);
    if outcome.is_none() && is_parallel && batches.peek().is_some() {
        outcome = thread::scope(|scope| {
            let ((sender, receiver), batches) = (mpsc::sync_channel(LEAD), &mut batches);
            let read = move || batches.try_for_each(|batch| sender.send(batch)).is_ok();
            // If the system refuses the thread, the batches are left for this one.
            thread::Builder::new().spawn_scoped(scope, read).ok()?;
            receiver.into_iter().find_map(&mut work)
        });
    }
    outcome.or_else(|| batches.find_map(work))
}
