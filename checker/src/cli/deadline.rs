//! A time limit that holds even while a read or a write is blocked.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::report::Failure;
use crate::rejection::Rejection;

pub struct Deadline {
    start: Instant,
    limit: Option<Duration>,
    has_struck: bool,
}

impl Deadline {
    pub fn after(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit, has_struck: false }
    }

    /// Whether some work was given up for lack of time.
    pub fn has_struck(&self) -> bool {
        self.has_struck
    }

    /// The result of the work, if it comes in time. Late work runs on until the process ends.
    pub fn run<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let Some(limit) = self.limit else { return Ok(work()) };
        let left = limit.saturating_sub(self.start.elapsed());
        if left.is_zero() {
            return Err(self.strike(limit));
        }
        let (sender, receiver) = mpsc::channel();
        let worker = thread::Builder::new()
            .spawn(move || drop(sender.send(work())))
            .map_err(|_| Rejection::OverLimit("the system refuses a second thread".into()))?;
        match receiver.recv_timeout(left) {
            Ok(result) => Ok(result),
            Err(RecvTimeoutError::Timeout) => Err(self.strike(limit)),
            Err(RecvTimeoutError::Disconnected) => {
                resume_unwind(worker.join().expect_err("only a panic sends no result"))
            }
        }
    }

    fn strike(&mut self, limit: Duration) -> Failure {
        self.has_struck = true;
        Rejection::OverLimit(format!("the time limit of {} s has passed", limit.as_secs_f64()))
            .into()
    }
}

/// Reads a time limit from the command line.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or("expected a number of seconds")
}
