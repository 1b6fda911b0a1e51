//! Lemma 2.2, reconstructed: the game is reduced to one on an induced subgraph with no isolated
//! edge, no two leaves at one vertex, and no three dependent parents at one anchor.
//!
//! Each reduction imagines a game on fewer vertices, in which no more is dominated than in the game
//! outside it. Staller's moves are passed inwards and Dominator's outwards. `docs/versteegen.md`
//! proves that each costs at most 3/5 of a move for each vertex that it removes.

use super::board::Board;
use crate::graph::{Graph, Vertex};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Reductions {
    /// The vertices of the innermost graph.
    present: Vec<bool>,
    /// Outermost first.
    layers: Vec<Layer>,
}

/// Vertices that were set aside undominated.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Layer {
    /// The pairs that still need a move: an isolated edge, or dependent parents with their leaves.
    legs: Vec<[Vertex; 2]>,
    anchor: Option<Anchor>,
}

/// An anchor whose three legs the inner game sees as one leaf.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Anchor {
    vertex: Vertex,
    played: bool,
    /// The imagined leaf. It has the number of one of the three parents.
    leaf: Vertex,
    leaf_dominated: bool,
}

/// What a move of Staller is in the innermost game.
pub enum Inward {
    Move(Vertex),
    Gift,
    /// Nothing: Dominator answers at once with this vertex of the real graph.
    Answered(Vertex),
}

/// What reducing arrives at.
pub enum Reduced {
    /// Dominator opens at this vertex, which has two leaves.
    TwinLeaves(Vertex),
    Board(Board),
}

impl Reductions {
    pub fn new(graph: &Graph) -> Self {
        Self { present: vec![true; graph.order()], layers: Vec::new() }
    }

    pub fn present(&self) -> &[bool] {
        &self.present
    }

    /// Removes a vertex that was played in the opening, and the neighbours that this isolates.
    pub fn remove_played(&mut self, graph: &Graph, v: Vertex) {
        self.present[v as usize] = false;
        for &w in graph.neighbours(v) {
            if !graph.neighbours(w).iter().any(|&x| self.present[x as usize]) {
                self.present[w as usize] = false;
            }
        }
    }

    /// Sets isolated edges and triples of legs aside, until Dominator has to move.
    pub fn reduce(&mut self, graph: &Graph) -> Reduced {
        loop {
            let board = Board::new(graph, &self.present);
            let leaves = |v| board.around(v).filter(|&w| board.is_leaf(w)).count();
            if let Some(v) = board.vertices().find(|&v| leaves(v) >= 2) {
                return Reduced::TwinLeaves(v);
            }
            let layers = self.layers.len();
            for v in board.vertices() {
                if let Some(w) = board.parent_of(v).filter(|&w| v < w && board.is_leaf(w)) {
                    self.set_aside(Layer { legs: vec![[v, w]], anchor: None });
                }
                let legs = board.dependent_parents(v).filter_map(|x| Some([x, board.leaf_of(x)?]));
                for legs in legs.collect::<Vec<_>>().chunks_exact(3) {
                    let anchor = Anchor {
                        vertex: v,
                        played: false,
                        leaf: legs[0][0],
                        leaf_dominated: false,
                    };
                    self.set_aside(Layer { legs: legs.to_vec(), anchor: Some(anchor) });
                }
            }
            if self.layers.len() == layers {
                return Reduced::Board(board);
            }
        }
    }

    fn set_aside(&mut self, layer: Layer) {
        for &v in layer.legs.as_flattened() {
            self.present[v as usize] = layer.anchor.as_ref().is_some_and(|anchor| anchor.leaf == v);
        }
        self.layers.push(layer);
    }

    /// Passes a legal move of Staller from the real graph inwards.
    pub fn inward(&mut self, mut v: Vertex) -> Inward {
        for depth in 0..self.layers.len() {
            match self.layers[depth].inward(v) {
                Inward::Move(inner) => v = inner,
                Inward::Gift => return Inward::Gift,
                Inward::Answered(anchor) => return Inward::Answered(self.lift(depth, anchor)),
            }
        }
        Inward::Move(v)
    }

    /// Passes a move of Dominator from the innermost graph outwards.
    pub fn outward(&mut self, v: Vertex) -> Vertex {
        self.lift(self.layers.len(), v)
    }

    /// Once the innermost game is over: Dominator's move on what was set aside.
    pub fn leftover(&mut self) -> Option<Vertex> {
        let depth = self.layers.iter().rposition(|layer| !layer.legs.is_empty())?;
        let [parent, _] = self.layers[depth].legs.pop()?;
        Some(self.lift(depth, parent))
    }

    fn lift(&mut self, depth: usize, v: Vertex) -> Vertex {
        self.layers[..depth].iter_mut().rev().fold(v, |v, layer| layer.outward(v))
    }
}

impl Layer {
    fn inward(&mut self, v: Vertex) -> Inward {
        let Some(leg) = self.legs.iter().position(|leg| leg.contains(&v)) else {
            if let Some(anchor) = self.anchor.as_mut().filter(|anchor| anchor.vertex == v) {
                (anchor.played, anchor.leaf_dominated) = (true, true);
            }
            return Inward::Move(v);
        };
        self.legs.remove(leg);
        match &mut self.anchor {
            Some(anchor) if !anchor.played => {
                anchor.played = true;
                Inward::Answered(anchor.vertex)
            }
            Some(anchor) if !anchor.leaf_dominated && self.legs.is_empty() => {
                anchor.leaf_dominated = true;
                Inward::Move(anchor.leaf)
            }
            _ => Inward::Gift,
        }
    }

    fn outward(&mut self, v: Vertex) -> Vertex {
        let Some(anchor) = self.anchor.as_mut().filter(|it| v == it.vertex || v == it.leaf) else {
            return v;
        };
        let owes_a_leg = anchor.played && !anchor.leaf_dominated;
        (anchor.played, anchor.leaf_dominated) = (true, true);
        if owes_a_leg && let Some([parent, _]) = self.legs.pop() { parent } else { anchor.vertex }
    }
}
