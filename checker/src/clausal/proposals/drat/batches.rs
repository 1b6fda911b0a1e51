//! Reads the steps of a DRAT proof in codes, a few thousand numbers at a time.

use std::ops::Range;

use super::Steps;
use super::code::Code;
use super::renumbering::{Renumbering, Sum};
use crate::clausal::Literal;
use crate::clausal::proposals::relay::BATCH_SIZE;
use crate::clausal::proposals::tokens::Place;
use crate::rejection::{Rejection, Result};

pub struct CodedStep {
    pub is_deletion: bool,
    pub place: Place,
    pub clause: Range<usize>,
    pub sum: Sum,
}

#[derive(Default)]
pub struct Batch {
    pub steps: Vec<CodedStep>,
    pub codes: Vec<Code>,
    /// The variables that first occur in these steps, in order.
    pub variables: Vec<Literal>,
    /// What is wrong with the step after these.
    pub failure: Option<Rejection>,
}

/// Ends at the empty clause, a failure or the last step.
pub struct Batches<'a> {
    steps: Steps<'a>,
    renumbering: Renumbering,
    is_over: bool,
}

impl<'a> Batches<'a> {
    pub fn new(steps: Steps<'a>, renumbering: Renumbering) -> Self {
        Self { steps, renumbering, is_over: false }
    }

    /// Reads one step, and says whether there was one.
    fn read(&mut self, batch: &mut Batch) -> Result<bool> {
        let Some(step) = self.steps.read()? else { return Ok(false) };
        let (is_deletion, place, first) = (step.is_deletion, step.place, batch.codes.len());
        // The forward pass stops at a conflict, so it gets here only if there is none.
        require!(
            is_deletion || !step.clause.is_empty(),
            "{place}: the empty clause does not follow: unit propagation finds no conflict"
        );
        let sum = self.renumbering.append(step.clause, place.step, &mut batch.codes)?;
        batch.steps.push(CodedStep { is_deletion, place, clause: first..batch.codes.len(), sum });
        Ok(true)
    }
}

impl Iterator for Batches<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let empty = || Batch { codes: Vec::with_capacity(2 * BATCH_SIZE), ..Batch::default() };
        let mut batch = (!self.is_over).then(empty)?;
        while !self.is_over && batch.steps.len() + batch.codes.len() < BATCH_SIZE {
            let outcome = self.read(&mut batch);
            self.is_over = !matches!(outcome, Ok(true));
            batch.failure = outcome.err();
        }
        batch.variables = self.renumbering.take_new();
        Some(batch)
    }
}
