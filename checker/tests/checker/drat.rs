//! The hint finder against a naive DRAT checker, on proofs full of RATs and deletions.

use std::io;
use std::num::NonZeroUsize;

use fastrand::Rng;
use gamecert_check::Rejection;
use gamecert_check::clausal::drat::{self, Scope, Search};
use gamecert_check::clausal::{Refutation, Trace, kernel, verify, write};
use itertools::Itertools;

use crate::brute_force::{Clause, clause, follows, formula, is_rup, is_satisfiable, propagate};
use crate::reading::check;

/// Random steps until propagation conflicts, and whether it does so with every lemma following.
fn wander(rng: &mut Rng, mut clauses: Vec<Clause>, variables: i32) -> (Refutation, bool) {
    let (mut proof, mut is_valid) = (Refutation::default(), true);
    for _ in 0..300 {
        let Some(denied) = propagate(&clauses, vec![]) else { return (proof, is_valid) };
        if rng.u8(..25) == 0 {
            let mut victim = clauses[rng.usize(..clauses.len())].clone();
            rng.shuffle(&mut victim);
            proof.delete(&victim);
            let is_same = |c: &Clause| {
                c.iter().all(|l| victim.contains(l)) && victim.iter().all(|l| c.contains(l))
            };
            clauses.remove(clauses.iter().position(is_same).unwrap());
            // Whatever has propagated stays.
            let kept: Vec<_> =
                denied.iter().map(|l| vec![-l]).filter(|unit| !clauses.contains(unit)).collect();
            clauses.extend(kept);
            continue;
        }
        let length = rng.usize(1..=3);
        let lemma = clause(rng, variables + 2, length);
        let is_good = follows(&clauses, &lemma);
        if (is_good && (length == 1 || !is_rup(&clauses, &lemma) || rng.bool()))
            || rng.u8(..60) == 0
        {
            is_valid &= is_good;
            proof.add(&lemma);
            clauses.push(lemma);
        }
    }
    (proof, is_valid && is_rup(&clauses, &[]))
}

fn text(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn needed(clauses: &[Clause], proof: &Refutation, threads: usize) -> Result<Trace, Rejection> {
    let (formula, threads) = (formula(clauses), NonZeroUsize::new(threads));
    kernel::refute(&formula, |kernel| {
        let trace =
            drat::elaborate(&formula, proof.steps(), Search { scope: Scope::Needed, threads })?;
        trace.replay(kernel).map(|()| trace)
    })
}

#[test]
fn verdicts_agree_with_a_naive_checker_and_outputs_verify() {
    let mut rng = Rng::with_seed(3);
    let (mut valid, mut with_cases, mut satisfiable) = (0, 0, 0);
    for round in 0..1500 {
        let variables = 4 + round % 4;
        let clauses: Vec<_> = (0..variables * 6).map(|_| clause(&mut rng, variables, 3)).collect();
        let (proof, is_valid) = wander(&mut rng, clauses.clone(), variables);
        let formula = formula(&clauses);
        let verdict = verify(&formula, &proof);
        assert_eq!(verdict.is_ok(), is_valid, "round {round}: {verdict:?}");
        let verdict = needed(&clauses, &proof, 1 + round as usize % 3);
        assert!(verdict.is_ok() || !is_valid, "round {round}: {verdict:?}");
        satisfiable += usize::from(is_satisfiable(&clauses));
        let Ok(trace) = verdict else { continue };
        let core: Vec<_> = trace.core().map(|index| clauses[index].clone()).collect();
        assert!(!is_satisfiable(&core), "round {round}");
        let cnf = text(|out| write::formula(out, &formula, &[]));
        let trimmed = text(|out| write::drat(out, &formula, &trace));
        let lrat = text(|out| write::lrat(out, &formula, &trace));
        assert_eq!(check(&cnf, &trimmed), Ok(()), "round {round}");
        assert_eq!(
            check(text(|out| write::core(out, &formula, &trace)), &trimmed),
            Ok(()),
            "round {round}"
        );
        assert_eq!(check(&cnf, &lrat), Ok(()), "round {round}");
        valid += usize::from(is_valid);
        with_cases += usize::from(
            lrat.lines().any(|l| l.split_once(" 0 ").is_some_and(|(_, hints)| hints.contains('-'))),
        );
    }
    assert!(
        valid > 300 && with_cases > 100 && satisfiable > 100,
        "{valid} {with_cases} {satisfiable}"
    );
}

#[test]
fn only_a_check_of_every_lemma_minds_an_unused_one() {
    let clauses = [[1, 2], [1, -2], [-1, 2], [-1, -2], [3, 4]].map(Vec::from);
    let mut proof = Refutation::default();
    proof.add(&[-3]);
    proof.add(&[2]);
    let why = "step 1 (byte 0): the lemma -3 0 is neither RUP nor RAT";
    assert_eq!(verify(&formula(&clauses), &proof), Err(Rejection::Wrong(why.into())));
    assert_eq!(needed(&clauses, &proof, 1).unwrap().core().collect::<Vec<_>>(), [0, 1, 2, 3]);
}

/// Appends a refutation of the clauses under these literals, as a search without learning makes it.
fn branch(rng: &mut Rng, clauses: &[Clause], denied: &mut Clause, proof: &mut Refutation) {
    let mut children = Vec::new();
    if let Some(fixed) = propagate(clauses, denied.clone()) {
        let open = clauses.iter().flatten().filter(|&l| !fixed.contains(l) && !fixed.contains(&-l));
        let literal = *rng.choice(Vec::from_iter(open)).expect("the clauses are unsatisfiable");
        for choice in [literal, -literal] {
            denied.push(choice);
            branch(rng, clauses, denied, proof);
            children.push(denied.clone());
            denied.pop();
        }
    }
    proof.add(denied);
    children.iter().for_each(|child| proof.delete(child));
}

#[test]
fn lemmas_that_share_their_assumptions_get_hints_on_any_number_of_threads() {
    // Six pigeons in five holes.
    let rows: Vec<Clause> =
        (0..6).map(|pigeon| (1..=5).map(|h| 5 * pigeon + h).collect()).collect();
    let apart = |[a, b]: [&Clause; 2]| Vec::from_iter(a.iter().zip(b).map(|(a, b)| vec![-a, -b]));
    let clauses =
        [rows.clone(), rows.iter().array_combinations().flat_map(apart).collect()].concat();
    let mut proof = Refutation::default();
    branch(&mut Rng::with_seed(4), &clauses, &mut Vec::new(), &mut proof);
    assert_eq!(verify(&formula(&clauses), &proof), Ok(()));
    for threads in 1..=4 {
        assert!(needed(&clauses, &proof, threads).unwrap().length() > 200, "{threads}");
    }
}
