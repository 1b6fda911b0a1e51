//! The identifiers, keywords and marks of DOT.

use crate::graph::formats::line::{error, excerpt, line_breaks};
use crate::{Error, Result};

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const MARKS: [&str; 11] = ["--", "->", "{", "}", "[", "]", ";", ",", ":", "=", "+"];

#[derive(PartialEq, Eq)]
enum Token {
    Id(String),
    /// A keyword or a mark.
    Fixed(&'static str),
    End,
}

/// A text with its next token already read.
pub struct Scanner<'a> {
    rest: &'a str,
    next: Token,
    /// The line of the next token.
    pub line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut scanner = Self { rest: text, next: Token::End, line: 1 };
        scanner.advance()?;
        Ok(scanner)
    }

    pub fn is_at_end(&self) -> bool {
        self.next == Token::End
    }

    /// Whether this keyword or mark is next.
    pub fn sees(&self, fixed: &'static str) -> bool {
        self.next == Token::Fixed(fixed)
    }

    /// Passes a keyword or a mark, if it is next.
    pub fn takes(&mut self, fixed: &'static str) -> Result<bool> {
        Ok(self.sees(fixed) && self.advance().map(|_| true)?)
    }

    pub fn expect(&mut self, fixed: &'static str) -> Result<()> {
        if self.takes(fixed)? { Ok(()) } else { Err(self.unexpected(&format!("`{fixed}`"))) }
    }

    pub fn optional_id(&mut self) -> Result<Option<String>> {
        if matches!(self.next, Token::Id(_)) { self.id().map(Some) } else { Ok(None) }
    }

    /// An identifier, which may be several strings with `+` between them.
    pub fn id(&mut self) -> Result<String> {
        let mut id = String::new();
        loop {
            let Token::Id(part) = &self.next else { return Err(self.unexpected("a name")) };
            id += part;
            self.advance()?;
            if !self.takes("+")? {
                return Ok(id);
            }
        }
    }

    fn unexpected(&self, expected: &str) -> Error {
        let found = match &self.next {
            Token::Id(id) => excerpt(id),
            Token::Fixed(fixed) => format!("`{fixed}`"),
            Token::End => "the end of the file".into(),
        };
        self.malformed(&format!("expected {expected}, not {found}"))
    }

    fn malformed(&self, cause: &str) -> Error {
        error(self.line, format!("not DOT: {cause}"))
    }

    fn advance(&mut self) -> Result<()> {
        self.skip_comments()?;
        self.next = if self.rest.is_empty() {
            Token::End
        } else if let Some(mark) = MARKS.iter().find(|mark| self.rest.starts_with(**mark)) {
            self.take(mark.len());
            Token::Fixed(mark)
        } else if self.rest.starts_with('"') {
            Token::Id(self.string()?)
        } else if self.rest.starts_with('<') {
            Token::Id(self.html()?)
        } else {
            let word = self.word()?;
            let keyword = KEYWORDS.iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
            keyword.map_or_else(|| Token::Id(word.to_owned()), |keyword| Token::Fixed(keyword))
        };
        Ok(())
    }

    fn skip_comments(&mut self) -> Result<()> {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let end = comment.find("*/").ok_or_else(|| self.malformed("`/*` is not closed"))?;
                self.take(end + 4);
            } else {
                return Ok(());
            }
        }
    }

    /// A backslash escapes a quote or a line break, and is kept before anything else.
    fn string(&mut self) -> Result<String> {
        let mut string = String::new();
        let mut characters = self.rest.char_indices().skip(1).filter(|&(_, c)| c != '\r');
        while let Some((position, c)) = characters.next() {
            match c {
                '"' => {
                    self.take(position + 1);
                    return Ok(string);
                }
                '\\' => match characters.next() {
                    Some((_, '"')) => string.push('"'),
                    Some((_, '\n')) | None => {}
                    Some((_, other)) => string.extend(['\\', other]),
                },
                _ => string.push(c),
            }
        }
        Err(self.malformed("a quote is not closed"))
    }

    fn html(&mut self) -> Result<String> {
        let mut depth = 0;
        let end = self.rest.bytes().position(|byte| {
            depth += i32::from(byte == b'<') - i32::from(byte == b'>');
            depth == 0
        });
        let end = end.ok_or_else(|| self.malformed("`<` is not closed"))?;
        Ok(self.take(end + 1)[1..end].to_owned())
    }

    /// A name or a numeral. Graphviz reads `1a` and `1-2` as two nodes, which nobody means.
    fn word(&mut self) -> Result<&'a str> {
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let ends = |&(position, c): &(usize, char)| match c {
            '-' => position > 0 && self.rest[position + 1..].starts_with(['-', '>']),
            _ => !is_letter(c) && c != '.',
        };
        let length = self.rest.char_indices().find(ends).map_or(self.rest.len(), |(it, _)| it);
        let word = &self.rest[..length];
        let is_name =
            word.starts_with(|c: char| !c.is_ascii_digit()) && word.chars().all(is_letter);
        if !is_name && word.parse::<f64>().is_err() {
            let found = excerpt(self.rest.split_whitespace().next().unwrap_or_default());
            return Err(self.malformed(&format!("{found} is no name unless it has double quotes")));
        }
        Ok(self.take(length))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += line_breaks(taken.as_bytes());
        self.rest = rest;
        taken
    }
}
