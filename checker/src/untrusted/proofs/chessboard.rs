//! The shape of a proof about the Devil's Chessboard.

use serde::{Deserialize, Serialize};

use crate::chessboard::{Statement, Table, Verdict};
use crate::clausal::Refutation;

/// How a statement is proved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Proof {
    /// A win: the second player names the xor of these labels over the heads.
    Labels(Vec<u64>),
    /// A win: the same, with each coin labelled by its own number.
    OwnNumbers,
    /// A win: the second player follows this table.
    Table(Table),
    /// A loss, by the counting argument.
    Counting,
    /// A loss: the colouring formula has no solution.
    Refutation(Refutation),
    /// An audit or a count: the statement holds all that the checker needs.
    Inspection,
}

impl Proof {
    pub(super) fn rules(&self, statement: &Statement) -> Vec<&'static str> {
        match (self, statement) {
            (Self::Labels(_) | Self::OwnNumbers, _) => vec!["linearity"],
            (Self::Table(_), _) => vec!["table"],
            (Self::Counting, _) => vec!["counting"],
            (Self::Refutation(_), _) => vec!["colouring", "DRAT"],
            (Self::Inspection, Statement::Audit { verdict, .. }) => match verdict {
                Verdict::Defeated { .. } => vec!["table"],
                Verdict::InFamily(_) => vec!["table", "xor-form"],
                Verdict::OutsideFamily(_) => vec!["table", "split"],
            },
            (Self::Inspection, _) => vec!["census"],
        }
    }
}
