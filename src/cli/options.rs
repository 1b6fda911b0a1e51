//! The options that several commands share, each defined once.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::TypedValueParser;
use gamecert::{Budget, Error, Result};
use gamecert_check::domination::Player;

use super::terminal;

#[derive(Clone, Copy, clap::Args)]
pub struct Timeout {
    /// Give up on each game, claim or file after this long, as "undecided"
    #[arg(long = "timeout", id = "timeout", value_name = "SECONDS", value_parser = seconds)]
    pub limit: Option<Duration>,
}

pub fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 30 or 0.5")
}

impl Timeout {
    /// The budget for one job, starting now.
    pub fn budget(self) -> Budget {
        self.limit.map_or_else(|| terminal::BUDGET.clone(), |limit| terminal::BUDGET.within(limit))
    }

    /// The budget for a command's only job, which counts from the start of the program.
    pub fn whole_run(self) -> Budget {
        let since_start = |limit| terminal::BUDGET.since(*terminal::START, limit);
        self.limit.map_or_else(|| terminal::BUDGET.clone(), since_start)
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Jobs {
    /// How many threads or processes search at once [default: one for each core]
    #[arg(short = 'j', long = "jobs", id = "jobs", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..).try_map(|n| NonZeroUsize::try_from(usize::from(n))))]
    pub count: Option<NonZeroUsize>,
}

impl Jobs {
    /// Sets the number of threads for the rest of the run.
    pub fn limit_threads(self) -> Result<()> {
        let Some(count) = self.count else { return Ok(()) };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count.get());
        pool.build_global().map_err(|error| Error::Input(format!("--jobs: {error}")))
    }
}

/// How a game is to be decided.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// Rules and known constructions first, a SAT solver for what remains
    #[default]
    Auto,
    /// A SAT solver on the whole game, so that a loss is pure DRAT
    Sat,
}

/// Who moves first in the domination game.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum First {
    Dominator,
    Staller,
}

impl From<First> for Player {
    fn from(first: First) -> Self {
        match first {
            First::Dominator => Self::Dominator,
            First::Staller => Self::Staller,
        }
    }
}
