//! Reading a board.

use itertools::Itertools;

use super::words::{excerpt, input, letters, words};
use crate::Result;
use crate::chessboard::Heads;

/// Reads a board given as the numbers of the coins that show heads.
pub fn read_heads(text: &str) -> Result<Heads> {
    let mut heads = Heads::new();
    for word in words(text) {
        let coin = word.parse().map_err(|_| input(format!("{} is not a coin", excerpt(word))))?;
        if !heads.insert(coin) {
            return Err(input(format!("coin {coin} is listed twice")));
        }
    }
    Ok(heads)
}

/// Reads a board given as a letter H or T for each coin, from coin 0 on.
pub fn read_letters(text: &str, coins: u64) -> Result<Heads> {
    let sides = letters(&words(text).join(""))
        .ok_or_else(|| input("a board is a letter H or T for each coin, from coin 0 on"))?;
    if sides.len() as u64 != coins {
        return Err(input(format!("the board has {} letters for {coins} coins", sides.len())));
    }
    Ok(sides.iter().positions(|&heads| heads).map(|coin| coin as u64).collect())
}
