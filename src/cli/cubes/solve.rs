//! `gamecert cubes solve`

use std::path::PathBuf;

use gamecert::cubes::{self, Folder, Progress, Task, Workers};
use gamecert::{Budget, Error, Result};
use gamecert_check::paths;
use serde_json::json;

use crate::cli::options::{Jobs, Timeout};
use crate::cli::solving::SolverArg;
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    work: Work,
    /// Take only the cubes K, K+T, K+2T and so on, with their parts
    #[arg(long, value_name = "K/T")]
    task: Option<Task>,
}

/// The options of a command that solves cubes.
#[derive(clap::Args)]
pub struct Work {
    /// The folder of a split
    dir: PathBuf,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    solver: SolverArg,
    #[command(flatten)]
    timeout: Timeout,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Work {
    pub fn run<T: Send + 'static>(
        &'static self,
        job: impl FnOnce(&Folder, &Workers, &Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.timeout.whole_run().enforce(|budget| {
            let folder = Folder::open(&self.dir)?;
            paths::require_writable(&self.dir.join("piece")).map_err(Error::Input)?;
            job(&folder, &self.solver.workers(self.jobs), budget)
        })
    }
}

impl Solve {
    pub fn run(&'static self) -> Result<Status> {
        let task = self.task.unwrap_or(Task::ALL);
        let Progress { solved, kept, split } = self
            .work
            .run(move |folder, workers, budget| cubes::conquer(folder, task, workers, budget))?;
        if self.work.json {
            say!("{}", json!({ "solved": solved, "kept": kept, "split": split }));
        } else {
            say!("Cubes solved: {solved}. Finished before: {kept}. Split again: {split}.");
        }
        Ok(Status::Done)
    }
}
