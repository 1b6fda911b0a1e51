//! Formulas in conjunctive normal form, and their refutations.
//!
//! `formula` and `kernel` are trusted, and so are `dimacs` and `scanner` when the formula comes
//! from a file. Everything else only proposes steps to the kernel.

pub mod dimacs;
pub mod drat;
mod flaw;
mod format;
mod formula;
pub mod kernel;
pub mod lrat;
mod packed;
pub mod paths;
mod refutation;
mod renaming;
mod scanner;
mod tokens;
mod trace;
pub mod write;

pub use flaw::Flaw;
pub use format::{Encoding, Format, detect};
pub use formula::{Formula, Literal};
pub use refutation::Refutation;
pub use scanner::Scanner;
pub use trace::{Event, Lemma, Trace};

use crate::Rejection;

/// Succeeds only if the formula is unsatisfiable. Every lemma of the refutation has to follow,
/// up to the point where unit propagation conflicts.
pub fn verify(formula: &Formula, refutation: &Refutation) -> Result<(), Rejection> {
    kernel::refute(formula, |kernel| refutation.guide(formula, kernel))
}
