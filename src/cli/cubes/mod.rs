//! `gamecert cubes`: cube and conquer, step by step on a cluster.

mod estimate;
mod merge;
mod solve;
mod split;
mod status;

use gamecert::Result;

use super::status::Status;

/// Share one hard hats game among the jobs of a cluster
#[derive(clap::Subcommand)]
#[command(after_help = "Example:
  gamecert cubes split cycle:5 --cubes 1000 --cube-dir run
  sbatch run/task.sh
  gamecert cubes status run
  gamecert cubes merge run -o cycle-5.cert")]
pub enum Command {
    /// Split a game into cubes, and write a script for Slurm and GNU parallel
    Split(Box<split::Split>),
    /// Estimate the time and the disk that all cubes would take, from a sample
    Estimate(estimate::Estimate),
    /// Solve the cubes that are not finished
    Solve(solve::Solve),
    /// Count the finished cubes, and name the missing and the damaged ones
    Status(status::Report),
    /// Join the pieces into one certificate
    Merge(merge::Merge),
}

impl Command {
    pub fn run(&'static self) -> Result<Status> {
        match self {
            Self::Split(command) => command.run(),
            Self::Estimate(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Status(command) => command.run(),
            Self::Merge(command) => command.run(),
        }
    }
}
