//! Small proofs that would take long to check are refused, by counting steps.

use gamecert_check::Rejection;
use gamecert_check::clausal::drat::{self, Search};
use gamecert_check::clausal::kernel::{Hint, refute};
use gamecert_check::clausal::{Flaw, Formula, Literal, Refutation};
use gamecert_check::untrusted::limits::too_slow;

use crate::brute_force::formula;

/// Each of `n` lemmas is a RAT with `n` cases, and each case wanders down a chain of `n` clauses.
fn cubic(n: Literal) -> (Formula, Refutation) {
    let mut clauses = vec![vec![1, 2], vec![1, -2], vec![-1, 2], vec![-1, -2]];
    let (chain, cases, lemmas) = (10, 11 + n, 11 + 2 * n);
    clauses.extend((chain..chain + n).map(|link| vec![-link, link + 1]));
    clauses.extend([vec![-chain, 4], vec![-(chain + n), 5]]);
    for case in cases..cases + n {
        clauses.extend([
            vec![-3, case, 6],
            vec![case, chain],
            vec![case, -5, 7],
            vec![case, -5, -7],
        ]);
    }
    let mut proof = Refutation::default();
    (lemmas..lemmas + n).for_each(|fresh| proof.add(&[3, fresh]));
    proof.add(&[2]);
    (formula(&clauses), proof)
}

/// A clause of `n` literals that unit propagation reads from its start `n` times.
fn quadratic(n: Literal) -> Formula {
    let units = (1..=n).map(|v| if v == 1 { vec![-1] } else { vec![v - 1, -v] });
    formula(&Vec::from_iter([Vec::from_iter(1..=n)].into_iter().chain(units)))
}

#[test]
fn the_search_for_hints_has_a_limit_that_can_be_lifted() {
    let search = |(formula, proof): &(Formula, Refutation), is_unlimited| {
        let search = Search { is_unlimited, ..Search::default() };
        drat::elaborate(formula, proof.steps(), search).map(drop)
    };
    assert_eq!(search(&cubic(50), false), Ok(()));
    assert!(matches!(search(&cubic(3000), false), Err(Rejection::OverLimit(_))));
    let long = (quadratic(40_000), Refutation::default());
    assert_eq!(search(&long, false), Err(too_slow()));
    assert_eq!(search(&long, true), Ok(()));
}

#[test]
fn the_kernel_has_a_limit_that_can_be_lifted() {
    // One clause of 10,000 equal literals, which each hint reads again.
    let wide = formula(&[vec![1; 10_000], vec![-1]]);
    let hinted = |repeats, is_lifted| {
        let hints = [vec![Hint::Unit(0); repeats], vec![Hint::Unit(1)]].concat();
        let mut outcome = Ok(());
        let _ = refute(&wide, |kernel| {
            if is_lifted {
                kernel.meter.lift();
            }
            outcome = kernel.add(2, &[], &hints);
            Ok(())
        });
        outcome
    };
    assert_eq!(hinted(1000, false), Ok(()));
    assert_eq!(hinted(40_000, false), Err(Flaw::Refused(too_slow())));
    assert_eq!(hinted(40_000, true), Ok(()));
}

#[test]
fn a_search_for_left_out_cases_counts_as_steps() {
    // The lemma 1 2 makes -2 true, so the case of the first clause may be left out.
    let clauses = formula(&[vec![-1, -2], vec![3; 100_000]]);
    let mut accepted = 0;
    let _ = refute(&clauses, |kernel| {
        accepted = (0..10_000).take_while(|_| kernel.add(2, &[1, 2], &[]).is_ok()).count();
        Ok(())
    });
    assert!((3000..4000).contains(&accepted), "{accepted}");
}
