//! The ways to write an edge as a value, and lists of them.

use itertools::Itertools;

use super::syntax::{Shape, Value};
use crate::Result;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::plain::columns::{direction_in, ends_among};
use crate::graph::formats::plain::doubts::require_not_zero;

/// Adds the edges of a list. A pair, which draws no link, goes the `stated` way or else both ways.
pub fn add_all(draft: &mut Draft, edges: &[Value], stated: Option<Direction>) -> Result<()> {
    let widths = edges.iter().filter(|edge| edge.entries().is_none());
    let widths = widths.filter_map(|edge| Some((edge, edge.items()?.len())));
    if let Some((_, (edge, _))) = widths.tuple_windows().find(|((_, a), (_, b))| a != b) {
        return Err(edge.error(
            "the lists differ in length, so they are not edges; for neighbours, give --format adjacency-list",
        ));
    }
    edges.iter().try_for_each(|edge| add(draft, edge, stated))
}

fn add(draft: &mut Draft, edge: &Value, stated: Option<Direction>) -> Result<()> {
    let mut link = |u: &Value, v: &Value, direction: Option<Direction>| {
        // A tuple is one vertex, but `(0, [1, 3])` and `1 -> {2, 3}` may give neighbours.
        let is_list = |end: &Value| matches!(end.shape, Shape::List(']' | '}', _));
        if is_list(u) != is_list(v) {
            return Err(edge.error("a list here could be one vertex or several"));
        }
        let direction = direction.or(stated).unwrap_or(Direction::Both);
        draft.link([&u.name()?, &v.name()?], direction, edge.line)
    };
    if let Some(entries) = edge.entries() {
        let keys = entries.iter().map(|[key, _]| key.scalar().unwrap_or_default()).collect_vec();
        let [u, v] =
            ends_among(&keys).ok_or_else(|| edge.error("expected `source` and `target`"))?;
        let fields =
            keys.iter().zip(&entries).filter_map(|(key, [_, it])| Some((*key, it.scalar()?)));
        if stated.is_none() {
            require_not_zero(
                fields.clone().find(|(key, _)| *key == "weight").map(|(_, it)| it),
                edge.line,
            )?;
        }
        return link(&entries[u][1], &entries[v][1], direction_in(fields, edge.line)?);
    }
    match &edge.shape {
        Shape::List(close, items) => match &items[..] {
            [u, v] => link(u, v, None),
            // Python's tuples have a label or attributes there, but other lists may have a vertex.
            [_, _, third] if *close != ')' && stated.is_none() && could_be_vertex(third) => Err(edge.error(
                "three vertices could be an edge and its weight (--format edge-list), or neighbours (--format adjacency-list)",
            )),
            [u, v, _] => link(u, v, None),
            [u, v, _key, attributes] if attributes.entries().is_some() => link(u, v, None),
            _ => Err(edge.error(format!("an edge has two ends, but this list has {}", items.len()))),
        },
        Shape::Walk(first, steps) => {
            let tails = [&**first].into_iter().chain(steps.iter().map(|(_, it)| it));
            tails.zip(steps).try_for_each(|(u, (direction, v))| link(u, v, Some(*direction)))
        }
        Shape::Call(name, arguments) => match (*name, &arguments[..]) {
            ("UndirectedEdge" | "TwoWayRule", [u, v] | [u, v, _]) => link(u, v, Some(Direction::Both)),
            ("DirectedEdge" | "Rule", [u, v] | [u, v, _]) => link(u, v, Some(Direction::Forward)),
            _ => Err(edge.error("expected UndirectedEdge[U, V] or DirectedEdge[U, V]")),
        },
        Shape::Word(word) if word.contains('-') && word.parse::<f64>().is_err() => {
            let names = word.split('-').map(|name| Value { line: edge.line, shape: Shape::Word(name) });
            names.collect_vec().windows(2).try_for_each(|pair| link(&pair[0], &pair[1], None))
        }
        _ => Err(edge.error("expected an edge, such as (0, 1) or 0 <-> 1")),
    }
}

fn could_be_vertex(value: &Value) -> bool {
    let is_fraction = |text: &str| text.contains('.') && text.parse::<f64>().is_ok();
    value.entries().is_none() && value.name().is_ok() && !value.scalar().is_some_and(is_fraction)
}

/// Whether a value draws its own link.
pub fn is_link(value: &Value) -> bool {
    match value.shape {
        Shape::Call(name, _) => name.ends_with("Edge") || name.ends_with("Rule"),
        Shape::Walk(..) => true,
        _ => false,
    }
}
