//! All trees: a list holds every tree of order n, up to isomorphism, if it holds the form of each
//! tree that [`all`] grows.
//!
//! A tree's *form* spells it out from a root: 1, the forms of the branches in order, 0. The tree can
//! be read back from these brackets, so trees with the same form are isomorphic.
//! Every tree of order k + 1 > 1 is a tree of order k with a leaf added. So by induction, adding a
//! leaf in every way and keeping one tree of each form reaches every tree. ∎
//!
//! The proof does not need isomorphic trees to get the same form. They do, as the root is a centre.

use std::collections::{BTreeMap, HashSet};

use super::{Game, Player, Tree};
use crate::Result;
use crate::names::{Names, Vertex};

/// The largest order. A form takes two bits a vertex.
pub const MAX_ORDER: u32 = 20;

/// Requires that every tree of the order is isomorphic to one in the list.
pub(super) fn require_complete(order: u32, list: &[Tree]) -> Result {
    require!(order > 0, "a tree has a vertex");
    limit!(order <= MAX_ORDER, "trees of order {order}; the limit is {MAX_ORDER}");
    for Tree { parents, .. } in list {
        let rooted = (0..).zip(parents).all(|(v, &parent)| parent <= v);
        require!(parents.len() + 1 == order as usize && rooted, "a tree is malformed");
    }
    let listed: HashSet<_> = list.iter().map(|tree| form(&tree.parents)).collect();
    // No order has fewer trees than the one before, so a short list is refused early.
    let mut orders = all();
    let enough = orders.by_ref().take(order as usize - 1).all(|trees| trees.len() <= listed.len());
    require!(enough, "a tree is missing: only {} differ", listed.len());
    for (form, parents) in orders.next().expect("the order is within the limit") {
        require!(listed.contains(&form), "the tree with parents {parents:?} is missing");
    }
    Ok(())
}

/// The trees of order 1, 2, 3 and so on, each as its form and its list of parents.
pub fn all() -> impl Iterator<Item = BTreeMap<u64, Vec<Vertex>>> {
    let mut trees = BTreeMap::from([(form(&[]), Vec::new())]);
    (0..MAX_ORDER).map(move |new_leaf| {
        if new_leaf > 0 {
            for smaller in std::mem::take(&mut trees).into_values() {
                for parent in 0..new_leaf {
                    let grown = [&smaller[..], &[parent]].concat();
                    trees.entry(form(&grown)).or_insert(grown);
                }
            }
        }
        trees.clone()
    })
}

/// The ordinary game on a tree.
pub fn game(parents: &[Vertex], first: Player) -> Game {
    let mut edges: Vec<_> = parents.iter().copied().zip(1..).collect();
    edges.sort_unstable();
    let order = edges.len() as u32 + 1;
    Game { order, names: Names::FROM_ZERO, edges, dominated: Vec::new(), first, gifts: false }
}

/// The least form from a centre: one of the last one or two vertices as leaves are stripped.
fn form(parents: &[Vertex]) -> u64 {
    let mut neighbours = [0u32; MAX_ORDER as usize];
    for (v, &parent) in (1..).zip(parents) {
        neighbours[v] |= 1 << parent;
        neighbours[parent as usize] |= 1 << v;
    }
    let mut core: u32 = (2 << parents.len()) - 1;
    while core.count_ones() > 2 {
        let inner = members(core).filter(|&v| (neighbours[v] & core).count_ones() > 1);
        core = inner.map(|v| 1 << v).sum();
    }
    members(core).map(|root| brackets(&neighbours, root, 0)).fold(u64::MAX, u64::min)
}

/// The form of the branch at `v` that leads away from the set `above`, as a binary number.
fn brackets(neighbours: &[u32], v: usize, above: u32) -> u64 {
    let below = members(neighbours[v] & !above);
    let mut branches: Vec<_> = below.map(|u| brackets(neighbours, u, 1 << v)).collect();
    branches.sort_unstable();
    branches.iter().fold(1, |form, branch| form << (branch.ilog2() + 1) | branch) << 1
}

fn members(set: u32) -> impl Iterator<Item = usize> {
    (0..MAX_ORDER as usize).filter(move |v| set >> v & 1 == 1)
}
