//! A scanner's place in its stream, for messages.

use std::fmt::Display;

use super::{Scanner, WORD_BYTES};
use crate::Rejection;

impl Scanner<'_> {
    pub(in crate::clausal) fn offset(&self) -> u64 {
        self.passed + self.at as u64
    }

    pub(in crate::clausal) fn line(&self) -> u64 {
        self.line
    }

    /// Says what stands here in place of something else.
    #[cold]
    pub(in crate::clausal) fn expected(&self, what: &str) -> Rejection {
        let word = self.buffer[self.at..].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        self.unreadable(match &word[..word.len().min(WORD_BYTES)] {
            [] => format!("expected {what}, but the file ends"),
            word => format!("expected {what}, found \"{}\"", word.escape_ascii()),
        })
    }

    pub(in crate::clausal) fn unreadable(&self, why: impl Display) -> Rejection {
        Rejection::Unreadable(format!("{}, line {}: {why}", self.name, self.line))
    }
}
