//! A graph that is being read, whose vertices are known by name.

use gamecert_check::graph::{MAX_NAME_BYTES, Vertex};
use gamecert_check::words::quoted;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::line::error;
use super::names;
use crate::graph::Graph;
use crate::graph::adjacency::require_room;
use crate::{Error, Result};

/// Which way a link between two vertices goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Both,
    Forward,
    Backward,
}

/// What the file has said about a vertex so far.
pub struct Entry {
    pub name: String,
    /// Where it first occurs.
    pub line: usize,
    /// How many of the links end in it.
    pub uses: u32,
    is_declared: bool,
}

/// Its vertices are numbered in the order in which they first occur.
#[derive(Default)]
pub struct Draft {
    entries: Vec<Entry>,
    by_name: FxHashMap<Box<str>, Vertex>,
    /// The names that are numbers are kept apart, where they are found faster.
    by_number: FxHashMap<u32, Vertex>,
    labels: FxHashMap<Vertex, String>,
    declared: usize,
    arcs: Vec<(Vertex, Vertex)>,
}

impl Draft {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn find(&self, name: &str) -> Option<&Entry> {
        self.known(name).map(|vertex| &self.entries[vertex as usize])
    }

    fn known(&self, name: &str) -> Option<Vertex> {
        match names::numeral(name) {
            Some(number) => self.by_number.get(&number).copied(),
            None => self.by_name.get(name).copied(),
        }
    }

    /// The vertex with this name, which is added if it is new.
    pub fn vertex(&mut self, name: &str, line: usize) -> Result<Vertex> {
        if let Some(vertex) = self.known(name) {
            return Ok(vertex);
        }
        if name.is_empty() {
            return Err(error(line, "a vertex has no name"));
        }
        if name.len() > MAX_NAME_BYTES {
            let cause = format!("line {line}: a name has more than {MAX_NAME_BYTES} bytes");
            return Err(Error::TooLarge(cause));
        }
        require_room(self.entries.len() as u64 + 1, 0)?;
        let vertex = self.entries.len() as Vertex;
        self.entries.push(Entry { name: name.to_owned(), line, uses: 0, is_declared: false });
        match names::numeral(name) {
            Some(number) => self.by_number.insert(number, vertex),
            None => self.by_name.insert(name.into(), vertex),
        };
        Ok(vertex)
    }

    /// A vertex from the file's list of vertices, where it may stand only once.
    pub fn declare(&mut self, name: &str, line: usize) -> Result<Vertex> {
        let vertex = self.vertex(name, line)?;
        if std::mem::replace(&mut self.entries[vertex as usize].is_declared, true) {
            return Err(error(line, format!("vertex {} is listed twice", quoted(name))));
        }
        self.declared += 1;
        Ok(vertex)
    }

    pub fn all_are_declared(&self) -> bool {
        self.declared == self.entries.len()
    }

    /// Whether no link joins one of these two vertices to a third.
    pub fn is_isolated_edge(&self, names: [&str; 2]) -> bool {
        let ends = names.map(|name| self.known(name));
        self.arcs.iter().all(|&(u, v)| ends.contains(&Some(u)) == ends.contains(&Some(v)))
    }

    /// Labels become the names, if every vertex gets one of its own.
    pub fn label(&mut self, vertex: Vertex, label: &str) {
        if (1..=MAX_NAME_BYTES).contains(&label.len()) {
            self.labels.insert(vertex, label.to_owned());
        }
    }

    pub fn join(&mut self, [u, v]: [Vertex; 2], direction: Direction, line: usize) -> Result<()> {
        if u == v {
            let name = self.labels.get(&u).unwrap_or(&self.entries[u as usize].name);
            return Err(error(line, format!("a loop at vertex {}", quoted(name))));
        }
        if direction != Direction::Backward {
            self.arcs.push((u, v));
        }
        if direction != Direction::Forward {
            self.arcs.push((v, u));
        }
        self.entries[u as usize].uses += 1;
        self.entries[v as usize].uses += 1;
        require_room(0, self.arcs.len() as u64)
    }

    /// Joins two vertices that are given by name.
    pub fn link(&mut self, [u, v]: [&str; 2], direction: Direction, line: usize) -> Result<()> {
        let ends = [self.vertex(u, line)?, self.vertex(v, line)?];
        self.join(ends, direction, line)
    }

    /// The graph, for a format in which edges may use only the vertices that are listed.
    pub fn finish_declared(self) -> Result<Graph> {
        if let Some(Entry { name, line, .. }) = self.entries.iter().find(|it| !it.is_declared) {
            return Err(error(*line, format!("{} is not among the vertices", quoted(name))));
        }
        self.finish()
    }

    /// The graph with its vertices sorted by name, so that the order of the lines does not matter.
    pub fn finish(self) -> Result<Graph> {
        let order = self.entries.len();
        if order == 0 {
            return Err(Error::Input("there are no vertices".into()));
        }
        let names = if self.labels.len() == order && self.labels.values().all_unique() {
            (0..order as Vertex).map(|vertex| self.labels[&vertex].as_str()).collect_vec()
        } else {
            self.entries.iter().map(|entry| entry.name.as_str()).collect()
        };
        let (sorted, names) = names::sorted(&names);
        let mut place = vec![0; order];
        for (new, old) in (0..).zip(sorted) {
            place[old] = new;
        }
        let arcs = self.arcs.iter().map(|&(u, v)| (place[u as usize], place[v as usize]));
        Graph::from_arcs(order, arcs)?.named(names)
    }
}
