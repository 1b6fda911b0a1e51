//! The Graph Modelling Language: keys, each with a number, a string or a list of further keys.

use std::borrow::Cow;

use super::draft::{Direction, Draft};
use super::line::{error, excerpt, line_breaks, require_shallow};
use super::names::respelled;
use crate::Result;
use crate::graph::{Graph, Vertex};

struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

/// The keys of a node or an edge that have a number or a string.
struct Record<'a> {
    line: usize,
    fields: Vec<(&'a str, &'a str)>,
}

/// Whether a text opens with some keys that have plain values, and then `graph [`.
pub fn opens(text: &str) -> bool {
    let mut reader = Reader { rest: text, line: 1 };
    while let Ok(Some((key, value))) = reader.pair(0) {
        if value == "[" || !["Creator", "Version", "comment"].contains(&key) {
            return key == "graph" && value == "[";
        }
    }
    false
}

pub fn read(text: &str) -> Result<Vec<Graph>> {
    let (mut reader, mut graphs) = (Reader { rest: text, line: 1 }, Vec::new());
    while let Some(pair) = reader.pair(0)? {
        match pair {
            ("graph", "[") => graphs.push(reader.graph()?),
            ("node" | "edge", "[") => return Err(error(reader.line, "this is outside the graph")),
            (_, "[") => drop(reader.record(1)?),
            _ => {}
        }
    }
    Ok(graphs)
}

impl<'a> Reader<'a> {
    fn graph(&mut self) -> Result<Graph> {
        let (mut draft, mut default) = (Draft::default(), Direction::Both);
        let mut edges: Vec<([Vertex; 2], Option<Direction>, usize)> = Vec::new();
        while let Some((key, value)) = self.pair(1)? {
            match (key.to_ascii_lowercase().as_str(), value) {
                ("node", "[") => {
                    let node = self.record(2)?;
                    if node.get("isGroup").is_some_and(|flag| flag != "0") {
                        return Err(error(node.line, "a group of nodes is a nested graph"));
                    }
                    let vertex = draft.declare(&node.id("id")?, node.line)?;
                    if let Some(label) = node.get("label").or(node.get("name")) {
                        // An ampersand that starts no entity stands for itself.
                        let unescaped = quick_xml::escape::unescape(label);
                        draft.label(vertex, unescaped.as_deref().unwrap_or(label));
                    }
                }
                ("edge", "[") => {
                    let edge = self.record(2)?;
                    let mut end = |key| draft.vertex(&edge.id(key)?, edge.line);
                    let own = edge.get("directed").map(|flag| direction(flag, edge.line));
                    edges.push(([end("source")?, end("target")?], own.transpose()?, edge.line));
                }
                ("graph" | "hyperedge", "[") => return Err(self.unsupported(key)),
                (_, "[") => drop(self.record(2)?),
                ("directed", flag) => default = direction(flag, self.line)?,
                _ => {}
            }
        }
        for (ends, own, line) in edges {
            draft.join(ends, own.unwrap_or(default), line)?;
        }
        draft.finish_declared()
    }

    /// The rest of a list that has been opened.
    fn record(&mut self, depth: usize) -> Result<Record<'a>> {
        require_shallow(depth, self.line)?;
        let mut record = Record { line: self.line, fields: Vec::new() };
        while let Some(pair) = self.pair(depth)? {
            match pair {
                (key @ ("graph" | "node" | "edge"), "[") => return Err(self.unsupported(key)),
                (_, "[") => drop(self.record(depth + 1)?),
                (key, value) => record.fields.push((key, value.trim_matches('"'))),
            }
        }
        Ok(record)
    }

    fn unsupported(&self, key: &str) -> crate::Error {
        error(self.line, format!("`{key}` here makes a nested graph or a hypergraph"))
    }

    /// The next key and its value, or `None` where the list ends. The file is the list of depth 0.
    fn pair(&mut self, depth: usize) -> Result<Option<(&'a str, &'a str)>> {
        match self.token()? {
            None if depth == 0 => Ok(None),
            Some("]") if depth > 0 => Ok(None),
            None => Err(error(self.line, "the file ends before its last `]`")),
            Some(key) if key.starts_with(|c: char| c.is_alphabetic() || c == '_') => {
                let value = self.token()?.filter(|&value| value != "]");
                let missing = || error(self.line, format!("{} has no value", excerpt(key)));
                Ok(Some((key, value.ok_or_else(missing)?)))
            }
            Some(other) => Err(error(self.line, format!("expected a key, not {}", excerpt(other)))),
        }
    }

    fn token(&mut self) -> Result<Option<&'a str>> {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            let until = |end: fn(char) -> bool| self.rest.find(end).unwrap_or(self.rest.len());
            let length = match self.rest.as_bytes() {
                [] => return Ok(None),
                [b'#', ..] => {
                    self.take(until(|c| c == '\n'));
                    continue;
                }
                [b'[' | b']', ..] => 1,
                [b'"', ..] => {
                    let close = self.rest[1..].find('"');
                    close.ok_or_else(|| error(self.line, "a quote is not closed"))? + 2
                }
                _ => until(|c| c.is_whitespace() || "[]\"".contains(c)),
            };
            return Ok(Some(self.take(length)));
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += line_breaks(taken.as_bytes());
        self.rest = rest;
        taken
    }
}

impl<'a> Record<'a> {
    fn all(&self, key: &str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(found, _)| *found == key).map(|&(_, value)| value)
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.all(key).next()
    }

    fn id(&self, key: &str) -> Result<Cow<'a, str>> {
        let mut values = self.all(key);
        match (values.next(), values.next()) {
            (Some(id), None) => Ok(respelled(id)),
            _ => Err(error(self.line, format!("expected exactly one `{key}`"))),
        }
    }
}

fn direction(flag: &str, line: usize) -> Result<Direction> {
    match flag {
        "0" => Ok(Direction::Both),
        "1" => Ok(Direction::Forward),
        _ => Err(error(line, format!("`directed` is 0 or 1, not {}", excerpt(flag)))),
    }
}
