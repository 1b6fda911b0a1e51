//! Finds the hints that a DRAT proof leaves out.
//!
//! `timeline` goes forwards through the `batches` of the proof. `backward` shares its lemmas among threads, each with a
//! `worker` that plans `levels` of assumptions, runs a `propagator` and writes an `explanation`.
//! The hints make a trace, or go straight to the kernel through `withdrawal`.

mod arena;
mod assignment;
mod backward;
mod batches;
mod code;
mod explanation;
mod levels;
mod list;
mod propagator;
mod renumbering;
mod search;
mod stack;
mod steps;
mod timeline;
mod watches;
mod withdrawal;
mod worker;

pub use search::{Scope, Search};
pub(super) use steps::frat_step;
pub use steps::{Step, Steps};

use std::sync::{Mutex, PoisonError};

use timeline::Timeline;
use withdrawal::Withdrawal;

use super::{Event, Lemma, Trace};
use crate::clausal::Formula;
use crate::clausal::reverse::Reverse;
use crate::rejection::Rejection;

/// Reads the proof until unit propagation conflicts, then finds hints from there backwards.
pub fn elaborate(formula: &Formula, steps: Steps, search: Search) -> Result<Trace, Rejection> {
    let timeline = up_to_the_conflict(formula, steps, search)?;
    let (lemmas, _) = backward::justify(&timeline, search, None)?;
    drop(timeline);
    Ok(Trace::new(formula.clauses().len(), lemmas))
}

/// Gives each lemma to the kernel as soon as it has its hints, which takes less time and memory than
/// a trace. Returns the share of the limit on steps that finding them took.
pub(super) fn unwind(
    formula: &Formula,
    steps: Steps,
    search: Search,
    kernel: &mut Reverse,
) -> Result<f64, Rejection> {
    let timeline = up_to_the_conflict(formula, steps, search)?;
    let withdrawal = Mutex::new(Withdrawal::new(formula, &timeline, kernel)?);
    let (_, steps_left) = backward::justify(&timeline, search, Some(&withdrawal))?;
    let failure = withdrawal.into_inner().unwrap_or_else(PoisonError::into_inner).failure;
    failure.map_or(Ok(1.0 - steps_left as f64 / timeline.allowance as f64), Err)
}

fn up_to_the_conflict(
    formula: &Formula,
    steps: Steps,
    search: Search,
) -> Result<Timeline, Rejection> {
    let timeline = Timeline::read(formula, steps, search)?;
    require!(
        !timeline.conflict.is_empty(),
        "it ends before the empty clause, and unit propagation finds no conflict"
    );
    Ok(timeline)
}

/// Finds hints for steps that need not reach a conflict, and gives the steps in order, untrimmed.
/// Units that propagation finds become lemmas. The same input always gives the same events.
pub fn derive(
    formula: &Formula,
    steps: Steps,
    mut visit: impl FnMut(Event),
) -> Result<(), Rejection> {
    let search = Search { scope: Scope::Every, ..Search::REPEATABLE };
    let timeline = Timeline::read(formula, steps, search)?;
    let (mut lemmas, _) = backward::justify(&timeline, search, None)?;
    lemmas.sort_by_key(Lemma::number);
    if timeline.conflict.is_empty() {
        lemmas.pop();
    }
    let mut deletions = timeline.deletions.iter().peekable();
    for lemma in &lemmas {
        let number = lemma.number();
        while let Some(&(deleted, _)) = deletions.next_if(|&&(_, next)| next <= number) {
            visit(Event::Delete(&[deleted]));
        }
        let (clause, hints) = (Vec::from_iter(lemma.clause()), Vec::from_iter(lemma.hints()));
        visit(Event::Add { number, clause: &clause, hints: &hints });
    }
    deletions.for_each(|&(deleted, _)| visit(Event::Delete(&[deleted])));
    Ok(())
}
