//! The name of a file with some steps of a proof.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::encoding::hex;

/// The SHA-256 of a file that holds binary LRAT, compressed by zstd. It prints as that file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Piece(pub [u8; 32]);

impl Piece {
    /// How the name of every piece ends.
    const ENDING: &str = ".lrat.zst";

    /// The piece whose file has these bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// The piece whose file has exactly this name.
    pub fn named(name: &str) -> Option<Self> {
        let pairs = name.strip_suffix(Self::ENDING)?.as_bytes().chunks(2);
        let bytes = pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok());
        let piece = Self(bytes.collect::<Option<Vec<_>>>()?.try_into().ok()?);
        (piece.to_string() == name).then_some(piece)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", hex(&self.0), Self::ENDING)
    }
}
