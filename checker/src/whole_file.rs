//! Reading a file into memory.

use std::path::Path;
use std::{fs, io};

use crate::container::MAX_FILE_BYTES;

/// The bytes of a regular file. A pipe or a device, which might never end, is refused.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        found if !found.is_file() => Err(io::Error::other("not a regular file")),
        found if found.len() > MAX_FILE_BYTES as u64 => {
            Err(io::Error::other(format!("more than {MAX_FILE_BYTES} bytes")))
        }
        _ => fs::read(path),
    }
}
