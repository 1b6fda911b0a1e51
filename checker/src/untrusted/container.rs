//! The `.cert` container: magic, format version, statement, proof, SHA-256.

use sha2::{Digest, Sha256};

use crate::{Certificate, Rejection};

/// The first bytes of every certificate.
pub const MAGIC: &[u8; 8] = b"GAMECERT";
/// The size of the largest certificate that is read.
pub const MAX_FILE_BYTES: usize = 1 << 31;
const VERSION: u32 = 1;

impl Certificate {
    /// The bytes of the file.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        bincode::serde::encode_into_std_write(self, &mut bytes, bincode::config::standard())
            .expect("every list has a known length, and a Vec takes every write");
        bytes.extend(Sha256::digest(&bytes));
        bytes
    }

    /// Reads a file's bytes. Nothing in the result can be relied on before [`Self::verify`].
    pub fn decode(bytes: &[u8]) -> Result<Self, Rejection> {
        let unreadable = |why: &str| Rejection::Unreadable(why.to_owned());
        let cut_short = || unreadable("the file is cut short");
        limit!(bytes.len() <= MAX_FILE_BYTES, "the file has more than {MAX_FILE_BYTES} bytes");
        let rest = bytes.strip_prefix(MAGIC).ok_or(unreadable("not a gamecert certificate"))?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        match u32::from_le_bytes(*version) {
            0 => return Err(unreadable("there is no format version 0")),
            VERSION => {}
            newer => return Err(Rejection::Newer(newer)),
        }
        let (body, digest) = rest.split_last_chunk::<32>().ok_or_else(cut_short)?;
        if Sha256::digest(&bytes[..bytes.len() - 32])[..] != digest[..] {
            return Err(unreadable("the SHA-256 does not match: the file is damaged or cut short"));
        }
        // Borrowed decoding cuts strings out of the file, so a false length allocates nothing.
        // bincode counts a number as up to 8 bytes towards its limit, however it is stored.
        let config =
            bincode::config::standard().with_limit::<{ MAX_FILE_BYTES.saturating_mul(8) }>();
        match bincode::serde::borrow_decode_from_slice(body, config) {
            Ok((certificate, used)) if used == body.len() => Ok(certificate),
            Ok(_) => Err(unreadable("bytes follow the proof")),
            Err(error) => Err(unreadable(&format!("the content is malformed ({error})"))),
        }
    }
}
