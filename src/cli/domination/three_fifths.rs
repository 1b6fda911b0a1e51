//! `gamecert three-fifths`: Versteegen's strategy.

use clap::builder::PossibleValuesParser;
use gamecert::domination::versteegen::{
    Record, Repair, Repairs, Setup, Staller, Survey, Tally, every_reply, play, read_script, trial,
};
use gamecert::domination::{self, certify_dominator_moves, game_on};
use gamecert::graph::Graph;
use gamecert::{Budget, Checked, Error, Goal, Result, Shown, Stop};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use super::options::Gifts;
use crate::cli::graphs::GraphArg;
use crate::cli::options::{First, Jobs};
use crate::cli::proving::{Proved, Prover, Proving};
use crate::cli::status::Status;
use crate::cli::terminal;

/// The graphs of a survey that are read at once.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct ThreeFifths {
    #[command(flatten)]
    graph: GraphArg,
    /// Who moves first
    #[arg(long, value_name = "PLAYER", default_value = "dominator", ignore_case = true)]
    first: First,
    /// Play one game against this Staller
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["output", "script"])]
    staller: Option<Policy>,
    /// The seed of --staller
    #[arg(long, default_value_t = 0, requires = "staller")]
    seed: u64,
    /// Play one game in which Staller plays these vertices; - gifts the move
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["output", "survey"])]
    script: Option<Vec<String>>,
    #[command(flatten)]
    gifts: Gifts,
    /// Follow the paper's text without these repairs
    #[arg(long, value_name = "REPAIR,...", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Repair::ALL.iter().map(|it| it.name()).chain(["all"])))]
    without: Vec<String>,
    /// Tally phases, cases and findings over all graphs, and write no file
    #[arg(long, conflicts_with = "output")]
    survey: bool,
    /// In a survey, have the checker verify a certificate for each graph
    #[arg(long, requires = "survey", conflicts_with = "staller")]
    certify: bool,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Policy {
    /// Any legal move
    Random,
    /// A move that dominates the fewest new vertices
    Greedy,
}

impl ThreeFifths {
    pub fn run(&'static self) -> Result<Status> {
        self.jobs.limit_threads()?;
        if self.survey {
            self.survey()
        } else if self.staller.is_some() || self.script.is_some() {
            self.games()
        } else {
            self.proving.each_graph("three-fifths", &self.graph, self)
        }
    }

    fn setup(&self) -> Setup {
        let dropped =
            |repair: &Repair| self.without.iter().any(|it| it == "all" || it == repair.name());
        Setup {
            first: self.first.into(),
            gifts: self.gifts.allowed,
            repairs: Repairs::ALL.iter().filter(dropped).fold(Repairs::ALL, Repairs::without),
        }
    }

    fn policy(&self) -> Option<Staller> {
        self.staller.map(|policy| match policy {
            Policy::Random => Staller::Random(self.seed),
            Policy::Greedy => Staller::Greedy(self.seed),
        })
    }

    /// Every reply, and a certificate unless there is a finding.
    fn certified(
        &self,
        graph: &Graph,
        budget: &Budget,
    ) -> Result<(Record, Tally, Option<Checked>)> {
        let (setup, replies) = (self.setup(), every_reply(graph, self.setup(), budget)?);
        let at_most = replies.worst.moves();
        let certify =
            || certify_dominator_moves(graph, setup.first, at_most, &replies.moves, budget);
        let checked = replies.worst.gap.is_none().then(certify).transpose()?;
        Ok((replies.worst, replies.tally, checked))
    }

    fn games(&'static self) -> Result<Status> {
        let mut status = Status::Done;
        let (graphs, only) = self.graph.open(self.proving.timeout)?.into_stream();
        for graph in graphs {
            let graph = graph?;
            let script = read_script(&graph, self.script.as_deref().unwrap_or_default())?;
            let staller = self.policy().unwrap_or(Staller::Script(script));
            let budget = only.clone().unwrap_or_else(|| self.proving.timeout.budget());
            let (printed, verdict) = budget.enforce(move |it| self.game(&graph, &staller, it))?;
            say!("{printed}");
            status = status.max(verdict);
        }
        Ok(status)
    }

    /// One game, as it is to be printed.
    fn game(&self, graph: &Graph, staller: &Staller, budget: &Budget) -> Result<(String, Status)> {
        let record = play(graph, self.setup(), staller, budget)?;
        let status = if record.gap.is_some() { Status::Undecided } else { Status::Done };
        if !self.proving.json {
            return Ok((record.text(graph), status));
        }
        let mut object = record.json(graph);
        if record.gap.is_some() {
            object["stop"] = json!(Stop::Finding);
        }
        Ok((object.to_string(), status))
    }

    /// One graph of a survey, with its longest game.
    fn surveyed(&self, graph: Graph, budget: &Budget) -> Result<(Graph, Record, Tally)> {
        let (worst, tally) = match self.certify {
            true => self.certified(&graph, budget).map(|(worst, tally, _)| (worst, tally))?,
            false => trial(&graph, self.setup(), self.policy().as_ref(), budget)?,
        };
        Ok((graph, worst, tally))
    }

    fn survey(&'static self) -> Result<Status> {
        let session = &*terminal::BUDGET;
        let (graphs, only) = self.graph.open(self.proving.timeout)?.into_stream();
        let (mut survey, mut status, mut index) = (Survey::default(), Status::Done, 0u64);
        let try_out = |graph: Result<Graph>| {
            let (graph, budget) =
                (graph?, only.clone().unwrap_or_else(|| self.proving.timeout.budget()));
            budget.enforce(|budget| self.surveyed(graph, budget))
        };
        for batch in &graphs.chunks(BATCH) {
            let results: Vec<Result<_>> =
                batch.collect_vec().into_par_iter().map(try_out).collect();
            for result in results {
                index += 1;
                status = status.max(match result {
                    Ok((graph, worst, tally)) => {
                        survey.add(&graph, &worst, &tally);
                        self.report_finding(index, &graph, &worst)
                    }
                    Err(Error::Stopped(_)) if session.is_interrupted() => Status::Undecided,
                    Err(error) => self.proving.report_error(index, &error),
                });
            }
            session.report(&format!("{index} graphs"));
            if let Err(interrupted) = session.check() {
                terminal::complain(&interrupted);
                status = status.max(Status::Undecided);
                break;
            }
        }
        match self.proving.json {
            true => say!("{}", survey.json()),
            false => say!("{}", survey.text()),
        }
        Ok(status)
    }

    fn report_finding(&self, index: u64, graph: &Graph, worst: &Record) -> Status {
        let Some(finding) = worst.finding(graph) else { return Status::Done };
        if self.proving.json {
            let (graph6, game) = (graph.graph6(), worst.json(graph));
            let stop = Stop::Finding;
            say!("{}", json!({ "index": index, "graph6": graph6, "game": game, "stop": stop }));
        } else {
            let script = worst.script().into_iter();
            let script = script.map(|v| v.map_or("-".into(), |v| graph.names().of(v))).join(",");
            say!("Graph {index}, g6:{}, Staller plays {script}: {finding}", graph.graph6());
        }
        Status::Undecided
    }
}

impl Prover<Graph> for ThreeFifths {
    fn goal(&self, graph: Graph) -> Result<Goal> {
        Ok(Goal::Domination(domination::Goal::kept(&game_on(&graph, self.first.into())?)))
    }

    fn prove(&self, graph: Graph, budget: &Budget) -> Result<Proved> {
        let graph = &graph;
        budget.report("trying every reply");
        let (worst, _, checked) = self.certified(graph, budget)?;
        let Some(checked) = checked else {
            let reason = format!("a finding, in this game:\n{}", worst.text(graph));
            return Err(Stop::Finding.because(reason).into());
        };
        let text = format!("A longest game:\n{}\n", worst.text(graph));
        let json = [("longest_game".to_owned(), worst.json(graph))].into_iter().collect();
        Ok((checked, Shown { text, json }).into())
    }
}
