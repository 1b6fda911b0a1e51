//! Turns a refutation of "the formula and a cube" into a derivation of the cube's negation.
//!
//! A fresh variable g, the *guard*, is defined as the cube, and each lemma gets the literal -g.
//! A RUP lemma stays RUP, and the empty clause becomes -g. The formula's clauses are not deleted,
//! because other cubes need them, and that could spoil a RAT. So each variable v of the formula that
//! is the pivot of a RAT gets a fresh twin: g implies v = v', the clauses with v are copied with v'
//! and -g, and the link is deleted. Then a pivot occurs in exactly the clauses that the solver held.
//! At the end only -g and the negated cube remain, so all cubes can use the same fresh variables.

use std::convert::Infallible;

use gamecert_check::clausal::Slot;
use gamecert_check::clausal::kernel::Hint;
use gamecert_check::clausal::{Event, Formula, Literal, Refutation, Trace};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::cube::negation;
use super::live::Live;

/// The derivation for one cube, while it is written.
pub struct Lift<'a> {
    /// The formula, with the cube as unit clauses.
    case: &'a Formula,
    cube: &'a [Literal],
    guard: Literal,
    /// The variables from here on are this derivation's own.
    first_fresh: Literal,
    twins: FxHashMap<Literal, Literal>,
    live: Live,
    proof: Refutation,
}

impl<'a> Lift<'a> {
    /// Defines the guard.
    pub fn new(
        case: &'a Formula,
        cube: &'a [Literal],
        guard: Literal,
        first_fresh: Literal,
    ) -> Self {
        let (twins, live, proof) = Default::default();
        let mut lift = Self { case, cube, guard, first_fresh, twins, live, proof };
        lift.definition().iter().for_each(|clause| lift.proof.add(clause));
        lift
    }

    /// Lifts the refutation.
    pub fn trace(mut self, trace: &Trace) -> Refutation {
        let case = self.case;
        self.copy(&pivots(case, trace), trace.core().map(|index| case.clause(index)));
        let core: FxHashSet<usize> = trace.core().collect();
        // A clause outside the core is never copied, though it may equal one that is.
        let is_used = |number: usize| number >= trace.originals() || core.contains(&number);
        let Ok(()) = trace.walk::<Infallible>(|event| {
            match event {
                Event::Add { clause: [], .. } => {}
                Event::Add { clause, .. } => self.add(clause),
                Event::Delete(numbers) => {
                    let used = numbers.iter().filter(|&&number| is_used(number as usize));
                    used.for_each(|&number| self.delete(&trace.clause(case, number)));
                }
            }
            Ok(())
        });
        self.finish()
    }

    /// Gives each pivot a twin, and copies the clauses that have one.
    fn copy<'c>(&mut self, pivots: &[Literal], clauses: impl Iterator<Item = &'c [Literal]>) {
        let mut links = Vec::new();
        for &pivot in pivots {
            let twin = self.twin(pivot);
            links.extend([[twin, -pivot, -self.guard], [-twin, pivot, -self.guard]]);
        }
        links.iter().for_each(|link| self.proof.add(link));
        for clause in clauses {
            if clause.iter().any(|literal| self.twins.contains_key(&literal.abs())) {
                self.add(clause);
            }
        }
        links.iter().for_each(|link| self.proof.delete(link));
    }

    fn definition(&self) -> Vec<Vec<Literal>> {
        let mut clauses = self.cube.iter().map(|&literal| vec![-self.guard, literal]).collect_vec();
        clauses.push([vec![self.guard], negation(self.cube)].concat());
        clauses
    }

    fn twin(&mut self, variable: Literal) -> Literal {
        let next = self.first_fresh + self.twins.len() as Literal;
        *self.twins.entry(variable).or_insert(next)
    }

    fn guarded(&mut self, clause: &[Literal]) -> Vec<Literal> {
        let guard = self.guard;
        let renamed = clause.iter().map(|&literal| {
            let is_own = literal.unsigned_abs() > self.case.variables();
            match is_own || self.twins.contains_key(&literal.abs()) {
                true => self.twin(literal.abs()) * literal.signum(),
                false => literal,
            }
        });
        renamed.chain([-guard]).collect()
    }

    fn add(&mut self, clause: &[Literal]) {
        let clause = self.guarded(clause);
        self.proof.add(&clause);
        self.live.add(&clause);
    }

    fn delete(&mut self, clause: &[Literal]) {
        let clause = self.guarded(clause);
        if self.live.remove(&clause) {
            self.proof.delete(&clause);
        }
    }

    fn finish(mut self) -> Refutation {
        self.proof.add(&[-self.guard]);
        self.proof.add(&negation(self.cube));
        if !self.cube.is_empty() {
            self.live.clauses().for_each(|clause| self.proof.delete(clause));
            self.definition().iter().for_each(|clause| self.proof.delete(clause));
        }
        self.proof
    }
}

/// The formula's variables that are the pivot of a lemma whose hints reach no conflict.
fn pivots(formula: &Formula, trace: &Trace) -> Vec<Literal> {
    let mut held: FxHashMap<Slot, Vec<Literal>> =
        trace.core().map(|index| (index as Slot, formula.clause(index).to_vec())).collect();
    let (mut pivots, mut falsified) = (Vec::new(), FxHashSet::<Literal>::default());
    let Ok(()) = trace.walk::<Infallible>(|event| {
        match event {
            Event::Delete(numbers) => numbers.iter().for_each(|number| _ = held.remove(number)),
            Event::Add { number, clause, hints } => {
                falsified.clear();
                falsified.extend(clause);
                let mut units = hints.iter().map_while(|hint| match hint {
                    Hint::Unit(used) => held.get(used),
                    Hint::Case(_) => None,
                });
                let is_rup = units.any(|unit| {
                    let open = unit.iter().find(|&literal| !falsified.contains(literal));
                    open.map(|&open| falsified.insert(-open)).is_none()
                });
                pivots.extend(clause.first().filter(|_| !is_rup).map(|pivot| pivot.abs()));
                held.insert(number, clause.to_vec());
            }
        }
        Ok(())
    });
    let of_formula = pivots.into_iter().filter(|&pivot| pivot as u32 <= formula.variables());
    of_formula.sorted_unstable().dedup().collect()
}
