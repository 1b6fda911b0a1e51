//! Writes formulas and proofs for other tools.

#![allow(clippy::arithmetic_side_effects, reason = "no verdict rests on what is written")]
#![allow(clippy::disallowed_methods, reason = "likewise")]

pub(crate) mod blocks;
pub(crate) mod hints;
pub(crate) mod pieces;
mod renaming;
mod translation;

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::iter;

use super::proposals::push_binary;
use super::{Encoding, Event, Formula, Literal, Refutation, Trace};
use crate::clausal::kernel::Hint;
use crate::sets::sorted_set;
use renaming::Renaming;

/// DIMACS, after the comments.
pub fn formula(out: &mut dyn Write, formula: &Formula, comments: &[String]) -> io::Result<()> {
    for line in comments.iter().flat_map(|comment| comment.split(['\n', '\r'])) {
        writeln!(out, "c {line}")?;
    }
    writeln!(out, "p cnf {} {}", formula.variables(), formula.clauses().len())?;
    formula.clauses().try_for_each(|clause| list(out, "", clause))
}

/// The clauses of the formula that the trace uses, in DIMACS. Unused copies of them stay too:
/// the trace's DRAT deletes those, and has to suit both this core and the whole formula.
pub fn core(out: &mut dyn Write, formula: &Formula, trace: &Trace) -> io::Result<()> {
    let as_set = |clause: &[Literal]| sorted_set(clause.to_vec());
    let used: HashSet<_> = trace.core().map(|index| as_set(formula.clause(index))).collect();
    let core: Vec<_> = formula.clauses().filter(|clause| used.contains(&as_set(clause))).collect();
    writeln!(out, "p cnf {} {}", formula.variables(), core.len())?;
    core.into_iter().try_for_each(|clause| list(out, "", clause))
}

/// A refutation's steps in DRAT, up to the empty clause, which is supplied if it is left out.
pub fn refutation(out: &mut dyn Write, refutation: &Refutation) -> io::Result<()> {
    let mut steps = refutation.steps();
    // The checker reads no further than the conflict, so a verified proof may go on with anything.
    while let Ok(Some(step)) = steps.read() {
        match (step.is_deletion, step.clause) {
            (false, []) => break,
            (is_deletion, clause) => list(out, if is_deletion { "d " } else { "" }, clause)?,
        }
    }
    writeln!(out, "0")
}

/// A trace in text DRAT.
pub fn drat(out: &mut dyn Write, formula: &Formula, trace: &Trace) -> io::Result<()> {
    drat_in(Encoding::Text, out, formula, trace)
}

/// A trace in text LRAT.
pub fn lrat(out: &mut dyn Write, formula: &Formula, trace: &Trace) -> io::Result<()> {
    lrat_in(Encoding::Text, out, formula, trace)
}

/// A trace in DRAT. It deletes no unit, since checkers disagree on what that means.
pub(crate) fn drat_in(
    encoding: Encoding,
    out: &mut dyn Write,
    formula: &Formula,
    trace: &Trace,
) -> io::Result<()> {
    let mut step = |is_deletion, clause: &[Literal]| match encoding {
        Encoding::Text => list(out, if is_deletion { "d " } else { "" }, clause),
        Encoding::Binary => {
            let numbers = clause.iter().map(|&literal| literal.into());
            binary_list(out, if is_deletion { "d" } else { "a" }, numbers)
        }
    };
    trace.walk(|event| match event {
        Event::Add { clause, .. } => step(false, clause),
        Event::Delete(numbers) => numbers.iter().try_for_each(|&number| {
            let clause = trace.clause(formula, number);
            let is_unit = clause.iter().all(|&literal| literal == clause[0]);
            if is_unit { Ok(()) } else { step(true, &clause) }
        }),
    })
}

/// A trace in LRAT. The formula's clauses keep their numbers.
pub(crate) fn lrat_in(
    encoding: Encoding,
    out: &mut dyn Write,
    formula: &Formula,
    trace: &Trace,
) -> io::Result<()> {
    let (mut last, mut renaming) = (trace.originals() as i64, Renaming::new(formula, trace));
    let id = |number| i64::from(number) + 1;
    trace.walk(|event| match event {
        Event::Add { number, clause, hints } => {
            last = id(number);
            let mut lemma = iter::once(last).chain(renaming.add(clause).map(i64::from));
            let ids = hints.iter().map(|&hint| match hint {
                Hint::Unit(number) => id(number),
                Hint::Case(number) => -id(number),
            });
            if encoding == Encoding::Binary {
                return binary_list(out, "a", lemma.chain([0]).chain(ids));
            }
            lemma.try_for_each(|number| write!(out, "{number} "))?;
            list(out, "0 ", ids)
        }
        Event::Delete(numbers) => {
            numbers.iter().for_each(|&number| renaming.delete(&trace.clause(formula, number)));
            let ids = numbers.iter().copied().map(id);
            match encoding {
                Encoding::Text => list(out, &format!("{last} d "), ids),
                Encoding::Binary => binary_list(out, "d", ids),
            }
        }
    })
}

fn binary_list(
    out: &mut dyn Write,
    start: &str,
    numbers: impl Iterator<Item = i64>,
) -> io::Result<()> {
    let mut bytes = Vec::from(start);
    numbers.chain([0]).for_each(|number| push_binary(&mut bytes, number));
    out.write_all(&bytes)
}

fn list(
    out: &mut dyn Write,
    start: &str,
    numbers: impl IntoIterator<Item: Display>,
) -> io::Result<()> {
    out.write_all(start.as_bytes())?;
    numbers.into_iter().try_for_each(|number| write!(out, "{number} "))?;
    out.write_all(b"0\n")
}
