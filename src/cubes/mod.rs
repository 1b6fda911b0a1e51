//! Cube and conquer: a formula is split into cases, which are solved apart. Each refuted case leaves
//! a piece. The pieces become part of a certificate as they are, or are joined into one DRAT
//! refutation. Nothing here is trusted: in either form, the check fails if a case is missing.

mod attempt;
mod conquer;
mod cover;
mod cube;
mod estimate;
mod first_split;
mod folder;
mod lift;
mod live;
mod lookahead;
mod merge;
mod outside;
mod packing;
mod problem;
mod record;
mod script;
mod split;
mod survey;

pub use attempt::Workers;
pub use conquer::{Progress, conquer};
pub use cube::Name;
pub use estimate::{Estimate, Mean, estimate};
pub use first_split::Count;
pub use folder::{Cutting, Folder};
pub use gamecert_check::cli::array::Task;
pub use merge::{Form, merge};
pub use outside::{Outside, model};
pub use problem::Problem;
pub use record::{Outcome, Record, State};
pub use script::{Commands, write_script};
pub use survey::Survey;
