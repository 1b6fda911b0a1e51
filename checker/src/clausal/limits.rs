//! The cost of checking a clausal proof: the size of its tables, and its steps.
//!
//! A step is a look at one literal or one watch. Each search may take a fixed number of them, and
//! more in proportion to the formula and to the proof. So time is linear in the size of the input.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Flaw, Formula};
use crate::rejection::{Rejection, Result};

/// The most clauses and literals, together, that are held at one time.
pub const MAX_SIZE: usize = 1 << 30;

/// The most literals in a cube.
pub const MAX_DEPTH: usize = 1 << 12;

const FREE_VARIABLES: u32 = 1 << 24;
const FREE_STEPS: u64 = 1 << 28;
/// For each clause and literal of the formula.
const STEPS_PER_ORIGINAL: u64 = 1 << 10;
/// For finding hints: for each lemma of a DRAT proof, and each literal in it.
const STEPS_PER_LITERAL: u64 = 1 << 15;
/// For following hints: for each lemma, and each literal and hint in it.
const STEPS_PER_HINT: u64 = 1 << 10;

/// More steps than can be taken, with room to add those of every lemma.
const UNLIMITED: u64 = 1 << 62;
static IS_LIFTED: AtomicBool = AtomicBool::new(false);

/// Lets every later check in this process take any number of steps.
pub fn lift_step_limits() {
    IS_LIFTED.store(true, Ordering::Relaxed);
}

/// The largest variable allowed in a formula and its proof, so that small files need small tables.
pub fn max_variable(formula: &Formula) -> u32 {
    FREE_VARIABLES.strict_add(formula.size().min(MAX_SIZE) as u32)
}

/// The steps that any proof of this formula may take.
pub fn steps_for_formula(formula: &Formula) -> u64 {
    let free = if IS_LIFTED.load(Ordering::Relaxed) { UNLIMITED } else { FREE_STEPS };
    let originals = formula.size().strict_add(formula.clauses().len());
    free.strict_add(STEPS_PER_ORIGINAL.strict_mul(originals as u64))
}

/// The further steps that may go into finding hints, for a lemma of so many literals.
pub fn steps_for_lemma(literals: usize) -> u64 {
    STEPS_PER_LITERAL.strict_mul(literals.strict_add(1) as u64)
}

/// Refuses a node of a split that lies below so many branches.
pub fn depth(branches: usize) -> Result {
    limit!(branches <= MAX_DEPTH, "a cube has more than {MAX_DEPTH} literals");
    Ok(())
}

/// The refusal of a proof that has used up its steps.
pub fn too_slow() -> Rejection {
    let why = "the proof takes far more steps than its size warrants";
    Rejection::OverLimit(format!("{why}; gamecert-check --no-step-limit goes on"))
}

/// What the kernel holds, and how many steps it has left.
#[derive(Debug)]
pub struct Meter {
    max_variable: u32,
    size: usize,
    steps: u64,
    /// The steps that it has been allowed in all.
    allowance: u64,
}

impl Meter {
    pub fn new(formula: &Formula) -> Self {
        let steps = steps_for_formula(formula);
        Self { max_variable: max_variable(formula), size: 0, steps, allowance: steps }
    }

    /// The share of the steps allowed so far that is gone.
    pub fn effort(&self) -> f64 {
        1.0 - self.steps as f64 / self.allowance as f64
    }

    /// Refuses a clause of this length and with this largest variable if there is no room for it.
    pub fn admit(&self, length: usize, largest: u32) -> Result {
        let most = self.max_variable;
        limit!(largest <= most, "variable {largest}; the limit for this formula is {most}");
        let size = self.size.strict_add(length);
        limit!(size < MAX_SIZE, "more than {MAX_SIZE} clauses and literals");
        Ok(())
    }

    pub fn hold(&mut self, length: usize) {
        self.size = self.size.strict_add(length).strict_add(1);
    }

    pub fn release(&mut self, length: usize) {
        self.size = self.size.strict_sub(length).strict_sub(1);
    }

    /// Adds the steps that a lemma brings with it.
    pub fn earn(&mut self, literals: usize, hints: usize) {
        let numbers = literals.strict_add(hints).strict_add(1);
        let earned = STEPS_PER_HINT.strict_mul(numbers as u64);
        self.steps = self.steps.saturating_add(earned);
        self.allowance = self.allowance.saturating_add(earned);
    }

    /// Takes back the steps of hints that were not in the proof.
    pub fn forfeit(&mut self, hints: usize) {
        self.steps = self.steps.saturating_sub(STEPS_PER_HINT.strict_mul(hints as u64));
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Flaw> {
        let left = self.steps.checked_sub(steps as u64);
        self.steps = left.ok_or_else(|| Flaw::Refused(too_slow()))?;
        Ok(())
    }
}
