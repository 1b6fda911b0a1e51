//! Unpacks gzip, bzip2, xz and zstd files, which are known by their first bytes.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::rejection::Rejection;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::files::{self, Source};
use super::report::Failure;

/// A file may unpack to this many bytes, and [`MAX_RATIO`] times its own size.
const FREE_BYTES: u64 = 1 << 25;
const MAX_RATIO: u64 = 500;
/// The most memory that an xz file may ask for. `xz -9` asks for 65 MiB.
const XZ_KIBIBYTES: u32 = 1 << 18;

/// The content of a file, or of standard input for `-`.
pub fn open(path: &Path) -> Result<Source, Failure> {
    let (mut file, mut magic) = (files::open(path)?, Vec::new());
    file.by_ref().take(6).read_to_end(&mut magic).map_err(Failure::at(path))?;
    let whole = Cursor::new(magic.clone()).chain(file);
    let packed = Arc::new(AtomicU64::new(0));
    let counted = |source| BufReader::new(Counted { source, count: packed.clone() });
    let refuse = |why: &str| Rejection::Unreadable(format!("{} {why}", path.display())).into();
    let source: Source = match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(counted(whole))),
        [0xfd, b'7', b'z', b'X', b'Z', 0] => {
            Box::new(lzma_rust2::XzReader::new_mem_limit(counted(whole), true, XZ_KIBIBYTES))
        }
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Zstd { source: counted(whole), frame: FrameDecoder::new() })
        }
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => {
            Box::new(bzip2::bufread::MultiBzDecoder::new(counted(whole)))
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return Err(refuse("is UTF-16: save it as UTF-8")),
        _ => return Ok(Box::new(whole)),
    };
    Ok(Box::new(Bounded { source, unpacked: 0, packed }))
}

struct Counted<R> {
    source: R,
    count: Arc<AtomicU64>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&bytes| _ = self.count.fetch_add(bytes as u64, Relaxed))
    }
}

/// Stops a small file from unpacking to a huge one.
struct Bounded {
    source: Source,
    unpacked: u64,
    packed: Arc<AtomicU64>,
}

impl Read for Bounded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unpacked
            > MAX_RATIO.saturating_mul(self.packed.load(Relaxed)).saturating_add(FREE_BYTES)
        {
            let why = format!("it unpacks to over {MAX_RATIO} times its size: unpack it first");
            return Err(io::Error::new(ErrorKind::OutOfMemory, why));
        }
        let bytes = self.source.read(buffer)?;
        self.unpacked = self.unpacked.strict_add(bytes as u64);
        Ok(bytes)
    }
}

/// All the frames of a zstd file: the library's own reader stops after the first.
struct Zstd<R> {
    source: R,
    frame: FrameDecoder,
}

impl<R: BufRead> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self { source, frame } = self;
        while frame.can_collect() == 0 {
            if !frame.is_finished() {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                frame.decode_blocks(&mut *source, one_block).map_err(io::Error::other)?;
                continue;
            }
            let stored = frame.get_checksum_from_data();
            if stored.is_some() && stored != frame.get_calculated_checksum() {
                return Err(io::Error::other("the zstd checksum does not match"));
            }
            if source.fill_buf()?.is_empty() {
                return Ok(0);
            }
            match frame.reset(&mut *source) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => _ = io::copy(&mut source.take(length.into()), &mut io::sink())?,
                Err(error @ FrameDecoderError::WindowSizeTooBig { .. }) => {
                    return Err(io::Error::new(ErrorKind::OutOfMemory, error));
                }
                result => result.map_err(io::Error::other)?,
            }
        }
        frame.read(buffer)
    }
}
