//! `gamecert domination`: the length of one game.

use gamecert::domination::{self, Question, game_on, solve};
use gamecert::graph::{Graph, Vertex};
use gamecert::{Budget, Goal, Result};
use gamecert_check::Answer;
use gamecert_check::domination::Game;
use itertools::Itertools;

use super::options::{Gifts, Memory};
use crate::cli::graphs::GraphArg;
use crate::cli::options::{First, Jobs};
use crate::cli::proving::{Proved, Prover, Proving};
use crate::cli::status::Status;

/// Find how many moves the domination game lasts, with both players' strategies
#[derive(clap::Args)]
pub struct Length {
    #[command(flatten)]
    graph: GraphArg,
    /// Who moves first
    #[arg(long, value_name = "PLAYER", default_value = "dominator", ignore_case = true)]
    first: First,
    /// Vertices that count as dominated from the start
    #[arg(long, value_name = "A,B,...")]
    dominated: Vec<String>,
    #[command(flatten)]
    gifts: Gifts,
    /// Only decide whether the game lasts at most K moves
    #[arg(long, value_name = "K", conflicts_with = "at_least")]
    at_most: Option<u32>,
    /// Only decide whether the game lasts at least K moves
    #[arg(long, value_name = "K")]
    at_least: Option<u32>,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    proving: Proving,
}

impl Length {
    pub fn run(&'static self) -> Result<Status> {
        self.jobs.limit_threads()?;
        let mut title = String::from("domination");
        title += if matches!(self.first, First::Staller) { " staller" } else { "" };
        title += if self.gifts.allowed { " gifts" } else { "" };
        self.proving.each_graph(&title, &self.graph, self)
    }

    fn game(&self, graph: &Graph) -> Result<Game> {
        let ordinary = game_on(graph, self.first.into())?;
        Ok(Game { dominated: self.dominated(graph)?, variant: self.gifts.variant(), ..ordinary })
    }

    fn question(&self) -> Question {
        let one_sided = self.at_most.map(Question::AtMost).or(self.at_least.map(Question::AtLeast));
        one_sided.unwrap_or(Question::Value)
    }

    /// Each argument is a vertex's whole name, which may hold a comma, or else a list of names.
    fn dominated(&self, graph: &Graph) -> Result<Vec<Vertex>> {
        let mut vertices = Vec::new();
        for argument in &self.dominated {
            match graph.vertex(argument) {
                Ok(vertex) => vertices.push(vertex),
                Err(_) => {
                    for name in argument.split(',').filter(|name| !name.trim().is_empty()) {
                        vertices.push(graph.vertex(name)?);
                    }
                }
            }
        }
        Ok(vertices.into_iter().sorted().dedup().collect())
    }
}

impl Prover<Graph> for Length {
    fn goal(&self, graph: Graph) -> Result<Goal> {
        Ok(Goal::Domination(domination::Goal::answer(&self.game(&graph)?, self.question())))
    }

    fn prove(&self, graph: Graph, budget: &Budget) -> Result<Proved> {
        let (game, question) = (self.game(&graph)?, self.question());
        let mut proved = Proved::from(solve(game, question, self.memory.bytes(), budget)?);
        if question != Question::Value && proved.stopped.is_none() {
            let is_upper =
                matches!(proved.checked.verified().answer, Answer::Bounds { at_least: None, .. });
            let yes = is_upper == self.at_most.is_some();
            proved.details.text += if yes { "The answer is yes.\n" } else { "The answer is no.\n" };
            proved.details.json.insert("answer".into(), yes.into());
        }
        let isolated =
            (0..graph.order() as Vertex).filter(|&v| graph.neighbours(v).is_empty()).count();
        if isolated > 0 {
            proved.details.text +=
                "Isolated vertices are legal in the game, but outside the 3/5 theorem.\n";
            proved.details.json.insert("isolated".into(), isolated.into());
        }
        Ok(proved)
    }
}
