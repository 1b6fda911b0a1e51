//! Which reader a file is for, judged by its first lines unless `--format` says it.

use std::io::BufRead;

use itertools::Itertools;

use super::draft::Direction;
use super::line::{Line, Lines, error};
use super::plain::columns::{self, Header};
use super::plain::matrix_layout::{self, Labels, Likeness};
use super::plain::{adjacency_list, edge_line, edge_list, matrix};
use super::tokens::{Dialect, Kind, tokens};
use super::{code, dimacs, dot, gml, graph6, matrix_market, xml};
use crate::Result;
use crate::graph::{Format, Graph, Graphs};

/// How many lines are looked at, besides comments.
const HEAD_LINES: usize = 6;

/// How the formats that we do not read begin, in lower case.
const FOREIGN: [(&str, &str); 5] = [
    ("*vertices ", "Pajek"),
    ("*network ", "Pajek"),
    ("nodedef>", "GDF"),
    ("leda.graph", "LEDA"),
    ("(tlp ", "Tulip"),
];

/// The graphs of a file. There is at least one, and nothing follows an error in a graph of
/// several lines.
pub fn read(input: Box<dyn BufRead + Send>, stated: Option<Format>) -> Result<Graphs> {
    let mut lines = Lines::new(input);
    let first = lines.next().unwrap_or_else(|| Err(error(1, "there is no graph")))?;
    // networkx puts the time above its adjacency lists, and above no other format.
    let is_from_write_adjlist =
        lines.opening().lines().nth(1).is_some_and(|it| it.starts_with("# GMT "));
    // A stream of graph6 is not kept waiting for its second line.
    if stated.map_or(is_graph6(&first) && !is_from_write_adjlist, |it| it == Format::Graph6) {
        return graph6::read(lines.rewind(), &first);
    }
    let head = head(first, &mut lines)?;
    let banner = matrix_market::banner(lines.opening());
    let format = match stated {
        None if banner.is_some() => Some(Format::MatrixMarket),
        None => by_signature(&head, lines.opening())?,
        stated => stated,
    };
    let lines = lines.rewind();
    let graphs = match format {
        Some(Format::Dimacs) => dimacs::read(lines),
        Some(Format::MatrixMarket) => one(matrix_market::read(lines, &banner.unwrap_or_default())?),
        Some(Format::Graphml | Format::Gexf) => all(xml::read(&lines.whole()?)?),
        Some(Format::Gml) => all(gml::read(&lines.whole()?)?),
        Some(Format::Dot) => all(dot::read(&lines.whole()?)?),
        None if is_from_write_adjlist => adjacency_list::read(lines, None),
        _ if is_code(&head, format) => one(code::read(&lines.whole()?, format, direction(format))?),
        _ => plain(lines, &head, format)?,
    };
    let mut graphs = graphs.take_while_inclusive(Result::is_ok).peekable();
    graphs.peek().ok_or_else(|| error(1, "there is no graph"))?;
    Ok(Box::new(graphs))
}

/// The first lines, and the first one after any comments of DIMACS.
fn head(first: Line, lines: &mut Lines) -> Result<Vec<Line>> {
    let mut only_comments = dimacs::is_comment(&first);
    let mut head = vec![first];
    while (head.len() < HEAD_LINES || only_comments)
        && let Some(line) = lines.next().transpose()?
    {
        only_comments &= dimacs::is_comment(&line);
        if head.len() < HEAD_LINES || !only_comments {
            head.push(line);
        }
    }
    Ok(head)
}

/// Some first lines of other formats are in nauty's alphabet, but far too short for their letter.
fn is_graph6(first: &Line) -> bool {
    let text = first.text.as_str();
    let openers = ["[", "{", "graph", "digraph", "Graph["];
    let opens_another = text.len() < 64 && openers.iter().any(|it| text.starts_with(it));
    graph6::could_be(first) && !dimacs::is_comment(first) && !opens_another
}

fn by_signature(head: &[Line], opening: &str) -> Result<Option<Format>> {
    let first = &head[0];
    let start = first.text.chars().take(12).collect::<String>().to_lowercase();
    if let Some((_, name)) = FOREIGN.iter().find(|(signature, _)| start.starts_with(signature)) {
        return Err(first.error(format!("{name} files are not read; export GraphML or GML")));
    }
    // networkx writes an edge from a vertex `graph` as `graph tree {}`.
    let has_attributes = first.text.ends_with(" {}") || first.text.contains(" {'");
    Ok(if head.iter().find(|line| !dimacs::is_comment(line)).is_some_and(dimacs::is_header) {
        Some(Format::Dimacs)
    } else if first.text.starts_with('<') {
        Some(Format::Graphml)
    } else if gml::opens(opening) {
        Some(Format::Gml)
    } else if (dot::opens(opening) && !has_attributes) || first.text.starts_with("/*") {
        Some(Format::Dot)
    } else {
        None
    })
}

/// Whether the file opens with a list, a call or an assignment, and not with a plain line.
fn is_code(head: &[Line], format: Option<Format>) -> bool {
    let first = &head[0];
    let has_rows = matches!(format, Some(Format::AdjacencyList | Format::SuccessorList));
    let opening = tokens(&first.text, Dialect::Plain).take(3).collect_vec();
    match opening.iter().map(|token| token.kind).collect_vec()[..] {
        [Kind::Word, Kind::Open(_), ..] => opening[0].end() == opening[1].start,
        [Kind::Word, Kind::Mark('='), ..] => true,
        // A tuple may also be a name in an adjacency list, or above a matrix.
        [Kind::Open(')'), ..]
            if has_rows
                || adjacency_list::has_colon(first)
                || matrix_layout::layout(head).0 == Likeness::Yes =>
        {
            false
        }
        [Kind::Open(_), ..] => edge_line::parse(first).is_err(),
        _ => false,
    }
}

/// Reads lines of names and numbers.
fn plain(lines: Lines, head: &[Line], format: Option<Format>) -> Result<Graphs> {
    let direction = direction(format);
    let table =
        Header::find(head).filter(|it| format == Some(Format::Csv) || it.has_other_columns(head));
    let (likeness, labels) = matrix_layout::layout(head);
    let first = head.iter().find(|line| !line.is_listg_title()).unwrap_or(&head[0]);
    Ok(match (format, table) {
        (Some(Format::Matrix), _) => matrix::read(lines, labels),
        (Some(Format::AdjacencyList | Format::SuccessorList), _) => {
            adjacency_list::read(lines, direction)
        }
        (None, Some(_)) if labels != Labels::None && matrix_layout::repeats_a_heading(head) => {
            matrix::read(lines, labels)
        }
        (None, Some(header)) if labels == Labels::Above && header.could_be_vertices() => {
            return Err(
                first.error("these could be vertices (--format matrix) or headings (--format csv)")
            );
        }
        (_, Some(header)) => one(columns::read(lines, header, direction)?),
        (Some(Format::Csv), None) => {
            return Err(first.error("no columns are called `source` and `target`"));
        }
        (None, _) if likeness == Likeness::Yes => matrix::read(lines, labels),
        (None, _) if likeness == Likeness::Perhaps => {
            return Err(matrix_layout::ambiguous(first.number));
        }
        (None, _) if adjacency_list::has_colon(first) => adjacency_list::read(lines, None),
        _ => one(edge_list::read(lines, direction)?),
    })
}

/// Which way a format's pairs go, if its name says so.
fn direction(format: Option<Format>) -> Option<Direction> {
    match format? {
        Format::EdgeList | Format::AdjacencyList => Some(Direction::Both),
        Format::ArcList | Format::SuccessorList => Some(Direction::Forward),
        _ => None,
    }
}

fn one(graph: Graph) -> Graphs {
    all(vec![graph])
}

fn all(graphs: Vec<Graph>) -> Graphs {
    Box::new(graphs.into_iter().map(Ok))
}
