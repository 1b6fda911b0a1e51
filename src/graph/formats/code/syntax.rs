//! The values that Python, Mathematica and JSON have in common.

use std::borrow::Cow;
use std::iter::Peekable;

use itertools::Itertools;

use crate::graph::formats::draft::Direction;
use crate::graph::formats::line::{error, excerpt, line_breaks, require_shallow};
use crate::graph::formats::names::respelled;
use crate::graph::formats::tokens::{Dialect, Kind, Token, tokens, unquoted};
use crate::{Error, Result};

/// The most words, strings and lists in one file.
const MAX_VALUES: usize = 1 << 25;

pub struct Value<'a> {
    pub line: usize,
    pub shape: Shape<'a>,
}

pub enum Shape<'a> {
    Word(&'a str),
    /// With its quotes.
    Quoted(&'a str),
    /// With the bracket that closes it.
    List(char, Vec<Value<'a>>),
    /// `f(x)` or `f[x]`.
    Call(&'a str, Vec<Value<'a>>),
    /// `a <-> b -> c`.
    Walk(Box<Value<'a>>, Vec<(Direction, Value<'a>)>),
    /// `key: value` or `key = value`.
    Entry(Box<[Value<'a>; 2]>),
}

struct Parser<'a, I: Iterator<Item = Token<'a>>> {
    text: &'a str,
    tokens: Peekable<I>,
    /// The line and the place of the last token that was taken.
    line: usize,
    position: usize,
    values: usize,
}

/// The value of a text. Several values make a list, as if they had brackets around them.
pub fn parse(text: &str) -> Result<Value<'_>> {
    let tokens = tokens(text, Dialect::Code).peekable();
    let mut parser = Parser { text, tokens, line: 1, position: 0, values: 0 };
    let items = parser.items(None, 0)?;
    let is_collection = |item: &&Value| match &item.shape {
        Shape::List(close, items) => *close != ')' && items.iter().any(|it| it.scalar().is_none()),
        Shape::Entry(_) => true,
        _ => false,
    };
    if let Some(item) = items.iter().skip(1).find(is_collection) {
        return Err(item.error("a second value; a file of this kind holds one list or graph"));
    }
    Ok(items
        .into_iter()
        .exactly_one()
        .unwrap_or_else(|items| Value { line: 1, shape: Shape::List(']', items.collect()) }))
}

impl<'a, I: Iterator<Item = Token<'a>>> Parser<'a, I> {
    /// The values up to a closing bracket, or to the end. Commas separate all of them or none.
    fn items(&mut self, close: Option<char>, depth: usize) -> Result<Vec<Value<'a>>> {
        require_shallow(depth, self.line)?;
        let (mut items, mut commas) = (Vec::new(), Vec::new());
        while self.tokens.peek().map(|token| token.kind) != close.map(Kind::Close) {
            let key = self.walk(depth)?;
            items.push(if self.takes(':') || self.takes('=') {
                let line = key.line;
                Value { line, shape: Shape::Entry(Box::new([key, self.walk(depth)?])) }
            } else {
                key
            });
            commas.push(self.takes(',') || (close.is_none() && self.takes(';')));
        }
        self.take();
        commas.pop();
        if let Some(position) =
            commas.iter().position(|comma| !comma).filter(|_| commas.contains(&true))
        {
            return Err(items[position + 1]
                .error("a comma is missing, or a name with a space has no quotes"));
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn walk(&mut self, depth: usize) -> Result<Value<'a>> {
        let (first, mut steps) = (self.operand(depth)?, Vec::new());
        while let Some(&Token { kind: Kind::Link(direction), .. }) = self.tokens.peek() {
            self.take();
            steps.push((direction, self.operand(depth)?));
        }
        if steps.is_empty() {
            return Ok(first);
        }
        Ok(Value { line: first.line, shape: Shape::Walk(Box::new(first), steps) })
    }

    fn operand(&mut self, depth: usize) -> Result<Value<'a>> {
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(Error::TooLarge(format!(
                "more than {MAX_VALUES} values; write an edge list"
            )));
        }
        let token =
            self.take().ok_or_else(|| error(self.line, "the file ends before its last bracket"))?;
        let line = self.line;
        let shape = match (token.kind, self.tokens.peek()) {
            (Kind::Word, Some(&Token { kind: Kind::Open(close), start, .. }))
                if start == token.end() =>
            {
                self.take();
                Shape::Call(token.text, self.items(Some(close), depth + 1)?)
            }
            (Kind::Word, _) if token.text.starts_with("..") || token.text == "…" => {
                return Err(error(line, "the dots stand for something that is left out"));
            }
            (Kind::Word, _) => Shape::Word(token.text),
            (Kind::Quoted, _) => Shape::Quoted(token.text),
            (Kind::Open(close), _) => Shape::List(close, self.items(Some(close), depth + 1)?),
            _ => {
                return Err(error(
                    line,
                    format!("expected a name or a list, not {}", excerpt(token.text)),
                ));
            }
        };
        Ok(Value { line, shape })
    }

    fn takes(&mut self, mark: char) -> bool {
        self.tokens.next_if(|token| token.kind == Kind::Mark(mark)).is_some()
    }

    fn take(&mut self) -> Option<Token<'a>> {
        let token = self.tokens.next()?;
        self.line += line_breaks(&self.text.as_bytes()[self.position..token.start]);
        self.position = token.start;
        Some(token)
    }
}

impl<'a> Value<'a> {
    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        error(self.line, cause)
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Shape::List(_, items) = &self.shape { Some(items) } else { None }
    }

    /// The keys and values of a dictionary.
    pub fn entries(&self) -> Option<Vec<&[Self; 2]>> {
        let Shape::List('}', items) = &self.shape else { return None };
        items
            .iter()
            .map(|item| if let Shape::Entry(entry) = &item.shape { Some(&**entry) } else { None })
            .collect()
    }

    /// The text of a word or a string, also in NumPy's wrapping, as in `np.int64(3)`.
    pub fn scalar(&self) -> Option<&'a str> {
        match &self.shape {
            Shape::Word(word) => Some(word),
            Shape::Quoted(string) => Some(unquoted(string)),
            Shape::Call(name, arguments) if name.starts_with("np.") && arguments.len() == 1 => {
                arguments[0].scalar()
            }
            _ => None,
        }
    }

    /// The value as the name of a vertex. A list is a tuple, which is spelled as Python does.
    pub fn name(&self) -> Result<Cow<'a, str>> {
        match &self.shape {
            Shape::Word("None" | "null" | "Null" | "nan" | "NaN") => {
                Err(self.error("a vertex is missing"))
            }
            Shape::Word(word) if word.contains('-') && word.parse::<f64>().is_err() => Err(self
                .error(format!(
                    "{} could be one name or several vertices; put such a name in quotes",
                    excerpt(word)
                ))),
            Shape::Word(word) => Ok(respelled(word)),
            Shape::Quoted(string) => Ok(unescaped(unquoted(string))),
            Shape::Call(_, arguments) if self.scalar().is_some() => arguments[0].name(),
            Shape::List(_, items) => {
                let part = |item: &Self| match item.shape {
                    Shape::Quoted(_) => Ok(format!("'{}'", item.name()?)),
                    _ => item.name().map(String::from),
                };
                let parts: Vec<String> = items.iter().map(part).try_collect()?;
                Ok(format!("({}{})", parts.join(", "), if parts.len() == 1 { "," } else { "" })
                    .into())
            }
            _ => Err(self.error("a vertex is a number, a word, a string or a tuple")),
        }
    }
}

/// A string with the escapes of JSON, and Python's `\'`, undone. With others, it stays as written.
fn unescaped(string: &str) -> Cow<'_, str> {
    if !string.contains('\\') {
        return string.into();
    }
    let json = |text: &str| serde_json::from_str::<String>(&format!("\"{text}\"")).ok();
    let python = || json(&string.replace("\\'", "'").replace('"', "\\\""));
    json(string).or_else(python).map_or(string.into(), Cow::Owned)
}
