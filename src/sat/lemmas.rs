//! Chooses among the solver's lemmas, and writes them in DRAT.

use std::convert::Infallible;

use gamecert_check::clausal::kernel::Hint;
use gamecert_check::clausal::{Event, Formula, Lemma, Refutation, Trace};
use itertools::Itertools;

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

/// Steps that leave the shortest of the lemmas that are still held, at most one for each clause of
/// the formula. Each lemma comes with whether the solver has deleted it.
pub fn best(formula: &Formula, lemmas: Vec<(Lemma, bool)>) -> Refutation {
    let originals = formula.clauses().len();
    let held = lemmas.iter().filter(|(_, is_deleted)| !is_deleted);
    let lengths = held.map(|(lemma, _)| (lemma.clause().count(), lemma.number()));
    let longest: usize = std::env::var("LONGEST").map_or(LONGEST, |it| it.parse().unwrap());
    let shortest = lengths.filter(|&(length, _)| length <= longest).k_smallest(originals);
    let hints = shortest.map(|(_, number)| Hint::Unit(number)).collect_vec();
    // Trimming keeps what the last lemma uses, so a last one is made up that uses the chosen ones.
    let last = lemmas.last().map_or(originals as u32, |(lemma, _)| lemma.number() + 1);
    let lemmas = lemmas.into_iter().map(|(lemma, _)| lemma).chain([Lemma::new(last, &[], hints)]);
    let (trace, mut steps) = (Trace::new(originals, lemmas.collect()), Refutation::default());
    write(&trace, trace.length() - 1, &mut steps);
    steps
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
