//! From binary LRAT to the steps that Lean reads.
//!
//! Lean wants no literal twice in a lemma, and every case of a RAT. LRAT may leave
//! out a case whose clause is true already, so a kernel follows the steps and tells when it does.

use std::io::Read;

use super::blocks::{Steps, code};
use crate::clausal::kernel::{Hint, Kernel};
use crate::clausal::proposals::lrat::{Step, batches};
use crate::clausal::{Flaw, Formula, Literal, Slot};
use crate::rejection::Result;
use crate::sets::sorted_set;

/// Appends the steps up to the end, the empty clause, or the first that does not follow.
/// The kernel has to hold the formula.
pub fn translate(
    formula: &Formula,
    source: impl Read + Send,
    kernel: &mut Kernel,
    steps: &mut Steps,
) -> Result {
    if let Some(empty) = formula.clauses().position(<[_]>::is_empty) {
        steps.add(&[], &[Hint::Unit(empty as Slot)]);
        return Ok(());
    }
    let (mut lemma, mut hints, mut seen) = (Vec::new(), Vec::new(), Vec::new());
    for batch in batches(source, formula) {
        for step in batch.steps {
            match step {
                Step::Delete(slot) => {
                    kernel.delete(slot);
                    steps.delete(slot);
                }
                Step::Add { slot, id, clause, hints: own, .. } => {
                    batch.literals[clause].clone_into(&mut lemma);
                    batch.hints[own].clone_into(&mut hints);
                    let verdict = match add(kernel, slot, &lemma, &mut hints) {
                        Err(Flaw::Refused(why)) => return Err(why),
                        verdict => verdict,
                    };
                    drop_repeats(&mut lemma, &mut seen);
                    steps.add_in(slot, &lemma, &hints);
                    require!(verdict.is_ok(), "the lemma with the number {id} does not follow");
                }
            }
        }
        batch.failure.map_or(Ok(()), Err)?;
    }
    Ok(())
}

/// Gives the lemma to the kernel, and appends the cases that the hints leave out.
fn add(
    kernel: &mut Kernel,
    slot: Slot,
    lemma: &[Literal],
    hints: &mut Vec<Hint>,
) -> Result<(), Flaw> {
    match kernel.add(slot, lemma, hints) {
        Err(Flaw::TooFewCases) => {}
        verdict => return verdict,
    }
    let case = |hint: &Hint| if let Hint::Case(case) = hint { Some(*case) } else { None };
    let (given, negated) = (sorted_set(hints.iter().filter_map(case)), code(-lemma[0]));
    for (clause, case) in kernel.slots().iter().zip(0..) {
        let is_case = clause.as_ref().is_some_and(|clause| clause.contains(&negated));
        if is_case && given.binary_search(&case).is_err() {
            hints.push(Hint::Case(case));
        }
    }
    kernel.add(slot, lemma, hints)
}

/// Keeps the first of equal literals. `seen` is by code, and all false before and after.
fn drop_repeats(lemma: &mut Vec<Literal>, seen: &mut Vec<bool>) {
    lemma.retain(|&literal| {
        let code = code(literal) as usize;
        if seen.len() <= code {
            seen.resize(code + 1, false);
        }
        !std::mem::replace(&mut seen[code], true)
    });
    lemma.iter().for_each(|&literal| seen[code(literal) as usize] = false);
}
