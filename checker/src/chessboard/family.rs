//! The *family*: the strategies f_b(xor of the heads' labels), where b is the parity of the number
//! of heads, the labels are 0 to N−1 in some order, and f_0 and f_1 permute 0 to N−1.
//!
//! Rule *xor-form*: a table is in the family if it agrees with given labels and bijections.
//!
//! Rule *split*: let two boards of equal parity name the same square, and name different squares
//! once the same coins are flipped on both. Then the table is not in the family.
//!
//! Proof. In the family, f_b is injective, so the two boards have the same xor. After the same
//! flips they still agree in xor and in parity, and so they still name the same square.

use serde::{Deserialize, Serialize};

use super::linearity::{verify_labels, verify_permutation};
use super::{Board, Table, heads};
use crate::Result;

/// A member of the family.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct XorForm {
    /// The label of each coin.
    pub labels: Vec<u64>,
    /// The values of f_0 and of f_1.
    pub bijections: [Vec<u64>; 2],
}

/// Two boards that a table treats alike until `flips` are flipped on both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split {
    pub boards: [Board; 2],
    pub flips: Board,
}

/// The xor of the heads' labels.
pub fn xor(labels: &[u64], board: Board) -> u64 {
    heads(board).fold(0, |value, coin| value ^ labels[coin])
}

/// 0 for an even number of heads, 1 for an odd number.
pub fn parity(board: Board) -> usize {
    board.count_ones() as usize % 2
}

impl XorForm {
    pub(super) fn verify(&self, table: &Table) -> Result {
        verify_labels(table.coins.into(), &self.labels)?;
        for bijection in &self.bijections {
            verify_permutation(table.coins.into(), bijection, "values of a bijection")?;
        }
        for board in table.boards() {
            let named = self.bijections[parity(board)][xor(&self.labels, board) as usize];
            require!(u64::from(table.square(board)) == named, "the form is wrong on board {board}");
        }
        Ok(())
    }
}

impl Split {
    pub(super) fn verify(&self, table: &Table) -> Result {
        let Self { boards: [first, second], flips } = *self;
        let alike = |flips| table.square(first ^ flips) == table.square(second ^ flips);
        require!(table.boards().contains(&(first | second | flips)), "a coin is off the board");
        require!(parity(first) == parity(second), "the two boards differ in parity");
        require!(alike(0), "the two boards name different squares");
        require!(!alike(flips), "the two boards still name the same square after the flips");
        Ok(())
    }
}
