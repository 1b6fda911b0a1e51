//! Bytes, words and numbers from a stream.

use std::fmt::Display;
use std::io::{ErrorKind, Read};

use crate::rejection::Rejection;

const BUFFER_BYTES: u64 = 1 << 16;
/// No number or keyword is longer than this.
const WORD_BYTES: usize = 32;

/// A stream that is being read.
pub struct Scanner<'a> {
    name: &'static str,
    source: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    at: usize,
    /// The number of bytes before the buffer.
    passed: u64,
    line: u64,
}

impl<'a> Scanner<'a> {
    /// Messages call the stream by `name`.
    pub fn new(name: &'static str, source: impl Read + Send + 'a) -> Self {
        Self { name, source: Box::new(source), buffer: Vec::new(), at: 0, passed: 0, line: 1 }
    }

    /// The unread bytes at hand: at least a word's worth, unless the stream ends sooner.
    #[inline]
    pub(super) fn ahead(&mut self) -> Result<&[u8], Rejection> {
        if self.buffer.len() < self.at.strict_add(WORD_BYTES) {
            self.refill()?;
        }
        Ok(&self.buffer[self.at..])
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Rejection> {
        self.buffer.drain(..self.at);
        self.passed = self.passed.strict_add(self.at as u64);
        self.at = 0;
        if let Err(error) = self.source.by_ref().take(BUFFER_BYTES).read_to_end(&mut self.buffer) {
            limit!(error.kind() != ErrorKind::OutOfMemory, "{}: {error}", self.name);
            return Err(Rejection::Unreadable(format!("{}: {error}", self.name)));
        }
        Ok(())
    }

    /// Passes this short text if it comes next, and says whether it did.
    pub(super) fn take(&mut self, text: &str) -> Result<bool, Rejection> {
        let found = self.ahead()?.starts_with(text.as_bytes());
        if found {
            self.skip(text.len());
        }
        Ok(found)
    }

    /// Passes bytes that [`Self::ahead`] has shown.
    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        self.at = self.at.strict_add(bytes);
    }

    /// Passes white space and comments, which run from a `c` to the end of the line.
    /// Shows the byte that follows, if any does.
    #[inline]
    pub(super) fn peek(&mut self) -> Result<Option<u8>, Rejection> {
        let mut in_comment = false;
        while let &[byte, ref rest @ ..] = self.ahead()? {
            match byte {
                b'\n' => {
                    self.line = self.line.strict_add(1);
                    in_comment = false;
                }
                b'c' => in_comment = true,
                // Tools disagree on whether this ends a comment, and so on what the formula is.
                b'\r' if in_comment && rest.first().is_some_and(|next| !b"\r\n".contains(next)) => {
                    return Err(
                        self.unreadable("a lone CR in a comment: end lines with LF or CRLF")
                    );
                }
                b' ' | b'\t' | b'\r' => {}
                _ if in_comment => {}
                _ => return Ok(Some(byte)),
            }
            self.skip(1);
        }
        Ok(None)
    }

    /// Reads a decimal integer of at most 18 digits, which white space or the end must follow.
    #[inline]
    pub(super) fn decimal(&mut self) -> Result<i64, Rejection> {
        self.peek()?;
        let word = &self.buffer[self.at..];
        let is_negative = word.first() == Some(&b'-');
        let unsigned = &word[usize::from(is_negative)..];
        let (mut value, mut digits) = (0i64, 0usize);
        for digit in unsigned.iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
            value = value.strict_mul(10).strict_add(digit.strict_sub(b'0').into());
            digits = digits.strict_add(1);
        }
        let next = unsigned.get(digits).copied();
        let is_ended = next.is_none_or(|byte| byte.is_ascii_whitespace());
        if digits == 0 || !is_ended || (is_negative && value == 0) {
            return Err(self.expected("a number"));
        }
        self.skip(digits.strict_add(is_negative.into()));
        if next == Some(b' ') {
            self.skip(1);
        }
        Ok(if is_negative { value.strict_neg() } else { value })
    }
}

/// The place in the stream, for messages.
impl Scanner<'_> {
    pub(super) fn offset(&self) -> u64 {
        self.passed.strict_add(self.at as u64)
    }

    /// Passes a line feed if one comes next, and counts the line.
    pub(super) fn take_line_feed(&mut self) -> Result<(), Rejection> {
        let found = self.take("\n")?;
        self.line = self.line.strict_add(found.into());
        Ok(())
    }

    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// Says what stands here in place of something else.
    #[cold]
    pub(super) fn expected(&self, what: &str) -> Rejection {
        let word = self.buffer[self.at..].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        self.unreadable(match &word[..word.len().min(WORD_BYTES)] {
            [] => format!("expected {what}, but the file ends"),
            word => format!("expected {what}, found \"{}\"", word.escape_ascii()),
        })
    }

    pub(super) fn unreadable(&self, why: impl Display) -> Rejection {
        Rejection::Unreadable(format!("{}, line {}: {why}", self.name, self.line))
    }
}
