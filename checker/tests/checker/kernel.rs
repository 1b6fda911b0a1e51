//! The kernel: each side condition as it just holds and just fails, and arbitrary hints.

use fastrand::Rng;
use gamecert_check::Rejection;
use gamecert_check::clausal::Flaw;
use gamecert_check::clausal::kernel::Hint::{Case, Unit};
use gamecert_check::clausal::kernel::{Hint, Kernel, refute};
use gamecert_check::clausal::limits::max_variable;
use gamecert_check::clausal::{Formula, Literal};

use crate::brute_force::{Clause, clause, follows, formula, is_satisfiable};

/// What `steps` returns, whether or not it refutes the formula.
fn with_kernel<T>(formula: &Formula, steps: impl FnOnce(&mut Kernel) -> T) -> T {
    let mut result = None;
    let _ = refute(formula, |kernel| {
        result = Some(steps(kernel));
        Ok(())
    });
    result.unwrap()
}

fn add(clauses: &[&[Literal]], lemma: &[Literal], hints: &[Hint]) -> Result<(), Flaw> {
    with_kernel(&formula(clauses), |kernel| kernel.add(99, lemma, hints))
}

#[test]
fn only_the_empty_clause_refutes() {
    let units = formula(&[[1], [-1]]);
    let after =
        |lemma: &[Literal]| refute(&units, |kernel| Ok(kernel.add(2, lemma, &[Unit(0), Unit(1)])));
    assert_eq!(after(&[]), Ok(Ok(())));
    assert_eq!(after(&[2]), Err(Rejection::Wrong("it ends before the empty clause".into())));
    assert_eq!(refute(&formula(&[&[][..], &[], &[1]]), |_| Ok(())), Ok(()));
    assert!(refute(&Formula::default(), |_| Ok(())).is_err());
    assert!(refute(&units, |kernel| Ok(kernel.add(2, &[], &[Unit(0)]))).is_err());
}

#[test]
fn a_refutation_inside_another_refutes_only_its_own_formula() {
    let (satisfiable, units) = (formula(&[[1]]), formula(&[[1], [-1]]));
    let mut inner = None;
    let outer = refute(&satisfiable, |_| {
        inner = Some(refute(&units, |kernel| Ok(kernel.add(2, &[], &[Unit(0), Unit(1)]))));
        Ok(())
    });
    assert_eq!(inner, Some(Ok(Ok(()))));
    assert!(outer.is_err());
}

#[test]
fn rup_needs_each_hint_in_order() {
    let chain: &[&[Literal]] = &[&[1, 2], &[-2, 3, 3], &[-3, 1], &[-1, 4]];
    assert_eq!(add(chain, &[1], &[Unit(0), Unit(1), Unit(2)]), Ok(()));
    assert_eq!(add(chain, &[1], &[Unit(0), Unit(0), Unit(1), Unit(2), Unit(7)]), Ok(()));
    assert_eq!(add(chain, &[1], &[Unit(0), Unit(1)]), Err(Flaw::TooFewCases));
    assert_eq!(add(chain, &[1], &[Unit(1), Unit(0), Unit(2)]), Err(Flaw::NotUnit(1)));
    assert_eq!(add(chain, &[1], &[Unit(0), Unit(4)]), Err(Flaw::Absent(4)));
    assert_eq!(add(chain, &[], &[]), Err(Flaw::NoConflict));
    assert_eq!(add(&[&[-1], &[1]], &[], &[Unit(0), Unit(1)]), Ok(()));
    assert_eq!(add(&[&[-1]], &[], &[Unit(0), Unit(0)]), Err(Flaw::NoConflict));
    assert_eq!(add(chain, &[1, 2, -1], &[]), Ok(()));
    assert_eq!(add(&[&[1, -1]], &[], &[Unit(0), Unit(0)]), Err(Flaw::NotUnit(0)));
}

#[test]
fn rat_needs_each_case_once() {
    let clauses: &[&[Literal]] = &[&[-1, 2, -1], &[-1, 3], &[2, 4], &[2, -4], &[3, 4], &[3, -4]];
    let (two, three) = ([Case(0), Unit(2), Unit(3)], [Case(1), Unit(4), Unit(5)]);
    let rat = |hints: &[&[Hint]]| add(clauses, &[1], &hints.concat());
    assert_eq!(rat(&[&two, &three]), Ok(()));
    assert_eq!(rat(&[&three, &two]), Ok(()));
    assert_eq!(rat(&[&two]), Err(Flaw::TooFewCases));
    assert_eq!(rat(&[&three]), Err(Flaw::TooFewCases));
    assert_eq!(rat(&[&three, &three, &three]), Err(Flaw::BadCase(1)));
    assert_eq!(rat(&[&two, &[Case(2), Unit(3)]]), Err(Flaw::BadCase(2)));
    assert_eq!(rat(&[&two, &[Case(4), Unit(5), Unit(2), Unit(3)]]), Err(Flaw::BadCase(4)));
    assert_eq!(rat(&[&two[..2], &three]), Err(Flaw::BadCase(0)));
    assert_eq!(rat(&[&two, &[Case(9)]]), Err(Flaw::Absent(9)));
    // What one case assumed and propagated is gone in the next.
    assert_eq!(rat(&[&two, &[Case(1), Unit(5)]]), Err(Flaw::BadCase(1)));
    // Only the first literal is the pivot.
    assert_eq!(add(clauses, &[5, 1], &[]), Ok(()));
    assert_eq!(add(clauses, &[1, 5], &[]), Err(Flaw::TooFewCases));
}

#[test]
fn a_clause_without_the_negated_pivot_is_no_case() {
    assert_eq!(add(&[&[-2, 3]], &[1, 2], &[Case(0)]), Err(Flaw::BadCase(0)));
}

#[test]
fn a_case_that_is_already_true_needs_no_hints() {
    let clauses: &[&[Literal]] = &[&[-1, -2], &[-1, 3], &[2, 3]];
    assert_eq!(add(clauses, &[1, 2], &[Unit(2), Case(0), Case(1)]), Ok(()));
    assert_eq!(add(clauses, &[1, 2], &[Case(0), Case(1)]), Err(Flaw::BadCase(1)));
    assert_eq!(add(&[&[-1]], &[1], &[Case(0)]), Err(Flaw::BadCase(0)));
    assert_eq!(add(&[&[-1, 2]], &[1, 2], &[Case(0)]), Err(Flaw::BadCase(0)));
}

#[test]
fn what_a_lemma_assumes_lasts_through_all_its_cases() {
    let clauses = [[-1, -2]; 5];
    let cases: Vec<_> = (0..5).map(Case).collect();
    with_kernel(&formula(&clauses), |kernel| assert_eq!(kernel.add(9, &[1, 2], &cases), Ok(())));
}

#[test]
fn nothing_that_a_lemma_assumes_is_left_for_the_next() {
    with_kernel(&formula(&[&[1, 2][..], &[-1, -2], &[-1, 3], &[-3, 2]]), |kernel| {
        for hints in [&[Unit(0)][..], &[Unit(0); 9], &[Case(1), Case(2), Unit(3)]] {
            // Whether it follows or not, it makes the first clause false.
            let _ = kernel.add(9, &[1, 2], hints);
            for _ in 0..12 {
                assert_eq!(kernel.add(8, &[], &[Unit(0)]), Err(Flaw::NotUnit(0)), "{hints:?}");
            }
        }
    });
}

#[test]
fn deleted_and_replaced_clauses_are_gone() {
    with_kernel(&formula(&[[-1, 2], [-1, 3], [4, 5]]), |kernel| {
        kernel.delete(0);
        kernel.delete(0);
        kernel.delete(77);
        assert_eq!(kernel.add(3, &[-1, 2], &[Unit(0)]), Err(Flaw::Absent(0)));
        assert_eq!(kernel.add(3, &[1], &[]), Err(Flaw::TooFewCases));
        assert_eq!(kernel.add(1, &[5, 4], &[Unit(2)]), Ok(()));
        assert_eq!(kernel.add(3, &[1], &[]), Ok(()));
        assert_eq!(kernel.add(4, &[-1], &[]), Err(Flaw::TooFewCases));
    });
}

#[test]
fn variables_are_bounded_by_the_size_of_the_formula() {
    let most = (1 << 24) + 2;
    assert_eq!(formula(&[[1, -7], [3, 2]]).variables(), 7);
    assert_eq!(max_variable(&formula(&[[1, 2]])), most as u32);
    assert_eq!(add(&[&[1, 2]], &[-most], &[]), Ok(()));
    for literal in [most + 1, Literal::MAX, Literal::MIN] {
        let refusal = add(&[&[1, 2]], &[1, literal], &[]);
        assert!(matches!(refusal, Err(Flaw::Refused(Rejection::OverLimit(_)))), "{refusal:?}");
    }
    assert!(matches!(add(&[&[1]], &[0], &[]), Err(Flaw::Refused(Rejection::Wrong(_)))));
    assert!(matches!(refute(&formula(&[[1, 0]]), |_| Ok(())), Err(Rejection::Wrong(_))));
}

#[test]
fn no_hints_get_a_bad_lemma_past_the_kernel() {
    let mut rng = Rng::with_seed(2);
    let (mut with_cases, mut refuted) = (0, 0);
    for _ in 0..1500 {
        let short = |rng: &mut Rng, least| {
            let length = rng.usize(least..=3);
            clause(rng, 4, length)
        };
        let original: Vec<Clause> = (0..7).map(|_| short(&mut rng, 1)).collect();
        let mut held: Vec<_> = original.iter().cloned().map(Some).collect();
        let verdict = refute(&formula(&original), |kernel| {
            for _ in 0..150 {
                let (slot, lemma) = (rng.u32(..7), short(&mut rng, 0));
                let kinds: [fn(u32) -> Hint; 3] = [Unit, Unit, Case];
                let hints: Vec<_> =
                    (0..rng.usize(..5)).map(|_| kinds[rng.usize(..3)](rng.u32(..7))).collect();
                if rng.u8(..100) == 0 {
                    kernel.delete(slot);
                    held[slot as usize] = None;
                } else if kernel.add(slot, &lemma, &hints).is_ok() {
                    let clauses: Vec<_> = held.iter().flatten().cloned().collect();
                    assert!(follows(&clauses, &lemma), "{clauses:?} {lemma:?} {hints:?}");
                    with_cases += usize::from(matches!(hints[..], [Case(_), ..]));
                    held[slot as usize] = Some(lemma);
                }
            }
            Ok(())
        });
        assert!(verdict.is_err() || !is_satisfiable(&original), "{original:?}");
        refuted += usize::from(verdict.is_ok());
    }
    assert!(with_cases > 1000 && refuted > 20, "{with_cases} {refuted}");
}
