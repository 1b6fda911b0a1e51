//! What CaDiCaL derives, with the antecedents that trimming needs.

use cadical_sys::{ProofTracer, Terminator};
use gamecert_check::clausal::Slot;
use gamecert_check::clausal::kernel::Hint;
use gamecert_check::clausal::limits::MAX_SIZE;
use gamecert_check::clausal::{Formula, Lemma, Trace};
use rustc_hash::FxHashSet;

use super::Learnt;
use crate::{Budget, Result, Stop};

/// The most memory, in bytes, that the untrimmed proof may take.
const MAX_BYTES: u64 = 6 << 30;
const LEMMAS_PER_REPORT: usize = 1 << 13;

/// Listens to the solver, and tells it when to stop.
#[derive(Default)]
pub struct Log {
    budget: Budget,
    /// How many clauses the formula has, and how many of them the solver has been given.
    originals: usize,
    given: Slot,
    /// By CaDiCaL's identifier, a clause's number. The formula's come first, as a [`Trace`] has it.
    numbers: Vec<Slot>,
    lemmas: Vec<Lemma>,
    /// The numbers of the deleted clauses, if they are wanted.
    deleted: Option<FxHashSet<Slot>>,
    bytes: u64,
    is_full: bool,
    is_complete: bool,
}

impl Log {
    pub fn new(formula: &Formula, budget: &Budget) -> Self {
        Self { budget: budget.clone(), originals: formula.clauses().len(), ..Self::default() }
    }

    pub fn noting_deletions(self) -> Self {
        Self { deleted: Some(FxHashSet::default()), ..self }
    }

    /// Fails once the solver has to stop.
    pub fn check(&self) -> Result<()> {
        if self.is_full {
            let (lemmas, gibibytes) = (self.lemmas.len(), MAX_BYTES >> 30);
            let why = format!("the solver's proof outgrew {gibibytes} GiB after {lemmas} lemmas");
            return Err(Stop::Memory.because(why).into());
        }
        self.budget.check()
    }

    /// The refutation. It has no lemma if the solver was given the empty clause.
    pub fn into_trace(self) -> Trace {
        Trace::new(self.originals, if self.is_complete { self.lemmas } else { Vec::new() })
    }

    /// The lemmas of an unfinished run.
    pub fn into_learnt(self) -> Learnt {
        Learnt {
            originals: self.originals,
            lemmas: self.lemmas,
            deleted: self.deleted.unwrap_or_default(),
        }
    }

    /// CaDiCaL's identifiers rise.
    fn name(&mut self, id: i64, number: Slot) {
        self.numbers.resize(id as usize + 1, 0);
        self.numbers[id as usize] = number;
    }
}

impl Terminator for Log {
    fn terminated(&mut self) -> bool {
        self.check().is_err()
    }
}

impl ProofTracer for Log {
    /// With bounded variable addition off, every derived clause is RUP and has no witness.
    fn add_derived_clause(&mut self, id: i64, _: bool, _: i32, clause: &[i32], used: &[i64]) {
        self.is_full |= self.bytes > MAX_BYTES || id >= MAX_SIZE as i64;
        if self.is_full || self.is_complete {
            return;
        }
        let number = (self.originals + self.lemmas.len()) as Slot;
        self.name(id, number);
        let hints = used.iter().map(|&id| Hint::Unit(self.numbers[id as usize]));
        let lemma = Lemma::new(number, clause, hints);
        self.bytes += lemma.bytes() as u64;
        self.lemmas.push(lemma);
        self.is_complete = clause.is_empty();
        if self.lemmas.len().is_multiple_of(LEMMAS_PER_REPORT) {
            let (lemmas, megabytes) = (self.lemmas.len(), self.bytes / 1_000_000);
            self.budget.report(&format!("solving: {lemmas} lemmas, {megabytes} MB of proof"));
        }
    }

    fn add_original_clause(&mut self, id: i64, _: bool, _: &[i32], _: bool) {
        self.name(id, self.given);
        self.given += 1;
    }

    fn delete_clause(&mut self, id: i64, _: bool, _: &[i32]) {
        if let Some(deleted) = &mut self.deleted {
            deleted.extend(self.numbers.get(id as usize));
        }
    }

    fn weaken_minus(&mut self, _: i64, _: &[i32]) {}
    fn strengthen(&mut self, _: i64) {}
    fn finalize_clause(&mut self, _: i64, _: &[i32]) {}
    fn add_assumption(&mut self, _: i32) {}
    fn add_constraint(&mut self, _: &[i32]) {}
    fn reset_assumptions(&mut self) {}
    fn add_assumption_clause(&mut self, _: i64, _: &[i32], _: &[i64]) {}
    fn conclude_sat(&mut self, _: i32, _: &[i32]) {}
    fn conclude_unsat(&mut self, _: i32, _: &[i64]) {}
    fn conclude_unknown(&mut self, _: &[i32]) {}
}
