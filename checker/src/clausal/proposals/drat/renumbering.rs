//! Turns the literals of the files into codes.

use std::hash::{BuildHasher, RandomState};

use super::code::Code;
use crate::clausal::{Formula, Literal, limits};
use crate::rejection::Result;

/// Each literal has a random number, and a clause is known by the sum of these.
/// A collision is too unlikely to matter, and could only spoil the hints.
pub type Sum = u64;

pub struct Renumbering {
    max_variable: u32,
    /// By variable in the files, its new number, or 0.
    renumbered: Vec<u32>,
    /// The variables that have been met since the last call of [`Self::take_new`].
    new: Vec<Literal>,
    /// By code, its random number, and the value of `clauses` when it was last met.
    keys: Vec<(Sum, u64)>,
    clauses: u64,
    random: RandomState,
}

impl Renumbering {
    pub fn new(formula: &Formula) -> Self {
        let (max_variable, keys) = (limits::max_variable(formula), vec![(0, 0); 2]);
        let (renumbered, new, clauses, random) = Default::default();
        Self { max_variable, renumbered, new, keys, clauses, random }
    }

    /// Appends the clause of this step, without repeats.
    pub fn append(&mut self, clause: &[Literal], step: u64, codes: &mut Vec<Code>) -> Result<Sum> {
        self.clauses += 1;
        let (now, mut sum): (u64, Sum) = (self.clauses, 0);
        for &literal in clause {
            let variable = match self.renumbered.get(literal.unsigned_abs() as usize) {
                Some(&known) if known != 0 => known,
                _ => self.introduce(literal.unsigned_abs(), step)?,
            };
            let code = 2 * variable + u32::from(literal < 0);
            let (key, last_met) = &mut self.keys[code as usize];
            if std::mem::replace(last_met, now) != now {
                sum = sum.wrapping_add(*key);
                codes.push(code);
            }
        }
        Ok(sum)
    }

    pub fn take_new(&mut self) -> Vec<Literal> {
        std::mem::take(&mut self.new)
    }

    #[cold]
    fn introduce(&mut self, variable: u32, step: u64) -> Result<u32> {
        let most = self.max_variable;
        limit!(
            variable <= most,
            "step {step} has variable {variable}; the limit for this formula is {most}"
        );
        let number = (self.keys.len() / 2) as u32;
        self.new.push(variable as Literal);
        self.renumbered.resize(self.renumbered.len().max(variable as usize + 1), 0);
        self.renumbered[variable as usize] = number;
        self.keys.extend([false, true].map(|sign| (self.random.hash_one((variable, sign)), 0)));
        Ok(number)
    }
}
