//! Bytes, words and numbers from a stream.

mod place;

use std::io::{ErrorKind, Read};

use crate::Rejection;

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
        if self.buffer.len() < self.at + WORD_BYTES {
            self.refill()?;
        }
        Ok(&self.buffer[self.at..])
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Rejection> {
        self.buffer.drain(..self.at);
        self.passed += std::mem::take(&mut self.at) as u64;
        let Err(error) = self.source.by_ref().take(BUFFER_BYTES).read_to_end(&mut self.buffer)
        else {
            return Ok(());
        };
        limit!(error.kind() != ErrorKind::OutOfMemory, "{}: {error}", self.name);
        Err(Rejection::Unreadable(format!("{}: {error}", self.name)))
    }

    /// Passes this short text if it comes next, and says whether it did.
    pub(super) fn take(&mut self, text: &str) -> Result<bool, Rejection> {
        let found = self.ahead()?.starts_with(text.as_bytes());
        self.at += if found { text.len() } else { 0 };
        Ok(found)
    }

    /// Passes bytes that [`Self::ahead`] has shown.
    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Passes white space and comments, which run from a `c` to the end of the line.
    /// Shows the byte that follows, if any does.
    #[inline]
    pub(super) fn peek(&mut self) -> Result<Option<u8>, Rejection> {
        let mut in_comment = false;
        while let &[byte, ref rest @ ..] = self.ahead()? {
            match byte {
                b'\n' => (self.line, in_comment) = (self.line + 1, false),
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
            self.at += 1;
        }
        Ok(None)
    }

    /// Reads a decimal integer of at most 18 digits, which white space or the end must follow.
    #[inline]
    pub(super) fn decimal(&mut self) -> Result<i64, Rejection> {
        self.peek()?;
        let word = &self.buffer[self.at..];
        let sign = usize::from(word.first() == Some(&b'-'));
        let (mut value, mut end) = (0, sign);
        for digit in word[sign..].iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
            (value, end) = (10 * value + i64::from(digit - b'0'), end + 1);
        }
        if end == sign
            || (sign, value) == (1, 0)
            || !word.get(end).is_none_or(u8::is_ascii_whitespace)
        {
            return Err(self.expected("a number"));
        }
        self.at += end + usize::from(word.get(end) == Some(&b' '));
        Ok(if sign == 1 { -value } else { value })
    }
}
