//! `gamecert hat-glue` and `gamecert hat-substitute`: won games out of won games.

use std::path::{Path, PathBuf};

use gamecert::graph::{self, Vertex};
use gamecert::hats::{self, Game, Known, Strategy, combine};
use gamecert::{Budget, Error, Goal, Result, files};

use crate::cli::proving::{Proved, Prover, Proving};
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Glue {
    /// A certificate of a win
    first: PathBuf,
    /// A sage of the first game
    a: String,
    /// Another certificate of a win
    second: PathBuf,
    /// A sage of the second game
    b: String,
    #[command(flatten)]
    proving: Proving,
}

#[derive(clap::Args)]
pub struct Substitute {
    /// A certificate of a win
    outer: PathBuf,
    /// The sage of that game who is replaced
    sage: String,
    /// A certificate of the win that replaces him
    inner: PathBuf,
    #[command(flatten)]
    proving: Proving,
}

/// A command that builds a won game.
trait Construction: Sync {
    fn build(&self) -> Result<(Game, Strategy)>;
}

impl Glue {
    pub fn run(&'static self) -> Result<Status> {
        self.proving.only("hat glue", self, Built)
    }
}

impl Construction for Glue {
    fn build(&self) -> Result<(Game, Strategy)> {
        let (first, second) = (won(&self.first)?, won(&self.second)?);
        let (a, b) = (sage(&first.0, &self.a)?, sage(&second.0, &self.b)?);
        combine::glue(&first, a, &second, b)
    }
}

impl Substitute {
    pub fn run(&'static self) -> Result<Status> {
        self.proving.only("hat substitute", self, Built)
    }
}

impl Construction for Substitute {
    fn build(&self) -> Result<(Game, Strategy)> {
        let (outer, inner) = (won(&self.outer)?, won(&self.inner)?);
        combine::substitute(&outer, sage(&outer.0, &self.sage)?, &inner)
    }
}

/// The input of a construction, whose arguments say everything.
struct Built;

impl<C: Construction> Prover<Built> for C {
    fn goal(&self, _: Built) -> Result<Goal> {
        Ok(Goal::Hats(hats::Goal::verdict(&self.build()?.0)))
    }

    fn prove(&self, _: Built, budget: &Budget) -> Result<Proved> {
        let (game, strategy) = self.build()?;
        Ok(hats::certify_found(game, strategy, budget)?.into())
    }
}

fn won(path: &Path) -> Result<(Game, Strategy)> {
    let mut known = Known::default();
    known.add(files::read_certificate(path)?.0);
    known.won.pop().ok_or_else(|| {
        Error::Input(format!("{path:?} does not prove a win in a hat guessing game"))
    })
}

fn sage(game: &Game, name: &str) -> Result<Vertex> {
    graph::find(&game.names, game.sages.len(), name)
}
