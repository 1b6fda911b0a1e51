//! The names of a graph's vertices, and how a claim spells vertices and edges.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Result;
use crate::untrusted::proposals;

/// A vertex, by its position among the names.
pub type Vertex = u32;

/// The most vertices that a statement may have.
pub const MAX_VERTICES: usize = 1 << 24;
/// The most bytes in one name.
pub const MAX_NAME_BYTES: usize = 256;
/// The longest passage, in bytes, that a claim spells out.
pub const MAX_PASSAGE: usize = 4000;

/// What the vertices are called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Names {
    /// Vertex v is called `first + v`.
    Numbered { first: u32 },
    /// Vertex v is called by the v-th of these distinct texts.
    Given(Vec<String>),
}

impl Names {
    /// The vertices are called 0, 1, 2 and so on.
    pub const FROM_ZERO: Self = Self::Numbered { first: 0 };

    /// Requires one name for each of `order` vertices. The other methods assume it.
    pub fn validate(&self, order: usize) -> Result {
        limit!(order <= MAX_VERTICES, "{order} vertices; the limit is {MAX_VERTICES}");
        if let Self::Given(names) = self {
            require!(names.len() == order, "{} names for {order} vertices", names.len());
            let short = names.iter().all(|name| name.len() <= MAX_NAME_BYTES);
            limit!(short, "a name has more than {MAX_NAME_BYTES} bytes");
            require!(HashSet::<_>::from_iter(names).len() == order, "two vertices share a name");
        }
        Ok(())
    }

    /// The name as the user wrote it. It may hold any character: escape it for where it goes.
    pub fn raw(&self, vertex: Vertex) -> String {
        match self {
            Self::Numbered { first } => (u64::from(*first) + u64::from(vertex)).to_string(),
            Self::Given(names) => names[vertex as usize].clone(),
        }
    }

    /// The name as a claim or a message shows it.
    pub fn of(&self, vertex: Vertex) -> String {
        quoted(&self.raw(vertex))
    }

    /// The vertices, separated by commas.
    pub fn list(&self, vertices: impl IntoIterator<Item = Vertex>) -> String {
        abridged(self.chain(&vertices.into_iter().collect::<Vec<_>>(), ", "))
    }

    /// The edges as walks joined by `link`: a triangle with a tail is `0-1-2-3, 0-2`.
    /// With the link `-`, edges have no direction and come with their smaller end first.
    pub fn walks(&self, edges: impl IntoIterator<Item = (Vertex, Vertex)>, link: &str) -> String {
        let (edges, directed) = (sorted_set(edges), link != "-");
        let walks = proposals::walks(&edges, directed);
        assert!(are_walks_of(&walks, &edges, directed), "the proposed walks are other edges");
        joined(walks.iter().map(|walk| self.chain(walk, link)), ", ")
    }

    /// Joins names by `link`, with `...` inside each run of more than eight consecutive numbers.
    fn chain(&self, vertices: &[Vertex], link: &str) -> String {
        let numbered = matches!(self, Self::Numbered { .. });
        let mut parts = Vec::new();
        for run in vertices.chunk_by(|&u, &v| numbered && u + 1 == v) {
            match *run {
                [first, second, .., last] if run.len() > 8 => {
                    parts.extend([self.of(first), self.of(second), "...".into(), self.of(last)]);
                }
                _ => parts.extend(run.iter().map(|&vertex| self.of(vertex))),
            }
        }
        parts.join(link)
    }
}

/// Whether the steps of the walks are exactly these edges, which are in increasing order.
pub fn are_walks_of(walks: &[Vec<Vertex>], edges: &[(Vertex, Vertex)], directed: bool) -> bool {
    let steps = walks.iter().flat_map(|walk| walk.iter().zip(walk.iter().skip(1)));
    let steps = steps.map(|(&u, &v)| if directed { (u, v) } else { (u.min(v), u.max(v)) });
    let once_each = steps.clone().count() == edges.len() && sorted_set(steps) == edges;
    once_each && walks.iter().all(|walk| walk.len() > 1)
}

/// The items once each, in increasing order.
pub fn sorted_set<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut set = Vec::from_iter(items);
    set.sort_unstable();
    set.dedup();
    set
}

/// A number with its noun: `1 guess`, `2 guesses`.
pub fn counted(number: impl Into<u64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}

/// The parts as one passage.
pub fn joined(parts: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    abridged(Vec::from_iter(parts.into_iter().map(|part| part.to_string())).join(separator))
}

/// A plain word as it is; any other text in quotes, with control characters escaped.
/// So no name can pass for part of a sentence, start a line or steer a terminal.
pub fn quoted(text: &str) -> String {
    let plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if plain { text.to_owned() } else { format!("{text:?}") }
}

/// A passage of a claim, or its SHA-256 if it is too long to read.
pub fn abridged(passage: String) -> String {
    if passage.len() <= MAX_PASSAGE {
        return passage;
    }
    format!("(too long to print, SHA-256 {})", sha256_hex(passage.as_bytes()))
}

/// The SHA-256 of the bytes, in lower-case hexadecimal.
pub fn sha256_hex(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
