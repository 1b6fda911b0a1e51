//! Damaged solver proofs: `rate` gives the same verdicts, and no satisfiable formula is refuted.

use std::ops::Range;

use fastrand::Rng;
use gamecert::sat::hinted;
use gamecert_check::Rejection;
use gamecert_check::clausal::drat::{self, Scope, Search};
use gamecert_check::clausal::{Format, Formula, Literal, Proof, Refutation, kernel, verify, write};
use itertools::Itertools;

use super::formulas::{formula, literal, pigeonhole, random, refutation};
use crate::programs::Scratch;

const VARIABLES: Literal = 40;

/// Whether it is a deletion, and its clause.
type Step = (bool, Vec<Literal>);

/// A random unsatisfiable formula, and a proof that first defines a new variable.
fn refuted(rng: &mut Rng) -> (Formula, Vec<Step>) {
    loop {
        let formula = random(rng, VARIABLES, 190);
        let Some(proof) = refutation(&formula) else { continue };
        let (new, a, b) = (VARIABLES + 1, literal(rng, VARIABLES), literal(rng, VARIABLES));
        let mut all =
            [vec![new, -a, -b], vec![-new, a], vec![-new, b]].map(|c| (false, c)).to_vec();
        let mut steps = proof.steps();
        while let Some(step) = steps.read().unwrap() {
            all.push((step.is_deletion, step.clause.to_vec()));
        }
        return (formula, all);
    }
}

fn mutated(rng: &mut Rng, mut steps: Vec<Step>) -> Refutation {
    for _ in 0..rng.usize(1..=2) {
        let (at, other) = (rng.usize(..steps.len() - 1), rng.usize(..steps.len() - 1));
        let (place, any) = (rng.usize(..steps[at].1.len().max(1)), literal(rng, VARIABLES + 2));
        match (rng.u8(..8), steps[at].1.len()) {
            (0, _) => _ = steps.remove(at),
            (1, _) => steps.swap(at, other),
            (2, _) => steps[at].0 ^= true,
            (3, _) => steps.insert(at, (false, vec![any, literal(rng, VARIABLES + 2)])),
            (4, 1..) => steps[at].1[place] *= -1,
            (5, 1..) => steps[at].1[place] = any,
            (6, 2..) => _ = steps[at].1.remove(place),
            _ => steps[at].1.push(any),
        }
    }
    let mut proof = Refutation::default();
    for (is_deletion, clause) in steps {
        if is_deletion { proof.delete(&clause) } else { proof.add(&clause) }
    }
    proof
}

fn verify_needed(formula: &Formula, proof: &Refutation) -> Result<(), Rejection> {
    let search = Search { scope: Scope::Needed, threads: None };
    kernel::refute(formula, |kernel| {
        drat::elaborate(formula, proof.steps(), search)?.replay(kernel)
    })
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn agrees_with_rate(seeds: Range<u64>) {
    let (scratch, mut verdicts) = (Scratch::new(), [0, 0]);
    for seed in seeds {
        let mut rng = Rng::with_seed(seed);
        let (formula, steps) = refuted(&mut rng);
        scratch.write("f.cnf", text(|out| write::formula(out, &formula, &[])));
        for round in 0..25 {
            let proof = mutated(&mut rng, steps.clone());
            scratch.write("f.drat", text(|out| write::refutation(out, &proof)));
            let peer = scratch
                .run("rate --forward --skip-unit-deletions --noncore-rat-candidates f.cnf f.drat");
            let verdict = verify(&formula, &proof);
            assert_eq!(
                verdict.is_ok(),
                peer.stdout.contains("s VERIFIED"),
                "{seed} {round} {verdict:?} {peer:?}"
            );
            assert!(verdict.is_err() || verify_needed(&formula, &proof).is_ok(), "{seed} {round}");
            verdicts[usize::from(verdict.is_ok())] += 1;
        }
    }
    assert!(verdicts[0] < 5 * verdicts[1] && verdicts[1] < 5 * verdicts[0], "{verdicts:?}");
}

#[test]
#[ignore = "needs rate"]
fn with_rate_two_hundred_mutated_proofs_get_the_same_verdicts() {
    agrees_with_rate(0..8);
}

#[test]
#[ignore = "slow"]
fn slow_rate_agrees_on_two_thousand_mutated_proofs() {
    agrees_with_rate(0..80);
}

/// The formula with literals flipped until it is satisfiable.
fn spoiled(rng: &mut Rng, original: &Formula) -> Formula {
    let mut clauses = original.clauses().map(<[_]>::to_vec).collect_vec();
    while refutation(&formula(&clauses)).is_some() {
        let at = rng.usize(..clauses.len());
        clauses[at][0] *= -1;
    }
    formula(&clauses)
}

#[test]
fn no_mutated_proof_refutes_a_satisfiable_formula() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..100 {
        let (original, steps) = refuted(&mut rng);
        let trace = hinted(&original, &refutation(&original).unwrap()).unwrap();
        let lrat = text(|out| write::lrat(out, &original, &trace));
        let verify_lrat = |formula: &Formula, text: &str| {
            let proof = Proof::open(formula, text.as_bytes(), Some(Format::Lrat), None);
            kernel::refute(formula, |kernel| {
                proof.replay(formula, Search::REPEATABLE, false, kernel)
            })
            .is_ok()
        };
        assert!(verify_lrat(&original, &lrat));
        let formula = spoiled(&mut rng, &original);
        for _ in 0..50 {
            let proof = mutated(&mut rng, steps.clone());
            assert!(verify(&formula, &proof).is_err() && verify_needed(&formula, &proof).is_err());
            let mut words = lrat.split_whitespace().map(String::from).collect_vec();
            let at = rng.usize(..words.len());
            words[at] = if rng.bool() { literal(&mut rng, 250).to_string() } else { String::new() };
            assert!(!verify_lrat(&formula, &words.join(" ")));
        }
    }
}

#[test]
#[ignore = "needs rate"]
fn with_rate_threads_miss_no_lemma_of_a_long_proof() {
    let (whole, scratch) = (pigeonhole(7), Scratch::new());
    let proof = refutation(&whole).unwrap();
    scratch.write("whole.cnf", text(|out| write::formula(out, &whole, &[])));
    let less = formula(&whole.clauses().skip(1).collect_vec());
    scratch.write("less.cnf", text(|out| write::formula(out, &less, &[])));
    scratch.write("f.drat", &proof.0);
    for threads in [1, 2, 5] {
        let check = |words| scratch.run(&format!("gamecert-check --threads {threads} {words}"));
        check("--cnf whole.cnf --proof f.drat --lrat f.lrat --trimmed g.drat").exits(0);
        check("--cnf whole.cnf --proof f.lrat").exits(0);
        check("--cnf less.cnf --proof f.drat").exits(1).says("neither RUP nor RAT");
        check("--cnf less.cnf --proof f.lrat").exits(1).says("does not follow");
        scratch.run("rate whole.cnf g.drat").exits(0).says("s VERIFIED");
    }
}
