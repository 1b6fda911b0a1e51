//! The options that choose a SAT solver, and cube and conquer on this machine's cores.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;
use std::{fs, mem, thread};

use gamecert::cubes::{self, Count, Cutting, Folder, Form, Outside, Problem, Task, Workers};
use gamecert::sat::{self, Solution};
use gamecert::{Budget, Error, Result};
use gamecert_check::clausal::{Formula, Refutation};
use gamecert_check::paths;
use serde_json::Value;

use super::options::{Jobs, seconds};
use super::proving::wants_goals;
use super::status::Status;

/// Where a local run keeps its pieces until its certificate is written.
const DEFAULT_FOLDER: &str = "gamecert-cubes";

const CONFLICTS: u32 = 100_000;
const SECONDS: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct SolverArg {
    /// A solver such as kissat, run as PATH formula.cnf proof.drat [default: built-in CaDiCaL]
    #[arg(long, value_name = "PATH")]
    solver: Option<PathBuf>,
    /// Split a cube again once that solver has taken this long on it [default: 60]
    #[arg(long, value_name = "SECONDS", requires = "solver", value_parser = cube_seconds)]
    cube_seconds: Option<Duration>,
}

/// With less, a solver would not even start, and the splitting would never end.
fn cube_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let limit = seconds(text)?;
    (limit >= Duration::from_millis(100)).then_some(limit).ok_or("expected at least 0.1")
}

#[derive(Clone, Copy, clap::Args)]
pub struct Conflicts {
    /// Split a cube again once the built-in solver has met so many conflicts in it [default: 100000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    cube_conflicts: Option<u32>,
}

impl Conflicts {
    pub fn cutting(self, count: Count) -> Cutting {
        Cutting { count, conflicts: self.cube_conflicts.unwrap_or(CONFLICTS) }
    }
}

/// The options that say how a proving command solves its formulas.
#[derive(clap::Args)]
#[command(mut_arg("jobs", |arg| arg.requires("cubes")))]
#[command(mut_arg("cube_conflicts", |arg| arg.requires("cubes")))]
#[command(mut_arg("cube_seconds", |arg| arg.requires("cubes")))]
pub struct Solving {
    /// Split each formula into N cubes, or auto, and solve them on all cores; a rerun skips the finished ones
    #[arg(long, value_name = "N")]
    cubes: Option<Count>,
    #[command(flatten)]
    conflicts: Conflicts,
    #[command(flatten)]
    jobs: Jobs,
    /// Where to keep the finished cubes [default: gamecert-cubes, until the certificate is written]
    #[arg(long, value_name = "DIR", requires = "cubes")]
    cube_dir: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverArg,
    /// The splits that this run has finished.
    #[arg(skip)]
    finished: Mutex<Vec<Folder>>,
}

impl SolverArg {
    pub fn outside(&self) -> Option<(Outside, Duration)> {
        self.solver.clone().map(|path| (Outside(path), self.cube_seconds.unwrap_or(SECONDS)))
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

    /// `form` is for a refutation by cubes.
    pub fn solve(
        &self,
        form: Form,
        formula: &Formula,
        prefix: Refutation,
        budget: &Budget,
    ) -> Result<Solution> {
        let Some(count) = self.cubes else {
            return match self.solver.outside() {
                Some((solver, _)) => solver.solve(formula, prefix, budget),
                None => sat::solve(formula, prefix, budget),
            };
        };
        let cutting = self.conflicts.cutting(count);
        let problem = Problem::new(formula, prefix, cutting.conflicts, budget)?;
        let path = self.root().join(format!("{}-{count}-{}", problem.name(), cutting.conflicts));
        let folder = Folder::split(&path, &problem, Value::Null, (cutting, 1), budget)?;
        drop(problem);
        cubes::conquer(&folder, Task::ALL, &self.solver.workers(self.jobs), budget)?;
        let solution = cubes::merge(&folder, form, budget)?;
        self.finished().push(folder);
        Ok(solution)
    }

    /// Where the pieces of the finished splits are.
    pub fn shelves(&self) -> Vec<PathBuf> {
        self.finished().iter().map(Folder::shelf).collect()
    }

    fn root(&self) -> &Path {
        self.cube_dir.as_deref().unwrap_or(Path::new(DEFAULT_FOLDER))
    }

    fn finished(&self) -> MutexGuard<'_, Vec<Folder>> {
        self.finished.lock().expect("no thread panics while it holds the list")
    }

    /// Removes the pieces that nobody asked to keep. For when the certificates are written.
    fn tidy(&self) {
        let finished = mem::take(&mut *self.finished());
        if self.cube_dir.is_none() && !finished.is_empty() {
            // What cannot be removed, such as another run's pieces, does no harm.
            finished.iter().for_each(|folder| _ = fs::remove_dir_all(folder.path()));
            let _ = fs::remove_dir(DEFAULT_FOLDER);
        }
    }
}
