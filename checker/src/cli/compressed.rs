//! Opens gzip, bzip2, xz and zstd files, which are known by their first bytes.

use std::io::{Cursor, Read};
use std::path::Path;

use super::files::{self, Source};
use super::report::Failure;
use crate::rejection::Rejection;
use crate::unpacking::{bzip2, gzip, xz, zstd};

/// The content of a file, or of standard input for `-`.
pub fn open(path: &Path) -> Result<Source, Failure> {
    let (mut file, mut magic) = (files::open(path)?, Vec::new());
    file.by_ref().take(6).read_to_end(&mut magic).map_err(Failure::at(path))?;
    let whole = Cursor::new(magic.clone()).chain(file);
    let refuse = |why: &str| Rejection::Unreadable(format!("{} {why}", path.display())).into();
    Ok(match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(gzip(whole)),
        [0xfd, b'7', b'z', b'X', b'Z', 0] => Box::new(xz(whole)),
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Box::new(zstd(whole)),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => Box::new(bzip2(whole)),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return Err(refuse("is UTF-16: save it as UTF-8")),
        _ => Box::new(whole),
    })
}
