//! Rule: a formula is unsatisfiable if the empty clause can be reached by deleting clauses and
//! adding lemmas that are RUP or RAT.
//!
//! Let F be the clauses held. Each step keeps F satisfiable if it was; deletion plainly does.
//! A clause is *RUP* if making its literals false and propagating units falsifies a clause of F.
//! Then every model of F satisfies it. A lemma C is a *RAT* on its first literal p if, for each
//! D in F that contains -p, the clause C ∪ (D − {-p}) is RUP. Take a model of F that falsifies C.
//! It satisfies each such D by a literal other than -p, so making p true gives a model of F and C.
//!
//! The kernel searches for nothing. Hints name the clauses to propagate, and bad ones only fail.

use super::{Flaw, Formula, Literal};
use crate::Result;
use crate::untrusted::limits::Meter;

/// Where a clause is held. The formula's clauses start in slots 0, 1, 2 and so on.
pub type Slot = u32;

/// One piece of a lemma's justification.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// At most one literal of this clause is not false.
    Unit(Slot),
    /// This clause is a D of the RAT rule. The `Unit` hints up to the next `Case` are for it alone.
    Case(Slot),
}

/// The literal v is 2v, and -v is 2v + 1. No code is 0.
pub type Code = u32;
pub type Slots = [Option<Box<[Code]>>];

/// Clauses that are satisfiable if the formula is.
#[derive(Debug)]
pub struct Kernel {
    slots: Vec<Option<Box<[Code]>>>,
    pub meter: Meter,
    /// For each code, how often it occurs in the clauses held.
    occurrences: Vec<u32>,
    assignment: Assignment,
    refuted: bool,
}

/// Succeeds only if the formula is unsatisfiable, whatever lemmas and hints `guide` proposes.
pub fn refute<T>(formula: &Formula, guide: impl FnOnce(&mut Kernel) -> Result<T>) -> Result<T> {
    let mut kernel = Kernel {
        slots: Vec::new(),
        meter: Meter::new(formula),
        occurrences: Vec::new(),
        assignment: Assignment::default(),
        refuted: false,
    };
    for (slot, clause) in (0..).zip(formula.clauses()) {
        let clause = kernel.encode(clause)?;
        kernel.hold(slot, clause);
    }
    let result = guide(&mut kernel)?;
    require!(kernel.refuted, "it ends before the empty clause");
    Ok(result)
}

impl Kernel {
    /// Puts the lemma into the slot if the hints show that it is RUP or RAT.
    pub fn add(&mut self, slot: Slot, lemma: &[Literal], hints: &[Hint]) -> Result<(), Flaw> {
        let lemma = self.encode(lemma).map_err(Flaw::Refused)?;
        let verdict = self.justify(&lemma, hints);
        self.assignment.undo(0);
        verdict.map(|()| self.hold(slot, lemma))
    }

    pub fn slots(&self) -> &Slots {
        &self.slots
    }

    /// Empties the slot.
    pub fn delete(&mut self, slot: Slot) {
        if let Some(clause) = self.slots.get_mut(slot as usize).and_then(Option::take) {
            self.meter.release(clause.len());
            clause.iter().for_each(|&code| self.occurrences[code as usize] -= 1);
        }
    }

    fn hold(&mut self, slot: Slot, clause: Box<[Code]>) {
        self.delete(slot);
        self.meter.hold(clause.len());
        for &code in &clause {
            self.occurrences[code as usize] = self.occurrences[code as usize].strict_add(1);
        }
        self.refuted |= clause.is_empty();
        self.slots.resize(self.slots.len().max(slot as usize + 1), None);
        self.slots[slot as usize] = Some(clause);
    }

    /// Translates a clause, and makes room for it and its variables.
    fn encode(&mut self, clause: &[Literal]) -> Result<Box<[Code]>> {
        let largest = clause.iter().map(|l| l.unsigned_abs()).max().unwrap_or(0);
        require!(!clause.contains(&0), "0 is not a literal");
        self.meter.admit(clause.len(), largest)?;
        let codes = self.occurrences.len().max(largest.strict_mul(2) as usize + 2);
        self.occurrences.resize(codes, 0);
        self.assignment.is_false.resize(codes, false);
        Ok(clause.iter().map(|&l| 2 * l.unsigned_abs() + u32::from(l < 0)).collect())
    }

    fn justify(&mut self, lemma: &[Code], hints: &[Hint]) -> Result<(), Flaw> {
        let Self { slots, assignment, meter, .. } = self;
        meter.earn(lemma.len(), hints.len());
        if assignment.deny(lemma.iter().copied()) || assignment.propagate(slots, meter, hints)? {
            return Ok(());
        }
        // Whatever has been propagated so far holds in every case.
        let shared = assignment.trail.len();
        let negated = lemma.first().ok_or(Flaw::NoConflict)? ^ 1;
        let (mut cases, mut covered) = (std::collections::BTreeSet::new(), 0);
        for (position, &hint) in hints.iter().enumerate() {
            let Hint::Case(slot) = hint else { continue };
            let clause = held(slots, meter, slot)?;
            let rest = clause.iter().copied().filter(|&code| code != negated);
            let count = clause.len() - rest.clone().count();
            let (is_new, own) = (count > 0 && cases.insert(slot), &hints[position + 1..]);
            if !(is_new && (assignment.deny(rest) || assignment.propagate(slots, meter, own)?)) {
                return Err(Flaw::BadCase(slot));
            }
            assignment.undo(shared);
            covered += count;
        }
        let is_complete = covered == self.occurrences[negated as usize] as usize;
        if is_complete { Ok(()) } else { Err(Flaw::TooFewCases) }
    }
}

fn held<'a>(slots: &'a Slots, meter: &mut Meter, slot: Slot) -> Result<&'a [Code], Flaw> {
    let clause = slots.get(slot as usize).and_then(Option::as_deref).ok_or(Flaw::Absent(slot))?;
    meter.spend(clause.len()).map(|()| clause)
}

/// The literals that are false, by assumption or by propagation.
#[derive(Debug, Default)]
struct Assignment {
    is_false: Vec<bool>,
    trail: Vec<Code>,
}

impl Assignment {
    fn falsify(&mut self, code: Code) {
        if !std::mem::replace(&mut self.is_false[code as usize], true) {
            self.trail.push(code);
        }
    }

    fn undo(&mut self, length: usize) {
        self.trail.drain(length..).for_each(|code| self.is_false[code as usize] = false);
    }

    /// Makes the literals false. Says whether that is a conflict, because one of them is true.
    fn deny(&mut self, mut clause: impl Iterator<Item = Code>) -> bool {
        clause.any(|code| {
            self.falsify(code);
            self.is_false[code as usize ^ 1]
        })
    }

    /// Follows the hints up to the first `Case`. Says whether they reach a conflict.
    fn propagate(
        &mut self,
        slots: &Slots,
        meter: &mut Meter,
        hints: &[Hint],
    ) -> Result<bool, Flaw> {
        for &hint in hints {
            let Hint::Unit(slot) = hint else { break };
            // The bits that some, and that all, of the open literals have. This needs no branch.
            let (mut some, mut all) = (0, Code::MAX);
            for &code in held(slots, meter, slot)? {
                let ignored = Code::from(self.is_false[code as usize]).wrapping_neg();
                (some, all) = (some | (code & !ignored), all & (code | ignored));
            }
            match some {
                0 => return Ok(true),
                unit if unit == all => self.falsify(unit ^ 1),
                _ => return Err(Flaw::NotUnit(slot)),
            }
        }
        Ok(false)
    }
}
