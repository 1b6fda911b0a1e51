//! Streams an LRAT proof into the kernel, holding only the live clauses.

mod batches;
mod omitted;
mod recent;
mod slots;

use std::io::Read;

use batches::{Batch, Batches};
pub use batches::{Step, lemma_number};
use omitted::Occurrences;

use super::relay::relay;
use super::tokens::{Tokens, spelled};
use super::{Lemma, Trace};
use crate::clausal::Slot;
use crate::clausal::kernel::{Hint, Kernel};
use crate::clausal::limits::MAX_SIZE;
use crate::clausal::{Encoding, Flaw, Formula, Scanner};
use crate::rejection::Rejection;

/// How to go through a proof.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// Whether to parse on a second thread.
    pub is_parallel: bool,
    /// Whether to keep every lemma, so as to return a trace.
    pub is_traced: bool,
}

/// Whether every lemma takes a free number, and every hint names a live clause.
pub fn is_numbered(formula: &Formula, tokens: Tokens) -> bool {
    Batches::new(tokens, formula.clauses().len() as Slot).all(|batch| batch.failure.is_none())
}

/// The steps of a proof in binary, unchecked, with slots in place of its numbers.
pub fn batches<'a>(source: impl Read + Send + 'a, formula: &Formula) -> Batches<'a> {
    let tokens = Tokens::mixed(Scanner::new("the proof", source), Encoding::Binary);
    Batches::new(tokens, formula.clauses().len() as Slot)
}

/// Gives the kernel every step up to the empty clause.
pub fn replay(
    formula: &Formula,
    tokens: Tokens,
    reading: Reading,
    kernel: &mut Kernel,
) -> Result<Option<Trace>, Rejection> {
    let originals = formula.clauses().len();
    let lemmas = reading.is_traced.then(Vec::new);
    let mut replay = Replay {
        kernel,
        originals,
        names: Vec::new(),
        lemmas,
        occurrences: Occurrences::default(),
    };
    let batches = Batches::new(tokens, originals as Slot);
    if let Some(empty) = formula.clauses().position(<[_]>::is_empty) {
        replay.lemmas.iter_mut().for_each(|lemmas| {
            lemmas.push(Lemma::new(originals as Slot, &[], [Hint::Unit(empty as Slot)]));
        });
    } else if let Some(failure) =
        relay(batches, reading.is_parallel, |batch| replay.apply(batch).err())
    {
        return Err(failure);
    }
    Ok(replay.lemmas.map(|lemmas| Trace::new(originals, lemmas)))
}

struct Replay<'a, 'clauses> {
    kernel: &'a mut Kernel<'clauses>,
    originals: usize,
    /// For each slot after the formula's: its clause's number in the file, and in the trace.
    names: Vec<(u64, Slot)>,
    lemmas: Option<Vec<Lemma>>,
    occurrences: Occurrences,
}

impl Replay<'_, '_> {
    fn name(&self, slot: Slot) -> (u64, Slot) {
        let lemma = (slot as usize).checked_sub(self.originals);
        lemma.map_or((u64::from(slot) + 1, slot), |index| self.names[index])
    }

    fn apply(&mut self, batch: Batch) -> Result<(), Rejection> {
        for step in batch.steps {
            let (slot, id, place, clause, hints) = match step {
                Step::Delete(slot) => {
                    self.kernel.delete(slot);
                    continue;
                }
                Step::Add { slot, id, place, clause, hints } => {
                    (slot, id, place, &batch.literals[clause], &batch.hints[hints])
                }
            };
            let completed = match self.kernel.add(slot, clause, hints) {
                Err(Flaw::TooFewCases) => {
                    self.occurrences.complete(self.kernel, slot, clause, hints).map(Some)
                }
                verdict => verdict.map(|()| None),
            };
            let completed = completed.map_err(|flaw| {
                let lemma = format!("{place}, number {id}: {}", spelled(clause));
                flaw.rejection(&lemma, |slot| self.name(slot).0)
            })?;
            self.occurrences.note(self.kernel, slot);
            let mut number = 0;
            if let Some(mut lemmas) = self.lemmas.take() {
                limit!(lemmas.len() < MAX_SIZE, "more than {MAX_SIZE} lemmas to trim");
                number = (self.originals + lemmas.len()) as Slot;
                let renamed =
                    completed.as_deref().unwrap_or(hints).iter().map(|&hint| match hint {
                        Hint::Unit(slot) => Hint::Unit(self.name(slot).1),
                        Hint::Case(slot) => Hint::Case(self.name(slot).1),
                    });
                lemmas.push(Lemma::new(number, clause, renamed));
                self.lemmas = Some(lemmas);
            }
            match self.names.get_mut(slot as usize - self.originals) {
                Some(name) => *name = (id, number),
                None => self.names.push((id, number)),
            }
        }
        batch.failure.map_or(Ok(()), Err)
    }
}
