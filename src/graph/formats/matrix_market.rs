//! Adjacency matrices in Matrix Market's format: a banner, the sizes, and the entries.

use gamecert_check::graph::Names;
use itertools::Itertools;

use super::dimacs::numbered_pair;
use super::line::{Line, Lines, error};
use super::plain::matrix::is_arc;
use crate::Result;
use crate::graph::adjacency::require_room;
use crate::graph::{Graph, Vertex};

/// The words after `%%MatrixMarket`, in lower case, if the text has such a line.
pub fn banner(opening: &str) -> Option<String> {
    opening.lines().find_map(|line| {
        let (mark, rest) = line.trim().strip_prefix('%')?.split_once([' ', '\t'])?;
        let is_banner = mark.trim_start_matches('%').eq_ignore_ascii_case("MatrixMarket");
        is_banner.then(|| rest.to_lowercase())
    })
}

pub fn read(mut lines: Lines, banner: &str) -> Result<Graph> {
    let Some((
        "matrix",
        storage @ ("coordinate" | "array"),
        field @ ("pattern" | "integer" | "unsigned-integer" | "real"),
        symmetry @ ("general" | "symmetric"),
    )) = banner.split_whitespace().collect_tuple()
    else {
        let expected = "matrix coordinate|array pattern|integer|real general|symmetric";
        return Err(error(1, format!("an adjacency matrix has `%%MatrixMarket {expected}`")));
    };
    let is_symmetric = symmetry == "symmetric";
    let header = lines.next().unwrap_or_else(|| Err(error(1, "there is no matrix")))?;
    let sizes: Option<Vec<u64>> =
        header.text.split_whitespace().map(|it| it.parse().ok()).collect();
    let (order, columns, listed) = match (storage, sizes.as_deref()) {
        ("coordinate", Some(&[rows, columns, listed])) => (rows, columns, Some(listed)),
        ("array", Some(&[rows, columns])) => (rows, columns, None),
        _ => return Err(header.error("expected the numbers of rows, columns and entries")),
    };
    if order != columns {
        let cause = format!("the matrix has {columns} columns and {order} rows; it must be square");
        return Err(header.error(cause));
    }
    require_room(order, listed.unwrap_or(0))?;
    // An array goes down each column, from the diagonal on if it is symmetric.
    let n = order as Vertex;
    let mut places =
        (0..n).flat_map(|v| (if is_symmetric { v } else { 0 }..n).map(move |u| (u, v)));
    let size = listed.unwrap_or(if is_symmetric { order * (order + 1) / 2 } else { order * order });
    let (mut arcs, mut found) = (Vec::new(), 0);
    for line in lines {
        let line = line?;
        found += 1;
        let arc = match listed {
            Some(_) => coordinates(&line, order, field == "pattern")?,
            None => {
                is_arc(&line.text, line.number).map(|is_arc| places.next().filter(|_| is_arc))?
            }
        };
        if let Some((u, v)) = arc {
            if u == v {
                return Err(line.error(format!("a loop at vertex {}", u + 1)));
            }
            arcs.push((u, v));
            arcs.extend(is_symmetric.then_some((v, u)));
            require_room(0, arcs.len() as u64)?;
        }
    }
    if found != size {
        return Err(
            header.error(format!("the header promises {size} entries, but there are {found}"))
        );
    }
    Graph::from_arcs(order as usize, arcs)?.named(Names::Numbered { first: 1 })
}

fn coordinates(line: &Line, order: u64, is_pattern: bool) -> Result<Option<(Vertex, Vertex)>> {
    match line.text.split_whitespace().take(4).collect_vec()[..] {
        [u, v] if is_pattern => numbered_pair(line, [u, v], order).map(Some),
        [u, v, entry] if !is_pattern => match is_arc(entry, line.number)? {
            true => numbered_pair(line, [u, v], order).map(Some),
            false if u == v => Ok(None),
            false => Err(line.error("a stored 0 could mean an edge of weight 0, or no edge")),
        },
        _ if is_pattern => Err(line.error("expected a row and a column")),
        _ => Err(line.error("expected a row, a column and an entry")),
    }
}
