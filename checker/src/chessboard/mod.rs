//! The Devil's Chessboard: its statements, proofs and rules.
//!
//! There are N coins, one on each of the squares 0 to N−1. The devil lays them out and picks a
//! square. The first player must flip exactly one coin; the second sees only the resulting board
//! and names a square. A *strategy* gives the square named for each board. It *wins* if, from
//! every board and for every square, some flip leads to a board that names that square.
//! A board has N neighbours, so they then name each square exactly once.

mod census;
mod colouring;
mod counting;
mod family;
mod linearity;
mod statement;
mod table;

pub use census::{Census, MAX_CENSUS_COINS};
pub use colouring::{Colouring, MAX_FORMULA_COINS};
pub use family::{Split, XorForm, parity, xor};
pub use statement::{Statement, Verdict};
pub use table::{Board, MAX_TABLE_COINS, Table, heads};

pub use crate::untrusted::proofs::chessboard::Proof;
use crate::{Result, wrong};

/// Checks the proof against the statement.
pub fn verify(statement: &Statement, proof: &Proof) -> Result {
    let coins = statement.coins();
    require!(coins > 0, "the game needs at least one coin");
    match (statement, proof) {
        (Statement::Win { .. }, Proof::Labels(labels)) => linearity::verify_labels(coins, labels),
        (Statement::Win { .. }, Proof::OwnNumbers) => linearity::verify_own_numbers(coins),
        (Statement::Win { .. }, Proof::Table(table)) => {
            require!(u64::from(table.coins) == coins, "the table is for {} coins", table.coins);
            table.verify_win()
        }
        (Statement::Loss { .. }, Proof::Counting) => counting::verify(coins),
        (Statement::Loss { .. }, Proof::Refutation(steps)) => colouring::verify(coins, steps),
        (Statement::Audit { table, verdict }, Proof::Inspection) => match verdict {
            &Verdict::Defeated { board, square } => table.verify_defeat(board, square),
            Verdict::InFamily(form) => table.verify_win().and_then(|()| form.verify(table)),
            Verdict::OutsideFamily(split) => table.verify_win().and_then(|()| split.verify(table)),
        },
        (&Statement::Count { strategies, in_family, .. }, Proof::Inspection) => {
            Census::take(coins)?.verify(strategies, in_family)
        }
        _ => Err(wrong("this kind of proof does not fit the statement")),
    }
}
