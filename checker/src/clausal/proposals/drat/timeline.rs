//! The forward pass: numbers the clauses, matches deletions to them, and stops at a conflict.
//!
//! Each literal that propagates without assumptions becomes a unit lemma of its own, and stays.
//! So the assignment only grows, whatever the proof deletes.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::Steps;
use super::code::Code;
use super::propagator::{Propagator, Tier};
use crate::clausal::Slot;
use crate::clausal::kernel::Hint;
use crate::clausal::limits::{self, MAX_SIZE};
use crate::clausal::proposals::folding::Folding;
use crate::clausal::proposals::packed;
use crate::clausal::proposals::tokens::Place;
use crate::clausal::{Encoding, Formula, Literal};
use crate::rejection::Rejection;
use crate::sets::sorted_set;

/// The most bytes that the packed clauses of a formula and its proof may take.
const MAX_BYTES: u64 = 1 << 34;
/// Enough for a step or a position in a terabyte of proof.
const PLACE_BYTES: usize = 5;

/// Every clause up to the conflict, the formula's first.
#[derive(Default)]
pub struct Timeline {
    pub originals: Slot,
    /// For each clause its codes, and then the step and position that it comes from.
    bytes: Vec<u8>,
    starts: Vec<usize>,
    /// By renumbered variable, its number in the files. Variable 0 is only padding.
    pub variables: Vec<Literal>,
    /// The number of each deleted clause, and of the first clause after its deletion.
    pub deletions: Vec<(Slot, Slot)>,
    /// The literals that hold without assumptions, each with the number of its unit clause.
    pub units: Vec<(Code, Slot)>,
    /// The hints of the empty clause, which has the number [`Self::end`]. None if there is no conflict.
    pub conflict: Vec<Hint>,
    /// The steps that are left for finding the other hints.
    pub steps: i64,
    /// The steps that were allowed in all.
    pub allowance: i64,
    is_binary: bool,
}

impl Timeline {
    /// Reads up to the conflict, or else to the end.
    pub fn read(formula: &Formula, mut steps: Steps) -> Result<Self, Rejection> {
        let is_binary = steps.encoding() == Encoding::Binary;
        let originals = formula.clauses().len() as Slot;
        let mut pass = Forward {
            timeline: Self { originals, is_binary, variables: vec![0], ..Self::default() },
            max_variable: limits::max_variable(formula),
            keys: vec![(0, 0); 2],
            ..Forward::default()
        };
        pass.propagator.grow(1);
        pass.allow(limits::steps_for_formula(formula));
        let mut conflict = pass.start(formula)?;
        while conflict.is_none() {
            if pass.propagator.steps < 0 {
                return Err(limits::too_slow());
            }
            let Some(step) = steps.read()? else {
                return Ok(Self { steps: pass.propagator.steps, ..pass.timeline });
            };
            pass.place = (step.place.step, step.place.position);
            let hash = pass.translate(step.clause)?;
            if step.is_deletion {
                pass.delete(hash);
                continue;
            }
            require!(
                !step.clause.is_empty(),
                "{}: the empty clause does not follow: unit propagation finds no conflict",
                step.place
            );
            conflict = pass.add(hash)?;
        }
        Ok(pass.finish(conflict.unwrap_or_default()))
    }

    /// One more than the last clause's number.
    pub fn end(&self) -> Slot {
        self.starts.len() as Slot
    }

    /// The memory that the clauses take, in bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The clause's literals in their first order, without repeats.
    pub fn clause(&self, number: Slot) -> impl Iterator<Item = Code> {
        packed::split(&self.bytes[self.starts[number as usize]..]).0
    }

    pub fn place(&self, number: Slot) -> Place {
        let rest = packed::split(&self.bytes[self.starts[number as usize]..]).1;
        let field = |at| {
            u64::from_le_bytes(std::array::from_fn(
                |i| if i < PLACE_BYTES { rest[at + i] } else { 0 },
            ))
        };
        let encoding = if self.is_binary { Encoding::Binary } else { Encoding::Text };
        Place { step: field(0), position: field(PLACE_BYTES), encoding }
    }

    pub fn literal(&self, code: Code) -> Literal {
        let variable = self.variables[code as usize / 2];
        variable * if code & 1 == 0 { 1 } else { -1 }
    }

    fn push(&mut self, clause: &[Code], (step, position): (u64, u64)) -> Slot {
        self.starts.push(self.bytes.len());
        packed::push(&mut self.bytes, clause.iter().copied());
        self.bytes.extend(&step.to_le_bytes()[..PLACE_BYTES]);
        self.bytes.extend(&position.to_le_bytes()[..PLACE_BYTES]);
        self.end() - 1
    }
}

#[derive(Default)]
struct Forward {
    timeline: Timeline,
    propagator: Propagator,
    max_variable: u32,
    /// By variable in the files, its new number, or 0.
    renumbered: Vec<u32>,
    /// By code, a random number. A clause is known by the sum of those of its literals:
    /// a collision is too unlikely to matter, and could only spoil the hints.
    /// With it, the value of `translated` when the literal was last met.
    keys: Vec<(u64, u64)>,
    translated: u64,
    random: RandomState,
    /// The newest live clause with each sum, and the copy that each clause hides.
    live: HashMap<u64, Slot, Folding>,
    hidden: HashMap<Slot, Slot>,
    /// The current step's clause and place.
    clause: Vec<Code>,
    place: (u64, u64),
}

impl Forward {
    fn allow(&mut self, steps: u64) {
        self.propagator.steps += steps as i64;
        self.timeline.allowance += steps as i64;
    }

    /// Takes in the formula. Like `add`, gives the number of a clause that becomes false.
    fn start(&mut self, formula: &Formula) -> Result<Option<Slot>, Rejection> {
        let mut short = Vec::new();
        for clause in formula.clauses() {
            let hash = self.translate(clause)?;
            let number = self.record(hash)?;
            self.propagator.insert(number, &self.clause, Tier::Core);
            if self.clause.len() < 2 {
                short.push((number, self.clause.first().copied()));
            }
        }
        for (number, unit) in short {
            match unit.filter(|&unit| !self.propagator.assignment.is_false(unit)) {
                None => return Ok(Some(number)),
                Some(unit) if self.propagator.assignment.is_true(unit) => {}
                Some(unit) => self.fix(unit, number),
            }
        }
        Ok(self.propagate(0))
    }

    /// Makes the clause the current one, and gives its sum.
    fn translate(&mut self, clause: &[Literal]) -> Result<u64, Rejection> {
        self.clause.clear();
        for &literal in clause {
            let variable = match self.renumbered.get(literal.unsigned_abs() as usize) {
                Some(&known) if known != 0 => known,
                _ => self.introduce(literal.unsigned_abs())?,
            };
            self.clause.push(2 * variable + u32::from(literal < 0));
        }
        self.translated += 1;
        let (keys, now, mut hash) = (&mut self.keys[..], self.translated, 0u64);
        self.clause.retain(|&code| {
            let (key, last_met) = &mut keys[code as usize];
            let is_new = std::mem::replace(last_met, now) != now;
            hash = hash.wrapping_add(if is_new { *key } else { 0 });
            is_new
        });
        Ok(hash)
    }

    #[cold]
    fn introduce(&mut self, variable: u32) -> Result<u32, Rejection> {
        let (most, step) = (self.max_variable, self.place.0);
        limit!(
            variable <= most,
            "step {step} has variable {variable}; the limit for this formula is {most}"
        );
        self.timeline.variables.push(variable as Literal);
        let count = self.timeline.variables.len();
        self.renumbered.resize(self.renumbered.len().max(variable as usize + 1), 0);
        self.renumbered[variable as usize] = count as u32 - 1;
        self.keys.extend([false, true].map(|sign| (self.random.hash_one((variable, sign)), 0)));
        self.propagator.grow(count);
        Ok(count as u32 - 1)
    }

    fn record(&mut self, hash: u64) -> Result<Slot, Rejection> {
        let number = self.timeline.push(&self.clause, self.place);
        limit!(
            (number as usize) < MAX_SIZE && self.timeline.size() as u64 <= MAX_BYTES,
            "more than {MAX_SIZE} lemmas, or {MAX_BYTES} bytes of them"
        );
        limit!(self.propagator.arena.size() < MAX_SIZE, "the live clauses take more than 16 GiB");
        if let Some(older) = self.live.insert(hash, number) {
            self.hidden.insert(number, older);
        }
        Ok(number)
    }

    fn add(&mut self, hash: u64) -> Result<Option<Slot>, Rejection> {
        let number = self.record(hash)?;
        self.allow(limits::steps_for_lemma(self.clause.len()));
        self.propagator.insert(number, &self.clause, Tier::Core);
        let assignment = &self.propagator.assignment;
        let from = assignment.trail.len();
        let mut open = self.clause.iter().copied().filter(|&code| !assignment.is_false(code));
        Ok(match (open.next(), open.next()) {
            (None, _) => Some(number),
            (Some(first), None) if !assignment.is_true(first) => {
                let is_unit = self.clause.len() == 1;
                let unit = if is_unit { number } else { self.derive(first) };
                self.fix(first, unit);
                self.propagate(from)
            }
            _ => None,
        })
    }

    /// Ignores the deletion of a unit clause, and that of a clause which is not there.
    fn delete(&mut self, hash: u64) {
        if self.clause.len() > 1
            && let Some(number) = self.live.remove(&hash)
        {
            if !self.hidden.is_empty()
                && let Some(older) = self.hidden.remove(&number)
            {
                self.live.insert(hash, older);
            }
            self.propagator.remove(number);
            self.timeline.deletions.push((number, self.timeline.end()));
        }
    }

    fn derive(&mut self, code: Code) -> Slot {
        self.timeline.push(&[code], self.place)
    }

    fn fix(&mut self, code: Code, unit: Slot) {
        self.propagator.assignment.deny(code ^ 1);
        self.timeline.units.push((code, unit));
    }

    fn propagate(&mut self, from: usize) -> Option<Slot> {
        let conflict = self.propagator.propagate_core(from);
        while let Some(&(code, _)) = self.propagator.assignment.trail.get(self.timeline.units.len())
        {
            let unit = self.derive(code ^ 1);
            self.timeline.units.push((code ^ 1, unit));
        }
        conflict.map(|at| self.propagator.arena.number(at))
    }

    fn finish(self, conflict: Slot) -> Timeline {
        let position = |code| self.propagator.assignment.position(code);
        let used = sorted_set(self.timeline.clause(conflict).filter_map(position));
        let units = used.into_iter().map(|position| self.timeline.units[position].1);
        let hints = units.chain([conflict]).map(Hint::Unit).collect();
        Timeline { conflict: hints, steps: self.propagator.steps, ..self.timeline }
    }
}
