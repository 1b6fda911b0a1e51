//! Grows a decision tree, always at the leaf where the fewest variables have a value.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gamecert_check::clausal::{Formula, Literal};

use super::cube::Cube;
use super::lookahead::Lookahead;
use crate::{Budget, Result};

/// The cubes that a hard one is split into. With fewer, more time goes into attempts that fail.
pub const PARTS: usize = 32;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Leaf {
    assigned: usize,
    cube: Cube,
    /// The cube, and what looking ahead has shown to follow from it.
    known: Vec<Literal>,
}

/// The leaves, true sides first: `count` of them, or fewer if looking ahead settles them all.
/// `activity` says how often a solver has met each variable, or is empty.
pub fn split(
    formula: &Formula,
    activity: &[u64],
    count: usize,
    budget: &Budget,
) -> Result<Vec<Cube>> {
    let mut ahead = Lookahead::new(formula, activity);
    let mut units = formula.clauses().filter(|clause| clause.len() == 1);
    if !units.all(|unit| ahead.assume(unit[0]).is_some()) {
        return Ok(vec![Cube::new()]);
    }
    let root = ahead.trail().len();
    let mut open = BinaryHeap::from([Reverse(Leaf { assigned: 0, cube: vec![], known: vec![] })]);
    let mut cubes = Vec::new();
    while cubes.len() + open.len() < count
        && let Some(Reverse(leaf)) = open.pop()
    {
        budget.check()?;
        budget.report(&format!("splitting: {} of {count} cubes", cubes.len() + open.len() + 1));
        ahead.undo(root);
        let is_consistent = leaf.known.iter().all(|&literal| ahead.assume(literal).is_some());
        let before = ahead.trail().len();
        let Some(variable) = is_consistent.then(|| ahead.choose()).flatten() else {
            cubes.push(leaf.cube);
            continue;
        };
        let found = ahead.trail()[before..].to_vec();
        for literal in [variable, -variable] {
            // A conflict shows again if this leaf comes up.
            let _ = ahead.assume(literal);
            open.push(Reverse(Leaf {
                assigned: ahead.trail().len(),
                cube: [&leaf.cube[..], &[literal]].concat(),
                known: [&leaf.known[..], &found, &[literal]].concat(),
            }));
            ahead.undo(before + found.len());
        }
    }
    cubes.extend(open.into_iter().map(|Reverse(leaf)| leaf.cube));
    cubes.sort_unstable_by(|a, b| b.cmp(a));
    Ok(cubes)
}
