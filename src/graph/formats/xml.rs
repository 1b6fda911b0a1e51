//! GraphML and GEXF, which both have a `<graph>` with `<node>` and `<edge>` elements.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::draft::{Direction, Draft};
use super::line::{error, excerpt, line_breaks, require_shallow};
use crate::graph::{Graph, Vertex};
use crate::{Error, Result};

/// What an open element is to the graph.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Root,
    Graph,
    /// GEXF's `<nodes>` and `<edges>`.
    List,
    Node(Vertex),
    Edge,
    /// The `<data>` with a node's label.
    Label(Vertex),
    /// Anything that says nothing about the vertices and edges, with all that is in it.
    Other,
}

#[derive(Default)]
struct Reader {
    line: usize,
    is_gexf: bool,
    open: Vec<Element>,
    /// The ids of GraphML's keys for a node's `label` or `name`.
    label_key: Option<String>,
    label: String,
    default: Option<Direction>,
    draft: Draft,
    graphs: Vec<Graph>,
}

pub fn read(text: &str) -> Result<Vec<Graph>> {
    let mut events = quick_xml::Reader::from_str(text);
    events.config_mut().expand_empty_elements = true;
    let (mut reader, mut counted) = (Reader { line: 1, ..Reader::default() }, 0);
    loop {
        let position = (events.buffer_position() as usize).clamp(counted, text.len());
        reader.line += line_breaks(&text.as_bytes()[counted..position]);
        counted = position;
        let is_in_label = matches!(reader.open.last(), Some(Element::Label(_)));
        match events.read_event().map_err(|cause| reader.malformed(cause))? {
            Event::Start(tag) => {
                let element = reader.start(&tag)?;
                reader.open.push(element);
                require_shallow(reader.open.len(), reader.line)?;
            }
            Event::End(_) => reader.end()?,
            Event::Text(text) if is_in_label => reader.label += &text.xml10_content(),
            Event::CData(text) if is_in_label => reader.label += &text.xml10_content(),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.xml10_content());
                let meaning = quick_xml::escape::unescape(&entity);
                let meaning = meaning.map_err(|cause| reader.malformed(cause))?;
                if is_in_label {
                    reader.label += &meaning;
                }
            }
            Event::Eof if reader.open.is_empty() => return Ok(reader.graphs),
            Event::Eof => return Err(reader.malformed("the file ends before its last tag")),
            _ => {}
        }
    }
}

impl Reader {
    fn start(&mut self, tag: &BytesStart) -> Result<Element> {
        let (line, name) = (self.line, tag.local_name());
        let name: &str = name.as_ref();
        let get = |key: &str| attribute(tag, key, line);
        let require =
            |key| get(key)?.ok_or_else(|| error(line, format!("<{name}> has no `{key}`")));
        let refuse =
            |what: &str| Err(error(line, format!("<{name}> makes {what}, which has no game")));
        Ok(match (self.open.last().copied(), name) {
            (None, "graphml" | "gexf") => {
                self.is_gexf = name == "gexf";
                Element::Root
            }
            (None, _) => {
                return Err(error(line, format!("{} is neither GraphML nor GEXF", excerpt(name))));
            }
            (Some(Element::Root), "key") => {
                let is_for_nodes = get("for")?.is_none_or(|kind| kind == "node" || kind == "all");
                match get("attr.name")?.as_deref().filter(|_| is_for_nodes) {
                    Some("label") => self.label_key = get("id")?,
                    Some("name") if self.label_key.is_none() => self.label_key = get("id")?,
                    _ => {}
                }
                Element::Other
            }
            (Some(Element::Root), "graph") if get("mode")?.is_some_and(|it| it == "dynamic") => {
                return refuse("a graph that changes with time");
            }
            (Some(Element::Root), "graph") => {
                let stated = get(if self.is_gexf { "defaultedgetype" } else { "edgedefault" })?;
                let stated = stated.map(|word| direction(&word, line)).transpose()?;
                self.default = stated.or(self.is_gexf.then_some(Direction::Both));
                Element::Graph
            }
            (Some(Element::Graph), "nodes" | "edges") => Element::List,
            (Some(Element::Graph | Element::List), "node") if get("pid")?.is_none() => {
                let vertex = self.draft.declare(&require("id")?, line)?;
                self.draft.label(vertex, &get("label")?.unwrap_or_default());
                Element::Node(vertex)
            }
            (Some(Element::Graph | Element::List), "edge") => {
                let own = get(if self.is_gexf { "type" } else { "directed" })?;
                let own = own.map(|word| direction(&word, line)).transpose()?;
                let direction = own.or(self.default).ok_or_else(|| {
                    error(
                        line,
                        "this could be an edge or an arc, since <graph> has no `edgedefault`",
                    )
                })?;
                self.draft.link([&require("source")?, &require("target")?], direction, line)?;
                Element::Edge
            }
            (Some(Element::Node(vertex)), "data") if Some(require("key")?) == self.label_key => {
                Element::Label(vertex)
            }
            (Some(Element::Other | Element::Label(_)), _) => Element::Other,
            (_, "hyperedge") => return refuse("a hypergraph"),
            (_, "locator" | "include") => return refuse("a graph with parts in other files"),
            (_, "graph" | "nodes" | "node" | "edge" | "parents") => {
                return refuse("a nested graph");
            }
            (Some(Element::Graph | Element::List), _)
                if !["data", "desc", "attributes", "default"].contains(&name) =>
            {
                return Err(error(line, format!("a graph has no element {}", excerpt(name))));
            }
            _ => Element::Other,
        })
    }

    fn end(&mut self) -> Result<()> {
        match self.open.pop() {
            Some(Element::Graph) => {
                self.graphs.push(std::mem::take(&mut self.draft).finish_declared()?)
            }
            Some(Element::Label(vertex)) => {
                self.draft.label(vertex, std::mem::take(&mut self.label).trim());
            }
            _ => {}
        }
        Ok(())
    }

    fn malformed(&self, cause: impl std::fmt::Display) -> Error {
        malformed(self.line, cause)
    }
}

fn malformed(line: usize, cause: impl std::fmt::Display) -> Error {
    error(line, format!("not XML: {cause}"))
}

fn attribute(tag: &BytesStart, key: &str, line: usize) -> Result<Option<String>> {
    let found = tag.try_get_attribute(key).map_err(|cause| malformed(line, cause))?;
    let value = found.map(|it| it.normalized_value(XmlVersion::Implicit1_0)).transpose();
    Ok(value.map_err(|cause| malformed(line, cause))?.map(String::from))
}

fn direction(word: &str, line: usize) -> Result<Direction> {
    match word {
        "directed" | "true" | "1" => Ok(Direction::Forward),
        "undirected" | "mutual" | "false" | "0" => Ok(Direction::Both),
        _ => Err(error(line, format!("{} is neither directed nor undirected", excerpt(word)))),
    }
}
