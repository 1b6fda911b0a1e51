//! The rules, one to a file, each under its statement and its proof.

pub mod bipartite;
pub mod components;
pub mod contraction;
pub mod counting;
pub mod cycle;
pub mod diagonal;
pub mod formula;
pub mod independence;
pub mod leaf;
pub mod monotone;
pub mod periodic;
pub mod unseen;
