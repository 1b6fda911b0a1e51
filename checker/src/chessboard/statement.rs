//! What a certificate about the Devil's Chessboard can claim, and the claim in words.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Board, Split, Table, XorForm, heads};
use crate::Answer;
use crate::names::{counted, joined};

const FAMILY: &str = "the form f_b(xor of the heads' labels)";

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
            Self::Audit { verdict: Verdict::Defeated { .. }, .. } => Answer::Lose,
            Self::Win { .. } | Self::Audit { .. } => Answer::Win,
            Self::Count { strategies, .. } => Answer::Value(*strategies),
        }
    }
}

impl Display for Statement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "In the Devil's Chessboard with {}, ", counted(self.coins(), "coin", "coins"))?;
        match self {
            Self::Win { .. } => write!(out, "the players have a winning strategy."),
            Self::Loss { .. } => write!(out, "the players have no winning strategy."),
            Self::Audit { table, verdict } => {
                write!(out, "the strategy with table [{}] {verdict}.", joined(&table.squares, ","))
            }
            Self::Count { strategies, in_family, .. } => {
                write!(out, "the number of winning strategies is {strategies}, ")?;
                match strategies == in_family {
                    true => write!(out, "and there is none without {FAMILY}."),
                    false => write!(out, "of which exactly {in_family} have {FAMILY}."),
                }
            }
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let set = |board: &Board| format!("{{{}}}", joined(heads(*board), ","));
        match self {
            Self::Defeated { board, square } => {
                write!(out, "fails: with heads on {}, no flip signals square {square}", set(board))
            }
            Self::InFamily(XorForm { labels, bijections: [even, odd] }) => {
                let [labels, even, odd] = [labels, even, odd].map(|list| joined(list, ","));
                write!(out, "wins, and has {FAMILY} with labels [{labels}], ")?;
                write!(out, "f_0 = [{even}] and f_1 = [{odd}]")
            }
            Self::OutsideFamily(Split { boards, flips }) => {
                let ([first, second], flips) = (boards.each_ref().map(set), set(flips));
                write!(out, "wins, and does not have {FAMILY}: heads on {first} and heads on ")?;
                write!(out, "{second} name the same square, but not once {flips} is flipped")
            }
        }
    }
}
