//! Graphs: the named families, and the files that people keep graphs in.

mod adjacency;
mod dimacs;
mod edge_list;
mod families;
mod format;
mod line;
mod nauty;
mod source;

pub use adjacency::Graph;
#[doc(hidden)]
pub use adjacency::find;
#[doc(hidden)]
pub use format::Format;
#[doc(inline)]
pub use gamecert_check::graph::{Names, Vertex};
#[doc(hidden)]
pub use source::read_as;
pub use source::{Graphs, read};
