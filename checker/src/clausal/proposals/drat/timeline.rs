//! The forward pass: numbers the clauses, matches deletions to them, and stops at a conflict.
//!
//! Each literal that propagates without assumptions becomes a unit lemma of its own, and stays.
//! So the assignment only grows, whatever the proof deletes.

use std::collections::HashMap;

use super::batches::{Batch, Batches};
use super::code::Code;
use super::propagator::{Propagator, Tier};
use super::renumbering::{Renumbering, Sum};
use super::{Search, Steps};
use crate::clausal::Slot;
use crate::clausal::kernel::Hint;
use crate::clausal::limits::{self, MAX_SIZE};
use crate::clausal::proposals::folding::Folding;
use crate::clausal::proposals::packed;
use crate::clausal::proposals::relay::relay;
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
    pub fn read(formula: &Formula, steps: Steps, search: Search) -> Result<Self, Rejection> {
        let is_binary = steps.encoding() == Encoding::Binary;
        let originals = formula.clauses().len() as Slot;
        let timeline = Self { originals, is_binary, ..Self::default() };
        let mut pass = Forward { timeline, ..Forward::default() };
        pass.introduce(vec![0]);
        pass.allow(limits::steps_for_formula(formula));
        let mut renumbering = Renumbering::new(formula);
        let mut conflict = pass.start(formula, &mut renumbering)?;
        if conflict.is_none() {
            let batches = Batches::new(steps, renumbering);
            let apply = |batch| pass.apply(batch).transpose();
            conflict = relay(batches, search.is_parallel(), apply).transpose()?;
        }
        Ok(pass.finish(conflict))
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
    /// The newest live clause with each sum, and the copy that each clause hides.
    live: HashMap<Sum, Slot, Folding>,
    hidden: HashMap<Slot, Slot>,
    /// The current step's number and position.
    place: (u64, u64),
}

impl Forward {
    fn allow(&mut self, steps: u64) {
        self.propagator.steps += steps as i64;
        self.timeline.allowance += steps as i64;
    }

    fn introduce(&mut self, variables: Vec<Literal>) {
        self.timeline.variables.extend(variables);
        self.propagator.grow(self.timeline.variables.len());
    }

    /// Takes in the formula. Like `add`, gives the number of a clause that becomes false.
    fn start(
        &mut self,
        formula: &Formula,
        renumbering: &mut Renumbering,
    ) -> Result<Option<Slot>, Rejection> {
        let (mut short, mut codes) = (Vec::new(), Vec::new());
        for clause in formula.clauses() {
            codes.clear();
            let sum = renumbering.append(clause, 0, &mut codes)?;
            self.introduce(renumbering.take_new());
            let number = self.record(&codes, sum)?;
            if codes.len() < 2 {
                short.push((number, codes.first().copied()));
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

    /// Goes through the steps, up to a clause that becomes false.
    fn apply(&mut self, batch: Batch) -> Result<Option<Slot>, Rejection> {
        self.introduce(batch.variables);
        for step in batch.steps {
            self.keep_to_the_limit()?;
            self.place = (step.place.step, step.place.position);
            let clause = &batch.codes[step.clause];
            if step.is_deletion {
                self.delete(clause, step.sum);
            } else if let Some(conflict) = self.add(clause, step.sum)? {
                return Ok(Some(conflict));
            }
        }
        self.keep_to_the_limit()?;
        batch.failure.map_or(Ok(None), Err)
    }

    fn keep_to_the_limit(&self) -> Result<(), Rejection> {
        if self.propagator.steps < 0 { Err(limits::too_slow()) } else { Ok(()) }
    }

    fn record(&mut self, clause: &[Code], sum: Sum) -> Result<Slot, Rejection> {
        let number = self.timeline.push(clause, self.place);
        limit!(
            (number as usize) < MAX_SIZE && self.timeline.size() as u64 <= MAX_BYTES,
            "more than {MAX_SIZE} lemmas, or {MAX_BYTES} bytes of them"
        );
        limit!(self.propagator.arena.size() < MAX_SIZE, "the live clauses take more than 16 GiB");
        if let Some(older) = self.live.insert(sum, number) {
            self.hidden.insert(number, older);
        }
        self.propagator.insert(number, clause, Tier::Core);
        Ok(number)
    }

    fn add(&mut self, clause: &[Code], sum: Sum) -> Result<Option<Slot>, Rejection> {
        let number = self.record(clause, sum)?;
        self.allow(limits::steps_for_lemma(clause.len()));
        let assignment = &self.propagator.assignment;
        let from = assignment.trail.len();
        let mut open = clause.iter().copied().filter(|&code| !assignment.is_false(code));
        Ok(match (open.next(), open.next()) {
            (None, _) => Some(number),
            (Some(first), None) if !assignment.is_true(first) => {
                let is_unit = clause.len() == 1;
                let unit = if is_unit { number } else { self.derive(first) };
                self.fix(first, unit);
                self.propagate(from)
            }
            _ => None,
        })
    }

    /// Ignores the deletion of a unit clause, and that of a clause which is not there.
    fn delete(&mut self, clause: &[Code], sum: Sum) {
        if clause.len() > 1
            && let Some(number) = self.live.remove(&sum)
        {
            if !self.hidden.is_empty()
                && let Some(older) = self.hidden.remove(&number)
            {
                self.live.insert(sum, older);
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

    fn finish(mut self, conflict: Option<Slot>) -> Timeline {
        if let Some(conflict) = conflict {
            let position = |code| self.propagator.assignment.position(code);
            let used = sorted_set(self.timeline.clause(conflict).filter_map(position));
            let units = used.into_iter().map(|position| self.timeline.units[position].1);
            self.timeline.conflict = units.chain([conflict]).map(Hint::Unit).collect();
        }
        Timeline { steps: self.propagator.steps, ..self.timeline }
    }
}
