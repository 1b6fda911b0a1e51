//! The rule for all trees of an order.

use gamecert_check::Certificate;
use gamecert_check::domination::Player::Dominator;
use gamecert_check::domination::{Argument, Proof, Statement, Tree, trees};

use super::best_strategy;
use crate::rejection;

fn list(order: usize) -> Vec<Tree> {
    let tree = |parents: Vec<u32>| {
        let strategy = best_strategy(&trees::game(&parents, Dominator), Dominator);
        Tree { parents, dominator: Argument::Strategy(strategy) }
    };
    trees::all().nth(order - 1).unwrap().into_values().map(tree).collect()
}

fn claim(order: u32, at_most: u32, list: Vec<Tree>) -> Certificate {
    Certificate::Domination(
        Statement::Trees { order, first: Dominator, at_most },
        Proof::Trees(list),
    )
}

#[test]
fn as_many_trees_are_grown_as_there_are() {
    // OEIS A000055.
    let counts = [1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551];
    assert_eq!(Vec::from_iter(trees::all().take(12).map(|trees| trees.len())), counts);
    // The path on four vertices, spelled out from a centre.
    assert!(trees::all().nth(3).unwrap().contains_key(&0b1101_1000));
    claim(1, 1, list(1)).verify().unwrap();
}

#[test]
fn a_tree_left_out_or_replaced_by_a_copy_is_missed() {
    let all = list(9);
    claim(9, 5, all.clone()).verify().unwrap();
    for index in 0..all.len() {
        let mut fewer = all.clone();
        fewer.remove(index);
        assert!(rejection(&claim(9, 5, fewer.clone())).contains("missing"));
        fewer.push(fewer[0].clone());
        assert!(rejection(&claim(9, 5, fewer)).contains("missing"));
    }
}

#[test]
fn the_list_proves_no_other_claim() {
    let all = list(9);
    assert!(rejection(&claim(9, 4, all.clone())).contains("Dominator"));
    assert!(rejection(&claim(10, 5, all.clone())).contains("malformed"));
    let mut looped = all;
    looped[0].parents[3] = 4;
    assert!(rejection(&claim(9, 5, looped)).contains("malformed"));
    assert!(rejection(&claim(0, 0, vec![])).contains("has a vertex"));
    assert!(rejection(&claim(12, 0, vec![])).contains("missing: only 0 differ"));
    assert!(rejection(&claim(20, 0, vec![])).contains("missing"));
    assert!(rejection(&claim(21, 0, vec![])).contains("over a limit"));
}
