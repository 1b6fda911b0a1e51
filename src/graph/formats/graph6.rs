//! Files in nauty's formats, with a graph on each line.

use itertools::Itertools;

use super::line::{Line, Lines, error};
use crate::graph::{Graph, Graphs, nauty};
use crate::{Error, Result};

/// Whether a line is a header, or a single word in nauty's alphabet.
pub fn could_be(line: &Line) -> bool {
    let word = line.text.trim_start_matches([':', '&', ';']);
    line.text.starts_with(">>") || word.bytes().all(|byte| (63..=126).contains(&byte))
}

pub fn read(lines: Lines, first: &Line) -> Result<Graphs> {
    // In incremental sparse6, a lone `;` is the same graph again.
    let is_sparse = first.text.starts_with(':') || first.text.starts_with(">>sparse6<<");
    let lines = if is_sparse { lines.keeping_semicolons() } else { lines };
    let lines = lines.filter_ok(|line| !nauty::without_header(&line.text).is_empty());
    let mut previous = Previous::None;
    let mut graphs = lines.map(move |line| previous.follow(line?)).peekable();
    match graphs.peek() {
        None => Err(error(1, "there is no graph after the header")),
        Some(Err(Error::Input(cause))) => Err(Error::Input(format!(
            "{cause} (if this is an edge list, start its title with #, or give --format edge-list)"
        ))),
        Some(_) => Ok(Box::new(graphs)),
    }
}

/// The graph before this one, which incremental sparse6 needs. Other streams copy no graph.
enum Previous {
    None,
    Written(Line),
    Changed(Graph),
}

impl Previous {
    fn follow(&mut self, line: Line) -> Result<Graph> {
        let previous = std::mem::replace(self, Self::None);
        if !nauty::without_header(&line.text).starts_with(';') {
            let graph = nauty::decode(&line.text, None).map_err(|error| line.blame(error));
            *self = Self::Written(line);
            return graph;
        }
        let previous = match previous {
            Self::None => None,
            Self::Written(before) => nauty::decode(&before.text, None).ok(),
            Self::Changed(graph) => Some(graph),
        };
        let graph = nauty::decode(&line.text, previous.as_ref()).map_err(|it| line.blame(it))?;
        *self = Self::Changed(graph.clone());
        Ok(graph)
    }
}
