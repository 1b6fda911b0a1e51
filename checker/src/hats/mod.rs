//! Hat guessing on graphs, after Kokhas and Latyshev, "For which graphs the sages can guess
//! correctly the color of at least one hat": what can be claimed, and which rules prove it.

// What is claimed.
mod big;
mod family;
mod game;
mod statement;
mod strategy;
mod words;

// What a proof is, and what the rules speak of.
pub mod bits;
mod network;
pub mod nine_vertex;
mod period;
mod plan;
mod played;
pub mod product;
mod proof;
mod remaining;
mod scopes;
pub mod shares;
pub mod tensor;

// Not trusted.
pub mod limits;
pub mod proposals;
pub mod runs;

// How a proof is checked.
mod clausal_endings;
mod construction;
mod loss;
mod placement;
pub mod rules;
mod verify;

pub use big::{BigGame, BigSage, Share};
pub use clausal_endings::clausal_endings;
pub use construction::WonGames;
pub use family::{Family, Lengths, Parameter, Stretch};
pub use game::{Colour, Constraint, Game, GameOf, Number, Relation, Sage, SageOf};
pub use game::{for_each_tuple, position_of_tuple};
pub use network::Network;
pub use period::Period;
pub(crate) use placement::is_vacuous;
pub use plan::{MAX_ENTRIES, Plan};
pub use played::Played;
pub use proof::{Construction, Inference, Petal, Proof, Step, Win};
pub use proof::{Defeat, Easier, Ending, Lemma, Loss, Removal};
pub use remaining::{Part, Remaining};
pub use scopes::Scopes;
pub use statement::{Claim, Disproving, Statement};
pub use strategy::{Player, Strategy, Table};
pub use verify::verify;
pub use words::number_json;
