//! Answers that take some work to find and little to check. The kernel checks each one.

mod components;
mod walks;

pub use components::components;
pub use walks::walks;
