//! The signs that an edge list fits the grammar by accident. Each of them ends in a refusal.

use gamecert_check::words::quoted;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::edge_line::EdgeLine;
use super::row::{Form, Name, Separator};
use crate::Result;
use crate::graph::formats::draft::{Draft, Entry};
use crate::graph::formats::line::error;
use crate::graph::formats::names::{number, numeral, respelled};

/// What the lines so far say about the names that have several parts, such as `New York`.
#[derive(Default)]
pub struct Compounds {
    /// Each that stands without quotes, with the separator of its first line.
    unquoted: Vec<(String, Separator)>,
    /// The separators of the lines that cannot be two edges.
    proven: Vec<Separator>,
    has_hyphen_link: bool,
    /// Whether some line is not like `1 -2`, whose sign could be a link.
    has_unsigned_line: bool,
}

/// What the lines so far say about a third column.
#[derive(Default)]
pub struct Weights {
    rows: u32,
    heads: FxHashSet<String>,
    is_no_neighbour: bool,
    is_no_end: bool,
    /// The word that every line has had beside two whole numbers, as `to` in `1 to 2`.
    filler: Option<String>,
}

impl Compounds {
    /// Takes note of a line before its edges are added to the draft.
    pub fn note(&mut self, line: &EdgeLine, draft: &Draft) {
        let is_compound = |name: &Name| name.form != Form::Quoted && has_parts(&name.text);
        for name in line.edges.iter().flat_map(|edge| &edge.ends) {
            let is_negative = name.form == Form::Bare && name.text.starts_with('-');
            if (is_negative || is_compound(name)) && draft.find(&name.text).is_none() {
                self.unquoted.push((name.text.to_string(), line.separator));
            }
        }
        let is_one_edge = line.has_attributes || !is_compound(&line.edges[0].ends[0]);
        if is_one_edge || line.separator == Separator::Link {
            self.prove(line.separator);
        }
        self.has_hyphen_link |= line.separator == Separator::Hyphen;
        let [u, v] = line.edges[0].ends.each_ref().map(|name| name.text.as_ref());
        let is_signed = !u.starts_with('-') && (v.starts_with('-') || v == "0");
        self.has_unsigned_line |= !is_signed || line.separator != Separator::Space;
    }

    /// Records that this separator stands between the two ends of an edge.
    pub fn prove(&mut self, separator: Separator) {
        if !self.proven.contains(&separator) {
            self.proven.push(separator);
        }
    }

    /// Refuses a name that could as well be an edge, or a vertex with something after it.
    pub fn require_names(&self, draft: &Draft) -> Result<()> {
        let entries =
            || self.unquoted.iter().filter_map(|(name, by)| Some((draft.find(name)?, by)));
        // Nobody writes the same edge twice, but most graphs have a vertex with two edges.
        let some_recurs = entries().any(|(entry, _)| entry.uses > 1);
        for (entry, separator) in entries() {
            if (self.has_hyphen_link && entry.name.contains('-'))
                || (!self.has_unsigned_line && entry.name.starts_with('-'))
                || !(some_recurs || self.proven.contains(separator))
            {
                return Err(error(
                    entry.line,
                    format!(
                        "{} could be one name or several vertices. Put such a name in double \
                         quotes, write one edge a line, and start a title with #",
                        quoted(&entry.name)
                    ),
                ));
            }
            require_no_tail(entry, draft)?;
        }
        Ok(())
    }
}

impl Weights {
    pub fn note(&mut self, line: &EdgeLine) {
        let Some(weight) = line.weight else { return };
        let [u, v] = &line.edges[0].ends;
        let is_whole = numeral(weight).is_some();
        let is_name = is_whole && weight != v.text;
        self.is_no_end |= !is_name || numeral(&u.text) != Some(self.rows);
        self.is_no_neighbour = self.is_no_neighbour
            || !is_name
            || weight == u.text
            || numeral(&v.text).is_none()
            || !self.heads.insert(u.text.to_string());
        let word = || word_beside_numeral(u, v).filter(|_| is_whole);
        if self.rows == 0 {
            self.filler = word().map(str::to_owned);
        } else if self.filler.is_some() && self.filler.as_deref() != word() {
            self.filler = None;
        }
        self.rows += 1;
    }

    /// Refuses a third column that could as well hold vertices.
    pub fn require_weights(&self, line: usize) -> Result<()> {
        if let Some(word) = &self.filler {
            let cause = format!(
                "{} could be a vertex on weighted edges (--format edge-list), or a word beside \
                 the two ends of each edge (remove it)",
                quoted(word)
            );
            return Err(error(line, cause));
        }
        let others = [
            (self.is_no_neighbour, "a vertex and two neighbours (--format adjacency-list)"),
            (self.is_no_end, "an index and an edge (name the columns id,source,target)"),
        ];
        let others = others.iter().filter(|(is_not, _)| !is_not).map(|(_, it)| it).join(", or ");
        if self.rows == 0 || others.is_empty() {
            return Ok(());
        }
        let cause =
            format!("each line could be an edge and its weight (--format edge-list), or {others}");
        Err(error(line, cause))
    }
}

/// A table of all pairs has weight 0 where there is no edge, and a weighted graph where there is one.
pub fn require_not_zero(weight: Option<&str>, line: usize) -> Result<()> {
    if weight.and_then(number) == Some(0.0) {
        let cause = "weight 0 could mean an edge (--format edge-list) or none (remove the line)";
        return Err(error(line, cause));
    }
    Ok(())
}

/// The bare word among the two, if the other is a whole number.
fn word_beside_numeral<'a>(u: &'a Name, v: &'a Name) -> Option<&'a str> {
    let (word, _) = [(u, v), (v, u)].into_iter().find(|(word, other)| {
        word.form == Form::Bare && number(&word.text).is_none() && numeral(&other.text).is_some()
    })?;
    Some(&word.text)
}

fn parts(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || "-#%(),/&+、".contains(c);
    name.trim_end_matches('.').split(separates).filter(|part| !part.is_empty())
}

fn has_parts(name: &str) -> bool {
    !name.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && number(name).is_none()
        && (name.ends_with('.') || parts(name).nth(1).is_some())
}

/// A name that stands once, and starts or ends with another, is more likely that one with a remark.
pub fn require_no_tail(Entry { name, line, uses, .. }: &Entry, draft: &Draft) -> Result<()> {
    if !has_parts(name) {
        return Ok(());
    }
    let mut ends = parts(name).next().into_iter().chain(parts(name).next_back());
    // In `0 (1, 3)`, the tuple may be the neighbours, which other vertices can have too.
    let is_doubtful = |other: &&Entry| *uses == 1 || (name.starts_with('(') && other.uses == 1);
    ends.find_map(|part| draft.find(&respelled(part)).filter(is_doubtful)).map_or(Ok(()), |other| {
        let [name, other] = [name, &other.name].map(|name| quoted(name));
        let advice = "Put such a name in double quotes, or start a comment with ` #`";
        Err(error(*line, format!("{name} could be one name, or vertex {other} and more. {advice}")))
    })
}

/// Refuses the names that are more likely a slip or a damaged cell than a vertex.
pub fn require_no_slips(draft: &Draft) -> Result<()> {
    let words = draft.entries().iter().filter(|entry| entry.name.parse::<i64>().is_err());
    let words = words.sorted_by_key(|entry| entry.line).collect_vec();
    let uses = |entry: &Entry| u64::from(entry.uses);
    let ends: u64 = draft.entries().iter().map(uses).sum();
    if 4 * words.iter().copied().map(uses).sum::<u64>() < ends
        && let Some(Entry { name, line, .. }) = words.iter().find(|entry| entry.uses == 1)
    {
        let advice = "if it is a vertex, list its edge twice";
        return Err(error(*line, format!("{} stands alone among numbers; {advice}", quoted(name))));
    }
    let is_total = |entry: &&&Entry| entry.uses == 1 && entry.name.eq_ignore_ascii_case("total");
    if let Some(Entry { line, .. }) = words.iter().find(is_total) {
        return Err(error(*line, "this could be a row of totals; if it is an edge, list it twice"));
    }

    let mut folded = FxHashMap::default();
    for Entry { name, line, .. } in words {
        let mut key = name.to_lowercase();
        if key.contains(char::is_whitespace) {
            key = key.replace(", ", ",").split_whitespace().join(" ");
        }
        if let Some(earlier) = folded.insert(key, name) {
            let [name, earlier] = [name, earlier].map(|name| quoted(name));
            let advice = "spell them alike or rename one";
            let cause = format!("{name} and {earlier} differ only in case or spacing; {advice}");
            return Err(error(*line, cause));
        }
    }
    Ok(())
}
