//! Finds the hints that a DRAT proof leaves out.

mod backward;
mod propagator;
mod search;
mod steps;
mod timeline;
mod worker;

pub use search::{Scope, Search};
pub(super) use steps::frat_step;
pub use steps::{Step, Steps};

use super::Trace;
use crate::clausal::Formula;
use crate::rejection::Rejection;

/// Reads the proof until unit propagation conflicts, then finds hints from there backwards.
pub fn elaborate(formula: &Formula, steps: Steps, search: Search) -> Result<Trace, Rejection> {
    let lemmas = backward::justify(&timeline::Timeline::read(formula, steps)?, search)?;
    Ok(Trace::new(formula.clauses().len(), lemmas))
}
