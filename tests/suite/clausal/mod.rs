//! Formulas, the solver, and DRAT and LRAT proofs.

mod checking;
mod exporting;
mod formats;
mod formulas;
mod mutation;
mod solving;
