//! Graphs as values of Python, SageMath, Mathematica and JSON. Nothing is evaluated.

mod edges;
mod meaning;
mod syntax;

pub use meaning::read;
