//! Users' text files: UTF-8, or UTF-16 with a byte order mark.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Result};

/// The most bytes in a text that is read at once.
pub const MAX_TEXT_BYTES: u64 = 1 << 28;

/// The text of a file, or of standard input for `-`, as UTF-8 without a byte order mark.
/// Bytes that are not UTF-8 are passed on, for the reader to refuse.
pub fn open(path: &Path) -> Result<Box<dyn BufRead + Send>> {
    let bytes: Box<dyn Read + Send> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(Error::at(path))?)
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    Ok(Box::new(BufReader::new(text)))
}

/// The whole text of a file.
pub fn read_text(path: &Path) -> Result<String> {
    let text = io::read_to_string(open(path)?.take(MAX_TEXT_BYTES + 1)).map_err(Error::at(path))?;
    if text.len() as u64 > MAX_TEXT_BYTES {
        return Err(Error::TooLarge(format!("{path:?} has more than {MAX_TEXT_BYTES} bytes")));
    }
    Ok(text)
}
