//! From binary LRAT to the steps that Lean reads.
//!
//! Lean wants slots for numbers, no literal twice in a lemma, and every case of a RAT. LRAT may leave
//! out a case whose clause is true already, so a kernel follows the steps and tells when it does.

use std::collections::HashMap;
use std::io::Read;

use super::blocks::{Steps, code};
use crate::clausal::kernel::{Hint, Kernel};
use crate::clausal::limits::MAX_SIZE;
use crate::clausal::{Flaw, Formula, Literal, Scanner, Slot};
use crate::rejection::{Rejection, Result, wrong};
use crate::sets::sorted_set;

/// Appends the steps up to the end, the empty clause, or the first that does not follow.
/// The kernel has to hold the formula.
pub fn translate(
    formula: &Formula,
    source: impl Read + Send,
    kernel: &mut Kernel,
    steps: &mut Steps,
) -> Result {
    if let Some(empty) = formula.clauses().position(<[_]>::is_empty) {
        steps.add(&[], &[Hint::Unit(empty as Slot)]);
        return Ok(());
    }
    let (mut scanner, mut slots) = (Scanner::new("the proof", source), Slots::of(formula));
    let (mut numbers, mut lemma, mut hints) = (Vec::new(), Vec::new(), Vec::new());
    let mut seen = Vec::new();
    while !scanner.ahead()?.is_empty() {
        if scanner.take("d")? {
            read_list(&mut scanner, &mut numbers)?;
            for slot in numbers.iter().filter_map(|&id| slots.remove(id.try_into().ok()?)) {
                kernel.delete(slot);
                steps.delete(slot);
            }
            continue;
        }
        if !scanner.take("a")? {
            return Err(unreadable("a binary step must start with 'a' or 'd'"));
        }
        read_list(&mut scanner, &mut numbers)?;
        let &[id @ 1..=i64::MAX, ref literals @ ..] = &numbers[..] else {
            return Err(unreadable("a lemma's number must be positive"));
        };
        require!(slots.find(id as u64).is_none(), "the number {id} is already taken");
        lemma.clear();
        for &literal in literals {
            limit!(literal.abs() <= Literal::MAX.into(), "a lemma has the literal {literal}");
            lemma.push(literal as Literal);
        }
        read_list(&mut scanner, &mut numbers)?;
        hints.clear();
        for &id in &numbers {
            let slot =
                slots.find(id.unsigned_abs()).ok_or_else(|| wrong("a hint names no clause"))?;
            hints.push(if id > 0 { Hint::Unit(slot) } else { Hint::Case(slot) });
        }

        let slot = steps.next_slot();
        let verdict = match add(kernel, slot, &lemma, &mut hints) {
            Err(Flaw::Refused(why)) => return Err(why),
            verdict => verdict,
        };
        drop_repeats(&mut lemma, &mut seen);
        steps.add(&lemma, &hints);
        require!(verdict.is_ok(), "the lemma with the number {id} does not follow");
        if lemma.is_empty() {
            break;
        }
        slots.insert(id as u64, slot);
    }
    Ok(())
}

/// Gives the lemma to the kernel, and appends the cases that the hints leave out.
fn add(
    kernel: &mut Kernel,
    slot: Slot,
    lemma: &[Literal],
    hints: &mut Vec<Hint>,
) -> Result<(), Flaw> {
    match kernel.add(slot, lemma, hints) {
        Err(Flaw::TooFewCases) => {}
        verdict => return verdict,
    }
    let case = |hint: &Hint| if let Hint::Case(case) = hint { Some(*case) } else { None };
    let (given, negated) = (sorted_set(hints.iter().filter_map(case)), code(-lemma[0]));
    for (clause, case) in kernel.slots().iter().zip(0..) {
        let is_case = clause.as_ref().is_some_and(|clause| clause.contains(&negated));
        if is_case && given.binary_search(&case).is_err() {
            hints.push(Hint::Case(case));
        }
    }
    kernel.add(slot, lemma, hints)
}

/// Keeps the first of equal literals. `seen` is by code, and all false before and after.
fn drop_repeats(lemma: &mut Vec<Literal>, seen: &mut Vec<bool>) {
    lemma.retain(|&literal| {
        let code = code(literal) as usize;
        if seen.len() <= code {
            seen.resize(code + 1, false);
        }
        !std::mem::replace(&mut seen[code], true)
    });
    lemma.iter().for_each(|&literal| seen[code(literal) as usize] = false);
}

/// Replaces the numbers by those up to the next 0.
fn read_list(scanner: &mut Scanner, numbers: &mut Vec<i64>) -> Result {
    numbers.clear();
    let (mut code, mut shift) = (0, 0);
    loop {
        let ahead = scanner.ahead()?;
        if ahead.is_empty() {
            return Err(unreadable("the file ends inside a step"));
        }
        for (index, &byte) in ahead.iter().enumerate() {
            code |= i64::from(byte & 0x7f) << shift;
            match (byte, code) {
                (0x80.., _) if shift < 56 => shift += 7,
                (0x80.., _) | (_, 1) => return Err(unreadable("a number is too long, or is -0")),
                (_, 0) => {
                    scanner.skip(index + 1);
                    return Ok(());
                }
                _ => {
                    numbers.push(if code & 1 == 0 { code >> 1 } else { -(code >> 1) });
                    (code, shift) = (0, 0);
                }
            }
        }
        let passed = ahead.len();
        scanner.skip(passed);
        limit!(numbers.len() < MAX_SIZE, "a step has more than {MAX_SIZE} numbers");
    }
}

fn unreadable(why: &str) -> Rejection {
    Rejection::Unreadable(why.into())
}

/// The slot of each live clause, by its number in the proof.
struct Slots {
    /// For the numbers below [`Self::DENSE`], which nearly all proofs keep to.
    dense: Vec<Option<Slot>>,
    sparse: HashMap<u64, Slot>,
}

impl Slots {
    const DENSE: u64 = 1 << 23;

    fn of(formula: &Formula) -> Self {
        let mut slots = Self { dense: Vec::new(), sparse: HashMap::new() };
        (0..formula.clauses().len()).for_each(|slot| slots.insert(slot as u64 + 1, slot as Slot));
        slots
    }

    fn find(&self, id: u64) -> Option<Slot> {
        self.dense.get(id as usize).map_or_else(|| self.sparse.get(&id).copied(), |&slot| slot)
    }

    fn insert(&mut self, id: u64, slot: Slot) {
        if id < Self::DENSE {
            self.dense.resize(self.dense.len().max(id as usize + 1), None);
            self.dense[id as usize] = Some(slot);
        } else {
            self.sparse.insert(id, slot);
        }
    }

    fn remove(&mut self, id: u64) -> Option<Slot> {
        self.dense.get_mut(id as usize).map_or_else(|| self.sparse.remove(&id), Option::take)
    }
}
