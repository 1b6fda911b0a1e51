//! Reads the steps of an LRAT proof, a few thousand numbers at a time.

use std::ops::Range;

use super::slots::Slots;
use crate::clausal::Slot;
use crate::clausal::kernel::Hint;
use crate::clausal::proposals::relay::BATCH_SIZE;
use crate::clausal::proposals::tokens::{Number, Place, Tokens, spelled};
use crate::clausal::{Encoding, Literal};
use crate::rejection::Rejection;

pub enum Step {
    Add { slot: Slot, id: u64, place: Place, clause: Range<usize>, hints: Range<usize> },
    Delete(Slot),
}

pub struct Batch {
    pub steps: Vec<Step>,
    pub literals: Vec<Literal>,
    pub hints: Vec<Hint>,
    /// What is wrong with the step after these.
    pub failure: Option<Rejection>,
}

impl Batch {
    fn new() -> Self {
        let (literals, hints) = (Vec::with_capacity(BATCH_SIZE), Vec::with_capacity(BATCH_SIZE));
        Self { steps: Vec::new(), literals, hints, failure: None }
    }
}

/// Ends after the empty clause, a failure or the last step.
pub struct Batches<'a> {
    tokens: Tokens<'a>,
    slots: Slots,
    is_over: bool,
}

impl<'a> Batches<'a> {
    pub fn new(tokens: Tokens<'a>, originals: Slot) -> Self {
        Self { tokens, slots: Slots::new(originals), is_over: false }
    }

    /// Reads one step, and says whether more can follow.
    fn read(&mut self, batch: &mut Batch) -> Result<bool, Rejection> {
        let Self { tokens, slots, .. } = self;
        if !tokens.begin_step()? {
            return Ok(false);
        }
        let Some(id) = lemma_number(tokens)? else {
            let mut release = |id: Number| {
                if id.is_negative { None } else { slots.release(id.size).map(Step::Delete) }
            };
            tokens.list(|id| batch.steps.extend(release(id)))?;
            return Ok(true);
        };
        require!(slots.is_free(id), "{}: the number {id} is already taken", tokens.place);
        let (first_literal, first_hint) = (batch.literals.len(), batch.hints.len());
        tokens.clause(&mut batch.literals)?;
        let mut absent = None;
        tokens.list(
            #[inline(always)]
            |Number { size, is_negative }| match slots.find(size) {
                Some(slot) => {
                    batch.hints.push(if is_negative { Hint::Case(slot) } else { Hint::Unit(slot) })
                }
                None => absent = absent.or(Some(size)),
            },
        )?;
        let (clause, hints) = (first_literal..batch.literals.len(), first_hint..batch.hints.len());
        let place = tokens.place;
        if let Some(absent) = absent {
            return Err(Rejection::Wrong(format!(
                "{place}, number {id}: {} does not follow: clause {absent} is deleted or was never added",
                spelled(&batch.literals[clause])
            )));
        }
        let goes_on = !clause.is_empty();
        batch.steps.push(Step::Add { slot: slots.assign(id), id, place, clause, hints });
        Ok(goes_on)
    }
}

/// Reads a step up to its first list, and gives the lemma's number unless the step is a deletion.
#[inline]
pub fn lemma_number(tokens: &mut Tokens) -> Result<Option<u64>, Rejection> {
    // Text puts a number before the letter, even in a deletion, where it means nothing.
    let leading = (tokens.place.encoding == Encoding::Text).then(|| tokens.number()).transpose()?;
    if tokens.is_deletion()? {
        return Ok(None);
    }
    match u64::try_from(leading.map_or_else(|| tokens.number(), Ok)?) {
        Ok(id @ 1..) => Ok(Some(id)),
        _ => Err(tokens.unreadable("a lemma's number must be positive")),
    }
}

impl Iterator for Batches<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let mut batch = (!self.is_over).then(Batch::new)?;
        while !self.is_over
            && batch.steps.len() + batch.literals.len() + batch.hints.len() < BATCH_SIZE
        {
            match self.read(&mut batch) {
                Ok(goes_on) => self.is_over = !goes_on,
                Err(failure) => (batch.failure, self.is_over) = (Some(failure), true),
            }
        }
        Some(batch)
    }
}
