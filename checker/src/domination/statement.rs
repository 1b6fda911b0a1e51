//! What a certificate about the domination game can claim, and the words for it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Answer;
use crate::names::{Names, Vertex, counted};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    /// He wants the game to be short.
    Dominator,
    /// She wants the game to be long.
    Staller,
}

/// A graph, and how the game on it starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub order: u32,
    pub names: Names,
    /// Each edge once, smaller end first, in increasing order.
    pub edges: Vec<(Vertex, Vertex)>,
    /// The vertices that count as dominated from the start, in increasing order.
    pub dominated: Vec<Vertex>,
    pub first: Player,
    /// Whether this is the move-gift version.
    pub gifts: bool,
}

/// What a certificate about this game can claim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Statement {
    /// Under best play, the number of moves lies within these bounds.
    Length { game: Game, at_least: Option<u32>, at_most: Option<u32> },
    /// On every tree with `order` vertices, the game lasts at most so many moves.
    Trees { order: u32, first: Player, at_most: u32 },
}

impl Player {
    pub fn opponent(self) -> Self {
        if self == Self::Dominator { Self::Staller } else { Self::Dominator }
    }

    /// Whether a game of `length` moves keeps this player's promise of `bound`.
    pub fn keeps(self, length: i64, bound: i64) -> bool {
        if self == Self::Dominator { length <= bound } else { length >= bound }
    }
}

impl Statement {
    /// The claimed result.
    pub fn answer(&self) -> Answer {
        match *self {
            Self::Length { at_least, at_most, .. } => Answer::between(at_least, at_most),
            Self::Trees { .. } => Answer::Holds,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = |k: u32| counted(k, "move", "moves");
        match *self {
            Self::Trees { order, first, at_most } => {
                write!(f, "With {first} first and best play, the domination game lasts ")?;
                write!(f, "at most {} on every tree of order {order}.", moves(at_most))
            }
            Self::Length { ref game, at_least, at_most } => {
                let Game { order, names, edges, dominated, first, gifts } = game;
                let length = match (at_least, at_most) {
                    (Some(low), Some(top)) if low == top => format!("exactly {}", moves(low)),
                    (Some(low), Some(top)) => format!("at least {low} and at most {}", moves(top)),
                    (None, Some(top)) => format!("at most {}", moves(top)),
                    (low, None) => format!("at least {}", moves(low.unwrap_or(0))),
                };
                let version = if *gifts { "move-gift version of the " } else { "" };
                let (vertices, edges) = (names.list(0..*order), names.walks(edges.clone(), "-"));
                write!(f, "With {first} first and best play, the {version}domination game lasts ")?;
                write!(
                    f,
                    "{length} on the graph with vertices {{{vertices}}} and edges {{{edges}}}"
                )?;
                if !dominated.is_empty() {
                    write!(f, ", with {{{}}} already dominated", names.list(dominated.clone()))?;
                }
                write!(f, ".")
            }
        }
    }
}
