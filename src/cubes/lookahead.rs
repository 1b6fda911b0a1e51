//! Chooses the variable to split on, by trying both values of the likely ones.

use std::cmp::Reverse;

use gamecert_check::clausal::{Formula, Literal};
use itertools::Itertools;

/// How many variables are tried at each node: of those that a solver has met most, or else of all.
const ACTIVE: usize = 4;
const HEAVY: usize = 64;

/// A formula under a partial assignment.
pub struct Lookahead<'a> {
    formula: &'a Formula,
    /// By variable, how often a solver has met it. Empty if no solver has said.
    activity: &'a [u64],
    /// By [`index`] of a literal, the clauses that contain it.
    occurrences: Vec<Vec<u32>>,
    is_true: Vec<bool>,
    trail: Vec<Literal>,
}

fn index(literal: Literal) -> usize {
    2 * literal.unsigned_abs() as usize + usize::from(literal < 0)
}

/// What a clause with this many open literals counts for: a short one is near to a conflict.
fn weight(open: usize) -> u64 {
    3u64.pow(16usize.saturating_sub(open) as u32)
}

impl<'a> Lookahead<'a> {
    pub fn new(formula: &'a Formula, activity: &'a [u64]) -> Self {
        let literals = 2 * formula.variables() as usize + 2;
        let mut occurrences = vec![Vec::new(); literals];
        for (number, clause) in (0..).zip(formula.clauses()) {
            clause.iter().for_each(|&literal| occurrences[index(literal)].push(number));
        }
        Self { formula, activity, occurrences, is_true: vec![false; literals], trail: Vec::new() }
    }

    /// The literals that hold, in the order in which they were found.
    pub fn trail(&self) -> &[Literal] {
        &self.trail
    }

    /// Keeps only the start of the trail.
    pub fn undo(&mut self, length: usize) {
        self.trail.drain(length..).for_each(|literal| self.is_true[index(literal)] = false);
    }

    /// Makes the literal true and propagates. Gives the weight of the clauses that got shorter,
    /// or nothing on a conflict.
    pub fn assume(&mut self, literal: Literal) -> Option<u64> {
        if !self.is_open(literal) {
            return self.is_true[index(literal)].then_some(0);
        }
        let (mut next, mut shortened) = (self.trail.len(), 0);
        self.is_true[index(literal)] = true;
        self.trail.push(literal);
        while let Some(&assigned) = self.trail.get(next) {
            next += 1;
            for &number in &self.occurrences[index(-assigned)] {
                let clause = self.formula.clause(number as usize);
                if self.is_satisfied(clause) {
                    continue;
                }
                let mut open = clause.iter().filter(|&&literal| self.is_open(literal));
                match (*open.next()?, open.count()) {
                    (unit, 0) => {
                        self.is_true[index(unit)] = true;
                        self.trail.push(unit);
                    }
                    (_, others) => shortened += weight(others + 1),
                }
            }
        }
        Some(shortened)
    }

    /// The variable whose two values both shorten the most clauses, unless the case is settled.
    /// If one value of a variable conflicts, the other is left on the trail.
    pub fn choose(&mut self) -> Option<Literal> {
        loop {
            let (candidates, mut scores) = (self.candidates(), Vec::new());
            for &variable in &candidates {
                match [variable, -variable].map(|literal| self.try_out(literal)) {
                    [Some(a), Some(b)] => {
                        scores.push((u128::from(a + 1) * u128::from(b + 1), Reverse(variable)));
                    }
                    [None, _] => _ = self.assume(-variable)?,
                    [_, None] => _ = self.assume(variable)?,
                }
            }
            let open = scores.into_iter().filter(|&(_, Reverse(variable))| self.is_open(variable));
            let best = open.max().map(|(_, Reverse(variable))| variable);
            if best.is_some() || candidates.is_empty() {
                return best;
            }
        }
    }

    fn try_out(&mut self, literal: Literal) -> Option<u64> {
        let length = self.trail.len();
        let shortened = self.assume(literal);
        self.undo(length);
        shortened
    }

    fn candidates(&self) -> Vec<Literal> {
        let active = self.most_active();
        if active.is_empty() { self.heaviest() } else { active }
    }

    /// The open variables that the solver has met most often.
    fn most_active(&self) -> Vec<Literal> {
        let counts = (0..=self.formula.variables() as Literal).zip(self.activity);
        let open = counts.filter(|&(variable, &count)| count > 0 && self.is_open(variable));
        let best = open.map(|(variable, count)| (count, Reverse(variable))).k_largest(ACTIVE);
        best.map(|(_, Reverse(variable))| variable).collect()
    }

    /// The open variables that weigh most in the clauses which are not yet satisfied.
    fn heaviest(&self) -> Vec<Literal> {
        let mut weights = vec![0; self.is_true.len()];
        for clause in self.formula.clauses().filter(|clause| !self.is_satisfied(clause)) {
            let open = clause.iter().filter(|&&literal| self.is_open(literal));
            let weight = weight(open.clone().count());
            open.for_each(|&literal| weights[index(literal)] += weight);
        }
        let of = |literal| u128::from(weights[index(literal)]) + 1;
        let scores =
            (1..=self.formula.variables() as Literal).map(|v| (of(v) * of(-v), Reverse(v)));
        let best = scores.filter(|&(score, _)| score > 1).k_largest(HEAVY);
        best.map(|(_, Reverse(variable))| variable).collect()
    }

    fn is_open(&self, literal: Literal) -> bool {
        !self.is_true[index(literal)] && !self.is_true[index(-literal)]
    }

    fn is_satisfied(&self, clause: &[Literal]) -> bool {
        clause.iter().any(|&literal| self.is_true[index(literal)])
    }
}
