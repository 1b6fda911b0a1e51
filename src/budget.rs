//! How long a search may run, and where it reports its progress.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Result, Stop, Stopped};

/// The least time past its deadline within which a job ends. A tenth of its limit may be more.
const MIN_SLACK: Duration = Duration::from_secs(1);
/// The stack of a job on a thread of its own: as much as the main thread usually has.
const STACK_BYTES: usize = 8 << 20;

type Listener = dyn Fn(&str) + Send + Sync;

/// The stages of a job that may run past its deadline, each with the percentage of the slack by which
/// it ends. The rest of the slack is for writing the file, and for the program to end.
#[derive(Clone, Copy)]
pub(crate) enum Overtime {
    /// Writing down what the search has found.
    Finishing = 30,
    Checking = 55,
    /// Everything else, such as the cheapest certificate that the job can give.
    Everything = 70,
}

/// A deadline and an interrupt flag that searches poll. The default has no deadline.
#[derive(Clone, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    /// How long after the deadline everything must be over.
    slack: Duration,
    interrupted: Arc<AtomicBool>,
    listener: Option<Arc<Listener>>,
}

impl Budget {
    /// This budget, ending at the latest `limit` from now.
    pub fn within(&self, limit: Duration) -> Self {
        self.since(Instant::now(), limit)
    }

    /// This budget, ending at the latest `limit` after `start`.
    #[doc(hidden)]
    pub fn since(&self, start: Instant, limit: Duration) -> Self {
        match start.checked_add(limit).filter(|&end| self.deadline.is_none_or(|own| end < own)) {
            None => self.clone(),
            deadline => Self { deadline, slack: MIN_SLACK.max(limit / 10), ..self.clone() },
        }
    }

    /// This budget with a share of its slack added, for certifying what a search had found by then.
    pub(crate) fn overtime(&self, stage: Overtime) -> Self {
        let share = self.slack / 100 * stage as u32;
        let deadline = self.deadline.and_then(|end| end.checked_add(share));
        Self { deadline, ..self.clone() }
    }

    /// This budget with its deadline lifted, for the cheapest certificate that a job can give.
    pub(crate) fn unhurried(&self) -> Self {
        Self { deadline: None, ..self.clone() }
    }

    /// This budget, telling `listener` what the search is doing.
    pub fn reporting_to(&self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self.clone() }
    }

    /// Stops every search that runs on this budget or on one derived from it.
    pub fn interrupt(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::interrupt`] was called.
    #[doc(hidden)]
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Why the search has to stop, if it does.
    #[doc(hidden)]
    pub fn stopped(&self) -> Option<Stopped> {
        if self.is_interrupted() {
            return Some(Stop::Interrupted.because("interrupted"));
        }
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        is_late.then(|| Stop::Timeout.because("time ran out"))
    }

    /// Fails once the search has to stop.
    #[doc(hidden)]
    pub fn check(&self) -> Result<()> {
        self.stopped().map_or(Ok(()), |stopped| Err(stopped.into()))
    }

    /// Says what the search is doing now.
    #[doc(hidden)]
    pub fn report(&self, activity: &str) {
        if let Some(listener) = &self.listener {
            listener(activity);
        }
    }

    /// Runs work that cannot poll, such as the checker, and stops waiting when the budget ends.
    /// Abandoned work runs to its end on its own thread.
    #[doc(hidden)]
    pub fn race<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        self.check()?;
        let (sender, receiver) = mpsc::channel();
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        let worker = worker.spawn(move || drop(sender.send(work()))).expect("a thread can start");
        loop {
            match receiver.recv_timeout(Duration::from_millis(20)) {
                Ok(result) => return Ok(result),
                Err(mpsc::RecvTimeoutError::Timeout) => self.check()?,
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    std::panic::resume_unwind(worker.join().expect_err("the worker sent nothing"))
                }
            }
        }
    }

    /// Runs a job on this budget, and abandons it if it has not ended well within the slack.
    #[doc(hidden)]
    pub fn enforce<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if self.deadline.is_none() {
            return job(self);
        }
        // An interrupt is left to the job, which can say how far it got.
        let deadline = self.overtime(Overtime::Everything).deadline;
        let waiting = Self { deadline, ..Self::default() };
        let budget = self.clone();
        waiting.race(move || job(&budget))?
    }
}
