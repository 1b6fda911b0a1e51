//! What a command about the chessboard asks for, as far as that is known before the search.

use gamecert_check::chessboard::{Statement, Table, Verdict};
use serde::{Deserialize, Serialize};

use crate::fingerprint::Fingerprint;

/// A statement without its result. Each number counts coins.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Verdict(u64),
    Count(u64),
    /// Any winning strategy outside the xor family.
    Outsider(u64),
    Audit(Fingerprint),
}

impl Goal {
    /// What does this table achieve?
    pub fn audit(table: &Table) -> Self {
        Self::Audit(Fingerprint::of(table))
    }

    pub fn is_reached_by(&self, statement: &Statement) -> bool {
        match statement {
            Statement::Win { coins } | Statement::Loss { coins } => *self == Self::Verdict(*coins),
            Statement::Count { coins, .. } => *self == Self::Count(*coins),
            Statement::Audit { table, verdict } => {
                let is_outsider = matches!(verdict, Verdict::OutsideFamily(_));
                *self == Self::audit(table)
                    || (is_outsider && *self == Self::Outsider(statement.coins()))
            }
        }
    }
}
