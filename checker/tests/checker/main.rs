//! The clausal kernel, the readers and the program, without a solver.

mod brute_force;
mod dimacs;
mod drat;
mod kernel;
mod program;
mod reading;
mod steps;
