//! The commands for archives.

mod build;
mod deposit;
mod diff;
mod vet;

use super::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Archive(build::Build),
    Diff(diff::Diff),
    Deposit(deposit::Deposit),
}

impl Command {
    /// `program` has the commands that a claim may run.
    pub fn run(&'static self, program: &clap::Command) -> gamecert::Result<Status> {
        match self {
            Self::Archive(command) => command.run(program),
            Self::Diff(command) => command.run(),
            Self::Deposit(command) => command.run(),
        }
    }
}
