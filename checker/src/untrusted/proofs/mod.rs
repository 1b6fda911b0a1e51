//! The shapes of proofs, and the names of the rules that a verified one has used.

pub mod chessboard;
pub mod domination;
pub mod hats;

use crate::Certificate;
use crate::names::sorted_set;

impl Certificate {
    /// The rules that the proof calls on, in alphabetical order.
    pub(crate) fn rules(&self) -> Vec<&'static str> {
        sorted_set(match self {
            Self::Hats(statement, proof) => proof.rules(statement),
            Self::Chessboard(statement, proof) => proof.rules(statement),
            Self::Domination(_, proof) => proof.rules(),
        })
    }
}
