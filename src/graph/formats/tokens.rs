//! The words, strings, brackets and arrows of a plain line, or of a value in a program.

use super::draft::Direction;
use super::line::COMMENT_MARKS;

/// The links that are not drawn with hyphens. The last two are Mathematica's own characters.
const LINKS: [(&str, Direction); 14] = [
    ("–", Direction::Both),
    ("—", Direction::Both),
    ("−", Direction::Both),
    ("~", Direction::Both),
    ("↔", Direction::Both),
    ("⟷", Direction::Both),
    ("→", Direction::Forward),
    ("⟶", Direction::Forward),
    ("←", Direction::Backward),
    ("\\[UndirectedEdge]", Direction::Both),
    ("\\[DirectedEdge]", Direction::Forward),
    ("\\[Rule]", Direction::Forward),
    ("\u{f3d4}", Direction::Both),
    ("\u{f3d5}", Direction::Forward),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Quoted,
    /// An opening bracket, with the one that closes it.
    Open(char),
    Close(char),
    Link(Direction),
    /// Any other character that is no part of a word.
    Mark(char),
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the text.
    pub start: usize,
}

/// How a quote is written within a string.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Twice, as in CSV.
    Plain,
    /// After a backslash. This dialect also has Mathematica's comments.
    Code,
}

/// The tokens of a text, without its comments.
pub fn tokens(text: &str, dialect: Dialect) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            let is_apart = rest.len() == text.len() || rest.starts_with(char::is_whitespace);
            rest = rest.trim_start();
            let first = rest.chars().next()?;
            let opens_comment = !first.is_ascii_alphanumeric()
                && COMMENT_MARKS.iter().any(|mark| rest.starts_with(mark));
            if opens_comment && (is_apart || dialect == Dialect::Code) {
                rest = &rest[rest.find('\n')?..];
            } else if dialect == Dialect::Code
                && let Some(comment) = rest.strip_prefix("(*")
            {
                let Some((_, after)) = comment.split_once("*)") else {
                    let start = text.len() - rest.len();
                    return Some(Token {
                        kind: Kind::Mark('*'),
                        text: std::mem::take(&mut rest),
                        start,
                    });
                };
                rest = after;
            } else {
                let (kind, length) = if opens_comment {
                    (Kind::Mark(first), 1)
                } else {
                    token(rest, first, dialect)
                };
                let token = Token { kind, text: &rest[..length], start: text.len() - rest.len() };
                rest = &rest[length..];
                return Some(token);
            }
        }
    })
}

/// The kind and the length of the token that opens a text.
fn token(text: &str, first: char, dialect: Dialect) -> (Kind, usize) {
    // A string that is never closed takes the rest of the text, which is then searched only once.
    let string = |close| match string_length(text, first, close, dialect) {
        Some(length) => (Kind::Quoted, length),
        None => (Kind::Mark(first), text.len()),
    };
    match first {
        '(' => (Kind::Open(')'), 1),
        '[' => (Kind::Open(']'), 1),
        '{' => (Kind::Open('}'), 1),
        ')' | ']' | '}' => (Kind::Close(first), 1),
        '"' | '\'' => string(first),
        '“' => string('”'),
        '‘' => string('’'),
        '-' if text[1..].starts_with('\'') => (Kind::Link(Direction::Both), 1),
        // `0---1` could end in 1 or in -1.
        '-' if text.strip_prefix("---").is_some_and(|it| it.starts_with(char::is_numeric)) => {
            (Kind::Mark('-'), 3)
        }
        _ => link(text).unwrap_or_else(|| match word_length(text) {
            0 => (Kind::Mark(first), first.len_utf8()),
            1 if first == '-' => (Kind::Link(Direction::Both), 1),
            length => (Kind::Word, length),
        }),
    }
}

fn string_length(text: &str, open: char, close: char, dialect: Dialect) -> Option<usize> {
    let mut characters = text.char_indices().skip(1).peekable();
    while let Some((position, c)) = characters.next() {
        if c == '\\' && dialect == Dialect::Code {
            characters.next();
        } else if c == close {
            let may_double = open == '"' && dialect == Dialect::Plain;
            if characters.next_if(|&(_, next)| may_double && next == '"').is_none() {
                return Some(position + close.len_utf8());
            }
        }
    }
    None
}

fn link(text: &str) -> Option<(Kind, usize)> {
    if text.starts_with(|c: char| c.is_ascii_alphanumeric() || c == ',') {
        return None;
    }
    let shaft = text.strip_prefix('<').unwrap_or(text);
    let tip = shaft.trim_start_matches('-');
    let rest = tip.strip_prefix('>').unwrap_or(tip);
    let length = text.len() - rest.len();
    if tip.len() == shaft.len() || length == 1 {
        let (link, direction) = LINKS.iter().find(|(link, _)| text.starts_with(link))?;
        return Some((Kind::Link(*direction), link.len()));
    }
    let direction = match (text.starts_with('<'), tip.starts_with('>')) {
        (false, true) => Direction::Forward,
        (true, false) => Direction::Backward,
        _ => Direction::Both,
    };
    Some((Kind::Link(direction), length))
}

fn word_length(text: &str) -> usize {
    let ends_word = |&(position, c): &(usize, char)| match c {
        '0'..='9' | 'a'..='z' | 'A'..='Z' => false,
        '-' => text[position + 1..].starts_with(['-', '>']),
        ' ' | ',' => true,
        '\\' => text[position + 1..].starts_with('['),
        // Arrows, characters that cannot be seen, and the mark of a damaged one.
        '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27ff}' | '\u{e000}'..='\u{f8ff}' => true,
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fffd}' => true,
        _ => c.is_whitespace() || c.is_control() || ",;|:=()[]{}<>\"“”‘«»⟨⟩–—−~，；：".contains(c),
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(position, _)| position)
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// What stands between the quotes of a string.
pub fn unquoted(string: &str) -> &str {
    let mut inside = string.chars();
    inside.next();
    inside.next_back();
    inside.as_str()
}
