//! The kernel that goes through a proof from its end.

use gamecert_check::clausal::kernel::Hint::{self, Case, Unit};
use gamecert_check::clausal::reverse::{Reverse, refute};
use gamecert_check::clausal::{Flaw, Literal, Slot};

use crate::brute_force::{clause, formula, is_satisfiable};

const SQUARE: [&[Literal]; 4] = [&[1, 2], &[1, -2], &[-1, 2], &[-1, -2]];

/// Leaves the square's clauses and the lemma 1, in the slot 4.
fn up_to_the_lemma(kernel: &mut Reverse) {
    kernel.assume(5, &[]).unwrap();
    kernel.assume(4, &[1]).unwrap();
    (0..).zip(SQUARE).for_each(|(slot, clause)| kernel.assume(slot, clause).unwrap());
    kernel.withdraw(5, 0, &[Unit(4), Unit(2), Unit(3)]).unwrap();
}

fn verdict(clauses: &[&[Literal]], guide: impl FnOnce(&mut Reverse)) -> String {
    let verdict = refute(&formula(clauses), |kernel| {
        guide(kernel);
        Ok(())
    });
    verdict.map_or_else(|why| why.to_string(), |()| "verified".into())
}

#[test]
fn each_condition_is_needed() {
    let whole = |kernel: &mut Reverse| {
        up_to_the_lemma(kernel);
        kernel.withdraw(4, 0, &[Unit(0), Unit(1)]).unwrap();
    };
    assert_eq!(verdict(&SQUARE, whole), "verified");
    assert!(verdict(&SQUARE[..3], whole).contains("a lemma is left"));
    assert!(verdict(&[&[1, 2], &[1, -2], &[-1, 2], &[-1, 3]], whole).contains("not the formula's"));
    assert!(verdict(&SQUARE, up_to_the_lemma).contains("a lemma is left"));
    assert!(verdict(&SQUARE, |_| {}).contains("no empty clause"));

    let ignoring_refusals = verdict(&SQUARE, |kernel| {
        up_to_the_lemma(kernel);
        assert_eq!(kernel.withdraw(4, 0, &[Unit(4)]), Err(Flaw::Absent(4)));
        assert_eq!(kernel.withdraw(4, 0, &[Unit(0)]), Err(Flaw::TooFewCases));
        assert_eq!(kernel.withdraw(9, 0, &[]), Err(Flaw::Absent(9)));
        assert!(kernel.assume(4, &[1, -1]).is_err());
    });
    assert!(ignoring_refusals.contains("a lemma is left"));
}

#[test]
fn a_rat_is_on_the_literal_that_is_named() {
    verdict(&SQUARE, |kernel| {
        kernel.assume(0, &[-1]).unwrap();
        kernel.assume(7, &[1, 3]).unwrap();
        assert_eq!(kernel.withdraw(7, 0, &[]), Err(Flaw::TooFewCases));
        assert_eq!(kernel.withdraw(7, 1, &[]), Ok(()));
    });
}

#[test]
fn random_steps_never_make_the_clauses_satisfiable() {
    let (mut rng, mut withdrawn) = (fastrand::Rng::with_seed(19), 0);
    for _ in 0..2000 {
        verdict(&[], |kernel| {
            let mut held = vec![None; 8];
            held[0] = Some(vec![]);
            kernel.assume(0, &[]).unwrap();
            for _ in 0..200 {
                let (slot, length) = (rng.usize(..8), rng.usize(1..=2));
                let new = clause(&mut rng, 3, length);
                if kernel.assume(slot as Slot, &new).is_ok() {
                    held[slot] = Some(new);
                    continue;
                }
                let kinds: [fn(Slot) -> Hint; 4] = [Unit, Unit, Unit, Case];
                let hints = Vec::from_iter(
                    (0..rng.usize(..4)).map(|_| kinds[rng.usize(..4)](rng.u32(..8))),
                );
                if kernel.withdraw(slot as Slot, rng.usize(..3), &hints).is_ok() {
                    withdrawn += usize::from(held[slot].take() == Some(vec![]));
                    assert!(!is_satisfiable(&Vec::from_iter(held.iter().flatten().cloned())));
                }
            }
        });
    }
    assert!(withdrawn > 20, "the empty clause went only {withdrawn} times");
}
