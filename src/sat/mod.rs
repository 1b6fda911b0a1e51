//! Solving formulas with CaDiCaL, and exporting them with their refutations.

mod export;
mod lemmas;
mod log;
mod prefix;
mod solve;
mod symmetry;
mod trim;

pub use export::{Clausal, hinted};
pub use lemmas::Learnt;
pub use prefix::{apply, variables};
pub use solve::{Answer, Attempt, Solution, attempt, solve};
pub use symmetry::Breaker;
pub use trim::{Solver, solve_and_trim};
