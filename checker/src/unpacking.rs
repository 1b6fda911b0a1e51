//! Unpacks gzip, bzip2, xz and zstd, within a bound on the size.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// A file may unpack to this many bytes, and [`MAX_RATIO`] times its own size.
const FREE_BYTES: u64 = 1 << 25;
const MAX_RATIO: u64 = 500;
/// The most memory that an xz file may ask for. `xz -9` asks for 65 MiB.
const XZ_KIBIBYTES: u32 = 1 << 18;

pub fn gzip(source: impl Read) -> impl Read {
    bounded(source, flate2::bufread::MultiGzDecoder::new)
}

pub fn bzip2(source: impl Read) -> impl Read {
    bounded(source, bzip2::bufread::MultiBzDecoder::new)
}

pub fn xz(source: impl Read) -> impl Read {
    bounded(source, |source| lzma_rust2::XzReader::new_mem_limit(source, true, XZ_KIBIBYTES))
}

pub fn zstd(source: impl Read) -> impl Read {
    bounded(source, |source| Zstd { source, frame: FrameDecoder::new() })
}

fn bounded<R: Read, U>(source: R, unpack: impl FnOnce(BufReader<Counted<R>>) -> U) -> Bounded<U> {
    let packed = Arc::new(AtomicU64::new(0));
    let source = unpack(BufReader::new(Counted { source, count: packed.clone() }));
    Bounded { source, unpacked: 0, packed }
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
struct Bounded<R> {
    source: R,
    unpacked: u64,
    packed: Arc<AtomicU64>,
}

impl<R: Read> Read for Bounded<R> {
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
