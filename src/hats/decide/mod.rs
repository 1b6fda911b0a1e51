//! From a game to a certificate: who wins, with how many colours, and at which lengths.

mod certify;
pub mod families;
mod known;
mod number;
mod verdict;

pub use certify::{certify, certify_given, conclude, decide_big, decide_with, searched, unchecked};
pub use known::Known;
pub use number::hat_number;
pub use verdict::{Depth, Method, Tactics, verdict_without};
