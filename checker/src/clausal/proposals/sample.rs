//! The start of a stream, kept so that it can be read several times even from a pipe.

use std::io::{self, Cursor, Read};

const CHUNK_BYTES: u64 = 1 << 16;

pub struct Sample<R> {
    source: R,
    seen: Vec<u8>,
    /// What the source failed with, after the bytes seen.
    failure: Option<io::Error>,
}

impl<R: Read> Sample<R> {
    pub fn new(source: R) -> Self {
        Self { source, seen: Vec::new(), failure: None }
    }

    /// All that has been read from the source.
    pub fn seen(&self) -> &[u8] {
        &self.seen
    }

    /// Reads from the start. Where the source fails, this ends.
    pub fn reread(&mut self) -> impl Read {
        Rereading { sample: self, at: 0 }
    }

    /// The whole stream from its start, with any failure in its place.
    pub fn into_stream(self) -> impl Read {
        Cursor::new(self.seen).chain(Failing(self.failure)).chain(self.source)
    }
}

struct Rereading<'a, R> {
    sample: &'a mut Sample<R>,
    at: usize,
}

impl<R: Read> Read for Rereading<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Sample { source, seen, failure } = self.sample;
        if self.at == seen.len() && failure.is_none() {
            *failure = source.take(CHUNK_BYTES).read_to_end(seen).err();
        }
        (&seen[self.at..]).read(buffer).inspect(|bytes| self.at += bytes)
    }
}

/// A stream that is empty, or else fails.
struct Failing(Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}
