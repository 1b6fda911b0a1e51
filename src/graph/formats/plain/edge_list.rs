//! Edge lists: an edge on each line, perhaps below a line of headings.

use super::columns::{are_headings, could_be_a_vertex};
use super::doubts::{Compounds, Weights, require_no_slips, require_not_zero};
use super::edge_line::{self, Edge, EdgeLine};
use super::row::Separator;
use crate::Result;
use crate::graph::Graph;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::line::{Gap, Line, Lines, error};
use crate::graph::formats::names::{number, numeral};

#[derive(Default)]
struct Reader {
    /// What `--format` says about a pair that has no link.
    stated: Option<Direction>,
    draft: Draft,
    compounds: Compounds,
    weights: Weights,
    rows: usize,
    separators: Vec<Separator>,
    /// The first line that is a walk such as `1-2-3`, which a date also is.
    hyphen_walk: Option<usize>,
}

/// Only the lines below the first one can tell whether it is an edge.
pub fn read(mut lines: Lines, stated: Option<Direction>) -> Result<Graph> {
    let top = lines.next().unwrap_or_else(|| Err(error(1, "there is no graph")))?;
    let first = edge_line::parse(&top)?;
    let [a, b] = first.edges[0].ends.each_ref().map(|name| &*name.text);
    let mut reader = Reader { stated, ..Reader::default() };
    if are_headings(b, a) && first.edges[0].direction.is_none() {
        reader.stated =
            stated.map(|it| if it == Direction::Forward { Direction::Backward } else { it });
    }
    reader.weights.note(&first);
    let (mut is_underlined, mut recurs, mut later_headings) = (false, false, None);
    for line in lines {
        let line = line?;
        if line.gap == Gap::Rule && reader.rows > 0 {
            return Err(line.error("a rule divides the edges; an edge list holds one graph"));
        }
        is_underlined |= line.gap == Gap::Rule;
        let row = edge_line::parse(&line)?;
        require_same_width(&top, &first, &line, &row)?;
        let [u, v] = row.edges[0].ends.each_ref().map(|name| &*name.text);
        if later_headings.is_none() && are_headings(u, v) && !could_be_a_vertex(u) {
            later_headings = Some((line.number, [u, v].map(str::to_owned)));
        }
        recurs |= [u, v] == [a, b];
        reader.weights.note(&row);
        reader.add(&line, &row)?;
    }
    if !recurs && reader.opens_with_headings(&top, &first, is_underlined)? {
        reader.compounds.prove(first.separator);
    } else if reader.stated != stated {
        return Err(top.error("this line is ambiguous: it could be an arc or column headings"));
    } else {
        reader.add(&top, &first)?;
    }
    if let Some((line, [u, v])) = later_headings
        && reader.draft.is_isolated_edge([&u, &v])
    {
        return Err(error(line, "column headings below the first line; start a title with #"));
    }
    reader.finish(&top)
}

fn require_same_width(top: &Line, first: &EdgeLine, line: &Line, row: &EdgeLine) -> Result<()> {
    if first.weight.is_some() == row.weight.is_some() {
        return Ok(());
    }
    let (wide, narrow) = if row.weight.is_some() { (line, top) } else { (top, line) };
    Err(wide.error(format!(
        "an edge is two vertex names, but this line has 3, and line {} has no weight. \
         For a vertex and its neighbours, give --format adjacency-list",
        narrow.number
    )))
}

impl Reader {
    fn add(&mut self, line: &Line, row: &EdgeLine) -> Result<()> {
        self.compounds.note(row, &self.draft);
        if self.stated.is_none() {
            require_not_zero(row.weight, line.number)?;
        }
        for Edge { ends: [u, v], direction } in &row.edges {
            let direction = direction.or(self.stated).unwrap_or(Direction::Both);
            self.draft.link([&u.text, &v.text], direction, line.number)?;
        }
        if row.separator == Separator::Hyphen && row.edges.len() > 1 {
            self.hyphen_walk.get_or_insert(line.number);
        }
        if !self.separators.contains(&row.separator) {
            self.separators.push(row.separator);
        }
        self.rows += 1;
        Ok(())
    }

    /// Whether the first line is column headings. If it could as well be an edge, that is an error.
    fn opens_with_headings(
        &self,
        top: &Line,
        first: &EdgeLine,
        is_underlined: bool,
    ) -> Result<bool> {
        let [Edge { ends, .. }] = &first.edges[..] else { return Ok(false) };
        let [a, b] = ends.each_ref().map(|name| &*name.text);
        let others = || self.draft.entries().iter().map(|entry| entry.name.as_str());
        let ambiguous = |what: &str| {
            let advice = "If so, start it with #; if it is an edge, move it down or list it twice";
            Err(top.error(format!("this line is ambiguous: it could be {what}. {advice}")))
        };
        if let [Some(order), Some(size)] = [a, b].map(numeral) {
            let counts = size as usize == self.rows
                && size > 0
                && first.weight.is_none()
                && others().all(|name| numeral(name).is_some_and(|n| n <= order))
                && others().len() <= order as usize;
            if counts && self.stated.is_none() {
                return ambiguous("the numbers of vertices and edges");
            }
            return if is_underlined { ambiguous("column headings") } else { Ok(false) };
        }
        if [a, b].iter().any(|name| self.draft.find(name).is_some()) {
            return if is_underlined { ambiguous("column headings") } else { Ok(false) };
        }
        let are_words = number(a).is_none() && number(b).is_none();
        let is_number =
            |name: &str| name.parse::<u64>().is_ok() || (are_words && number(name).is_some());
        let numbers_follow = self.rows > 0 && others().all(is_number);
        let stem = a.trim_end_matches(['1', '2']);
        if are_headings(a, b)
            && ["0", "3"].iter().any(|it| self.draft.find(&format!("{stem}{it}")).is_some())
        {
            return ambiguous("column headings");
        }
        let are_u_and_v = a.eq_ignore_ascii_case("u") && b.eq_ignore_ascii_case("v");
        if are_headings(a, b)
            || are_headings(b, a)
            || (are_u_and_v && (numbers_follow || is_underlined))
        {
            return Ok(true);
        }
        let longest = others().map(str::len).max().unwrap_or(usize::MAX);
        // These are common headings, and just as common names.
        let is_usual = are_u_and_v || ([a, b] == ["V1", "V2"] && self.draft.find("V3").is_none());
        let stands_out = numbers_follow
            || (is_usual
                && self.rows > 1
                && matches!(first.separator, Separator::Mark(_) | Separator::Tab))
            || is_underlined
            || [a, b].iter().any(|name| name.len().saturating_sub(2) > longest)
            || (self.rows > 0 && !self.separators.contains(&first.separator));
        if stands_out { ambiguous("a title or column headings") } else { Ok(false) }
    }

    fn finish(self, top: &Line) -> Result<Graph> {
        if self.rows == 0 {
            return Err(top.error("there are no edges"));
        }
        if let Some(line) = self.hyphen_walk.filter(|_| self.separators.len() > 1) {
            return Err(error(
                line,
                "this could be several edges, or a date; write one edge a line",
            ));
        }
        if self.stated.is_none() {
            self.weights.require_weights(top.number)?;
        }
        self.compounds.require_names(&self.draft)?;
        require_no_slips(&self.draft)?;
        self.draft.finish()
    }
}
