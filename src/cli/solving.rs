//! The options that choose a SAT solver, and cube and conquer on this machine's cores.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::{fs, mem, thread};

use gamecert::cubes::{self, Folder, MAX_CUBES, Outside, Problem, Task, Workers};
use gamecert::sat::{self, Solution};
use gamecert::{Budget, Error, Result};
use gamecert_check::clausal::{Formula, Refutation};
use gamecert_check::paths;
use serde_json::Value;

use super::options::Jobs;
use super::proving::wants_goals;
use super::status::Status;

/// Where a local run keeps its pieces until its certificate is written.
const DEFAULT_FOLDER: &str = "gamecert-cubes";

#[derive(clap::Args)]
pub struct SolverArg {
    /// A solver such as kissat, run as PATH formula.cnf proof.drat [default: built-in CaDiCaL]
    #[arg(long, value_name = "PATH")]
    solver: Option<PathBuf>,
}

/// The options that say how a proving command solves its formulas.
#[derive(clap::Args)]
#[command(mut_arg("jobs", |arg| arg.requires("cubes")))]
pub struct Solving {
    /// Split each formula into N cubes and solve them on all cores; a rerun skips the finished ones
    #[arg(long, value_name = "N", value_parser = cube_count())]
    cubes: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
    /// Where to keep the finished cubes [default: gamecert-cubes, until the certificate is written]
    #[arg(long, value_name = "DIR", requires = "cubes")]
    cube_dir: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverArg,
    /// The splits that this run has finished.
    #[arg(skip)]
    finished: Mutex<Vec<PathBuf>>,
}

pub fn cube_count() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(MAX_CUBES))
}

impl SolverArg {
    pub fn outside(&self) -> Option<Outside> {
        self.solver.clone().map(Outside)
    }

    pub fn workers(&self, jobs: Jobs) -> Workers {
        let jobs = jobs.count.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        Workers { jobs, solver: self.outside() }
    }
}

impl Solving {
    /// Runs a command's jobs, and clears up after them if they all end in a certificate.
    pub fn around(&self, jobs: impl FnOnce() -> Result<Status>) -> Result<Status> {
        if self.cubes.is_some() && !wants_goals() {
            paths::require_writable(&self.root().join("split")).map_err(Error::Input)?;
        }
        let status = jobs()?;
        if status == Status::Done {
            self.tidy();
        }
        Ok(status)
    }

    /// Whether any of these options is given.
    pub fn is_chosen(&self) -> bool {
        self.cubes.is_some() || self.solver.solver.is_some()
    }

    pub fn solve(
        &self,
        formula: &Formula,
        prefix: Refutation,
        budget: &Budget,
    ) -> Result<Solution> {
        let Some(count) = self.cubes else {
            return match self.solver.outside() {
                Some(solver) => solver.solve(formula, prefix, budget),
                None => sat::solve(formula, prefix, budget),
            };
        };
        let problem = Problem::new(formula, prefix)?;
        let path = self.root().join(problem.name(count));
        let folder = Folder::split(&path, &problem, Value::Null, count, budget)?;
        drop(problem);
        cubes::conquer(&folder, Task::ALL, &self.solver.workers(self.jobs), budget)?;
        let solution = cubes::merge(&folder, budget)?;
        self.finished().push(path);
        Ok(solution)
    }

    fn root(&self) -> &Path {
        self.cube_dir.as_deref().unwrap_or(Path::new(DEFAULT_FOLDER))
    }

    fn finished(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.finished.lock().expect("no thread panics while it holds the list")
    }

    /// Removes the pieces that nobody asked to keep. For when the certificates are written.
    fn tidy(&self) {
        let finished = mem::take(&mut *self.finished());
        if self.cube_dir.is_none() && !finished.is_empty() {
            // What cannot be removed, such as another run's pieces, does no harm.
            finished.iter().for_each(|path| _ = fs::remove_dir_all(path));
            let _ = fs::remove_dir(DEFAULT_FOLDER);
        }
    }
}
