//! Formulas in conjunctive normal form, and their refutations.
//!
//! `formula`, `assignment`, `kernel`, `verify` and `split` decide. So do `dimacs`, `scanner` and `reverse`
//! when the formula comes from a file, and `receipts` when several runs share a check. `proposals` reads
//! proofs and finds their hints, and `write` exports them.

mod assignment;
pub mod dimacs;
mod flaw;
mod formula;
pub mod kernel;
pub mod limits;
mod piece;
mod proposals;
mod receipts;
pub mod reverse;
mod scanner;
pub mod split;
mod verify;
pub mod write;

pub use flaw::Flaw;
pub use formula::{Formula, Literal, Slot};
pub use piece::Piece;
pub use proposals::{Encoding, Event, Format, Lemma, Proof, Refutation, Trace, drat, read_trace};
pub use proposals::{Shelves, guide, push_binary, read_piece, resembles};
pub use receipts::Receipts;
pub use scanner::Scanner;
pub use split::{Pieces, Split};
pub use verify::verify;
