//! The formats of graph files, under the names that `--format` takes.

/// The format of a graph file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// graph6, sparse6 or digraph6, one graph a line
    #[value(alias = "sparse6", alias = "digraph6")]
    Graph6,
    /// `p edge VERTICES EDGES`, then `e U V`
    Dimacs,
    /// One edge a line
    EdgeList,
}
