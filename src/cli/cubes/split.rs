//! `gamecert cubes split`

use std::env;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use gamecert::cubes::{self, Count, Folder, Problem};
use gamecert::{Error, Result, hats};
use gamecert_check::paths;
use serde_json::json;

use crate::cli::hats::game::{ColourArgs, GameArgs};
use crate::cli::options::Timeout;
use crate::cli::solving::{Conflicts, SolverArg};
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Split {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    colours: ColourArgs,
    /// The number of cubes to start with
    #[arg(long, value_name = "N", default_value = "auto")]
    cubes: Count,
    #[command(flatten)]
    conflicts: Conflicts,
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

impl Split {
    pub fn run(&'static self) -> Result<Status> {
        paths::require_writable(&self.cube_dir.join("task.sh")).map_err(Error::Input)?;
        let (cutting, tasks) = (self.conflicts.cutting(self.cubes), self.tasks.get());
        let folder = self.timeout.whole_run().enforce(move |budget| {
            let game = self.game.game(None, &self.colours)?;
            let (formula, prefix) = hats::encode(&game, budget)?;
            let problem = Problem::new(&formula, prefix, cutting.conflicts, budget)?;
            Folder::split(&self.cube_dir, &problem, json!(game), (cutting, tasks), budget)
        })?;
        let program = env::current_exe().map_err(Error::at(Path::new("gamecert")))?;
        let cubes::Commands { tasks, slurm, parallel, merge } =
            cubes::write_script(&folder, &program, tasks, self.solver.outside().as_ref())?;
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
