//! One thread's view of the proof: it steps backwards, and finds the hints of a lemma.

use super::arena::At;
use super::code::Code;
use super::explanation::Explanation;
use super::levels::Levels;
use super::propagator::{Propagator, Tier};
use super::timeline::Timeline;
use crate::clausal::Slot;
use crate::clausal::kernel::Hint;

pub struct Worker<'a> {
    timeline: &'a Timeline,
    pub propagator: Propagator,
    /// How many of the timeline's deletions are still in force.
    deletions: usize,
    levels: Levels,
    explanation: Explanation,
    scratch: Vec<Code>,
    /// A RAT is given up once its cases have more hints than this.
    max_hints: usize,
}

impl<'a> Worker<'a> {
    /// Starts at the conflict.
    pub fn new(timeline: &'a Timeline, max_hints: usize) -> Self {
        let variables = timeline.variables.len();
        let mut worker = Self {
            timeline,
            propagator: Propagator::default(),
            deletions: timeline.deletions.len(),
            levels: Levels::new(variables),
            explanation: Explanation::new(variables),
            scratch: Vec::new(),
            max_hints,
        };
        worker.propagator.grow(variables);
        worker.propagator.steps = timeline.steps;
        for &(code, _) in &timeline.units {
            worker.propagator.assignment.deny(code ^ 1);
        }
        let mut is_live = vec![true; timeline.end() as usize];
        timeline.deletions.iter().for_each(|&(number, _)| is_live[number as usize] = false);
        for number in (0..timeline.end()).filter(|&number| is_live[number as usize]) {
            worker.revive(number, Tier::Spare);
        }
        worker
    }

    fn revive(&mut self, number: Slot, tier: Tier) {
        self.scratch.clear();
        self.scratch.extend(self.timeline.clause(number));
        self.propagator.insert(number, &self.scratch, tier);
    }

    /// Goes back to just before the last lemma, which has this number.
    /// `tier` places the clauses that return.
    pub fn step_back(&mut self, number: Slot, tier: impl Fn(Slot) -> Tier) {
        while let Some(&(deleted, next)) = self.timeline.deletions[..self.deletions].last()
            && next > number
        {
            self.deletions -= 1;
            self.revive(deleted, tier(deleted));
        }
        self.propagator.remove(number);
        let fixed = self.propagator.fixed();
        if self.timeline.units[..fixed].last().is_some_and(|&(_, unit)| unit == number) {
            self.propagator.retreat(0);
            self.propagator.assignment.undo(fixed - 1);
        }
    }

    /// Says whether the lemma is RUP or RAT, and finds its hints. A pivot is moved to the front.
    pub fn justify(&mut self, number: Slot, lemma: &mut [Code], hints: &mut Vec<Hint>) -> bool {
        hints.clear();
        self.explanation.assume(lemma);
        let follows = lemma.iter().any(|&code| self.explanation.is_seen(code ^ 1))
            || self.find_hints(number, lemma, hints);
        self.explanation.forget(lemma);
        follows
    }

    /// The same for a lemma that is no tautology.
    fn find_hints(&mut self, number: Slot, lemma: &mut [Code], hints: &mut Vec<Hint>) -> bool {
        let (fixed, units) = (self.propagator.fixed(), &self.timeline.units);
        self.propagator.keep_levels(|code| self.explanation.is_seen(code));
        let (mut conflict, top) = self.refute(number, lemma);
        // With the lemma false, the reason for a true literal of it is the first conflict.
        if let Some(position) = self.propagator.assignment.first_true(lemma) {
            if position < fixed {
                hints.push(Hint::Unit(units[position].1));
                self.propagator.retreat(top);
                return true;
            }
            conflict = Some(self.propagator.assignment.trail[position].1);
        }
        let mut cases = Vec::new();
        let follows = conflict.is_some() || self.find_pivot(lemma, &mut cases);
        self.explanation.reopen();
        self.explanation.trace(&mut self.propagator, fixed, conflict);
        let positions = &self.propagator.assignment.positions;
        let unit = |code| Hint::Unit(units[positions[code as usize] as usize].1);
        hints.extend(self.explanation.take_earlier().map(unit));
        self.explanation.cite(&self.propagator, fixed, conflict, hints);
        hints.append(&mut cases);
        self.propagator.retreat(top);
        follows
    }

    /// Makes the literals false and propagates, until a clause is false or one of them is true.
    /// Also gives the position of the last level, which cannot be kept.
    fn refute(&mut self, number: Slot, lemma: &[Code]) -> (Option<At>, usize) {
        let propagator = &mut self.propagator;
        let mut newest = propagator.fixed();
        for level in self.levels.plan(self.timeline, number, lemma, &propagator.assignment) {
            if propagator.assignment.first_true(lemma).is_some() {
                break;
            }
            let start = propagator.assume(level);
            if let Some(conflict) = propagator.propagate_core(start) {
                return (Some(conflict), start);
            }
            newest = start;
        }
        let start = propagator.assume(&[]);
        if propagator.assignment.first_true(lemma).is_some() {
            return (None, start);
        }
        // Earlier lemmas have moved most spare watches off the older levels.
        let (fixed, conflict) = (propagator.fixed(), propagator.propagate_spare(newest));
        if conflict.is_some() || newest == fixed {
            return (conflict, start);
        }
        (propagator.propagate_spare(fixed), start)
    }

    /// Tries each literal as the pivot of a RAT, the first one first.
    fn find_pivot(&mut self, lemma: &mut [Code], cases: &mut Vec<Hint>) -> bool {
        let shared = self.propagator.assignment.trail.len();
        for index in 0..lemma.len() {
            if self.propagator.steps < 0 {
                break;
            }
            let negated = lemma[index] ^ 1;
            let clauses = self.propagator.containing(negated);
            let follows =
                |at| self.case(at, negated, shared, cases) && cases.len() <= self.max_hints;
            if clauses.into_iter().all(follows) {
                lemma.swap(0, index);
                return true;
            } else if cases.len() > self.max_hints {
                break;
            }
            cases.clear();
        }
        false
    }

    /// Appends one case of a RAT. What it needs from the shared part of the trail is left marked.
    fn case(&mut self, at: At, negated: Code, shared: usize, cases: &mut Vec<Hint>) -> bool {
        let mut rest = std::mem::take(&mut self.scratch);
        rest.clear();
        rest.extend(self.propagator.arena.literals(at).filter(|&code| code != negated));
        self.propagator.steps -= rest.len() as i64;
        cases.push(Hint::Case(self.propagator.arena.number(at)));
        let satisfied = rest.iter().copied().find(|&code| {
            self.propagator.assignment.deny(code);
            self.propagator.assignment.is_true(code)
        });
        let conflict = match satisfied {
            Some(code) => {
                self.explanation.need(code ^ 1);
                None
            }
            None => self
                .propagator
                .propagate_core(shared)
                .or_else(|| self.propagator.propagate_spare(shared)),
        };
        self.explanation.trace(&mut self.propagator, shared, conflict);
        self.explanation.cite(&self.propagator, shared, conflict, cases);
        self.propagator.assignment.undo(shared);
        self.scratch = rest;
        satisfied.is_some() || conflict.is_some()
    }
}
