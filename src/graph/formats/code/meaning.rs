//! The graph that a value stands for: edges, neighbours or a matrix, perhaps inside a constructor.

use itertools::Itertools;

use super::edges::{add_all, is_link};
use super::syntax::{Shape, Value, parse};
use crate::Result;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::line::excerpt;
use crate::graph::formats::names::{number, numeral};
use crate::graph::formats::plain::adjacency_list;
use crate::graph::formats::plain::columns::{could_be_a_vertex, direction_in, ends_among};
use crate::graph::formats::plain::matrix;
use crate::graph::formats::plain::matrix_layout::{self, Likeness, Row};
use crate::graph::{Format, Graph};

/// The keyword arguments and keys that say nothing about the vertices and edges.
const IDLE_KEYS: [&str; 10] = [
    "dtype",
    "name",
    "graph",
    "multigraph",
    "multiedges",
    "loops",
    "weighted",
    "immutable",
    "sparse",
    "pos",
];

/// What is known about a value from outside it.
#[derive(Clone, Copy)]
struct Context {
    format: Option<Format>,
    direction: Option<Direction>,
}

pub fn read(text: &str, format: Option<Format>, direction: Option<Direction>) -> Result<Graph> {
    let value = parse(text)?;
    let assigned = if let Shape::Entry(entry) = &value.shape { &entry[1] } else { &value };
    graph(assigned, Context { format, direction })
}

fn graph(value: &Value, context: Context) -> Result<Graph> {
    match (&value.shape, value.entries()) {
        (_, Some(entries)) => dictionary(&entries, context),
        (Shape::List(_, items), _) => list(items, context),
        (Shape::Call(name, arguments), _) if !is_link(value) => {
            call(value, name, arguments, context)
        }
        _ => from_edges(None, std::slice::from_ref(value), context.direction),
    }
}

fn call(value: &Value, name: &str, arguments: &[Value], mut context: Context) -> Result<Graph> {
    let name = name.rsplit('.').next().unwrap_or(name);
    match name {
        "DiGraph" | "MultiDiGraph" | "OutEdgeView" | "OutEdgeDataView" | "InEdgeView" => {
            context.direction = Some(Direction::Forward);
        }
        "Graph" | "MultiGraph" | "EdgeView" | "EdgeDataView" => {
            context.direction = Some(Direction::Both)
        }
        "AdjacencyGraph" => context.format = Some(Format::Matrix),
        "array" | "matrix" | "Matrix" | "AdjacencyView" => {}
        _ => {
            return Err(
                value.error(format!("{} is not evaluated; write out the edges", excerpt(name)))
            );
        }
    }
    let mut data = Vec::new();
    for argument in arguments {
        match &argument.shape {
            Shape::Entry(entry) => require_idle(&entry[0])?,
            _ if !data.is_empty() && are_options(argument)? => {}
            _ => data.push(argument),
        }
    }
    if let [Value { shape: Shape::List(']', both), .. }] = data[..]
        && name.ends_with("Graph")
        && let [vertices, edges] = &both[..]
        && let (Shape::List(']', _), Shape::List(']', pairs)) = (&vertices.shape, &edges.shape)
        && pairs.iter().all(|pair| pair.items().is_some())
    {
        data = vec![vertices, edges];
    }
    match data[..] {
        [only] => graph(only, context),
        [
            Value { shape: Shape::List(_, vertices), .. },
            Value { shape: Shape::List(_, edges), .. },
        ] if name.ends_with("Graph") && name != "AdjacencyGraph" => by_position(vertices, edges)
            .unwrap_or_else(|| from_edges(Some(vertices), edges, context.direction)),
        _ => {
            Err(value
                .error(format!("expected {name} of the edges, or of the vertices and the edges")))
        }
    }
}

fn require_idle(key: &Value) -> Result<()> {
    match key.scalar().unwrap_or_default() {
        idle if IDLE_KEYS.contains(&idle) => Ok(()),
        other => {
            Err(key.error(format!("{} could change the graph, and is not read", excerpt(other))))
        }
    }
}

/// Whether this is one of Mathematica's options, such as `VertexLabels -> "Name"`, or a list of them.
fn are_options(value: &Value) -> Result<bool> {
    const STEMS: [&str; 8] =
        ["Vertex", "Edge", "Graph", "Image", "Plot", "Format", "Properties", "Annotation"];
    let options = value.items().unwrap_or(std::slice::from_ref(value));
    let name = |option: &Value<'_>| match &option.shape {
        Shape::Walk(key, _) => {
            if let Shape::Word(name) = key.shape {
                Some(name.to_owned())
            } else {
                None
            }
        }
        _ => None,
    };
    let names = options.iter().filter_map(name).collect_vec();
    if names.iter().any(|name| name == "DirectedEdges") {
        return Err(value.error("DirectedEdges is not read; write each edge with <-> or ->"));
    }
    Ok(names.iter().any(|name| STEMS.iter().any(|stem| name.starts_with(stem))))
}

/// Mathematica's `{ARCS, EDGES}`, where one is `Null` and the other has pairs of positions.
fn by_position(vertices: &[Value], lists: &[Value]) -> Option<Result<Graph>> {
    let (pairs, direction) = match lists {
        [Value { shape: Shape::Word("Null"), .. }, edges] => (edges, Direction::Both),
        [arcs, Value { shape: Shape::Word("Null"), .. }] => (arcs, Direction::Forward),
        _ => return None,
    };
    let read = || {
        let mut draft = declared(vertices)?;
        let vertex = |position: &Value| {
            numeral(position.scalar()?)?.checked_sub(1).filter(|&it| (it as usize) < vertices.len())
        };
        for pair in pairs.items().unwrap_or(std::slice::from_ref(pairs)) {
            let ends = pair.items().and_then(|ends| ends.iter().map(vertex).collect_tuple());
            let Some((Some(u), Some(v))) = ends else {
                return Err(
                    pair.error("expected pairs of positions; export EdgeList[g] or GraphML")
                );
            };
            draft.join([u, v], direction, pair.line)?;
        }
        draft.finish()
    };
    Some(read())
}

fn declared(vertices: &[Value]) -> Result<Draft> {
    let mut draft = Draft::default();
    for vertex in vertices {
        let entries = vertex.entries().unwrap_or_default();
        let id = field(&entries, &["id"]).unwrap_or(vertex);
        draft.declare(&id.name()?, vertex.line)?;
    }
    Ok(draft)
}

fn from_edges(
    vertices: Option<&[Value]>,
    edges: &[Value],
    stated: Option<Direction>,
) -> Result<Graph> {
    let mut draft = declared(vertices.unwrap_or_default())?;
    add_all(&mut draft, edges, stated)?;
    if vertices.is_some() { draft.finish_declared() } else { draft.finish() }
}

fn field<'v, 'a>(entries: &[&'v [Value<'a>; 2]], keys: &[&str]) -> Option<&'v Value<'a>> {
    let has_key = |[key, _]: &&&[Value; 2]| key.scalar().is_some_and(|key| keys.contains(&key));
    entries.iter().find(has_key).map(|[_, value]| value)
}

fn dictionary(entries: &[&[Value; 2]], context: Context) -> Result<Graph> {
    if let Some(edges) = field(entries, &["edges", "links"]).and_then(Value::items) {
        return node_link(entries, edges, context);
    }
    let keys = entries.iter().map(|[key, _]| key.scalar().unwrap_or_default()).collect_vec();
    let could_be_columns = |&[source, _]: &[usize; 2]| match context.format {
        Some(Format::AdjacencyList | Format::SuccessorList) => false,
        Some(_) => true,
        None => !could_be_a_vertex(keys[source]),
    };
    if let Some([source, _]) = ends_among(&keys).filter(could_be_columns) {
        let advice = "write the table with to_csv, or to_json(orient=\"records\")";
        return Err(
            entries[source][0].error(format!("these keys could be columns or vertices; {advice}"))
        );
    }
    let mut draft = Draft::default();
    for [vertex, list] in entries {
        let u = draft.declare(&vertex.name()?, vertex.line)?;
        let items = list.items().ok_or_else(|| list.error("expected a list of neighbours"))?;
        for item in items {
            let neighbour = if let Shape::Entry(entry) = &item.shape { &entry[0] } else { item };
            if neighbour.items().is_some() && could_hide_weights(vertex, context) {
                return Err(item.error("this could be a vertex, or a neighbour and its weight"));
            }
            let v = draft.vertex(&neighbour.name()?, item.line)?;
            draft.join([u, v], context.direction.unwrap_or(Direction::Forward), item.line)?;
        }
    }
    adjacency_list::finish(draft, context.direction)
}

/// Where symmetry is not required, nothing else shows that `0: [(1, 5)]` has no vertex `(1, 5)`.
fn could_hide_weights(vertex: &Value, context: Context) -> bool {
    vertex.items().is_none() && context.direction.is_some()
}

/// The dictionary of networkx's `node_link_data`.
fn node_link(entries: &[&[Value; 2]], edges: &[Value], context: Context) -> Result<Graph> {
    let (mut vertices, mut direction, mut lists) = (None, context.direction, 0);
    for [key, value] in entries {
        match key.scalar().unwrap_or_default() {
            "edges" | "links" if lists == 0 => lists += 1,
            "nodes" | "vertices" => {
                vertices =
                    Some(value.items().ok_or_else(|| value.error("expected a list of vertices"))?);
            }
            "directed" => {
                let flag = value.scalar().map(|flag| ("directed", flag));
                let stated = direction_in(flag.into_iter(), value.line)?;
                direction = Some(stated.ok_or_else(|| value.error("expected true or false"))?);
            }
            _ => require_idle(key)?,
        }
    }
    from_edges(vertices, edges, direction)
}

fn list(items: &[Value], context: Context) -> Result<Graph> {
    let scalars =
        |item| -> Option<Vec<&str>> { Value::items(item)?.iter().map(Value::scalar).collect() };
    let rows: Option<Vec<_>> = items.iter().map(scalars).collect();
    let numbers = rows
        .filter(|rows| !rows.is_empty() && rows.iter().flatten().all(|it| number(it).is_some()));
    let Some(rows) = numbers else {
        return match (context.format, items.first()) {
            (Some(Format::Matrix), Some(item)) => Err(item.error("expected rows of numbers")),
            _ => from_edges(None, items, context.direction),
        };
    };
    // Mathematica counts from 1.
    let Shape::List(bracket, _) = items[0].shape else {
        return from_edges(None, items, context.direction);
    };
    let first = u32::from(bracket == '}');
    let top = rows.iter().take(4).map(|cells| Row { cells: cells.clone(), follows_gap: false });
    let is_mutual = |first| from_neighbours(items, &rows, first, None).ok();
    match (context.format, matrix_layout::likeness(&top.collect_vec())) {
        (Some(Format::Matrix), _) | (None, Likeness::Yes) => from_matrix(items, &rows, first),
        (Some(Format::AdjacencyList | Format::SuccessorList), _) => {
            from_neighbours(items, &rows, first, context.direction)
        }
        (None, Likeness::Perhaps) => Err(matrix_layout::ambiguous(items[0].line)),
        (None, Likeness::No) if bracket != ')' => match is_mutual(0).or_else(|| is_mutual(1)) {
            Some(_) if rows.iter().all(|row| row.len() == 2) => Err(items[0].error(
                "these could be edges (--format edge-list), or each vertex's neighbours (--format adjacency-list)",
            )),
            Some(graph) => Ok(graph),
            None => from_edges(None, items, context.direction),
        },
        _ => from_edges(None, items, context.direction),
    }
}

fn numbered(items: &[Value], first: u32) -> Result<Draft> {
    let mut draft = Draft::default();
    for (name, item) in (first..).zip(items) {
        draft.declare(&name.to_string(), item.line)?;
    }
    Ok(draft)
}

fn from_matrix(items: &[Value], rows: &[Vec<&str>], first: u32) -> Result<Graph> {
    let mut draft = numbered(items, first)?;
    for (u, (item, row)) in items.iter().zip(rows).enumerate() {
        matrix::add_row(&mut draft, u, row, item.line)?;
    }
    draft.finish()
}

/// The graph of a list that has each vertex's neighbours in its place.
fn from_neighbours(
    items: &[Value],
    rows: &[Vec<&str>],
    first: u32,
    stated: Option<Direction>,
) -> Result<Graph> {
    let mut draft = numbered(items, first)?;
    for (u, (item, row)) in (0..).zip(items.iter().zip(rows)) {
        for name in row {
            let v = numeral(name)
                .and_then(|it| it.checked_sub(first))
                .filter(|&v| (v as usize) < rows.len());
            let last = first as usize + rows.len() - 1;
            let v = v.ok_or_else(|| {
                item.error(format!("{} is not a vertex from {first} to {last}", excerpt(name)))
            })?;
            draft.join([u, v], stated.unwrap_or(Direction::Forward), item.line)?;
        }
    }
    adjacency_list::finish(draft, stated)
}
