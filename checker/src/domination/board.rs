//! The moves of a game: closed neighbourhoods, and the sets of vertices that they act on.

use serde::{Deserialize, Serialize};

use super::{Game, Player};
use crate::Result;
use crate::names::Vertex;

/// The most vertices in a game.
pub const MAX_ORDER: u32 = 1 << 20;

/// A set of vertices: v is bit `v % 32` of word `v / 32`. All sets of a game have the same length.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Set(pub Vec<u32>);

impl Set {
    /// The set of these vertices, which must be below `order`.
    pub fn of(order: u32, vertices: impl IntoIterator<Item = Vertex>) -> Self {
        let mut words = vec![0; order.div_ceil(32) as usize];
        vertices.into_iter().for_each(|v| words[v as usize / 32] |= 1 << (v % 32));
        Self(words)
    }

    pub fn has(&self, v: Vertex) -> bool {
        self.0[v as usize / 32] >> (v % 32) & 1 == 1
    }

    pub fn size(&self) -> i64 {
        self.0.iter().map(|word| i64::from(word.count_ones())).sum()
    }

    pub fn remove(&mut self, vertices: &[Vertex]) {
        vertices.iter().for_each(|&v| self.0[v as usize / 32] &= !(1 << (v % 32)));
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| ours & !theirs == 0)
    }
}

/// A game whose description has been found well formed.
pub struct Board {
    pub order: u32,
    /// The closed neighbourhood N\[v\] of each vertex, in increasing order.
    pub closed: Vec<Vec<Vertex>>,
    /// The vertices that are undominated at the start.
    pub start: Set,
    pub first: Player,
    pub gifts: bool,
}

impl Board {
    pub fn new(game: &Game) -> Result<Self> {
        let &Game { order, ref names, ref edges, ref dominated, first, gifts } = game;
        limit!(order <= MAX_ORDER, "{order} vertices; the limit is {MAX_ORDER}");
        names.validate(order as usize)?;
        let simple = edges.iter().all(|&(u, v)| u < v && v < order);
        require!(simple && edges.is_sorted_by(|a, b| a < b), "the list of edges is malformed");
        let known = dominated.iter().all(|&v| v < order) && dominated.is_sorted_by(|a, b| a < b);
        require!(known, "the list of dominated vertices is malformed");
        let mut closed: Vec<_> = (0..order).map(|v| vec![v]).collect();
        for &(u, v) in edges {
            closed[u as usize].push(v);
            closed[v as usize].push(u);
        }
        closed.iter_mut().for_each(|list| list.sort_unstable());
        let mut start = Set::of(order, 0..order);
        start.remove(dominated);
        Ok(Self { order, closed, start, first, gifts })
    }

    /// Whether the set has the right length, and holds nothing but vertices.
    pub fn fits(&self, set: &Set) -> bool {
        let spare = self.order..self.order.next_multiple_of(32);
        set.0.len() == self.start.0.len() && !spare.into_iter().any(|v| set.has(v))
    }

    /// How many vertices of `undominated` the move `v` dominates.
    pub fn gain(&self, undominated: &Set, v: Vertex) -> usize {
        self.closed[v as usize].iter().filter(|&&u| undominated.has(u)).count()
    }

    pub fn is_legal(&self, undominated: &Set, v: Vertex) -> bool {
        v < self.order && self.gain(undominated, v) > 0
    }

    /// What is left undominated after the move `v`.
    pub fn after(&self, undominated: &Set, v: Vertex) -> Set {
        let mut left = undominated.clone();
        left.remove(&self.closed[v as usize]);
        left
    }
}
