//! The solver's models and refutations.

use std::time::Duration;

use fastrand::Rng;
use gamecert::sat::{Answer, Solution, solve};
use gamecert::{Budget, Error, Stop, Stopped};
use gamecert_check::clausal::{Literal, Refutation, verify};

use super::formulas::{formula, pigeonhole, random, refutation};

#[test]
fn every_verdict_comes_with_evidence() {
    let (mut rng, mut refuted) = (Rng::with_seed(1), 0);
    for round in 0..600 {
        let variables = 1 + round % 60;
        let formula = random(&mut rng, variables, 9 * variables as usize / 2);
        match solve(&formula, Refutation::default(), &Budget::default()).unwrap().whole() {
            Answer::Model(model) => {
                let holds = |&l: &Literal| model[l.unsigned_abs() as usize] == (l > 0);
                assert!(formula.clauses().all(|clause| clause.iter().any(holds)));
            }
            Answer::Refuted(proof) => {
                assert_eq!(verify(&formula, &proof), Ok(()));
                refuted += 1;
            }
        }
    }
    assert!((100..500).contains(&refuted), "{refuted}");
}

#[test]
fn trivial_formulas_are_decided() {
    assert_eq!(refutation(&formula(&[[0; 0]; 0])), None);
    for clauses in [&[&[][..]][..], &[&[1], &[-1]], &[&[1, 2], &[], &[3]], &[&[1, 1], &[-1, -1]]] {
        let formula = formula(clauses);
        assert_eq!(verify(&formula, &refutation(&formula).unwrap()), Ok(()));
    }
}

#[test]
fn a_long_refutation_verifies_and_is_the_same_each_time() {
    let formula = pigeonhole(8);
    let proof = refutation(&formula).unwrap();
    assert_eq!(verify(&formula, &proof), Ok(()));
    assert!(refutation(&formula) == Some(proof));
}

#[test]
fn the_refutation_continues_the_prefix() {
    // Variable 21 is defined as 1 and 2, and replaces them in a clause.
    let mut prefix = Refutation::default();
    for lemma in [&[21, -1, -2][..], &[-21, 1], &[-21, 2], &[-21, -5]] {
        prefix.add(lemma);
    }
    let formula = pigeonhole(4);
    let Solution::Refuted(proof) = solve(&formula, prefix.clone(), &Budget::default()).unwrap()
    else {
        panic!("five pigeons do not fit")
    };
    assert!(proof.0.starts_with(&prefix.0));
    assert_eq!(verify(&formula, &proof), Ok(()));
}

#[test]
fn a_deletion_in_the_prefix_removes_one_earlier_copy() {
    let square = formula(&[[1, 2], [1, -2], [-1, 2], [-1, -2]]);
    let is_refuted = |steps: &str| {
        let mut prefix = Refutation::default();
        for step in steps.chars() {
            if step == 'a' { prefix.add(&[1, 2]) } else { prefix.delete(&[2, 1, 2]) }
        }
        matches!(solve(&square, prefix, &Budget::default()).unwrap(), Solution::Refuted(_))
    };
    assert_eq!(
        ["d", "ad", "add", "dda", "ddad"].map(is_refuted),
        [false, true, false, true, false]
    );
}

#[test]
fn a_spent_budget_leaves_the_formula_undecided() {
    let budget = Budget::default().within(Duration::from_millis(50));
    let result = solve(&pigeonhole(14), Refutation::default(), &budget);
    assert!(
        matches!(result, Err(Error::Stopped(Stopped { stop: Stop::Timeout, .. }))),
        "{result:?}"
    );
}
