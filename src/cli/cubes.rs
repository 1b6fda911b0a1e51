//! `gamecert cubes`: cube and conquer, step by step on a cluster.

use std::env;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use gamecert::cubes::{self, Folder, Problem, Survey, Task};
use gamecert::hats::Game;
use gamecert::{Budget, Error, Goal, Result, hats};
use gamecert_check::paths;
use serde_json::json;

use super::hats::game::{ColourArgs, GameArgs};
use super::options::{Jobs, Timeout};
use super::proving::{Proved, Prover, Proving};
use super::solving::{SolverArg, cube_count};
use super::status::Status;
use super::terminal;

/// Share one hard hats game among the jobs of a cluster
#[derive(clap::Subcommand)]
#[command(after_help = "Example:
  gamecert cubes split cycle:5 --cubes 1000 --cube-dir run
  sbatch run/task.sh
  gamecert cubes status run
  gamecert cubes merge run -o cycle-5.cert")]
pub enum Command {
    /// Split a game into cubes, and write a script for Slurm and GNU parallel
    Split(Box<Split>),
    /// Solve the cubes that are not finished
    Solve(Solve),
    /// Count the finished cubes, and name the missing and the damaged ones
    Status(Report),
    /// Join the pieces into one certificate
    Merge(Merge),
}

#[derive(clap::Args)]
pub struct Split {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    colours: ColourArgs,
    /// The number of cubes
    #[arg(long, value_name = "N", value_parser = cube_count())]
    cubes: u32,
    /// A new or empty folder that all machines share
    #[arg(long, value_name = "DIR")]
    cube_dir: PathBuf,
    /// The most tasks in the job array; Slurm's MaxArraySize must be larger
    #[arg(long, value_name = "T", default_value = "1000")]
    tasks: NonZeroUsize,
    #[command(flatten)]
    solver: SolverArg,
    #[command(flatten)]
    timeout: Timeout,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Solve {
    /// The folder of a split
    dir: PathBuf,
    /// Take only the cubes K, K+T, K+2T and so on
    #[arg(long, value_name = "K/T")]
    task: Option<Task>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    solver: SolverArg,
    #[command(flatten)]
    timeout: Timeout,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Report {
    /// The folder of a split
    dir: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Merge {
    /// The folder of a split
    dir: PathBuf,
    #[command(flatten)]
    proving: Proving,
}

impl Command {
    pub fn run(&'static self) -> Result<Status> {
        match self {
            Self::Split(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Status(command) => command.run(),
            Self::Merge(command) => command.run(),
        }
    }
}

impl Split {
    fn run(&'static self) -> Result<Status> {
        paths::require_writable(&self.cube_dir.join("task.sh")).map_err(Error::Input)?;
        let folder = self.timeout.whole_run().enforce(|budget| {
            let game = self.game.game(None, &self.colours)?;
            let (formula, prefix) = hats::encode(&game, budget)?;
            let problem = Problem::new(&formula, prefix)?;
            Folder::split(&self.cube_dir, &problem, json!(game), self.cubes, budget)
        })?;
        let program = env::current_exe().map_err(Error::at(Path::new("gamecert")))?;
        let cubes::Commands { tasks, slurm, parallel, merge } = cubes::write_script(
            &folder,
            &program,
            self.tasks.get(),
            self.solver.outside().as_ref(),
        )?;
        let count = folder.count();
        if self.json {
            let object = json!({ "cubes": count, "tasks": tasks, "slurm": slurm, "parallel": parallel, "merge": merge });
            say!("{object}");
        } else {
            say!("Cubes: {count}. Tasks: {tasks}. Solve them with Slurm or with GNU parallel:");
            say!("  {slurm}\n  {parallel}\nThen write the certificate:\n  {merge}");
        }
        Ok(Status::Done)
    }
}

impl Solve {
    fn run(&'static self) -> Result<Status> {
        let progress = self.timeout.whole_run().enforce(|budget| {
            let (folder, workers) = (Folder::open(&self.dir)?, self.solver.workers(self.jobs));
            paths::require_writable(&self.dir.join("piece")).map_err(Error::Input)?;
            cubes::conquer(&folder, self.task.unwrap_or(Task::ALL), &workers, budget)
        })?;
        if self.json {
            say!("{}", json!({ "solved": progress.solved, "kept": progress.kept }));
        } else {
            say!("Cubes solved: {}. Finished before: {}.", progress.solved, progress.kept);
        }
        Ok(Status::Done)
    }
}

impl Report {
    fn run(&'static self) -> Result<Status> {
        let folder = Folder::open(&self.dir)?;
        let survey = Survey::of(&folder, &terminal::BUDGET)?;
        let (count, solved) = (folder.count(), survey.seconds.len());
        if self.json {
            let damaged: Vec<_> = survey.damaged.iter().map(|(cube, _)| cube).collect();
            let object = json!({
                "cubes": count, "solved": solved, "complete": survey.is_complete(),
                "model": survey.model, "missing": survey.missing, "damaged": damaged,
                "bytes": survey.bytes, "seconds": survey.seconds,
            });
            say!("{object}");
        } else {
            let total = survey.seconds.iter().fold(0.0, |sum, seconds| sum + seconds);
            let longest = survey.seconds.iter().copied().fold(0.0, f64::max);
            say!(
                "Cubes solved: {solved} of {count}, in {total:.1} s (the longest {longest:.1} s), with {:.1} MB of proof.",
                survey.bytes as f64 / 1e6
            );
            match survey.model {
                Some(cube) => say!("Cube {cube} has a winning strategy. Ready to merge."),
                None if survey.is_complete() => say!("Ready to merge."),
                None => say!("Not ready to merge:\n  {}", survey.gaps().join("\n  ")),
            }
        }
        Ok(if survey.is_complete() { Status::Done } else { Status::Undecided })
    }
}

impl Merge {
    fn run(&'static self) -> Result<Status> {
        let name = self.dir.file_name().unwrap_or_default().to_string_lossy();
        self.proving.only(&format!("hats {name}"), self, ())
    }

    fn open(&self) -> Result<(Folder, Game)> {
        let folder = Folder::open(&self.dir)?;
        let game = serde_json::from_value(folder.subject().clone()).map_err(|_| {
            Error::Input(format!(
                "{:?} names no game; if `gamecert hats --cubes` made it, run that command again",
                self.dir
            ))
        })?;
        Ok((folder, game))
    }
}

impl Prover<()> for Merge {
    fn goal(&self, (): ()) -> Result<Goal> {
        Ok(Goal::Hats(hats::Goal::verdict(&self.open()?.1)))
    }

    fn prove(&self, (): (), budget: &Budget) -> Result<Proved> {
        let (folder, game) = self.open()?;
        Ok(hats::conclude(game, cubes::merge(&folder, budget)?, budget)?.into())
    }
}
