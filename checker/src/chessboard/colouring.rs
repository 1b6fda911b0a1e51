//! Rule *colouring*: if this formula has no solution, no strategy wins.
//!
//! A variable says that a board with an even number of heads names a square. The clauses say:
//! 1. each even board names a square, and no two squares;
//! 2. among the neighbours of each odd board, each square is named;
//! 3. even boards that differ in two coins name different squares.
//!
//! Proof. A winning strategy satisfies 1 as a strategy, and 2 as it wins. Boards that differ in
//! two coins are neighbours of one board, whose N neighbours name N squares; so 3 holds too.

use super::{Board, parity};
use crate::Result;
use crate::clausal::{Formula, Literal, Refutation, kernel};

/// The most coins in a formula.
pub const MAX_FORMULA_COINS: u64 = 11;

/// Checks the rule for a positive number of coins.
pub fn verify(coins: u64, refutation: &Refutation) -> Result {
    let formula = Colouring::new(coins)?.formula();
    kernel::refute(&formula, |kernel| refutation.guide(&formula, kernel))
}

/// The problem of colouring the even boards with the squares.
#[derive(Clone, Copy)]
pub struct Colouring {
    coins: u32,
}

impl Colouring {
    /// The problem for a positive number of coins.
    pub fn new(coins: u64) -> Result<Self> {
        let most = MAX_FORMULA_COINS;
        limit!(coins <= most, "the colouring formula of {coins} coins; the limit is {most}");
        Ok(Self { coins: coins as u32 })
    }

    /// "This even board names this square." Of the boards 2k and 2k+1, exactly one is even.
    pub fn variable(self, board: Board, square: u32) -> Literal {
        (board / 2 * self.coins + square + 1) as Literal
    }

    /// The clauses, board by board.
    pub fn formula(self) -> Formula {
        let all = || 0..self.coins;
        let pairs = || all().flat_map(|j| (0..j).map(move |i| (i, j)));
        let names = |board, square| self.variable(board, square);
        let mut formula = Formula::default();
        for board in 0..1 << self.coins {
            if parity(board) == 1 {
                all().for_each(|s| formula.add(all().map(|coin| names(board ^ (1 << coin), s))));
                continue;
            }
            formula.add(all().map(|square| names(board, square)));
            pairs().for_each(|(s, t)| formula.add([-names(board, s), -names(board, t)]));
            for other in pairs().map(|(i, j)| board ^ (1 << i) ^ (1 << j)).filter(|&b| b > board) {
                all().for_each(|s| formula.add([-names(board, s), -names(other, s)]));
            }
        }
        formula
    }
}
