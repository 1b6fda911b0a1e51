//! The graph that DOT's statements describe. Subgraphs only group its nodes.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::scanner::Scanner;
use crate::Result;
use crate::graph::adjacency::require_room;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::line::{error, require_shallow};
use crate::graph::{Graph, Vertex};

struct Reader<'a, 's> {
    scanner: &'s mut Scanner<'a>,
    is_directed: bool,
    subgraphs: FxHashSet<String>,
    draft: Draft,
}

/// What stands on one side of an edge operator.
enum Operand {
    Nodes(Vec<Vertex>),
    Subgraph(Vec<Vertex>),
    /// A subgraph that may have further nodes, since its name was used before.
    Reopened(Vec<Vertex>),
}

/// Whether a text opens as a graph does, up to its `{`.
pub fn opens(text: &str) -> bool {
    let is_open = |mut scanner| header(&mut scanner).is_ok() && scanner.sees("{");
    Scanner::new(text).is_ok_and(is_open)
}

pub fn read(text: &str) -> Result<Vec<Graph>> {
    let (mut scanner, mut graphs, mut arcs) = (Scanner::new(text)?, Vec::new(), 0);
    while !scanner.is_at_end() {
        let is_directed = header(&mut scanner)?;
        let (subgraphs, draft) = Default::default();
        let mut reader = Reader { scanner: &mut scanner, is_directed, subgraphs, draft };
        reader.block(0)?;
        let graph = reader.draft.finish()?;
        // A short text can describe many edges, and all the graphs are held at once.
        arcs += graph.arcs().count() as u64;
        require_room(0, arcs)?;
        graphs.push(graph);
    }
    Ok(graphs)
}

/// Whether the graph is directed.
fn header(scanner: &mut Scanner) -> Result<bool> {
    scanner.takes("strict")?;
    let is_directed = scanner.takes("digraph")?;
    if !is_directed {
        scanner.expect("graph")?;
    }
    scanner.optional_id()?;
    Ok(is_directed)
}

impl Reader<'_, '_> {
    /// Reads `{ ... }`, and returns the nodes in it.
    fn block(&mut self, depth: usize) -> Result<Vec<Vertex>> {
        require_shallow(depth, self.scanner.line)?;
        self.scanner.expect("{")?;
        let mut nodes = Vec::new();
        while !self.scanner.takes("}")? {
            if self.scanner.takes("edge")? {
                self.edge_attributes()?;
            } else if self.scanner.takes("node")? || self.scanner.takes("graph")? {
                self.attributes()?;
            } else if !self.scanner.takes(";")? {
                self.statement(depth, &mut nodes)?;
            }
        }
        nodes.sort_unstable();
        nodes.dedup();
        Ok(nodes)
    }

    fn statement(&mut self, depth: usize, nodes: &mut Vec<Vertex>) -> Result<()> {
        let line = self.scanner.line;
        let first = self.scanner.optional_id()?;
        if first.is_some() && self.scanner.takes("=")? {
            return self.scanner.id().map(drop);
        }
        let mut operands = vec![self.operand(first, depth)?];
        let (operator, other, direction) = match self.is_directed {
            true => ("->", "--", Direction::Forward),
            false => ("--", "->", Direction::Both),
        };
        while self.scanner.takes(operator)? {
            let first = self.scanner.optional_id()?;
            operands.push(self.operand(first, depth)?);
        }
        if self.scanner.sees(other) {
            return Err(error(
                self.scanner.line,
                "a `graph` has only `--`, and a `digraph` only `->`",
            ));
        }
        if operands.len() > 1 {
            self.edge_attributes()?;
        } else if let Some((_, label)) = self.attributes()?.iter().rfind(|(key, _)| key == "label")
            && let Operand::Nodes(labelled) = &operands[0]
            && label != "\\N"
        {
            labelled.iter().for_each(|&vertex| self.draft.label(vertex, label));
        }
        for pair in operands.windows(2) {
            if pair.iter().any(|operand| matches!(operand, Operand::Reopened(_))) {
                return Err(error(
                    line,
                    "an edge ends in a subgraph that is defined in two places",
                ));
            }
            let (tails, heads) = (pair[0].nodes(), pair[1].nodes());
            require_room(0, tails.len() as u64 * heads.len() as u64)?;
            for (&u, &v) in tails.iter().cartesian_product(heads) {
                self.draft.join([u, v], direction, line)?;
            }
        }
        nodes.extend(operands.iter().flat_map(Operand::nodes));
        Ok(())
    }

    /// Nodes with commas between them, if the first has been read, or else a subgraph.
    fn operand(&mut self, first: Option<String>, depth: usize) -> Result<Operand> {
        let Some(mut name) = first else {
            let name =
                if self.scanner.takes("subgraph")? { self.scanner.optional_id()? } else { None };
            let is_new = name.is_none_or(|name| self.subgraphs.insert(name));
            let nodes = self.block(depth + 1)?;
            return Ok(if is_new { Operand::Subgraph(nodes) } else { Operand::Reopened(nodes) });
        };
        let mut nodes = Vec::new();
        loop {
            nodes.push(self.draft.vertex(&name, self.scanner.line)?);
            // A port only says where an edge meets the node.
            while self.scanner.takes(":")? {
                self.scanner.id()?;
            }
            if !self.scanner.takes(",")? {
                return Ok(Operand::Nodes(nodes));
            }
            name = self.scanner.id()?;
        }
    }

    fn attributes(&mut self) -> Result<Vec<(String, String)>> {
        let mut attributes = Vec::new();
        while self.scanner.takes("[")? {
            while !self.scanner.takes("]")? {
                let key = self.scanner.id()?;
                self.scanner.expect("=")?;
                attributes.push((key, self.scanner.id()?));
                while self.scanner.takes(",")? || self.scanner.takes(";")? {}
            }
        }
        Ok(attributes)
    }

    /// Refuses the attributes with which the picture shows another graph than the text.
    fn edge_attributes(&mut self) -> Result<()> {
        let line = self.scanner.line;
        let usual: &[&str] =
            if self.is_directed { &["forward", ""] } else { &["none", "both", ""] };
        for (key, value) in self.attributes()? {
            if (key == "dir" && !usual.contains(&&*value))
                || (key == "style" && value.contains("invis"))
            {
                let cause =
                    format!("with this `{key}`, the picture and the text are different graphs");
                return Err(error(
                    line,
                    cause + "; remove it, and write each edge or arc as it is",
                ));
            }
        }
        Ok(())
    }
}

impl Operand {
    fn nodes(&self) -> &[Vertex] {
        let (Self::Nodes(nodes) | Self::Subgraph(nodes) | Self::Reopened(nodes)) = self;
        nodes
    }
}
