//! Formulas in conjunctive normal form, and their refutations.
//!
//! `formula` and `kernel` decide, and so do `dimacs` and `scanner` when the formula comes from a
//! file. `proposals` reads proofs and finds their hints, and `write` exports them.

pub mod dimacs;
mod flaw;
mod formula;
pub mod kernel;
pub mod limits;
mod proposals;
mod scanner;
mod verify;
pub mod write;

pub use flaw::Flaw;
pub use formula::{Formula, Literal, Slot};
pub use proposals::resembles;
pub use proposals::{Encoding, Event, Format, Lemma, Proof, Refutation, Trace, drat, read_trace};
pub use scanner::Scanner;
pub use verify::verify;
