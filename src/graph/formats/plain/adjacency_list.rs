//! Adjacency lists: `1: 2 3` as the House of Graphs and nauty write it, or `1 2 3` as networkx does.

use std::iter::Peekable;

use itertools::Itertools;

use super::row::{Form, Name, Span, tokens_of};
use crate::Result;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::line::{Gap, Line, Lines, error, excerpt};
use crate::graph::formats::tokens::Kind;
use crate::graph::{Graph, Graphs};

struct Row<'a> {
    vertex: Name<'a>,
    neighbours: Vec<Name<'a>>,
    has_colon: bool,
}

/// Whether a line has the colon of an adjacency list.
pub fn has_colon(line: &Line) -> bool {
    let is_colon = |(_, kind)| kind == Kind::Mark(':');
    tokens_of(line).is_ok_and(|tokens| Span { line, tokens: &tokens }.outermost().any(is_colon))
}

pub fn read(lines: Lines, stated: Option<Direction>) -> Graphs {
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || lines.peek().is_some().then(|| graph(&mut lines, stated))))
}

/// The next graph starts where the first vertex has another row, after a gap.
fn graph(lines: &mut Peekable<Lines>, stated: Option<Direction>) -> Result<Graph> {
    let mut draft = Draft::default();
    lines.next_if(|line| line.as_ref().is_ok_and(Line::is_listg_title));
    let mut uses_colons = None;
    while let Some(line) = lines.next_if(|line| !line.as_ref().is_ok_and(|it| ends(&draft, it))) {
        let line = line?;
        let Row { vertex, neighbours, has_colon } = row(&line)?;
        if *uses_colons.get_or_insert(has_colon) != has_colon {
            return Err(line.error(
                "only some lines are `VERTEX: NEIGHBOURS`; a title or a comment starts with #",
            ));
        }
        let u = if has_colon {
            draft.declare(&vertex.text, line.number)?
        } else {
            draft.vertex(&vertex.text, line.number)?
        };
        for neighbour in neighbours {
            let v = draft.vertex(&neighbour.text, line.number)?;
            draft.join([u, v], stated.unwrap_or(Direction::Forward), line.number)?;
        }
    }
    if stated.is_none() {
        require_no_title(&draft)?;
    }
    finish(draft, stated)
}

fn ends(draft: &Draft, line: &Line) -> bool {
    let Some(first) = draft.entries().first() else { return false };
    let starts_again = || row(line).is_ok_and(|row| row.has_colon && row.vertex.text == first.name);
    line.is_listg_title() || (line.gap != Gap::None && draft.all_are_declared() && starts_again())
}

/// A line such as `Neighbours:` would be an isolated vertex.
fn require_no_title(draft: &Draft) -> Result<()> {
    let entries = draft.entries();
    let others = entries.iter().filter(|entry| entry.uses > 0);
    let Some(longest) = others.clone().map(|entry| entry.name.len()).max() else { return Ok(()) };
    let is_number = |name: &str| name.parse::<i64>().is_ok();
    let are_numbers = others.into_iter().all(|entry| is_number(&entry.name));
    let stands_out = |name: &str| !is_number(name) && (are_numbers || name.len() > longest + 2);
    entries.iter().find(|it| it.uses == 0 && stands_out(&it.name)).map_or(Ok(()), |entry| {
        let cause = "could be a title (start it with #) or a vertex (--format adjacency-list)";
        Err(error(entry.line, format!("{} {cause}", excerpt(&entry.name))))
    })
}

/// The graph of lists that were added as arcs if nothing is stated. They must then be symmetric.
pub fn finish(draft: Draft, stated: Option<Direction>) -> Result<Graph> {
    let line = draft.entries().first().map_or(1, |entry| entry.line);
    let graph = draft.finish()?;
    let is_one_way = |&(u, v): &_| graph.neighbours(v).binary_search(&u).is_err();
    if stated.is_none()
        && let Some((u, v)) = graph.arcs().find(is_one_way)
    {
        let [u, v] = [u, v].map(|vertex| graph.names().of(vertex));
        return Err(error(
            line,
            format!(
                "{u} lists {v}, but {v} does not list {u}. This could be a graph \
                 (--format adjacency-list) or a digraph (--format successor-list)"
            ),
        ));
    }
    Ok(graph)
}

fn row(line: &Line) -> Result<Row<'_>> {
    let tokens = tokens_of(line)?;
    let all = Span { line, tokens: &tokens }.trimmed();
    let (vertex, neighbours, has_colon) = match all.split(|kind| kind == Kind::Mark(':'))[..] {
        [vertex, list] => {
            let vertex = name(vertex)?;
            let is_tuple = vertex.form == Form::Tuple && list.text().starts_with('(');
            let list = list.unwrapped().filter(|_| !is_tuple).unwrap_or(list);
            (vertex, list.cells().1, true)
        }
        _ => {
            let (_, mut cells) = all.cells();
            let vertex = if cells.is_empty() { all } else { cells.remove(0) };
            (name(vertex)?, cells, false)
        }
    };
    Ok(Row { vertex, neighbours: neighbours.into_iter().map(name).try_collect()?, has_colon })
}

/// Spaces separate neighbours, so a name has none outside quotes.
fn name<'a>(cell: Span<'a, '_>) -> Result<Name<'a>> {
    let name = cell.name()?;
    if name.form == Form::Bare && cell.tokens.len() > 1 {
        let advice = "put such a name in double quotes, and start a title with #";
        return Err(cell.line.error(format!("{} has a space; {advice}", excerpt(&name.text))));
    }
    Ok(name)
}
