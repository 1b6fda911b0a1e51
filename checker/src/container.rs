//! The `.cert` container: magic, format version, content, SHA-256.
//!
//! Whatever is decoded here gets checked, and the claim is printed from it. So a bug here cannot
//! make a false claim pass.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::encoding;
use crate::rejection::{Rejection, Result};
use crate::version::Version;

/// The first bytes of every certificate.
pub const MAGIC: &[u8; 8] = b"GAMECERT";
/// The size of the largest certificate that is read.
pub const MAX_FILE_BYTES: usize = 1 << 31;

/// What a container holds.
pub trait Content: Serialize + DeserializeOwned {
    /// The latest version that this type can hold.
    const LATEST: Version;

    /// The lowest version that can hold this value.
    fn version(&self) -> Version;
}

/// The bytes of the file.
pub fn encode(content: &impl Content) -> Vec<u8> {
    encode_as(content.version(), content)
}

/// The bytes of a file that has this version, and stores its content in this form.
pub fn encode_as(version: Version, stored: &impl Serialize) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &version.to_le_bytes()].concat();
    encoding::append(&mut bytes, stored);
    bytes.extend(Sha256::digest(&bytes));
    bytes
}

/// The version that a file says it has.
pub fn version(bytes: &[u8]) -> Option<Version> {
    bytes.strip_prefix(MAGIC)?.first_chunk().copied().map(Version::from_le_bytes)
}

/// The content of a file.
pub fn decode<T: Content>(bytes: &[u8]) -> Result<T> {
    decode_as(bytes, Ok)
}

/// The content of a file that stores it in the form `S`, which `expand` takes back.
pub fn decode_as<S: DeserializeOwned, T: Content>(
    bytes: &[u8],
    expand: fn(S) -> Result<T>,
) -> Result<T> {
    let cut_short = || unreadable("the file is cut short");
    limit!(bytes.len() <= MAX_FILE_BYTES, "the file has more than {MAX_FILE_BYTES} bytes");
    let rest = bytes.strip_prefix(MAGIC).ok_or(unreadable("not a gamecert certificate"))?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let version = Version::from_le_bytes(*version);
    if version > T::LATEST {
        return Err(Rejection::Newer(version));
    }
    let (body, digest) = rest.split_last_chunk::<32>().ok_or_else(cut_short)?;
    let before_digest = &bytes[..bytes.len().strict_sub(digest.len())];
    if Sha256::digest(before_digest)[..] != digest[..] {
        return Err(unreadable("the SHA-256 does not match: the file is damaged or cut short"));
    }
    let content = expand(decode_body(body)?)?;
    match content.version() {
        needed if needed == version => Ok(content),
        needed => Err(unreadable(format!(
            "the file says format version {version}, but its content has version {needed}"
        ))),
    }
}

fn decode_body<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    // Borrowed decoding cuts strings out of the file, so a false length allocates nothing.
    // bincode counts a number as up to 8 bytes towards its limit, however it is stored.
    let config = bincode::config::standard().with_limit::<{ MAX_FILE_BYTES.saturating_mul(8) }>();
    match bincode::serde::borrow_decode_from_slice(body, config) {
        Ok((content, used)) if used == body.len() => Ok(content),
        Ok(_) => Err(unreadable("bytes follow the proof")),
        Err(error) => Err(unreadable(format!("the content is malformed ({error})"))),
    }
}

fn unreadable(why: impl Into<String>) -> Rejection {
    Rejection::Unreadable(why.into())
}
