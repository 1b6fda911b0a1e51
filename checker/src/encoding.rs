//! Values as bytes, and bytes as digests. `docs/format.md` specifies the encoding.

use serde::Serialize;
use sha2::{Digest, Sha256};

/// Appends the encoding of a value. Each number takes its shortest form.
pub fn append(bytes: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    bincode::serde::encode_into_std_write(value, bytes, bincode::config::standard())
        .expect("every list has a known length, and a Vec takes every write");
}

/// The SHA-256 of the bytes, in lower-case hexadecimal.
pub fn sha256_hex(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}

/// The bytes in lower-case hexadecimal.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
