//! The `GRAPH` argument.

use std::fs;
use std::iter;
use std::path::Path;

use gamecert::graph::{self, Format, Graph, Graphs};
use gamecert::{Budget, Error, Result};
use itertools::Itertools;

use super::options::Timeout;
use super::terminal;

#[derive(clap::Args)]
pub struct GraphArg {
    /// A family such as cycle:5 or grid:4,5; g6:STRING; a graph file; or - for standard input
    #[arg(id = "graph", value_name = "GRAPH")]
    pub spec: String,
    /// The format of the graph file [default: judged by its content]
    #[arg(long, alias = "graph-format", value_enum, ignore_case = true)]
    format: Option<Format>,
}

/// What the argument turned out to hold.
pub enum Opened {
    /// With the time that is left for it.
    One(Graph, Budget),
    Several(Graphs),
}

impl GraphArg {
    /// The argument as it goes into the name of a file.
    pub fn title(&self) -> String {
        let path = Path::new(&self.spec);
        let stem = path.file_stem().filter(|_| path.exists());
        stem.map_or_else(|| self.spec.clone(), |stem| stem.to_string_lossy().into_owned())
    }

    pub fn read(&self) -> Result<Graphs> {
        graph::read_as(&self.spec, self.format)
    }

    pub fn single(&self) -> Result<Graph> {
        let several = |_| Error::Input("this command takes one graph at a time".into());
        self.read()?.exactly_one().map_err(several)?
    }

    /// Reads far enough to tell whether there are several graphs. That counts against the time for
    /// the first one, unless it comes down a pipe, whose writer may take as long as it likes.
    pub fn open(&'static self, timeout: Timeout) -> Result<Opened> {
        let is_piped = self.spec == "-" || fs::metadata(&self.spec).is_ok_and(|it| !it.is_file());
        let reading = if is_piped { terminal::BUDGET.clone() } else { timeout.whole_run() };
        Ok(match reading.enforce(|_| Ok(self.read()?.exactly_one()))? {
            Ok(graph) => Opened::One(graph?, if is_piped { timeout.budget() } else { reading }),
            Err(graphs) => Opened::Several(Box::new(graphs)),
        })
    }
}

impl Opened {
    /// The graphs, and how long the first may take if it is the only one.
    pub fn into_stream(self) -> (Graphs, Option<Budget>) {
        match self {
            Self::One(graph, budget) => (Box::new(iter::once(Ok(graph))), Some(budget)),
            Self::Several(graphs) => (graphs, None),
        }
    }
}
