//! From a `GRAPH` argument to the graphs that it stands for.

use std::io::BufRead;
use std::path::Path;

use itertools::Itertools;

use super::line::{Line, lines};
use super::{Format, Graph, dimacs, edge_list, families, nauty};
use crate::{Error, Result, files};

/// Graphs, read as they are needed.
pub type Graphs = Box<dyn Iterator<Item = Result<Graph>> + Send>;

/// The graphs of a family such as `cycle:5`, of `g6:STRING`, of a file, or of `-` for standard
/// input. There is at least one. Only nauty's formats hold several.
///
/// ```
/// let graphs: Vec<_> = gamecert::graph::read("grid:2,3")?.collect::<Result<_, _>>()?;
/// assert_eq!(graphs[0].order(), 6);
/// # Ok::<(), gamecert::Error>(())
/// ```
pub fn read(spec: &str) -> Result<Graphs> {
    read_as(spec, None)
}

/// Like [`read`], but a file is taken to have the given format.
#[doc(hidden)]
pub fn read_as(spec: &str, format: Option<Format>) -> Result<Graphs> {
    let path = Path::new(spec);
    let inline = spec.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("g6"));
    if let Some(graph) =
        inline.map(|(_, text)| nauty::decode(text.trim())).or_else(|| families::parse(spec))
    {
        return Ok(Box::new(std::iter::once(Ok(graph?))));
    }
    if spec != "-" && !path.exists() {
        let names = families::FAMILIES.iter().map(|(name, _)| name).join(", ");
        return Err(Error::Input(format!("{spec:?} is neither a file nor a family ({names})")));
    }
    let origin = if spec == "-" { "standard input".to_owned() } else { format!("{spec:?}") };
    let located = move |error| match error {
        Error::Input(cause) => Error::Input(format!("{origin}, {cause}")),
        other => other,
    };
    let graphs = parse(files::open(path)?, format).map_err(&located)?;
    Ok(Box::new(graphs.map(move |graph| graph.map_err(&located))))
}

/// The first line tells the format: a single word in nauty's alphabet starts a list of graphs.
fn parse(input: Box<dyn BufRead + Send>, format: Option<Format>) -> Result<Graphs> {
    let mut lines = lines(input);
    let first = lines.next().ok_or(Error::Input("line 1: there is no graph".into()))??;
    let word = first.text.trim_start_matches([':', '&', ';']);
    let is_nauty =
        first.text.starts_with(">>") || word.bytes().all(|byte| (63..=126).contains(&byte));
    // A lone `c` is no graph in graph6, but it is an empty comment in DIMACS.
    let is_nauty = is_nauty && !first.text.eq_ignore_ascii_case("c");
    let is_nauty = format.map_or(is_nauty, |format| format == Format::Graph6);
    let lines = std::iter::once(Ok(first)).chain(lines);
    if !is_nauty {
        let lines: Vec<Line> = lines.try_collect()?;
        let graph = dimacs::parse(&lines).unwrap_or_else(|| edge_list::parse(&lines))?;
        return Ok(Box::new(std::iter::once(Ok(graph))));
    }
    let mut graphs = lines
        .filter_ok(|line| !nauty::without_header(&line.text).is_empty())
        .map(|line| {
            line.and_then(|line| nauty::decode(&line.text).map_err(|error| line.blame(error)))
        })
        .peekable();
    if let Some(Err(Error::Input(cause))) = graphs.peek() {
        return Err(Error::Input(format!(
            "{cause} (if this is an edge list, start its title with #)"
        )));
    }
    graphs.peek().ok_or(Error::Input("line 1: there is no graph after the header".into()))?;
    Ok(Box::new(graphs))
}
