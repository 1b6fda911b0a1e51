//! DIMACS: comments `c ...`, a header `p edge VERTICES EDGES`, edges `e U V` and arcs `a U V`.

use std::iter::Peekable;

use gamecert_check::graph::Names;
use itertools::Itertools;

use super::line::{Line, Lines, excerpt};
use super::names::number;
use crate::Result;
use crate::graph::adjacency::require_room;
use crate::graph::{Graph, Graphs, Vertex};

/// The problems of the PACE challenges, whose edges have no `e`.
const PACE: [&str; 4] = ["ds", "tw", "td", "cep"];

fn words(line: &Line) -> impl Iterator<Item = &str> {
    line.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

fn has_kind(line: &Line, kind: &str) -> bool {
    words(line).next().is_some_and(|word| word.eq_ignore_ascii_case(kind))
}

pub fn is_comment(line: &Line) -> bool {
    has_kind(line, "c")
}

pub fn is_header(line: &Line) -> bool {
    let words = words(line).take(5).collect_vec();
    has_kind(line, "p") && words.len() == 4 && words[2].parse::<u64>().is_ok()
}

/// Each header starts a graph.
pub fn read(lines: Lines) -> Graphs {
    let mut lines = lines.filter_ok(|line| !is_comment(line)).peekable();
    Box::new(std::iter::from_fn(move || Some(lines.next()?.and_then(|it| graph(&it, &mut lines)))))
}

fn graph(header: &Line, lines: &mut Peekable<impl Iterator<Item = Result<Line>>>) -> Result<Graph> {
    let counts = words(header).collect_tuple().filter(|_| has_kind(header, "p"));
    let (problem, order, size) = counts
        .and_then(|(_, it, n, m)| Some((it, n.parse::<u64>().ok()?, m.parse::<usize>().ok()?)))
        .ok_or_else(|| header.error("expected `p edge VERTICES EDGES`"))?;
    require_room(order, 0)?;
    let (mut arcs, mut listed) = (Vec::new(), 0);
    while let Some(line) = lines.next_if(|line| !line.as_ref().is_ok_and(|it| has_kind(it, "p"))) {
        let line = line?;
        let words = words(&line).take(7).collect_vec();
        let are_numbers = |words: &[&str]| words.iter().all(|word| number(word).is_some());
        let (ends, is_edge) = match words[..] {
            // The weight of a vertex, and where the vertices lie.
            ["n" | "N" | "d" | "D" | "v" | "V" | "x" | "X", ..] => continue,
            ["e" | "E", u, v] => ([u, v], true),
            ["e" | "E", u, v, weight] if are_numbers(&[weight]) => ([u, v], true),
            ["a" | "A", u, v, ref costs @ ..] if are_numbers(costs) => ([u, v], false),
            [u, v] if PACE.contains(&problem) => ([u, v], true),
            _ => return Err(line.error("expected `e U V`")),
        };
        let (u, v) = numbered_pair(&line, ends, order)?;
        arcs.push((u, v));
        arcs.extend(is_edge.then_some((v, u)));
        listed += 1;
        require_room(0, arcs.len() as u64)?;
    }
    let graph = Graph::from_arcs(order as usize, arcs)?;
    // Published files count an edge once or twice, whether they list it once or twice.
    let distinct = graph.edges().count();
    if size != listed && (graph.is_directed() || ![distinct, 2 * distinct].contains(&size)) {
        let cause = format!("the header promises {size} edges, but there are {listed}");
        return Err(header.error(cause));
    }
    graph.named(Names::Numbered { first: 1 })
}

/// Two different vertices, which the file counts from 1.
pub fn numbered_pair(line: &Line, [u, v]: [&str; 2], order: u64) -> Result<(Vertex, Vertex)> {
    let vertex = |word: &str| match word.parse::<u64>() {
        Ok(number) if (1..=order).contains(&number) => Ok(number as Vertex - 1),
        _ => Err(line.error(format!("{} is not a vertex from 1 to {order}", excerpt(word)))),
    };
    match (vertex(u)?, vertex(v)?) {
        (u, v) if u == v => Err(line.error(format!("a loop at vertex {}", u + 1))),
        pair => Ok(pair),
    }
}
