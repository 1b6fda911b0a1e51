//! The grammar of one line of an edge list, as `docs/graphs.md` gives it.

use itertools::Itertools;

use super::row::{Name, Separator, Span, bare, tokens_of};
use crate::Result;
use crate::graph::formats::draft::Direction;
use crate::graph::formats::line::{Line, excerpt};
use crate::graph::formats::names::number;
use crate::graph::formats::tokens::{Kind, Token};

/// What a line says.
pub struct EdgeLine<'a> {
    /// At least one.
    pub edges: Vec<Edge<'a>>,
    pub separator: Separator,
    pub weight: Option<&'a str>,
    pub has_attributes: bool,
}

pub struct Edge<'a> {
    pub ends: [Name<'a>; 2],
    /// `None` if the line does not draw the link.
    pub direction: Option<Direction>,
}

pub fn parse(line: &Line) -> Result<EdgeLine<'_>> {
    let tokens = tokens_of(line)?;
    let all = Span { line, tokens: &tokens }.trimmed();
    let body = without_attributes(all)?.trimmed();
    let has_attributes = body.tokens.len() < all.tokens.len();
    let Some(inside) = body.unwrapped() else {
        return Ok(EdgeLine { has_attributes, ..statement(body)? });
    };
    let wrapped = statement(inside)?;
    if wrapped.edges.len() > 1 || wrapped.weight.is_some() {
        return Err(line.error("brackets around a line hold one edge and nothing else"));
    }
    Ok(EdgeLine { has_attributes, ..wrapped })
}

/// Without the `{'weight': 3}` of networkx, or the `[color=red]` of Graphviz.
fn without_attributes<'a, 't>(span: Span<'a, 't>) -> Result<Span<'a, 't>> {
    let Some((start @ 1.., Kind::Open(close))) = span.outermost().last() else { return Ok(span) };
    let (body, group) = span.tokens.split_at(start);
    let has = |mark| group.iter().any(|token| token.kind == Kind::Mark(mark));
    let are_attributes = match close {
        '}' => group.len() == 2 || has(':') || has('='),
        ']' => has('='),
        _ => false,
    };
    if !are_attributes || group[group.len() - 1].kind != Kind::Close(close) {
        return Ok(span);
    }
    if close == ']' && group.iter().any(|token| token.text == "dir") {
        return Err(span.line.error("`dir` is not read; write `A -> B` or `A -- B`"));
    }
    Ok(Span { tokens: body, ..span })
}

fn statement<'a>(span: Span<'a, '_>) -> Result<EdgeLine<'a>> {
    let edge_line =
        |edges, separator, weight| EdgeLine { edges, separator, weight, has_attributes: false };
    if span.outermost().any(|(_, kind)| is_link(kind)) {
        return Ok(edge_line(walks(span)?, Separator::Link, None));
    }
    let (separator, cells) = span.cells();
    let is_hyphenated = |cell: &Span| match cell.tokens {
        [Token { kind: Kind::Word, text, .. }] => text.contains('-') && number(text).is_none(),
        _ => false,
    };
    let (u, v, weight) = match cells[..] {
        [u, v] => (u, v, None),
        [u, v, weight] if number(weight.content()).is_some() => (u, v, Some(weight.content())),
        [_, ..] if cells.iter().all(is_hyphenated) => {
            let steps = cells.iter().flat_map(|cell| cell.text().split('-').tuple_windows());
            let edges = steps.map(|(u, v)| {
                Ok(Edge { ends: [bare(span.line, u)?, bare(span.line, v)?], direction: None })
            });
            return Ok(edge_line(edges.collect::<Result<_>>()?, Separator::Hyphen, None));
        }

        _ => {
            return Err(span.line.error(format!(
                "an edge is two vertex names, but this line has {}. A title or a comment starts \
                 with #; for a vertex and its neighbours, give --format adjacency-list",
                cells.len()
            )));
        }
    };
    Ok(edge_line(vec![Edge { ends: [u.name()?, v.name()?], direction: None }], separator, weight))
}

/// The edges of a line such as `A -- B -- C, D -> A`.
fn walks<'a>(span: Span<'a, '_>) -> Result<Vec<Edge<'a>>> {
    let walks = span.split(|kind| matches!(kind, Kind::Mark(',' | ';')));
    let is_dash = |token: &Token| ["-", "–", "—", "−", "~"].contains(&token.text);
    if walks.len() == 2 && span.tokens.iter().filter(|token| is_link(token.kind)).all(is_dash) {
        return Err(span.line.error(
            "this could be two edges, or one edge between names with dashes. \
             Write one edge a line, and put such a name in double quotes",
        ));
    }
    let mut edges = Vec::new();
    for walk in walks {
        let names = walk.split(is_link);
        if names.len() < 2 {
            return Err(span.line.error(format!("{} is not an edge", excerpt(walk.text()))));
        }
        let directions = walk.outermost().filter_map(|(_, kind)| match kind {
            Kind::Link(direction) => Some(direction),
            _ => None,
        });
        for ((u, v), direction) in names.iter().tuple_windows().zip(directions) {
            edges.push(Edge { ends: [u.name()?, v.name()?], direction: Some(direction) });
        }
    }
    Ok(edges)
}

fn is_link(kind: Kind) -> bool {
    matches!(kind, Kind::Link(_))
}
