//! How an archive is to be built.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// The options of [`build`](super::build). Start from the default and set the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The `gamecert` program that runs the claims' commands. By default it is found on the `PATH`.
    pub program: PathBuf,
    /// The archive's folder. By default it is the folder of the claims file.
    pub output: Option<PathBuf>,
    /// Prove again what is unchanged.
    pub fresh: bool,
    /// Run the commands of slow claims too.
    pub slow: bool,
    /// Take a file that is already in its place for the result of its command, if it answers
    /// what that command asks.
    pub adopt: bool,
    /// How many claims to work on at once. By default there is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// How long one claim may take.
    pub timeout: Option<Duration>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            program: "gamecert".into(),
            output: None,
            fresh: false,
            slow: false,
            adopt: false,
            jobs: None,
            timeout: None,
        }
    }
}
