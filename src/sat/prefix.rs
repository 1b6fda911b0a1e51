//! The clauses that are alive after some DRAT steps.

use gamecert_check::clausal::{Formula, Literal, Refutation};
use gamecert_check::sets::sorted_set;
use rustc_hash::FxHashMap;

use crate::Result;

/// The formula with the steps applied, unchecked. A deletion removes the newest copy of its clause.
pub fn apply(formula: &Formula, prefix: &Refutation) -> Result<Formula> {
    let as_set = |clause: &[Literal]| sorted_set(clause.to_vec());
    let (mut all, mut steps) = (formula.clone(), prefix.steps());
    // For each deleted clause, how many clauses there were at each of its deletions.
    let mut deletions: FxHashMap<Vec<Literal>, Vec<usize>> = FxHashMap::default();
    while let Some(step) = steps.read()? {
        if step.is_deletion {
            deletions.entry(as_set(step.clause)).or_default().push(all.clauses().len());
        } else {
            all.add(step.clause.iter().copied());
        }
    }
    if deletions.is_empty() {
        return Ok(all);
    }
    let mut is_alive = vec![true; all.clauses().len()];
    for (index, is_alive) in is_alive.iter_mut().enumerate().rev() {
        if let Some(moments) = deletions.get_mut(&as_set(all.clause(index))) {
            *is_alive = moments.pop_if(|moment| *moment > index).is_none();
        }
    }
    let mut alive = Formula::default();
    for (clause, _) in all.clauses().zip(is_alive).filter(|&(_, is_alive)| is_alive) {
        alive.add(clause.iter().copied());
    }
    Ok(alive)
}

/// The largest variable in the formula and the steps, deleted clauses included.
pub fn variables(formula: &Formula, prefix: &Refutation) -> Result<u32> {
    let (mut steps, mut variables) = (prefix.steps(), formula.variables());
    while let Some(step) = steps.read()? {
        variables = step.clause.iter().map(|l| l.unsigned_abs()).fold(variables, u32::max);
    }
    Ok(variables)
}
