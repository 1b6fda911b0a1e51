//! Rule *census*: call a set of even boards a *code* if each odd board has exactly one neighbour
//! in it. Let the even boards have P partitions into codes, and let K different sets arise as
//! the even boards of xor 0 under some labels. Then (P·N!)² strategies win, and K·N!² of them
//! are in the family. If N is not a power of 2, the family is empty.
//!
//! Proof. A strategy wins from the odd boards iff, for each square, the even boards that name it
//! are a code. A code has 2^(N−1)/N boards, so a partition has N parts, which can be given their
//! squares in N! ways. The odd boards are coloured independently, and flipping coin 0 shows that
//! they have as many colourings. A member of the family wins, by linearity for each parity. Its
//! classes are the 2N cosets of its even boards of xor 0, and it determines that set as the class
//! of the empty board. The bijections then give the classes their squares in N!² ways.

use std::collections::BTreeSet;

use super::{Board, parity, xor};
use crate::Result;

/// The most coins in a census: their boards of one parity fill a [`Set`].
pub const MAX_CENSUS_COINS: u64 = 8;

/// A set of numbers below 128. Among the boards of one parity, board b has the number b / 2.
type Set = u128;

/// The numbers in the rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Census {
    pub codes: u64,
    /// P.
    pub partitions: u64,
    /// K.
    pub xor_partitions: u64,
    /// (P·N!)².
    pub strategies: u64,
    /// K·N!².
    pub in_family: u64,
}

impl Census {
    /// Counts by exhaustive enumeration, for a positive number of coins.
    pub fn take(coins: u64) -> Result<Self> {
        limit!(coins <= MAX_CENSUS_COINS, "a count for {coins} coins; the limit is 8");
        let n = coins as usize;
        let even: Vec<Board> = (0..1 << n).filter(|&board| parity(board) == 0).collect();
        let neighbours = |&b: &Board| set((0..n).map(|coin| (b as usize ^ (1 << coin)) / 2));
        let codes = exact_covers(even.len(), even.iter().map(neighbours));
        let partitions = exact_covers(even.len(), codes.iter().cloned().map(set)).len() as u64;

        // A labelling covers the coins and the labels by pairs; pair p is coin p / n, label p % n.
        let labellings = exact_covers(2 * n, (0..n * n).map(|pair| set([pair / n, n + pair % n])));
        let mut kernels = BTreeSet::new();
        for pairs in labellings.iter().filter(|_| coins.is_power_of_two()) {
            let mut labels = vec![0; n];
            pairs.iter().for_each(|pair| labels[pair / n] = (pair % n) as u64);
            kernels.insert(set((0..even.len()).filter(|&k| xor(&labels, even[k]) == 0)));
        }
        let (xor_partitions, factorial) = (kernels.len() as u64, (1..=coins).product::<u64>());
        let strategies = (partitions * factorial).pow(2);
        let in_family = xor_partitions * factorial.pow(2);
        Ok(Self { codes: codes.len() as u64, partitions, xor_partitions, strategies, in_family })
    }

    pub(super) fn verify(&self, strategies: u64, in_family: u64) -> Result {
        require!(strategies == self.strategies, "{} strategies win", self.strategies);
        require!(in_family == self.in_family, "the family has {} strategies", self.in_family);
        Ok(())
    }
}

fn set(members: impl IntoIterator<Item = usize>) -> Set {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}

/// Every way to partition the numbers below `size` into some of the parts, as lists of positions.
/// Each is found once: exactly one of its parts holds the least number that is still uncovered.
fn exact_covers(size: usize, parts: impl Iterator<Item = Set>) -> Vec<Vec<usize>> {
    let parts: Vec<Set> = parts.collect();
    let (mut covers, mut open) = (Vec::new(), vec![(set(0..size), Vec::new())]);
    while let Some((uncovered, chosen)) = open.pop() {
        if uncovered == 0 {
            covers.push(chosen);
            continue;
        }
        let least = 1 << uncovered.trailing_zeros();
        for (position, part) in parts.iter().enumerate() {
            if part & least != 0 && part & !uncovered == 0 {
                open.push((uncovered ^ part, [&chosen[..], &[position]].concat()));
            }
        }
    }
    covers
}
