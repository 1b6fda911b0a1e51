//! Graphviz's DOT language.

mod scanner;
mod statements;

pub use statements::{opens, read};
