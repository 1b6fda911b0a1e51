//! Which commands a claims file may run.

use itertools::Itertools;

/// The commands that prove.
pub struct Provers(Vec<clap::Command>);

impl Provers {
    pub fn of(program: &clap::Command) -> Self {
        let proves = |it: &&clap::Command| it.get_groups().any(|group| group.get_id() == "Proving");
        let provers = program.get_subcommands().filter(proves);
        Self(provers.map(|command| command.clone().disable_help_flag(true)).collect())
    }

    /// Refuses, before any search, words that are not a command that proves.
    pub fn vet(&mut self, words: &[String]) -> Result<(), String> {
        let is_meant = |it: &&mut clap::Command| words.first().is_some_and(|w| w == it.get_name());
        let Some(command) = self.0.iter_mut().find(is_meant) else {
            let names = self.0.iter().map(clap::Command::get_name).join(", ");
            return Err(format!("`run` starts with a command that proves: {names}"));
        };
        if words.iter().any(|word| ["-", "|", "<", ">"].contains(&word.as_str())) {
            return Err("`run` is one command with no shell; put its input in a file".into());
        }
        let matches = command.try_get_matches_from_mut(words).map_err(|error| {
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default();
            cause.trim_start_matches("error: ").split_whitespace().join(" ")
        })?;
        match matches.contains_id("output") || matches.get_flag("json") {
            true => Err("leave -o and --json out of `run`; `file` says where it goes".into()),
            false => Ok(()),
        }
    }
}
