//! The clausal kernel, the readers and the program, without a solver.

mod brute_force;
mod dimacs;
mod drat;
mod drat_trim;
mod judgement;
mod kernel;
mod outputs;
mod program;
mod reading;
mod reverse;
mod steps;
