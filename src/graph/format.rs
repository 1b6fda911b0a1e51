//! The formats of graph files, under the names that `--format` takes.

/// The format of a graph file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// graph6, sparse6 or digraph6, one graph a line
    #[value(alias = "sparse6", alias = "digraph6")]
    Graph6,
    /// DIMACS, with a line `p edge VERTICES EDGES`
    Dimacs,
    /// Pairs of vertices, each an edge unless it has an arrow
    EdgeList,
    /// Pairs of vertices, each an arc from the first to the second
    ArcList,
    /// Each vertex with its neighbours; an edge may be listed at one end only
    AdjacencyList,
    /// Each vertex with the vertices that it has arcs to
    SuccessorList,
    /// An adjacency matrix
    Matrix,
    /// An adjacency matrix in Matrix Market's format
    MatrixMarket,
    /// A table with the columns `source` and `target`
    Csv,
    /// GraphML
    Graphml,
    /// Gephi's GEXF
    Gexf,
    /// The Graph Modelling Language
    Gml,
    /// Graphviz's DOT
    Dot,
}
