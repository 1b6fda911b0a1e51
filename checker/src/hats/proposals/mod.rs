//! Answers that take some work to find and little to check. Nothing here is trusted.

#![allow(clippy::arithmetic_side_effects, reason = "a wrong number gives a wrong proposal")]

mod components;
mod placement;

pub use components::components;
pub use placement::placement;
