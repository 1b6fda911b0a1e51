//! Verifies gamecert certificates without trusting whatever produced them.
//!
//! [`verify`], [`verify_file`] and [`archive`] are the stable interface. The hidden modules are the file format and
//! the rules, public only so that the generator can write certificates; they may change shape.
//!
//! Each game has a folder of its own, and imports nothing but the shared modules. In every folder,
//! `proposals` finds things that are checked before they are used, and `limits` can only stop a
//! check. All other code of a game decides, and is part of the *kernel*.

#![forbid(unsafe_code)]
// Arithmetic that can overflow would wrap or stop, depending on the Cargo profile.
#![deny(clippy::arithmetic_side_effects, clippy::disallowed_methods)]

#[macro_use]
mod require;

// What the games share.
mod answer;
#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod clausal;
#[doc(hidden)]
pub mod encoding;
#[doc(hidden)]
pub mod graph;
#[doc(hidden)]
pub mod parallel;
mod rejection;
#[doc(hidden)]
pub mod sets;
#[doc(hidden)]
pub mod unpacking;
#[doc(hidden)]
pub mod version;
mod whole_file;
#[doc(hidden)]
pub mod words;

// The games.
#[doc(hidden)]
pub mod chessboard;
#[doc(hidden)]
pub mod domination;
#[doc(hidden)]
pub mod hats;

// The games on every graph of a class.
#[doc(hidden)]
pub mod survey;

// From files to the games.
pub mod archive;
mod certificate;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod container;
mod expectation;
#[doc(hidden)]
pub mod inventory;
mod lean;
#[doc(hidden)]
pub mod paths;
mod tally;
mod topic;
mod verified;

pub use answer::Answer;
#[doc(hidden)]
pub use certificate::Certificate;
pub use certificate::{verify, verify_file};
#[doc(hidden)]
pub use container::{MAGIC, MAX_FILE_BYTES};
#[doc(hidden)]
pub use lean::lean_hints;
pub use rejection::Rejection;
pub use verified::Verified;
#[doc(hidden)]
pub use {tally::Tally, topic::Topic};
