//! A short name for a game or a table, by which two processes agree that they mean the same one.

use gamecert_check::encoding;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The first 64 bits of a value's SHA-256. It guards against mistakes; no verdict rests on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(value: &impl Serialize) -> Self {
        let mut bytes = Vec::new();
        encoding::append(&mut bytes, value);
        let digest = Sha256::digest(bytes);
        Self(u64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes")))
    }
}
