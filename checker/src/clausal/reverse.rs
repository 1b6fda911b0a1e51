//! Rule: a formula is unsatisfiable if clauses of its own are all that is left after steps of two
//! kinds. Any clause may be *assumed*, and at some time the empty clause is. A clause may be
//! *withdrawn* if it is RUP or RAT with respect to the others.
//!
//! *Proof.* With the empty clause, those held are unsatisfiable. They stay so when one is added. If the
//! others were satisfiable after a withdrawal, so they would be with the withdrawn clause, as in the
//! [kernel](super::kernel). So at the end some of the formula's clauses are unsatisfiable. ∎
//!
//! This is a DRAT proof from its last lemma to its first. Hints are found in that order, so none
//! has to be kept.

use super::kernel::{Clauses, Hint};
use super::limits::Meter;
use super::{Flaw, Formula, Literal, Slot};
use crate::rejection::Result;

/// Succeeds only if the formula is unsatisfiable, whatever `guide` proposes.
pub fn refute<T>(formula: &Formula, guide: impl FnOnce(&mut Reverse) -> Result<T>) -> Result<T> {
    let mut clauses = Clauses::none(formula);
    let result = guide(&mut Reverse(&mut clauses))?;
    require!(clauses.refuted, "it has no empty clause");
    for slot in 0..clauses.slots.len() {
        if clauses.slots[slot].is_some() {
            require!(slot < formula.clauses().len(), "a lemma is left that has no hints");
            let original = clauses.encode(formula.clause(slot))?;
            require!(clauses.slots[slot] == Some(original), "a clause is not the formula's");
        }
    }
    Ok(result)
}

/// All that a guide can do. Like a `Kernel`, it only borrows the clauses.
pub struct Reverse<'a>(&'a mut Clauses);

impl Reverse<'_> {
    /// Puts the clause into the slot, if that is empty. A clause of the formula belongs in its own.
    pub fn assume(&mut self, slot: Slot, clause: &[Literal]) -> Result {
        require!(!self.holds(slot), "a slot is taken");
        let clause = self.0.encode(clause)?;
        self.0.hold(slot, clause);
        Ok(())
    }

    /// Empties the slot if the hints show that its clause is RUP, or a RAT on the literal at `pivot`.
    pub fn withdraw(&mut self, slot: Slot, pivot: usize, hints: &[Hint]) -> Result<(), Flaw> {
        let mut lemma = self.0.delete(slot).ok_or(Flaw::Absent(slot))?;
        if pivot < lemma.len() {
            lemma.swap(0, pivot);
        }
        self.0.justify(&lemma, hints).inspect_err(|_| self.0.hold(slot, lemma))
    }

    pub fn holds(&self, slot: Slot) -> bool {
        self.0.slots.get(slot as usize).is_some_and(Option::is_some)
    }

    /// The account of time and memory, on which no verdict rests.
    pub fn meter(&self) -> &Meter {
        &self.0.meter
    }
}
