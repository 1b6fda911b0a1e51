//! From a `GRAPH` argument to the graphs that it stands for.

use std::path::Path;

use itertools::Itertools;

use super::{Format, Graphs, families, formats, nauty};
use crate::{Error, Result, text};

/// The graphs of a family such as `cycle:5`, of `g6:STRING`, of a file, or of `-` for standard
/// input. There is at least one. A file may hold several.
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
        inline.map(|(_, text)| nauty::decode(text.trim(), None)).or_else(|| families::parse(spec))
    {
        return Ok(Box::new(std::iter::once(Ok(graph?))));
    }
    if spec != "-" && !path.exists() {
        let names = families::FAMILIES.iter().map(|(name, _)| name).join(", ");
        return Err(Error::Input(match nauty::decode(spec, None) {
            Ok(_) => format!("there is no file {spec:?}; for a graph6 string, write 'g6:{spec}'"),
            Err(_) => format!("{spec:?} is neither a file nor a family ({names})"),
        }));
    }
    let origin = if spec == "-" { "standard input".to_owned() } else { format!("{spec:?}") };
    let located = move |error| match error {
        Error::Input(cause) => Error::Input(format!("{origin}, {cause}")),
        other => other,
    };
    let graphs = formats::read(text::open(path)?, format).map_err(&located)?;
    Ok(Box::new(graphs.map(move |graph| graph.map_err(&located))))
}
