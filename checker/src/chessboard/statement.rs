//! What a certificate about the Devil's Chessboard can claim.

use serde::{Deserialize, Serialize};

use super::{Board, Split, Table, XorForm};
use crate::answer::Answer;
use crate::version::Version;

/// What a certificate about this game can claim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Statement {
    /// Some strategy wins.
    Win { coins: u64 },
    /// No strategy wins.
    Loss { coins: u64 },
    /// The verdict holds for this strategy.
    Audit { table: Table, verdict: Verdict },
    /// So many strategies win, and so many of those have an [`XorForm`].
    Count { coins: u64, strategies: u64, in_family: u64 },
}

/// What is claimed about one strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// No flip takes this board to one that names this square.
    Defeated { board: Board, square: u8 },
    /// It wins, and has this form.
    InFamily(XorForm),
    /// It wins, and for this reason has no such form.
    OutsideFamily(Split),
}

impl Statement {
    /// The number of coins, N.
    pub fn coins(&self) -> u64 {
        match self {
            Self::Win { coins } | Self::Loss { coins } | Self::Count { coins, .. } => *coins,
            Self::Audit { table, .. } => table.coins.into(),
        }
    }

    /// The claimed result.
    pub fn answer(&self) -> Answer {
        match self {
            Self::Loss { .. } => Answer::Lose,
            Self::Audit { verdict: Verdict::Defeated { .. }, .. } => Answer::Defeated,
            Self::Win { .. } | Self::Audit { .. } => Answer::Win,
            Self::Count { strategies, .. } => Answer::Value(*strategies),
        }
    }

    /// The first format version that can hold the statement.
    pub fn since(&self) -> Version {
        match self {
            Self::Win { .. } | Self::Loss { .. } | Self::Audit { .. } | Self::Count { .. } => 1,
        }
    }
}
