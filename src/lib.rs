//! Decides combinatorial games and writes certificates that `gamecert-check` verifies.
//!
//! | Task | Function |
//! |---|---|
//! | Decide a game | [`hats::decide`], [`chessboard::decide`] |
//! | Find a hat guessing number | [`hats::number`] |
//! | Audit a given strategy | [`hats::audit()`], [`chessboard::audit`] |
//! | Find the value of a domination game | [`domination::length`] |
//! | Archive the claims of a paper | [`archive::build`], [`archive::deposit`] |
//!
//! Each of the first four gives a [`Checked`] certificate, and all of them stop when their
//! [`Budget`] ends.
//!
//! ```
//! use gamecert::{Budget, graph, hats};
//!
//! let graph = graph::read("bipartite:3,3")?.next().unwrap()?;
//! let checked = hats::number(&hats::game(&graph, 3), &Budget::default())?;
//! assert_eq!(checked.verified().headline, "HG(K₃,₃) = 3");
//! # Ok::<(), gamecert::Error>(())
//! ```
//!
//! The hidden items serve the `gamecert` program and its tests; they may change shape.

#![forbid(unsafe_code)]

// What the games share.
mod budget;
mod bundle;
mod checked;
#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod cubes;
mod error;
mod escape;
mod exhibit;
mod expression;
#[doc(hidden)]
pub mod files;
mod fingerprint;
pub mod graph;
#[doc(hidden)]
pub mod lean;
#[doc(hidden)]
pub mod pictures;
#[doc(hidden)]
pub mod sat;
mod shown;
mod stop;
mod tether;
mod text;

// The games.
pub mod chessboard;
pub mod domination;
pub mod hats;

// What serves every game.
pub mod archive;
mod games;
#[doc(hidden)]
pub mod survey;

pub use budget::Budget;
pub use checked::Checked;
pub use error::{Error, Result};
#[doc(no_inline)]
pub use gamecert_check::{Answer, Rejection, Verified};
#[doc(hidden)]
pub use {
    bundle::Bundle,
    checked::Reached,
    escape::visible,
    exhibit::Exhibit,
    games::{Goal, exhibit, has_better_bound},
    shown::Shown,
    stop::{Stop, Stopped},
};
