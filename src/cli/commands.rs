//! The list of commands, and the way from the arguments to the exit code.

use std::process::ExitCode;
use std::sync::LazyLock;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use gamecert::Result;
use serde_json::Value;

use super::status::Status;
use super::{archive, audit, chessboard, cubes, domination, draw, export, hats, help, manuals};
use super::{report, show, terminal};

/// Decides combinatorial games and writes certificates that gamecert-check verifies.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit codes: 0 written, 1 an archived claim is not as expected, 2 bad input, \
                  3 undecided, 4 a bug in gamecert."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Hats(hats::Command),
    #[command(subcommand)]
    Cubes(cubes::Command),
    #[command(flatten)]
    Chessboard(chessboard::Command),
    #[command(flatten)]
    Domination(domination::Command),
    Audit(audit::Audit),
    Show(show::Show),
    Draw(draw::Draw),
    Report(report::Report),
    Export(export::Export),
    #[command(flatten)]
    Archive(archive::Command),
    #[command(flatten)]
    Manuals(manuals::Command),
}

impl Command {
    fn run(&'static self) -> Result<Status> {
        match self {
            Self::Hats(command) => command.run(),
            Self::Cubes(command) => command.run(),
            Self::Chessboard(command) => command.run(),
            Self::Domination(command) => command.run(),
            Self::Audit(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Draw(command) => command.run(),
            Self::Report(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Archive(command) => command.run(&Cli::command()),
            Self::Manuals(command) => command.run(Cli::command()),
        }
    }
}

pub fn main() -> ExitCode {
    LazyLock::force(&terminal::START);
    let matches = help::grouped(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // A job that passes its time is left behind on its own thread, where it still reads the arguments.
    let cli: &'static Cli = Box::leak(Box::new(cli));
    let status = cli.command.run().unwrap_or_else(|error| {
        terminal::complain(&error);
        if asks_for_json(&matches) {
            say!("{}", Value::from(error.json()));
        }
        Status::of(&error)
    });
    terminal::clear_progress();
    status.code().into()
}

fn asks_for_json(matches: &ArgMatches) -> bool {
    match matches.subcommand() {
        Some((_, command)) => asks_for_json(command),
        None => matches!(matches.try_get_one("json"), Ok(Some(true))),
    }
}

#[cfg(test)]
mod tests {
    use clap::{Arg, Command, CommandFactory};
    use itertools::Itertools;

    fn options(command: &Command) -> Vec<(String, Arg)> {
        let own = command.get_arguments().map(|it| (command.get_name().to_owned(), it.clone()));
        own.chain(command.get_subcommands().flat_map(options)).collect()
    }

    #[test]
    fn the_definitions_are_consistent() {
        super::Cli::command().debug_assert();
    }

    #[test]
    fn no_option_is_hidden() {
        for (command, option) in options(&super::Cli::command()) {
            assert!(!option.is_hide_set(), "{command} {option}");
        }
    }

    #[test]
    fn an_option_has_one_short_form_and_one_kind_of_value_in_all_commands() {
        let options = options(&super::Cli::command());
        let by_name = options.iter().into_group_map_by(|(_, option)| option.get_long());
        for (name, uses) in by_name.into_iter().filter(|(name, _)| name.is_some()) {
            // -o names a file or a folder, as the command requires.
            let is_output = name == Some("output");
            let shape = |option: &Arg| {
                let value = option.get_value_names().filter(|_| !is_output).map(<[_]>::to_vec);
                (option.get_short(), value, option.is_ignore_case_set())
            };
            let shapes =
                uses.iter().map(|(command, option)| (command, shape(option))).collect_vec();
            assert!(shapes.iter().map(|(_, shape)| shape).all_equal(), "{name:?}: {shapes:?}");
        }
    }
}
