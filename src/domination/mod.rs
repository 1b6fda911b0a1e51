//! The domination game: the search for proofs, and their display.

#[doc(hidden)]
pub mod census;
mod counting;
mod exhibit;
mod formula;
mod game;
mod given;
mod goal;
#[doc(hidden)]
pub mod pictures;
mod show;
mod solve;
mod solver;
mod tasks;
mod trees;
#[doc(hidden)]
pub mod versteegen;

pub(crate) use exhibit::Certified;
#[doc(inline)]
pub use gamecert_check::domination::Player;
pub use tasks::length;
#[doc(hidden)]
pub use {
    exhibit::draw_graph,
    formula::Formula,
    game::game_on,
    given::certify_dominator_moves,
    goal::Goal,
    solve::{DEFAULT_MEMORY, Question, solve},
    trees::{TreeCensus, certify_trees},
};
