//! Adjacency matrices, with or without the names of the vertices along their edges.

use std::iter::Peekable;

use itertools::Itertools;

use super::row::texts;
use crate::graph::adjacency::require_room;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::line::{Gap, Line, Lines, error, excerpt};
use crate::graph::formats::names::{number, numeral, respelled};
use crate::graph::{Graph, Graphs, Vertex};
use crate::{Error, Result};

/// Whether some rows are the top of a matrix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    No,
    /// They are as good a list of edges.
    Perhaps,
    Yes,
}

/// Where the names of the vertices stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    None,
    Above,
    AboveAndLeft,
    /// The same with a word in the corner.
    WithCorner,
}

/// One of the first rows of a file.
pub struct Row<'a> {
    pub cells: Vec<&'a str>,
    pub follows_gap: bool,
}

/// Judges by at least four rows, if there are as many.
pub fn likeness(rows: &[Row]) -> Likeness {
    let Some(order) = rows.first().map(|row| row.cells.len()) else { return Likeness::No };
    let block = &rows[..order.min(rows.len())];
    let is_binary = |row: &Row| row.cells.iter().all(|it| matches!(number(it), Some(0.0 | 1.0)));
    let is_zero = |cell: &&str| number(cell) == Some(0.0);
    let fits = block.iter().enumerate().all(|(position, Row { cells, .. })| {
        cells.len() == order
            && cells.iter().all(|it| number(it).is_some())
            && is_zero(&cells[position])
    });
    let next = rows.get(order);
    let is_square = fits && block.len() == order && next.is_none_or(|row| row.follows_gap);
    let is_matrix = match order {
        0 => false,
        1 => is_square,
        // As an edge list, `0 1` and `1 0` are the same graph.
        2 if is_square && block.iter().all(is_binary) => {
            block.iter().all(|row| row.cells.iter().all(is_zero))
                || next.is_some_and(|row| row.cells.len() > 2)
        }
        2 => false,
        3 => block.len() == 3 && block.iter().all(|row| row.cells.len() == 3 && is_binary(row)),
        _ => is_binary(&rows[0]) || (fits && block.len() > 1),
    };
    let has_loop =
        block.iter().any(|row| row.cells.len() > 1 && row.cells.iter().take(2).all(is_zero));
    match order {
        _ if is_matrix => Likeness::Yes,
        2 if is_square && has_loop => Likeness::Perhaps,
        3 if is_square => {
            if has_loop {
                Likeness::Yes
            } else {
                Likeness::Perhaps
            }
        }
        _ => Likeness::No,
    }
}

pub fn ambiguous(line: usize) -> Error {
    error(line, "this could be an adjacency matrix (--format matrix) or edges (--format edge-list)")
}

/// Judges the first lines of a file.
pub fn layout(head: &[Line]) -> (Likeness, Labels) {
    let rows = head.iter().filter(|line| !line.is_listg_title()).map(|line| Row {
        cells: cells(line).unwrap_or_default(),
        follows_gap: line.gap != Gap::None,
    });
    let rows = rows.collect_vec();
    if let [Row { cells: top, .. }, Row { cells: second, .. }, ..] = &rows[..]
        && let ([corner, names @ ..], [label, entry, ..]) = (&top[..], &second[..])
        && number(entry).is_some()
    {
        let opens_with = |name: &str| respelled(name) == respelled(label);
        let is_word = number(corner).is_none();
        let counts = |first| top.iter().zip(first..).all(|(name, n)| numeral(name) == Some(n));
        let is_zero = number(entry) == Some(0.0);
        if second.len() == top.len() + 1 && opens_with(corner) && (is_zero || top.len() > 2) {
            return (Likeness::Yes, Labels::AboveAndLeft);
        }
        if second.len() == top.len() && top.len() > 2 {
            let below = likeness(&rows[1..]) != Likeness::No && number(label) == Some(0.0);
            if is_word && is_zero && opens_with(names[0]) && (top.len() > 3 || rows.len() == 3) {
                return (Likeness::Yes, Labels::WithCorner);
            }
            if below && (is_word || counts(0) || counts(1)) {
                return (Likeness::Yes, Labels::Above);
            }
        }
    }
    (likeness(&rows), Labels::None)
}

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

/// The cells of a row. Zeros and ones may have nothing between them.
fn cells(line: &Line) -> Result<Vec<&str>> {
    let text = &line.text;
    if text.bytes().all(|byte| b"01".contains(&byte)) {
        require_room(text.len() as u64, 0)?;
        return Ok((0..text.len()).map(|position| &text[position..=position]).collect());
    }
    texts(line)
}
