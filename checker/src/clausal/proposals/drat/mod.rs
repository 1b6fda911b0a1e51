//! Finds the hints that a DRAT proof leaves out.
//!
//! `timeline` reads the proof forwards. `backward` shares its lemmas among threads, each with a
//! `worker` that plans `levels` of assumptions, runs a `propagator` and writes an `explanation`.

mod arena;
mod assignment;
mod backward;
mod explanation;
mod levels;
mod list;
mod propagator;
mod search;
mod stack;
mod steps;
mod timeline;
mod watches;
mod worker;

pub use search::{Scope, Search};
pub(super) use steps::frat_step;
pub use steps::{Step, Steps};

pub(super) use backward::Aim;
use timeline::Timeline;

use super::{Event, Lemma, Trace};
use crate::clausal::Formula;
use crate::rejection::Rejection;

/// Reads the proof until unit propagation conflicts, then finds hints from there backwards.
pub fn elaborate(formula: &Formula, steps: Steps, search: Search) -> Result<Trace, Rejection> {
    elaborate_for(Aim::Brevity, formula, steps, search)
}

/// The same, with a choice of what the hints favour.
pub(super) fn elaborate_for(
    aim: Aim,
    formula: &Formula,
    steps: Steps,
    search: Search,
) -> Result<Trace, Rejection> {
    let timeline = Timeline::read(formula, steps)?;
    require!(
        !timeline.conflict.is_empty(),
        "it ends before the empty clause, and unit propagation finds no conflict"
    );
    let (lemmas, steps_left) = backward::justify(&timeline, search, aim)?;
    let effort = 1.0 - steps_left as f64 / timeline.allowance as f64;
    drop(timeline);
    let mut trace = Trace::new(formula.clauses().len(), lemmas);
    trace.effort = effort;
    Ok(trace)
}

/// Finds hints for steps that need not reach a conflict, and gives the steps in order, untrimmed.
/// Units that propagation finds become lemmas. The same input always gives the same events.
pub fn derive(
    formula: &Formula,
    steps: Steps,
    mut visit: impl FnMut(Event),
) -> Result<(), Rejection> {
    let timeline = Timeline::read(formula, steps)?;
    let search = Search { scope: Scope::Every, ..Search::REPEATABLE };
    let (mut lemmas, _) = backward::justify(&timeline, search, Aim::Brevity)?;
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
