//! Hat guessing on graphs: deciding games, and auditing given strategies.
//!
//! ```
//! use gamecert::hats::{self, Method};
//! use gamecert::{Answer, Budget, graph::Graph};
//!
//! let square = Graph::from_edges(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
//! let checked = hats::decide(hats::game(&square, 3), Method::Auto, &Budget::default())?;
//! assert_eq!(checked.verified().answer, Answer::Win);
//! # Ok::<(), gamecert::Error>(())
//! ```

// Games and strategies, and what a strategy achieves.
mod calculus;
mod contraction;
mod model;

// Finding proofs.
mod losses;
mod sat;
mod search;
mod wins;

// From a question to a certificate.
#[doc(hidden)]
pub mod audit;
#[doc(hidden)]
pub mod construction;
mod decide;
mod goal;
#[doc(hidden)]
pub mod maximal;
mod tasks;

// From a certificate to its reader.
mod display;
mod exhibit;
mod lean;
#[doc(hidden)]
pub mod pictures;

pub use decide::Method;
#[doc(inline)]
pub use gamecert_check::hats::{Colour, Constraint, Game, Player, Relation, Sage, Strategy, Table};
pub use model::{Hint, game};
pub use tasks::{audit, certify_win, decide, number, theorem_3};
pub use wins::three_colours;
/// The name under which [`three_colours`] was released.
#[doc(hidden)]
pub use wins::three_colours as construct;

pub(crate) use exhibit::Certified;
#[doc(hidden)]
pub use {
    contraction::trace,
    decide::{Known, Tactics, conclude, decide_big, decide_with, families, hat_number, unchecked},
    display::models,
    goal::Goal,
    model::{make_proper, numbers},
    sat::encode,
};
