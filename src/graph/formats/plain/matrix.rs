//! Adjacency matrices, with or without the names of the vertices along their edges.

use std::iter::Peekable;

use super::matrix_layout::{Labels, cells};
use crate::Result;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::line::{Gap, Line, Lines, error, excerpt};
use crate::graph::formats::names::{number, respelled};
use crate::graph::{Graph, Graphs, Vertex};

/// A gap stands between two matrices.
pub fn read(lines: Lines, labels: Labels) -> Graphs {
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || {
        Some(lines.next()?.and_then(|top| graph(top, &mut lines, labels)))
    }))
}

fn graph(mut top: Line, lines: &mut Peekable<Lines>, labels: Labels) -> Result<Graph> {
    if top.is_listg_title() {
        top = lines.next().unwrap_or_else(|| Err(top.error("there is no matrix")))?;
    }
    let first = cells(&top)?;
    let mut draft = Draft::default();
    let columns = first.iter().skip(usize::from(labels == Labels::WithCorner));
    for (position, name) in columns.enumerate() {
        let name = if labels == Labels::None { position.to_string() } else { label(name) };
        draft.declare(&name, top.number)?;
    }
    let order = draft.entries().len();
    let not_square = |line: &Line, rows: &str| {
        line.error(format!("the matrix has {order} columns and {rows} rows; it must be square"))
    };
    for u in 0..order {
        let below;
        let line = if u == 0 && labels == Labels::None {
            &top
        } else {
            below = lines.next().unwrap_or_else(|| Err(not_square(&top, &u.to_string())))?;
            &below
        };
        let mut entries = cells(line)?;
        if matches!(labels, Labels::AboveAndLeft | Labels::WithCorner) && !entries.is_empty() {
            let (found, expected) = (entries.remove(0), &draft.entries()[u].name);
            if label(found) != *expected {
                let [found, expected] = [found, expected].map(excerpt);
                return Err(line.error(format!("the row is {found}, but its column is {expected}")));
            }
        }
        add_row(&mut draft, u, &entries, line.number)?;
    }
    match lines.peek() {
        Some(Ok(line)) if line.gap == Gap::None => Err(not_square(line, "more")),
        _ => draft.finish(),
    }
}

fn label(cell: &str) -> String {
    respelled(cell).replace("\"\"", "\"")
}

/// Adds the arcs of row `u` to a draft that has all its vertices.
pub fn add_row(draft: &mut Draft, u: usize, entries: &[&str], line: usize) -> Result<()> {
    let order = draft.entries().len();
    if entries.len() != order {
        let cause = format!("this row of the matrix has {} entries, not {order}", entries.len());
        return Err(error(line, cause));
    }
    for (v, entry) in (0..).zip(entries) {
        if is_arc(entry, line)? {
            draft.join([u as Vertex, v], Direction::Forward, line)?;
        }
    }
    Ok(())
}

/// Some programs write a negative or infinite entry where there is no edge, and some where there is.
pub fn is_arc(entry: &str, line: usize) -> Result<bool> {
    let value = number(entry).filter(|&value| value >= 0.0).ok_or_else(|| {
        error(line, format!("the entry {} is neither 0 nor a positive number", excerpt(entry)))
    })?;
    Ok(value > 0.0)
}
