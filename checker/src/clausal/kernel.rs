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

use std::collections::BTreeSet;
use std::hint::select_unpredictable;

use super::assignment::Assignment;
pub use super::assignment::Code;
use super::limits::Meter;
use super::{Flaw, Formula, Literal, Slot};
use crate::rejection::Result;
use crate::sets::sorted_set;

/// One piece of a lemma's justification.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// At most one literal of this clause is not false.
    Unit(Slot),
    /// This clause is a D of the RAT rule. The `Unit` hints up to the next `Case` are for it alone.
    Case(Slot),
}

pub type Slots = [Option<Box<[Code]>>];

/// Succeeds only if the formula is unsatisfiable, whatever lemmas and hints `guide` proposes.
pub fn refute<T>(formula: &Formula, guide: impl FnOnce(&mut Kernel) -> Result<T>) -> Result<T> {
    let mut clauses = Clauses::of(formula)?;
    let result = guide(&mut Kernel(&mut clauses))?;
    require!(clauses.refuted, "it ends before the empty clause");
    Ok(result)
}

/// The clauses that are held when `guide` is done. They are satisfiable if the formula is.
/// Each is a sorted set of literals, and they are a sorted set themselves.
pub fn derive(formula: &Formula, guide: impl FnOnce(&mut Kernel) -> Result) -> Result<Formula> {
    let mut clauses = Clauses::of(formula)?;
    guide(&mut Kernel(&mut clauses))?;
    let literal = |&code: &Code| {
        let variable = (code / 2) as Literal;
        if code & 1 == 0 { variable } else { variable.strict_neg() }
    };
    let held = clauses.slots.iter().flatten().map(|clause| sorted_set(clause.iter().map(literal)));
    let mut derived = Formula::default();
    sorted_set(held).into_iter().for_each(|clause| derived.add(clause));
    Ok(derived)
}

/// All that a guide can do to the clauses of one call of [`refute`] or [`derive`].
///
/// It only borrows them, and `refute` takes its verdict from the clauses that it owns. So no guide
/// can put those of another formula in their place. One refutation may run inside another:
///
/// ```
/// # use gamecert_check::clausal::{Formula, kernel::refute};
/// # let (satisfiable, mut false_one) = (Formula::default(), Formula::default());
/// # false_one.add([]);
/// let verdict = refute(&satisfiable, |_outer| refute(&false_one, |_inner| Ok(())));
/// assert!(verdict.is_err());
/// ```
///
/// But their kernels have different types, and cannot be exchanged:
///
/// ```compile_fail,E0521
/// # use gamecert_check::clausal::{Formula, kernel::refute};
/// # let (satisfiable, false_one) = (Formula::default(), Formula::default());
/// refute(&satisfiable, |outer| refute(&false_one, |inner| Ok(std::mem::swap(outer, inner))));
/// ```
pub struct Kernel<'a>(&'a mut Clauses);

impl Kernel<'_> {
    /// Puts the lemma into the slot if the hints show that it is RUP or RAT.
    pub fn add(&mut self, slot: Slot, lemma: &[Literal], hints: &[Hint]) -> Result<(), Flaw> {
        let lemma = self.0.encode(lemma).map_err(Flaw::Refused)?;
        self.0.justify(&lemma, hints)?;
        self.0.hold(slot, lemma);
        Ok(())
    }

    /// Empties the slot.
    pub fn delete(&mut self, slot: Slot) {
        self.0.delete(slot);
    }

    pub fn slots(&self) -> &Slots {
        &self.0.slots
    }

    /// The account of time and memory, on which no verdict rests.
    pub fn meter(&mut self) -> &mut Meter {
        &mut self.0.meter
    }
}

/// The clauses held. In this file they are satisfiable if the formula is.
pub(super) struct Clauses {
    pub slots: Vec<Option<Box<[Code]>>>,
    /// For each code, how often it occurs in the clauses held. Counted from the first RAT on.
    occurrences: Option<Vec<u32>>,
    /// Whether the empty clause has been among them.
    pub refuted: bool,
    assignment: Assignment,
    pub meter: Meter,
}

impl Clauses {
    /// No clauses yet, with the limits for this formula.
    pub fn none(formula: &Formula) -> Self {
        Self {
            slots: Vec::new(),
            occurrences: None,
            refuted: false,
            assignment: Assignment::default(),
            meter: Meter::new(formula),
        }
    }

    fn of(formula: &Formula) -> Result<Self> {
        let mut clauses = Self::none(formula);
        for (slot, clause) in (0..Slot::MAX).zip(formula.clauses()) {
            let clause = clauses.encode(clause)?;
            clauses.hold(slot, clause);
        }
        Ok(clauses)
    }

    pub fn delete(&mut self, slot: Slot) -> Option<Box<[Code]>> {
        let clause = self.slots.get_mut(slot as usize)?.take()?;
        self.meter.release(clause.len());
        if let Some(occurrences) = &mut self.occurrences {
            tally(occurrences, &clause, -1);
        }
        Some(clause)
    }

    pub fn hold(&mut self, slot: Slot, clause: Box<[Code]>) {
        self.delete(slot);
        self.meter.hold(clause.len());
        if let Some(occurrences) = &mut self.occurrences {
            tally(occurrences, &clause, 1);
        }
        self.refuted |= clause.is_empty();
        if self.slots.len() <= slot as usize {
            self.slots.resize((slot as usize).strict_add(1), None);
        }
        self.slots[slot as usize] = Some(clause);
    }

    /// Translates a clause, and makes room for it and its variables.
    pub fn encode(&mut self, clause: &[Literal]) -> Result<Box<[Code]>> {
        require!(!clause.contains(&0), "0 is not a literal");
        let largest = clause.iter().map(|literal| literal.unsigned_abs()).max().unwrap_or(0);
        self.meter.admit(clause.len(), largest)?;
        let codes = (largest as usize).strict_add(1).strict_mul(2);
        if self.assignment.room() < codes {
            let room = codes.div_ceil(8).strict_mul(9);
            self.occurrences.iter_mut().for_each(|occurrences| occurrences.resize(room, 0));
            self.assignment.enlarge(room);
        }
        let code =
            |&literal: &Literal| literal.unsigned_abs().strict_mul(2) | Code::from(literal < 0);
        Ok(clause.iter().map(code).collect())
    }

    pub fn justify(&mut self, lemma: &[Code], hints: &[Hint]) -> Result<(), Flaw> {
        let Self { slots, assignment, meter, .. } = self;
        meter.earn(lemma.len(), hints.len());
        assignment.begin_lemma(hints.len());
        if assignment.deny(lemma.iter().copied()) || propagate(assignment, slots, meter, hints)? {
            return Ok(());
        }
        let pivot = lemma.first().ok_or(Flaw::NoConflict)?;
        self.justify_rat(pivot ^ 1, hints)
    }

    /// Requires a conflict in each case, and a case for each occurrence of the negated pivot.
    fn justify_rat(&mut self, negated: Code, hints: &[Hint]) -> Result<(), Flaw> {
        let Self { slots, occurrences, assignment, meter, .. } = self;
        let occurrences = occurrences.get_or_insert_with(|| {
            let mut occurrences = vec![0; assignment.room()];
            slots.iter().flatten().for_each(|clause| tally(&mut occurrences, clause, 1));
            occurrences
        });
        let (mut cases, mut covered) = (BTreeSet::new(), 0usize);
        let mut later_hints = hints;
        while let [hint, after @ ..] = later_hints {
            later_hints = after;
            let &Hint::Case(slot) = hint else { continue };
            let clause = held(slots, meter, slot)?;
            let count = clause.iter().filter(|&&code| code == negated).count();
            if count == 0 || !cases.insert(slot) {
                return Err(Flaw::BadCase(slot));
            }
            assignment.begin_case();
            let rest = clause.iter().copied().filter(|&code| code != negated);
            let conflicts = assignment.deny(rest) || propagate(assignment, slots, meter, after)?;
            if !conflicts {
                return Err(Flaw::BadCase(slot));
            }
            covered = covered.strict_add(count);
        }
        if covered != occurrences[negated as usize] as usize {
            return Err(Flaw::TooFewCases);
        }
        Ok(())
    }
}

/// Adds `change` to the count of each literal of the clause.
fn tally(occurrences: &mut [u32], clause: &[Code], change: i32) {
    for &code in clause {
        occurrences[code as usize] = occurrences[code as usize].strict_add_signed(change);
    }
}

fn held<'a>(slots: &'a Slots, meter: &mut Meter, slot: Slot) -> Result<&'a [Code], Flaw> {
    let clause = slots.get(slot as usize).and_then(Option::as_deref).ok_or(Flaw::Absent(slot))?;
    meter.spend(clause.len())?;
    Ok(clause)
}

/// Follows the hints up to the first `Case`. Says whether they reach a conflict.
fn propagate(
    assignment: &mut Assignment,
    slots: &Slots,
    meter: &mut Meter,
    hints: &[Hint],
) -> Result<bool, Flaw> {
    for &hint in hints {
        let Hint::Unit(slot) = hint else { break };
        let clause = held(slots, meter, slot)?;
        // How many literals are not false, and the last of them.
        let (mut open, mut unit) = (0usize, 0);
        for &code in clause {
            open = open.strict_add(usize::from(!assignment.is_false(code)));
            unit = select_unpredictable(assignment.is_false(code), unit, code);
        }
        if open == 0 {
            return Ok(true);
        } else if open > 1 && clause.iter().any(|&code| code != unit && !assignment.is_false(code))
        {
            return Err(Flaw::NotUnit(slot));
        }
        assignment.falsify(unit ^ 1);
    }
    Ok(false)
}
