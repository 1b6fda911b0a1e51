//! Chooses among the solver's lemmas, and writes them in DRAT.

use std::convert::Infallible;

use gamecert_check::clausal::kernel::Hint;
use gamecert_check::clausal::{Event, Lemma, Refutation, Slot, Trace};
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// A longer lemma is seldom of use to a cube, and slows its propagation.
const LONGEST: usize = 8;

/// Appends the lemmas that the empty clause depends on, deleting each after its last use.
pub fn needed(trace: &Trace, refutation: &mut Refutation) {
    if trace.length() == 0 {
        // The solver was given the empty clause.
        return refutation.add(&[]);
    }
    write(trace, trace.length(), refutation);
}

/// What an unfinished run has learnt.
#[derive(Default)]
pub struct Learnt {
    pub(super) originals: usize,
    pub(super) lemmas: Vec<Lemma>,
    pub(super) deleted: FxHashSet<Slot>,
}

impl Learnt {
    /// The shortest lemmas that the solver still holds, at most one for each clause of the formula.
    fn best(&self) -> impl Iterator<Item = &Lemma> {
        let held = self.lemmas.iter().filter(|lemma| !self.deleted.contains(&lemma.number()));
        let short = held.filter(|lemma| lemma.clause().count() <= LONGEST);
        short.k_smallest_by_key(self.originals, |lemma| (lemma.clause().count(), lemma.number()))
    }

    /// By variable, the number of lemmas that have it, up to the last that is in one.
    pub fn activity(&self) -> Vec<u64> {
        let mut counts = Vec::new();
        for literal in self.lemmas.iter().flat_map(Lemma::clause) {
            let variable = literal.unsigned_abs() as usize;
            counts.resize(counts.len().max(variable + 1), 0);
            counts[variable] += 1;
        }
        counts
    }

    /// DRAT steps that add the best lemmas, and keep all of the formula.
    pub fn steps(mut self) -> Refutation {
        let hints = self.best().map(|lemma| Hint::Unit(lemma.number())).collect_vec();
        // Trimming keeps what the last lemma uses, so a last one is made up that uses the best ones.
        let last = (self.originals + self.lemmas.len()) as Slot;
        self.lemmas.push(Lemma::new(last, &[], hints));
        let (trace, mut steps) = (Trace::new(self.originals, self.lemmas), Refutation::default());
        write(&trace, trace.length() - 1, &mut steps);
        steps
    }
}

/// Appends the first so many lemmas of a trace. The formula's own clauses are not deleted.
fn write(trace: &Trace, mut count: usize, steps: &mut Refutation) {
    let Ok(()) = trace.walk::<Infallible>(|event| {
        match event {
            Event::Add { .. } if count == 0 => {}
            Event::Add { clause, .. } => {
                steps.add(clause);
                count -= 1;
            }
            Event::Delete(numbers) => {
                let positions = numbers.iter().filter_map(|&number| trace.position(number));
                // Checkers disagree on what the deletion of a unit means.
                let clauses = positions.map(|position| trace.lemma(position));
                clauses.filter(|clause| clause.len() > 1).for_each(|clause| steps.delete(&clause));
            }
        }
        Ok(())
    });
}
