//! A plain backtracking solver that writes DRAT.

use gamecert_check::clausal::{Formula, Literal, Refutation};

pub enum Found {
    Model,
    Refutation(Refutation),
    TooHard,
}

pub fn solve(formula: &Formula) -> Found {
    let mut proof = Refutation::default();
    match has_model(formula, &mut Vec::new(), &mut proof, &mut 500) {
        Some(true) => Found::Model,
        Some(false) => Found::Refutation(proof),
        None => Found::TooHard,
    }
}

/// If no model makes all of `denied` false, then `denied` becomes a lemma.
fn has_model(
    formula: &Formula,
    denied: &mut Vec<Literal>,
    proof: &mut Refutation,
    effort: &mut u32,
) -> Option<bool> {
    *effort = effort.checked_sub(1)?;
    let unsatisfied =
        formula.clauses().filter(|clause| !clause.iter().any(|l| denied.contains(&-l)));
    let open =
        unsatisfied.map(|clause| Vec::from_iter(clause.iter().filter(|l| !denied.contains(l))));
    let Some(shortest) = open.min_by_key(Vec::len) else { return Some(true) };
    for literal in shortest.first().map_or(vec![], |&&first| vec![-first, first]) {
        denied.push(literal);
        if has_model(formula, denied, proof, effort)? {
            return Some(true);
        }
        denied.pop();
    }
    proof.add(denied);
    Some(false)
}
