//! Formulas for the tests.

use fastrand::Rng;
use gamecert::Budget;
use gamecert::sat::{Answer, solve};
use gamecert_check::clausal::{Formula, Literal, Refutation};

pub fn formula(clauses: &[impl AsRef<[Literal]>]) -> Formula {
    let mut formula = Formula::default();
    clauses.iter().for_each(|clause| formula.add(clause.as_ref().iter().copied()));
    formula
}

pub fn literal(rng: &mut Rng, variables: Literal) -> Literal {
    rng.i32(1..=variables) * if rng.bool() { 1 } else { -1 }
}

/// Clauses of three literals, which may repeat or oppose each other.
pub fn random(rng: &mut Rng, variables: Literal, clauses: usize) -> Formula {
    let mut clause = |_| [(); 3].map(|()| literal(rng, variables));
    formula(&(0..clauses).map(&mut clause).collect::<Vec<_>>())
}

/// One more pigeon than holes.
pub fn pigeonhole(holes: Literal) -> Formula {
    let mut formula = Formula::default();
    for pigeon in 0..=holes {
        formula.add((1..=holes).map(|hole| pigeon * holes + hole));
        for (other, hole) in itertools::iproduct!(0..pigeon, 1..=holes) {
            formula.add([-(pigeon * holes + hole), -(other * holes + hole)]);
        }
    }
    formula
}

/// The solver's refutation, unless the formula is satisfiable.
pub fn refutation(formula: &Formula) -> Option<Refutation> {
    match solve(formula, Refutation::default(), &Budget::default()).unwrap().whole() {
        Answer::Refuted(refutation) => Some(refutation),
        Answer::Model(_) => None,
    }
}
