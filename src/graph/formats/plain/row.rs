//! A line as a row of cells, and the cells that are names.

use std::borrow::Cow;

use itertools::Itertools;

use crate::Result;
use crate::graph::formats::line::{Line, excerpt};
use crate::graph::formats::names::{number, respelled};
use crate::graph::formats::tokens::{Dialect, Kind, Token, tokens, unquoted};

/// The most words and marks in one line.
const MAX_TOKENS: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// An arrow or a dash.
    Link,
    /// The hyphen in `A-B`.
    Hyphen,
    Mark(char),
    Tab,
    Space,
}

/// How a name is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Bare,
    Quoted,
    Tuple,
}

pub struct Name<'a> {
    pub text: Cow<'a, str>,
    pub form: Form,
}

/// Some tokens that follow each other in a line.
#[derive(Clone, Copy)]
pub struct Span<'a, 't> {
    pub line: &'a Line,
    pub tokens: &'t [Token<'a>],
}

pub fn tokens_of(line: &Line) -> Result<Vec<Token<'_>>> {
    let tokens = tokens(&line.text, Dialect::Plain).take(MAX_TOKENS + 1).collect_vec();
    if tokens.len() > MAX_TOKENS {
        return Err(line.error(format!("more than {MAX_TOKENS} words and marks")));
    }
    if let Some(Token { kind: Kind::Mark('"' | '\'' | '“' | '‘'), text, .. }) = tokens.last() {
        return Err(line.error(format!("a quote is not closed in {}", excerpt(text))));
    }
    Ok(tokens)
}

/// The texts of the cells of a line that are not empty, without quotes.
pub fn texts(line: &Line) -> Result<Vec<&str>> {
    let tokens = tokens_of(line)?;
    let all = Span { line, tokens: &tokens }.trimmed();
    let (_, cells) = all.unwrapped().unwrap_or(all).cells();
    Ok(cells.into_iter().map(Span::content).collect())
}

impl<'a> Span<'a, '_> {
    pub fn text(self) -> &'a str {
        let ends = self.tokens.first().zip(self.tokens.last());
        ends.map_or("", |(first, last)| &self.line.text[first.start..last.end()])
    }

    pub fn content(self) -> &'a str {
        match self.tokens {
            [Token { kind: Kind::Quoted, text, .. }] => unquoted(text).trim(),
            _ => self.text(),
        }
    }

    /// Without the commas and semicolons at its end.
    pub fn trimmed(mut self) -> Self {
        while let [rest @ .., Token { kind: Kind::Mark(',' | ';'), .. }] = self.tokens {
            self.tokens = rest;
        }
        self
    }

    /// What is inside, if this is a pair of brackets with no others in it.
    pub fn unwrapped(self) -> Option<Self> {
        let [Token { kind: Kind::Open(close), .. }, inside @ .., last] = self.tokens else {
            return None;
        };
        let is_bracket = |token: &Token| matches!(token.kind, Kind::Open(_) | Kind::Close(_));
        let is_wrapped = last.kind == Kind::Close(*close) && !inside.iter().any(is_bracket);
        is_wrapped.then_some(Self { tokens: inside, ..self })
    }

    /// The positions and kinds of the tokens that no brackets enclose.
    pub fn outermost(self) -> impl Iterator<Item = (usize, Kind)> {
        let mut depth = 0_usize;
        self.tokens.iter().map(|token| token.kind).enumerate().filter(move |(_, kind)| {
            let is_outermost = depth == 0;
            match kind {
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => depth = depth.saturating_sub(1),
                _ => {}
            }
            is_outermost
        })
    }

    /// The parts between the outermost tokens of some kinds, even if they are empty.
    pub fn split(self, separates: impl Fn(Kind) -> bool) -> Vec<Self> {
        let cuts = self.outermost().filter(|&(_, kind)| separates(kind)).map(|(cut, _)| cut);
        self.cut(cuts, 1)
    }

    /// The cells that are not empty, at the strongest separator that there is.
    pub fn cells(self) -> (Separator, Vec<Self>) {
        let has = |mark: &char| self.outermost().any(|(_, kind)| kind == Kind::Mark(*mark));
        let gaps = || {
            let starts = self.outermost().skip(1).map(|(position, _)| position);
            starts.map(|position| (position, self.gap_before(position)))
        };
        let (separator, mut cells) = if let Some(mark) = [';', ',', '|'].into_iter().find(has) {
            (Separator::Mark(mark), self.split(|kind| kind == Kind::Mark(mark)))
        } else if gaps().any(|(_, gap)| gap.contains('\t')) {
            let tabs = gaps().filter(|(_, gap)| gap.contains('\t'));
            (Separator::Tab, self.cut(tabs.map(|(position, _)| position), 0))
        } else {
            let spaces = gaps().filter(|(_, gap)| !gap.is_empty());
            (Separator::Space, self.cut(spaces.map(|(position, _)| position), 0))
        };
        cells.retain(|cell| !cell.tokens.is_empty());
        (separator, cells)
    }

    fn gap_before(self, position: usize) -> &'a str {
        &self.line.text[self.tokens[position - 1].end()..self.tokens[position].start]
    }

    /// The parts between the cuts, each of which takes `width` tokens away.
    fn cut(self, cuts: impl Iterator<Item = usize>, width: usize) -> Vec<Self> {
        let mut start = 0;
        let part = |end: usize| {
            let tokens = &self.tokens[std::mem::replace(&mut start, end + width)..end];
            Self { tokens, ..self }
        };
        cuts.chain([self.tokens.len()]).map(part).collect()
    }

    /// The cell as a name: a string, a tuple, or words with nothing but spaces between them.
    pub fn name(self) -> Result<Name<'a>> {
        let text = self.text();
        if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !text.is_empty() {
            return Ok(Name { text: respelled(text), form: Form::Bare });
        }
        if let [Token { kind: Kind::Quoted, .. }] = self.tokens {
            let inside = self.content();
            let text = if inside.contains('"') {
                inside.replace("\"\"", "\"").into()
            } else {
                respelled(inside)
            };
            return Ok(Name { text, form: Form::Quoted });
        }
        if self.is_tuple() {
            return Ok(Name { text: text.into(), form: Form::Tuple });
        }
        match self.tokens.iter().find(|token| token.kind != Kind::Word) {
            Some(token) => Err(refusal(self.line, text, &format!("has {}", excerpt(token.text)))),
            None => bare(self.line, text),
        }
    }

    fn is_tuple(self) -> bool {
        let fits = |token: &Token| {
            matches!(
                token.kind,
                Kind::Word | Kind::Quoted | Kind::Mark(',') | Kind::Open(')') | Kind::Close(')')
            )
        };
        let count = |kind| self.tokens.iter().filter(|token| token.kind == kind).count();
        self.tokens.first().is_some_and(|first| first.kind == Kind::Open(')'))
            && self.tokens.iter().all(fits)
            && self.outermost().count() == 1
            && count(Kind::Open(')')) == count(Kind::Close(')'))
            && count(Kind::Mark(',')) > 0
    }
}

/// A name that consists of words.
pub fn bare<'a>(line: &Line, text: &'a str) -> Result<Name<'a>> {
    let parts = || text.split([' ', '-']).filter(|part| !part.is_empty());
    let fault = if text.is_empty() {
        return Err(line.error("a name is missing"));
    } else if number(text).is_some() {
        None
    } else if text.contains('\t') {
        Some("has a tab")
    } else if text.starts_with('-') || text.ends_with('-') {
        Some("has a loose hyphen")
    } else if text.chars().all(|c| c == '.' || c == '…') {
        Some("stands for something that is left out")
    } else if parts().all(|part| part.parse::<u64>().is_ok()) {
        Some("could be one name or several vertices")
    } else {
        None
    };
    match fault {
        Some(fault) => Err(refusal(line, text, fault)),
        None => Ok(Name { text: respelled(text), form: Form::Bare }),
    }
}

fn refusal(line: &Line, text: &str, fault: &str) -> crate::Error {
    line.error(format!(
        "{} {fault}. Put such a name in double quotes, write one edge a line, and start a title with #",
        excerpt(text)
    ))
}
