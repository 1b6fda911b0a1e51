//! The arguments that describe a hat guessing game.

use std::path::Path;

use gamecert::graph::Graph;
use gamecert::hats::{self, Colour, Game, Hint, audit};
use gamecert::{Error, Result, files};

use crate::cli::graphs::GraphArg;
use crate::cli::proving::{Prover, Proving};
use crate::cli::status::Status;

#[derive(Default, clap::Args)]
pub struct ColourArgs {
    /// The number of colours of every sage [default: 3]
    #[arg(long, alias = "colors", value_name = "Q", value_parser = clap::value_parser!(Colour).range(1..))]
    colours: Option<Colour>,
    /// The number of colours of each sage, in the order of the vertices
    #[arg(long, value_name = "H,H,...", value_delimiter = ',', conflicts_with = "colours", value_parser = clap::value_parser!(Colour).range(1..))]
    hatness: Vec<Colour>,
}

#[derive(clap::Args)]
#[command(mut_arg("graph", |arg| {
    arg.help("A family such as cycle:5 or grid:4,5; g6:STRING; a graph file; a .toml game file; or - for standard input")
}))]
pub struct GameArgs {
    #[command(flatten)]
    graph: GraphArg,
    /// The number of guesses of each sage, or one number for all [default: 1]
    #[arg(long, value_name = "G,G,...", value_delimiter = ',')]
    guesses: Vec<Colour>,
    /// two-guesses:A, minus-one:A, equal:A,B, differ:A,B or star:A; may be repeated
    #[arg(long, value_name = "HINT")]
    hint: Vec<Hint>,
}

impl GameArgs {
    /// Runs a job on each game that the arguments describe. For a game file its input is `None`.
    pub fn each(
        &'static self,
        command: &str,
        proving: &Proving,
        prover: &'static impl Prover<Option<Graph>>,
    ) -> Result<Status> {
        match self.game_file() {
            Some(_) => proving.only(&format!("{command} {}", self.graph.title()), prover, None),
            None => proving.each_graph(command, &self.graph, prover),
        }
    }

    /// The game on a graph, or else the only one that the arguments describe.
    pub fn game(&self, graph: Option<Graph>, colours: &ColourArgs) -> Result<Game> {
        let game = match (graph, self.game_file()) {
            (Some(graph), _) => hats::game(&graph, 3),
            (None, Some(path)) => {
                audit::parse_game(&files::read_text(path)?).map_err(Error::in_file(path))?
            }
            (None, None) => hats::game(&self.graph.single()?, 3),
        };
        self.adjusted(game, colours)
    }

    fn game_file(&self) -> Option<&Path> {
        Some(Path::new(&self.graph.spec)).filter(|path| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        })
    }

    fn adjusted(
        &self,
        mut game: Game,
        ColourArgs { colours, hatness }: &ColourArgs,
    ) -> Result<Game> {
        let order = game.sages.len();
        let hatness = if hatness.is_empty() { colours.as_slice() } else { hatness };
        for (sage, hatness) in game.sages.iter_mut().zip(per_sage("--hatness", hatness, order)?) {
            sage.hatness = hatness;
        }
        for (sage, guesses) in
            game.sages.iter_mut().zip(per_sage("--guesses", &self.guesses, order)?)
        {
            sage.guesses = guesses;
        }
        self.hint.iter().try_for_each(|hint| hint.apply(&mut game))?;
        Ok(game)
    }
}

/// One number for each sage, or a single one for all.
fn per_sage(
    option: &str,
    numbers: &[Colour],
    order: usize,
) -> Result<impl Iterator<Item = Colour>> {
    if numbers.len() > 1 && numbers.len() != order {
        return Err(Error::Input(format!(
            "{option} has {} numbers, but the graph has {order} vertices",
            numbers.len()
        )));
    }
    Ok(numbers.iter().copied().cycle())
}
