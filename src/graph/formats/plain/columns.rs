//! Tables of edges with named columns, as Gephi, pandas and spreadsheets write them.

use itertools::Itertools;

use super::doubts::{require_no_slips, require_no_tail, require_not_zero};
use super::row::texts;
use crate::Result;
use crate::graph::Graph;
use crate::graph::formats::draft::{Direction, Draft};
use crate::graph::formats::line::{COMMENT_MARKS, Line, Lines, error, excerpt};
use crate::graph::formats::names::{number, numeral, respelled};
use crate::graph::formats::tokens::{Dialect, Kind, Token, tokens};

const MAX_COLUMNS: usize = 1 << 16;

/// The headings of the two ends of an edge.
const ENDS: [[&str; 2]; 6] = [
    ["source", "target"],
    ["source", "destination"],
    ["src", "dst"],
    ["from", "to"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
];

/// The line that names the columns.
pub struct Header {
    line: usize,
    /// `None` if spaces separate the columns.
    splitter: Option<Splitter>,
    indent: usize,
    /// The number of columns, up to the last one that has a heading.
    width: usize,
    ends: [usize; 2],
    /// The headings of the ends.
    names: [String; 2],
    weight: Option<usize>,
    directions: Vec<(usize, String)>,
}

/// Splits lines of CSV, one at a time.
struct Splitter(csv_core::Reader);

/// Whether a heading is this word, apart from case, spaces and underscores.
fn is_called(heading: &str, word: &str) -> bool {
    let letters = heading.bytes().filter(|byte| !b" _".contains(byte));
    letters.map(|byte| byte.to_ascii_lowercase()).eq(word.bytes())
}

pub fn are_headings(source: &str, target: &str) -> bool {
    ENDS.iter().any(|[a, b]| is_called(source, a) && is_called(target, b))
}

/// Whether the heading of an end is just as common a name of a vertex, as `u` and `node1` are.
pub fn could_be_a_vertex(heading: &str) -> bool {
    heading.len() == 1 || heading.ends_with(['1', '2'])
}

/// The positions of the headings of an edge's source and target.
pub fn ends_among(headings: &[impl AsRef<str>]) -> Option<[usize; 2]> {
    let find =
        |word| headings.iter().positions(|it| is_called(it.as_ref(), word)).exactly_one().ok();
    ENDS.iter().chain([&["u", "v"]]).find_map(|[a, b]| Some([find(a)?, find(b)?]))
}

/// What some cells, each with its heading, say about the direction. Gephi has it under `Type`.
pub fn direction_in<'a>(
    mut cells: impl Iterator<Item = (&'a str, &'a str)>,
    line: usize,
) -> Result<Option<Direction>> {
    let found = cells.find_map(|(heading, cell)| {
        // A column `type` may be about something else.
        let must_tell =
            is_about_direction(heading) && !is_called(heading, "type") && !cell.is_empty();
        let unknown =
            || error(line, format!("{} is neither directed nor undirected", excerpt(cell)));
        direction(heading, cell).map(Ok).or_else(|| must_tell.then(|| Err(unknown())))
    });
    found.transpose()
}

fn direction(heading: &str, cell: &str) -> Option<Direction> {
    let is_flag = is_called(heading, "directed");
    match number(cell) {
        Some(flag) if is_flag => {
            Some(if flag == 0.0 { Direction::Both } else { Direction::Forward })
        }
        _ if !is_about_direction(heading) => None,
        _ if is_called(cell, "directed") => Some(Direction::Forward),
        _ if is_called(cell, "undirected") || is_called(cell, "mutual") => Some(Direction::Both),
        _ => None,
    }
}

/// Whether a cell is a weight, attributes, a link or a colon, beside which `u v` are vertices.
fn is_data(cell: &str) -> bool {
    let is_link = |token: Token| matches!(token.kind, Kind::Link(_));
    number(cell).is_some()
        || cell.starts_with(['{', '['])
        || cell.ends_with(':')
        || cell.contains(": ")
        || tokens(cell, Dialect::Plain).next().is_some_and(is_link)
}

fn is_about_direction(heading: &str) -> bool {
    ["type", "directed", "direction"].iter().any(|word| is_called(heading, word))
}

impl Header {
    /// The header among the first lines of a file. Only titles may stand above it.
    pub fn find(head: &[Line]) -> Option<Self> {
        let delimiters = [Some(b','), Some(b';'), Some(b'\t'), Some(b'|'), None];
        let candidates = (0..head.len()).cartesian_product(delimiters);
        candidates.into_iter().find_map(|(position, delimiter)| {
            let (line, mut splitter) = (&head[position], delimiter.map(Splitter::new));
            let headings = cells(&mut splitter, line).ok()?;
            let ends = ends_among(&headings).filter(|_| !headings.iter().any(|it| is_data(it)))?;
            let names = ends.map(|column| headings[column].clone());
            let width = headings.iter().rposition(|heading| !heading.is_empty())? + 1;
            let is_title = |above: &Line| {
                let filled = |cells: Vec<String>| cells.iter().filter(|it| !it.is_empty()).count();
                cells(&mut splitter, above).is_ok_and(|cells| filled(cells) == 1)
            };
            head[..position].iter().all(is_title).then_some(())?;
            let weight = headings.iter().position(|heading| is_called(heading, "weight"));
            let directions = headings.into_iter().enumerate();
            let directions = directions.filter(|(_, it)| is_about_direction(it)).collect();
            let indent = line.indent.len();
            Some(Self {
                line: line.number,
                splitter,
                indent,
                width,
                ends,
                names,
                weight,
                directions,
            })
        })
    }

    /// Whether the table has more than the two ends of each edge, and so is no plain edge list.
    pub fn has_other_columns(&self, head: &[Line]) -> bool {
        let width = |line| texts(line).map_or(0, |cells| cells.len());
        let mut rows = head.iter().skip_while(|line| line.number < self.line);
        let (headings, first) = (rows.next().map_or(0, width), rows.next());
        headings > 2
            || first.is_some_and(|row| width(row) > 2 && (self.width > 2 || self.is_indexed(row)))
    }

    pub fn could_be_vertices(&self) -> bool {
        could_be_a_vertex(&self.names[0])
    }

    /// pandas prints an index to the left of the headings.
    fn is_indexed(&self, row: &Line) -> bool {
        self.splitter.is_none() && row.indent.len() < self.indent
    }
}

pub fn read(lines: Lines, mut header: Header, stated: Option<Direction>) -> Result<Graph> {
    let mut draft = Draft::default();
    let top = header.line;
    for line in lines.filter_ok(|line| line.number > top) {
        let line = line?;
        let mut cells = cells(&mut header.splitter, &line)?;
        if header.is_indexed(&line) && cells.first().is_some_and(|it| numeral(it).is_some()) {
            cells.remove(0);
        }
        let is_short = header.splitter.is_none() && cells.len() < header.width;
        if is_short || cells.iter().skip(header.width).any(|cell| !cell.is_empty()) {
            let (found, width) = (cells.len(), header.width);
            return Err(line.error(format!("{found} cells, but line {top} names {width} columns")));
        }
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let [u, v] = header.ends.map(|column| respelled(cell(column)));
        if header.names == [&*u, &*v] {
            return Err(line.error("the column headings stand here again"));
        }
        for name in [&u, &v] {
            if name.starts_with("..") || COMMENT_MARKS.iter().any(|mark| name.starts_with(mark)) {
                return Err(line.error(format!("{} could be a name or a remark", excerpt(name))));
            }
        }
        if stated.is_none() {
            require_not_zero(header.weight.map(cell), line.number)?;
        }
        let directions = header.directions.iter().map(|(column, it)| (it.as_str(), cell(*column)));
        let direction = direction_in(directions, line.number)?;
        draft.link([&u, &v], direction.or(stated).unwrap_or(Direction::Both), line.number)?;
    }
    if draft.entries().is_empty() {
        return Err(error(top, "there are no edges"));
    }
    if header.could_be_vertices() && header.names.iter().any(|name| draft.find(name).is_some()) {
        return Err(error(
            top,
            "this could be headings or an edge; call the columns source and target",
        ));
    }
    // Only the last column can run on into a remark.
    if header.ends.contains(&(header.width - 1)) {
        let has_remark = |name: &str| COMMENT_MARKS.iter().any(|mark| name.contains(mark));
        for entry in draft.entries().iter().filter(|entry| has_remark(&entry.name)) {
            require_no_tail(entry, &draft)?;
        }
    }
    require_no_slips(&draft)?;
    draft.finish()
}

fn cells(splitter: &mut Option<Splitter>, line: &Line) -> Result<Vec<String>> {
    match splitter {
        Some(splitter) => splitter.cells(line),
        None => Ok(texts(line)?.into_iter().map(str::to_owned).collect()),
    }
}

impl Splitter {
    fn new(delimiter: u8) -> Self {
        Self(csv_core::ReaderBuilder::new().delimiter(delimiter).build())
    }

    fn cells(&mut self, line: &Line) -> Result<Vec<String>> {
        let record = format!("{}{}\n", line.indent, line.text);
        let (mut rest, mut output) = (record.as_bytes(), vec![0; record.len()]);
        let mut cells = Vec::new();
        self.0.reset();
        loop {
            let (outcome, read, written) = self.0.read_field(rest, &mut output);
            let csv_core::ReadFieldResult::Field { record_end } = outcome else {
                return Err(line.error("a quote is not closed"));
            };
            let cell = String::from_utf8_lossy(&output[..written]);
            // CSV sees no quotes in `A, "B"`.
            let was_quoted = rest.starts_with(b"\"");
            let inside = |quote| cell.trim().strip_prefix(quote)?.strip_suffix(quote);
            let inside = ['"', '\''].into_iter().find_map(inside).filter(|_| !was_quoted);
            cells.push(inside.unwrap_or(&cell).trim().to_owned());
            if cells.len() > MAX_COLUMNS {
                return Err(line.error(format!("more than {MAX_COLUMNS} columns")));
            }
            rest = &rest[read..];
            if record_end {
                return Ok(cells);
            }
        }
    }
}
