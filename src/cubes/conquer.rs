//! Finishes the cubes that have no record yet, in order, on several threads.
//!
//! A model stops the later cubes and not the earlier ones, so which model is first does not
//! depend on timing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Condvar, Mutex};
use std::time::Duration;
use std::{iter, thread};

use gamecert_check::cli::array::Task;

use super::attempt::Finished;
use super::cube::{Case, Name};
use super::{Folder, Outcome, Workers};
use crate::{Budget, Error, Result, Stopped};

/// How often the budget is looked at while cubes run.
const POLL: Duration = Duration::from_millis(50);
const UNPOISONED: &str = "no thread panics while it holds the queue";

/// What one run did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub solved: usize,
    /// The cubes that an earlier run had solved.
    pub kept: usize,
    /// The cubes that ran too long in this run.
    pub split: usize,
}

/// What the threads of one run share.
#[derive(Default)]
struct Queue {
    waiting: BTreeSet<Case>,
    /// By cube, the budget that stops it.
    running: BTreeMap<Name, Budget>,
    progress: Progress,
    /// Why the solver gave up, on the first cube where it did.
    given_up: Option<Stopped>,
}

impl Queue {
    /// Drops and stops the cubes after this one.
    fn stop_after(&mut self, last: &Name) {
        while self.waiting.last().is_some_and(|case| case.name > *last) {
            self.waiting.pop_last();
        }
        let later = self.running.iter().filter(|(name, _)| *name > last);
        later.for_each(|(_, budget)| budget.interrupt());
    }

    /// Whether nothing waits now, but a running cube may yet be split.
    fn is_dry(&mut self) -> bool {
        self.waiting.is_empty() && !self.running.is_empty()
    }

    fn start(&mut self) -> Option<(Case, Budget)> {
        let case = self.waiting.pop_first()?;
        let budget = self.running.entry(case.name.clone()).or_default().clone();
        Some((case, budget))
    }

    fn end(&mut self, case: &Case, result: Result<Finished>) -> Result<()> {
        let was_stopped = self.running.remove(&case.name).is_some_and(|own| own.is_interrupted());
        match result.map(|Finished { record, is_kept }| (record.outcome, is_kept)) {
            Ok((Outcome::Split(_), _)) | Err(Error::Stopped(_)) if was_stopped => {}
            Ok((Outcome::Split(additions), is_kept)) => {
                self.progress.split += usize::from(!is_kept);
                self.waiting.extend(case.parts(&additions));
            }
            Ok((_, false)) => self.progress.solved += 1,
            Ok((_, true)) => self.progress.kept += 1,
            Err(Error::Stopped(Stopped { stop, reason })) => {
                self.given_up.get_or_insert(stop.because(format!("cube {}: {reason}", case.name)));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn tally(&self) -> String {
        let done = self.progress.solved + self.progress.kept;
        format!("{done} of {} cubes", done + self.running.len() + self.waiting.len())
    }
}

/// Leaves a record for each of the task's cubes and their parts, up to the first that has a model.
/// When the solver gives up on a cube, the others are still solved.
pub fn conquer(
    folder: &Folder,
    task: Task,
    workers: &Workers,
    budget: &Budget,
) -> Result<Progress> {
    let formula = folder.formula()?;
    let waiting = task.share(folder.cases()).collect();
    let (shared, changed) = (Mutex::new(Queue { waiting, ..Queue::default() }), Condvar::new());
    let queue = || shared.lock().expect(UNPOISONED);
    let heed_models = || -> Result<()> {
        if let Some((name, _)) = folder.first_model()? {
            queue().stop_after(&name);
        }
        Ok(())
    };
    let work = || loop {
        heed_models()?;
        let next = changed.wait_while(queue(), Queue::is_dry).expect(UNPOISONED).start();
        let Some((case, own)) = next else { return Ok(()) };
        let result = workers.finish(folder, &formula, &case, &own);
        let ending = queue().end(&case, result);
        changed.notify_all();
        ending?;
    };
    let watch = |endings: mpsc::Receiver<Result<()>>| loop {
        match endings.recv_timeout(POLL) {
            Ok(ending) => ending?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {
                budget.check()?;
                let tally = queue().tally();
                budget.report(&tally);
                heed_models()?;
            }
        }
    };
    let (result, tally) = thread::scope(|scope| {
        let (sender, endings) = mpsc::channel();
        for sender in iter::repeat_n(sender, workers.jobs.get()) {
            scope.spawn(move || drop(sender.send(work())));
        }
        let result = watch(endings);
        let tally = queue().tally();
        queue().stop_after(&Name::first(0));
        (result, tally)
    });
    let given_up = queue().given_up.take();
    match (result, given_up) {
        (Err(Error::Stopped(Stopped { stop, reason })), _) => {
            let path = folder.path();
            Err(stop.because(format!("{reason} after {tally}, which are kept in {path:?}")).into())
        }
        (Ok(()), Some(why)) if folder.first_model()?.is_none() => Err(why.into()),
        (result, _) => result.map(|()| queue().progress),
    }
}
