//! Verifies gamecert certificates without trusting whatever produced them.
//!
//! [`verify`] and [`archive`] are the stable interface. The hidden modules are the file format and
//! the rules, public only so that the generator can write certificates; they may change shape.

#![forbid(unsafe_code)]

#[macro_use]
mod require;
mod certificate;
mod rejection;
mod verified;

pub mod archive;
#[doc(hidden)]
pub mod chessboard;
#[doc(hidden)]
pub mod clausal;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod domination;
#[doc(hidden)]
pub mod hats;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
pub mod untrusted;

#[doc(hidden)]
pub use certificate::Certificate;
pub use certificate::verify;
pub use rejection::Rejection;
use rejection::{Result, wrong};
#[doc(hidden)]
pub use untrusted::container::{MAGIC, MAX_FILE_BYTES};
pub use verified::{Answer, Verified};
