//! The result of one cube, as a file: a line of JSON, and then its SHA-256.

use gamecert_check::clausal::Piece;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::cube::{Cube, Name};

/// A finished cube.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub outcome: Outcome,
    /// How long it took.
    pub seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Refuted {
        piece: Piece,
        bytes: u64,
    },
    /// The variables that are true.
    Model(Vec<u32>),
    /// It ran too long. Each of its parts adds one of these to it.
    Split(Vec<Cube>),
}

/// What a folder holds for one cube.
#[derive(Debug)]
pub enum State {
    Finished(Record),
    Missing,
    /// The text names the file and the fault.
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    plan: String,
    cube: String,
    #[serde(flatten)]
    record: Record,
}

impl Record {
    pub(super) fn bytes(&self, plan: &str, cube: &Name) -> Vec<u8> {
        let stored = Stored { plan: plan.into(), cube: cube.to_string(), record: self.clone() };
        let mut line = serde_json::to_vec(&stored).expect("a record is plain data");
        line.push(b'\n');
        line.extend(Sha256::digest(&line));
        line
    }

    /// Fails with the end of a sentence about the file.
    pub(super) fn read(bytes: &[u8], plan: &str, cube: &Name) -> Result<Self, String> {
        let is_intact =
            |(content, digest): &(&[u8], &[u8; 32])| Sha256::digest(content)[..] == digest[..];
        let (line, _) = bytes.split_last_chunk().filter(is_intact).ok_or("is damaged")?;
        let stored: Stored = serde_json::from_slice(line).map_err(|_| "is damaged")?;
        if stored.plan != plan {
            return Err("belongs to another split".into());
        } else if stored.cube != cube.to_string() {
            return Err(format!("belongs to cube {}", stored.cube.escape_debug()));
        }
        Ok(stored.record)
    }
}
