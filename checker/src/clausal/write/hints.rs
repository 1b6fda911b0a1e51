//! The hints for the checker in Lean, as `docs/format/clausal.md` describes them.

use std::collections::HashMap;
use std::convert::Infallible;
use std::num::NonZeroUsize;

use super::blocks::{Steps, code};
use crate::clausal::drat::{self, Scope, Search};
use crate::clausal::kernel::Hint;
use crate::clausal::{Event, Formula, Literal, Refutation, Slot};
use crate::rejection::Result;

/// As in a certificate, every lemma has to follow. One thread always finds the same hints.
const SEARCH: Search = Search { scope: Scope::Every, threads: Some(NonZeroUsize::MIN) };

/// The block for a refutation of the formula, unless the refutation fails.
pub fn block(formula: &Formula, refutation: &Refutation) -> Result<Vec<u8>> {
    let trace = drat::elaborate(formula, refutation.steps(), SEARCH)?;
    let mut steps = Steps::new(formula);
    // By the number that a clause has in the trace.
    let mut slot_of = Vec::from_iter(0..formula.clauses().len() as Slot);
    let mut names = Names { variables: formula.variables(), new: HashMap::new() };
    let Ok(()) = trace.walk(|event| {
        match event {
            Event::Add { number, clause, hints } => {
                slot_of.resize(number as usize + 1, 0);
                slot_of[number as usize] = steps.next_slot();
                let lemma = Vec::from_iter(clause.iter().map(|&literal| names.of(literal)));
                let hints = Vec::from_iter(hints.iter().map(|&hint| match hint {
                    Hint::Unit(number) => Hint::Unit(slot_of[number as usize]),
                    Hint::Case(number) => Hint::Case(slot_of[number as usize]),
                }));
                steps.add(&lemma, &hints);
            }
            Event::Delete(numbers) => {
                numbers.iter().for_each(|&number| steps.delete(slot_of[number as usize]));
            }
        }
        Ok::<(), Infallible>(())
    });
    Ok(steps.block(key(formula, refutation)))
}

/// A checksum by which the reader finds the block.
fn key(formula: &Formula, refutation: &Refutation) -> u32 {
    let mix = |key: u32, number: u32| {
        ((u64::from(key) * 1_000_003 + u64::from(number) + 1) % 4_294_967_291) as u32
    };
    let of_clause = |clause: &[Literal]| clause.iter().copied().map(code).fold(0, mix);
    let bytes = refutation.0.iter().map(|&byte| u32::from(byte));
    formula.clauses().map(of_clause).chain(bytes).fold(0, mix)
}

/// Names for the variables above those of the formula, which leave no gaps.
struct Names {
    variables: u32,
    new: HashMap<u32, u32>,
}

impl Names {
    fn of(&mut self, literal: Literal) -> Literal {
        if literal.unsigned_abs() <= self.variables {
            return literal;
        }
        let next = self.variables + self.new.len() as u32 + 1;
        *self.new.entry(literal.unsigned_abs()).or_insert(next) as Literal * literal.signum()
    }
}
