//! The colouring formula against the definition of winning.

use gamecert_check::chessboard::{Colouring, Proof, Statement};
use itertools::Itertools;

use super::accepted;
use super::tables::{wins, xor_table};
use crate::refuter::{Found, solve};

fn satisfies(coins: u32, squares: &[u8]) -> bool {
    let colouring = Colouring::new(coins.into()).unwrap();
    let even = (0..1u32 << coins).filter(|board| board.count_ones() % 2 == 0);
    let truths = even.map(|b| colouring.variable(b, squares[b as usize].into())).collect_vec();
    let holds = |literal: &i32| truths.contains(&literal.abs()) == (*literal > 0);
    colouring.formula().clauses().all(|clause| clause.iter().any(holds))
}

#[test]
fn the_formula_holds_exactly_for_winning_tables() {
    for coins in 1..=4 {
        let halves = (0..1 << (coins - 1)).map(|_| 0..coins as u8).multi_cartesian_product();
        for table in halves.map(|half| half.iter().flat_map(|&square| [square; 2]).collect_vec()) {
            assert_eq!(satisfies(coins, &table), wins(&table), "{table:?}");
        }
    }
    assert!(satisfies(8, &xor_table(8)));
}

#[test]
fn three_coins_are_refuted() {
    let Found::Refutation(proof) = solve(&Colouring::new(3).unwrap().formula()) else { panic!() };
    assert!(accepted(Statement::Loss { coins: 3 }, Proof::Refutation(proof.clone())));
    assert!(!accepted(Statement::Loss { coins: 4 }, Proof::Refutation(proof)));
}

#[test]
fn the_clauses_come_in_the_documented_order() {
    let formula = Colouring::new(2).unwrap().formula();
    let expected =
        [[1, 2], [-1, -2], [-1, -3], [-2, -4], [1, 3], [2, 4], [3, 1], [4, 2], [3, 4], [-3, -4]];
    assert_eq!(formula.clauses().collect_vec(), expected);
}
