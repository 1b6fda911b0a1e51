//! Reads proofs and finds their hints. Nothing here is trusted: it only proposes steps to the kernel.

#![allow(clippy::arithmetic_side_effects, reason = "a wrong number gives a wrong proposal")]
#![allow(clippy::disallowed_methods, reason = "likewise")]

pub mod drat;
mod folding;
mod format;
mod judgement;
pub(super) mod lrat;
mod messages;
mod packed;
mod proof;
mod refutation;
mod relay;
mod sample;
mod shelves;
mod tokens;
mod trace;

pub use format::{Encoding, Format};
pub use judgement::resembles;
pub use proof::{Proof, read_trace};
pub use refutation::Refutation;
pub use shelves::{Shelves, guide, read_piece};
pub use tokens::push_binary;
pub use trace::{Event, Lemma, Trace};
