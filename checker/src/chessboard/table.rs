//! Rule *table*: a strategy that is written out wins, or fails at a given board and square.
//!
//! This is the definition of winning, tried on every board or on the given one.

use serde::{Deserialize, Serialize};

use crate::{Result, wrong};

/// The most coins in a table.
pub const MAX_TABLE_COINS: u8 = 20;

/// A set of coins, such as the heads. Coin i is the bit of value 2^i.
pub type Board = u32;

/// The coins in the set, in increasing order.
pub fn heads(board: Board) -> impl Iterator<Item = usize> {
    (0..(Board::BITS - board.leading_zeros()) as usize).filter(move |coin| board >> coin & 1 == 1)
}

/// A strategy in full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub coins: u8,
    /// The square that the second player names, for each of the boards 0 to 2^N − 1.
    pub squares: Vec<u8>,
}

impl Table {
    /// Requires one square for each board. The other public methods assume it.
    pub fn validate(&self) -> Result {
        let (coins, entries, most) = (self.coins, self.squares.len(), MAX_TABLE_COINS);
        limit!(coins <= most, "a table of {coins} coins; the limit is {most}");
        require!(entries == 1 << coins, "a table of {entries} entries for {coins} coins");
        require!(self.squares.iter().all(|&square| square < coins), "an entry is not a square");
        Ok(())
    }

    /// All boards.
    pub fn boards(&self) -> std::ops::Range<Board> {
        0..1 << self.coins
    }

    /// The square that a board names.
    pub fn square(&self, board: Board) -> u8 {
        self.squares[board as usize]
    }

    /// The first coin whose flip makes the board name the square.
    pub fn flip(&self, board: Board, square: u8) -> Option<u8> {
        (0..self.coins).find(|coin| self.square(board ^ (1 << coin)) == square)
    }

    /// The first board and square for which no flip works.
    pub fn defeat(&self) -> Option<(Board, u8)> {
        let mut cases = self.boards().flat_map(|b| (0..self.coins).map(move |square| (b, square)));
        cases.find(|&(board, square)| self.flip(board, square).is_none())
    }

    pub(super) fn verify_win(&self) -> Result {
        self.validate()?;
        let Some((board, square)) = self.defeat() else { return Ok(()) };
        Err(wrong(format!("on board {board}, no flip signals square {square}")))
    }

    pub(super) fn verify_defeat(&self, board: Board, square: u8) -> Result {
        self.validate()?;
        require!(self.boards().contains(&board), "there is no board {board}");
        require!(square < self.coins, "there is no square {square}");
        require!(self.flip(board, square).is_none(), "a flip does signal square {square}");
        Ok(())
    }
}
