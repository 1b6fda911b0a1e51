//! Whether the first rows of a file are an adjacency matrix, and where it has its names.

use itertools::Itertools;

use super::row::texts;
use crate::graph::adjacency::require_room;
use crate::graph::formats::line::{Gap, Line, error};
use crate::graph::formats::names::{number, numeral, respelled};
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

impl Row<'_> {
    fn all(&self, holds: impl Fn(f64) -> bool) -> bool {
        self.cells.iter().all(|cell| number(cell).is_some_and(&holds))
    }

    fn is_binary(&self) -> bool {
        self.all(|entry| entry == 0.0 || entry == 1.0)
    }

    fn has_zero_at(&self, column: usize) -> bool {
        self.cells.get(column).and_then(|cell| number(cell)) == Some(0.0)
    }
}

/// Judges by at least four rows, if there are as many. Rows of two or three could be edges.
pub fn likeness(rows: &[Row]) -> Likeness {
    let order = rows.first().map_or(0, |row| row.cells.len());
    let (block, next) = (&rows[..order.min(rows.len())], rows.get(order));
    let are_numbers = block.iter().all(|row| row.cells.len() == order && row.all(|_| true));
    let fits = are_numbers && block.iter().enumerate().all(|(u, row)| row.has_zero_at(u));
    let is_square = fits && block.len() == order && next.is_none_or(|row| row.follows_gap);
    let is_binary = are_numbers && block.len() == order && block.iter().all(Row::is_binary);
    let has_loop = block.iter().any(|row| row.has_zero_at(0) && row.has_zero_at(1));
    let is_zero = block.iter().all(|row| row.all(|entry| entry == 0.0));
    let is_whole = block.iter().all(|row| row.all(|entry| entry.fract() == 0.0));
    let grows = next.is_some_and(|row| row.cells.len() > order);
    match order {
        1 if is_square => Likeness::Yes,
        // On their own, `0 1` and `1 0` are the same graph as an edge list.
        2 if is_square && (is_zero || (is_binary && grows)) => Likeness::Yes,
        2 if is_square && (has_loop || !is_whole) => Likeness::Perhaps,
        3 if is_binary || (is_square && has_loop) => Likeness::Yes,
        3 if is_square => Likeness::Perhaps,
        4.. if rows[0].is_binary() || (fits && block.len() > 1) => Likeness::Yes,
        _ => Likeness::No,
    }
}

pub fn ambiguous(line: usize) -> Error {
    error(line, "this could be an adjacency matrix (--format matrix) or edges (--format edge-list)")
}

/// Judges the first lines of a file.
pub fn layout(head: &[Line]) -> (Likeness, Labels) {
    let lines = head.iter().filter(|line| !line.is_listg_title());
    let rows = lines.clone().map(|line| Row {
        cells: cells(line).unwrap_or_default(),
        follows_gap: line.gap != Gap::None,
    });
    let rows = rows.collect_vec();
    if let Some(labels) = labels(&rows) {
        // `name,A` above `A,0` is a matrix of one vertex, and two edges.
        let could_be_edges = labels == Labels::WithCorner && rows[0].cells.len() == 2;
        return (if could_be_edges { Likeness::Perhaps } else { Likeness::Yes }, labels);
    }
    let is_no_edge_list = head[0].is_listg_title() || lines.take(2).all(is_packed);
    if is_no_edge_list && rows.first().is_some_and(|row| row.is_binary() && row.has_zero_at(0)) {
        return (Likeness::Yes, Labels::None);
    }
    (likeness(&rows), Labels::None)
}

/// Whether the first row below the headings starts with one of them, as no row of edges does.
pub fn repeats_a_heading(head: &[Line]) -> bool {
    let [top, second, ..] = head else { return false };
    let [top, second] = [top, second].map(|line| cells(line).unwrap_or_default());
    second.first().is_some_and(|label| top.contains(label))
}

fn labels(rows: &[Row]) -> Option<Labels> {
    let [Row { cells: top, .. }, second, ..] = rows else { return None };
    let is_first_row = |column: usize| {
        top.get(column).zip(second.cells.first()).is_some_and(|(a, b)| respelled(a) == respelled(b))
    };
    if !top.iter().all_unique() {
        return None;
    }
    if second.cells.len() == top.len() + 1 {
        let is_wide = top.len() > 2 && second.cells[1..].iter().all(|cell| number(cell).is_some());
        let has_names = is_first_row(0) || (is_wide && number(top[0]).is_none());
        return (has_names && (is_wide || second.has_zero_at(1))).then_some(Labels::AboveAndLeft);
    }
    if second.cells.len() != top.len() || top.len() < 2 {
        return None;
    }
    let opens_with_word = number(top[0]).is_none();
    if opens_with_word
        && is_first_row(1)
        && second.has_zero_at(1)
        && (top.len() > 3 || rows.len() == top.len())
    {
        return Some(Labels::WithCorner);
    }
    let counts = |first| top.iter().zip(first..).all(|(name, n)| numeral(name) == Some(n));
    let are_names = top.len() > 2 && (opens_with_word || counts(0) || counts(1));
    (are_names && second.has_zero_at(0) && likeness(&rows[1..]) != Likeness::No)
        .then_some(Labels::Above)
}

/// Whether a line is zeros and ones with nothing between them.
fn is_packed(line: &Line) -> bool {
    line.text.bytes().all(|byte| b"01".contains(&byte))
}

pub fn cells(line: &Line) -> Result<Vec<&str>> {
    if !is_packed(line) {
        return texts(line);
    }
    require_room(line.text.len() as u64, 0)?;
    Ok((0..line.text.len()).map(|position| &line.text[position..=position]).collect())
}
