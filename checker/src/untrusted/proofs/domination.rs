//! The shape of a proof about the domination game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::domination::Set;
use crate::names::Vertex;

/// How a statement is proved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Proof {
    /// Staller's argument for the lower bound, and Dominator's for the upper bound.
    Length { staller: Option<Argument>, dominator: Option<Argument> },
    /// Every tree of the order, with Dominator's argument on it.
    Trees(Vec<Tree>),
}

/// A tree in which vertex `v + 1` is joined to the earlier vertex `parents[v]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    pub parents: Vec<Vertex>,
    pub dominator: Argument,
}

/// Why one player can force a bound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// Dominator's moves for the cover rule.
    Cover(Vec<Vertex>),
    /// Staller's vertices for the packing rule.
    Packing(Set),
    Strategy(Strategy),
}

/// What one player, its owner, does against every reply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Strategy {
    /// Automorphisms of the graph, each as the list of its images.
    pub symmetries: Vec<Vec<Vertex>>,
    /// Each links to earlier ones only.
    pub positions: Vec<Position>,
    /// The positions for the owner's first turn.
    pub start: Vec<Link>,
}

/// The promise that the owner, being to move, forces `bound` on the number of moves still to come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub undominated: Set,
    pub bound: u32,
    pub plan: Plan,
}

/// How a promise is kept. The links are the positions for the owner's next turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    /// Dominator's moves for the cover rule.
    Cover(Vec<Vertex>),
    /// The packing rule gives Staller's bound.
    Packing,
    Play(Vertex, Vec<Link>),
    /// Staller hands the turn to Dominator.
    Gift(Vec<Link>),
}

/// A position, or its image under a symmetry. Both are given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub position: u32,
    pub symmetry: Option<u32>,
}

impl Proof {
    pub(super) fn rules(&self) -> Vec<&'static str> {
        let mut rules = BTreeSet::new();
        let arguments: Vec<&Argument> = match self {
            Self::Length { staller, dominator } => staller.iter().chain(dominator).collect(),
            Self::Trees(trees) => {
                rules.insert("all trees");
                trees.iter().map(|tree| &tree.dominator).collect()
            }
        };
        for argument in arguments {
            match argument {
                Argument::Cover(_) => rules.extend(["cover"]),
                Argument::Packing(_) => rules.extend(["packing", "continuation principle"]),
                Argument::Strategy(Strategy { symmetries, positions, .. }) => {
                    rules.extend(["strategy", "continuation principle"]);
                    rules.extend(symmetries.first().map(|_| "symmetry"));
                    rules.extend(positions.iter().filter_map(|position| match position.plan {
                        Plan::Cover(_) => Some("cover"),
                        Plan::Packing => Some("packing"),
                        Plan::Play(..) | Plan::Gift(_) => None,
                    }));
                }
            }
        }
        rules.into_iter().collect()
    }
}
