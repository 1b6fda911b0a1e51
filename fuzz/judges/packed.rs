//! No gzip, bzip2, xz or zstd file crashes its decoder, or unpacks without end.

use gamecert_check::cli::compressed;

use super::scratch;

pub fn judge(data: &[u8]) {
    if let Ok(mut source) = compressed::open(&scratch::file("packed", data))
        && let Ok(bytes) = std::io::copy(&mut source, &mut std::io::sink())
    {
        assert!(bytes <= (1 << 25) + 500 * data.len() as u64 + (1 << 16));
    }
}
