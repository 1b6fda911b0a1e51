//! The lines of a graph file, with their numbers for messages.

use std::fmt::Display;
use std::io::{BufRead, Cursor, Read};

use crate::text::MAX_TEXT_BYTES;
use crate::{Error, Result};

/// The most bytes in one line: graph6 for 50,000 vertices fits.
const MAX_LINE_BYTES: u64 = 1 << 28;

pub const COMMENT_MARKS: [&str; 3] = ["#", "%", "//"];

/// What a spreadsheet puts in a cell that it cannot compute. Such a row is no comment.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 64;

/// A line that is neither blank nor a comment.
pub struct Line {
    pub number: usize,
    /// The white space before the text.
    pub indent: String,
    pub text: String,
    pub gap: Gap,
}

/// What sets a line apart from the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    /// Blank lines or comments.
    Blank,
    /// A line such as `|---|---|`.
    Rule,
}

/// The lines of a file. They end after the first error.
pub struct Lines {
    input: Box<dyn BufRead + Send>,
    number: usize,
    failed: bool,
    keeps_semicolons: bool,
    /// All that has been read, until [`Self::rewind`].
    opening: Option<String>,
}

impl Lines {
    pub fn new(input: Box<dyn BufRead + Send>) -> Self {
        Self {
            input,
            number: 0,
            failed: false,
            keeps_semicolons: false,
            opening: Some(String::new()),
        }
    }

    /// The text that has been read so far, with its comments.
    pub fn opening(&self) -> &str {
        self.opening.as_deref().unwrap_or_default()
    }

    /// The same file from its first line. This works once.
    pub fn rewind(self) -> Self {
        let opening = Cursor::new(self.opening.unwrap_or_default());
        Self { opening: None, ..Self::new(Box::new(opening.chain(self.input))) }
    }

    /// Gives the lines that are a lone `;` too, which are otherwise empty rows of a spreadsheet.
    pub fn keeping_semicolons(self) -> Self {
        Self { keeps_semicolons: true, ..self }
    }

    /// The rest of the file as it stands, for a format that pays no heed to lines.
    pub fn whole(self) -> Result<String> {
        let mut bytes = Vec::new();
        let read = self.input.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes);
        read.map_err(|cause| Error::Input(cause.to_string()))?;
        require_short(bytes.len())?;
        String::from_utf8(bytes).map_err(|fault| {
            let valid = &fault.as_bytes()[..fault.utf8_error().valid_up_to()];
            error(1 + line_breaks(valid), "this is not UTF-8")
        })
    }

    fn read(&mut self) -> Result<Option<Line>> {
        let mut gap = Gap::None;
        loop {
            self.number += 1;
            let (number, mut raw) = (self.number, String::new());
            let length = self.input.by_ref().take(MAX_LINE_BYTES).read_line(&mut raw);
            match length.map_err(|cause| error(number, cause))? as u64 {
                0 => return Ok(None),
                MAX_LINE_BYTES => {
                    return Err(error(number, format!("longer than {MAX_LINE_BYTES} bytes")));
                }
                _ => {}
            }
            if let Some(opening) = &mut self.opening {
                require_short(opening.len())?;
                opening.push_str(&raw);
            }
            // Files that were joined end to end have a byte order mark each.
            let raw = raw.trim_start_matches('\u{feff}').trim_end();
            let text = raw.trim_start();
            if text.contains(['\r', '\0']) {
                let cause =
                    "a NUL or a lone carriage return; save the file as UTF-8 with LF or CRLF";
                return Err(error(number, cause));
            }
            if let Some(cell) = CELL_ERRORS.iter().find(|cell| text.starts_with(**cell)) {
                return Err(error(
                    number,
                    format!("{cell} is a spreadsheet's error, not a vertex"),
                ));
            }
            if is_skipped(text) && !(self.keeps_semicolons && text == ";") {
                gap = gap.max(Gap::Blank);
            } else if text.bytes().all(|byte| b"|-:+ ".contains(&byte)) && text.contains('-') {
                gap = Gap::Rule;
            } else {
                let indent = raw[..raw.len() - text.len()].to_owned();
                return Ok(Some(Line { number, indent, text: text.to_owned(), gap }));
            }
        }
    }
}

/// Whether a line is blank, a comment, Excel's note on the separator, or a fence of Markdown.
fn is_skipped(text: &str) -> bool {
    // graph6 may start with three backticks, but is then longer.
    let is_fence = text.starts_with("```") && text.len() < 20;
    text.chars().all(|c| c.is_whitespace() || c == ',' || c == ';')
        || COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
        || text.starts_with("sep=")
        || is_fence
}

impl Iterator for Lines {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        if self.failed {
            return None;
        }
        let line = self.read();
        self.failed = line.is_err();
        line.transpose()
    }
}

impl Line {
    /// An input error on this line.
    pub fn error(&self, cause: impl Display) -> Error {
        error(self.number, cause)
    }

    /// Puts this line's number on an input error.
    pub fn blame(&self, error: Error) -> Error {
        match error {
            Error::Input(cause) => self.error(cause),
            other => other,
        }
    }

    /// Whether this is the title that nauty's `listg` puts above each graph.
    pub fn is_listg_title(&self) -> bool {
        let numbers = self.text.strip_prefix("Graph ").and_then(|rest| rest.strip_suffix('.'));
        numbers.is_some_and(|numbers| numbers.contains(", order "))
    }
}

/// An input error on a line.
pub fn error(line: usize, cause: impl Display) -> Error {
    Error::Input(format!("line {line}: {cause}"))
}

/// A piece of a file, short enough for a message.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}

pub fn line_breaks(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

/// Refuses to hold more of a file at once than the limit.
pub fn require_short(bytes: usize) -> Result<()> {
    if bytes as u64 > MAX_TEXT_BYTES {
        return Err(Error::TooLarge(format!(
            "a graph file in this format may have {MAX_TEXT_BYTES} bytes; sparse6 and DIMACS may have more"
        )));
    }
    Ok(())
}

pub fn require_shallow(depth: usize, line: usize) -> Result<()> {
    if depth > MAX_DEPTH {
        return Err(error(line, format!("more than {MAX_DEPTH} levels of nesting")));
    }
    Ok(())
}
