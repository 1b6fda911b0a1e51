//! Bounds on time and memory. Each function refuses a job that would cost too much.
//!
//! No rule's soundness rests on them: where a representation needs a bound, such as 64 points in
//! a `u64`, the rule requires it itself.

mod claim;
mod clausal;
mod contraction;
mod family;
mod loss;
mod strategy;

pub use claim::claim;
pub use clausal::{
    MAX_SIZE, Meter, lift_step_limits, max_variable, steps_for_formula, steps_for_lemma, too_slow,
};
pub use contraction::{contraction, multiplications};
pub use family::{MAX_VALUES, copies, members};
pub use loss::{endings, formula, sets};
pub use strategy::strategy;
