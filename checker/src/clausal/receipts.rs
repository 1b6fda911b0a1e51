//! Records of the cubes that have been checked, so that several runs can share one check.
//!
//! A receipt is an empty file. Its name is a digest of what was refuted, and by which piece.
//! It proves nothing by itself: whoever can write to the folder can make any claim verify.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Formula, Literal, Piece};
use crate::encoding::{append, sha256_hex};
use crate::rejection::{Rejection, Result};

/// A folder of receipts.
pub struct Receipts {
    folder: PathBuf,
    honoured: AtomicU64,
    issued: AtomicU64,
}

/// The receipts for the cubes of one formula.
pub struct Ledger<'a> {
    receipts: &'a Receipts,
    subject: String,
}

impl Receipts {
    pub fn open(folder: &Path) -> io::Result<Self> {
        let folder = fs::canonicalize(folder)?;
        Ok(Self { folder, honoured: AtomicU64::new(0), issued: AtomicU64::new(0) })
    }

    /// How many checks a receipt has spared this run.
    pub fn honoured(&self) -> u64 {
        self.honoured.load(Relaxed)
    }

    /// How many receipts this run has written.
    pub fn issued(&self) -> u64 {
        self.issued.load(Relaxed)
    }

    /// Receipts from another release, or from a folder in another place, have other names.
    pub fn about(&self, shared: &Formula) -> Ledger<'_> {
        let mut bytes = b"GAMECERT RECEIPT\n".to_vec();
        append(
            &mut bytes,
            &(env!("CARGO_PKG_VERSION"), self.folder.as_os_str().as_encoded_bytes()),
        );
        shared.clauses().for_each(|clause| append(&mut bytes, clause));
        Ledger { receipts: self, subject: sha256_hex(&bytes) }
    }
}

impl Ledger<'_> {
    /// Runs the check of a cube unless it has a receipt, and writes one if the check passes.
    pub fn once(&self, cube: &[Literal], piece: Piece, check: impl FnOnce() -> Result) -> Result {
        let Receipts { folder, honoured, issued } = self.receipts;
        let mut bytes = Vec::new();
        append(&mut bytes, &(&self.subject, cube, piece));
        let receipt = folder.join(sha256_hex(&bytes));
        if receipt.is_file() {
            honoured.fetch_add(1, Relaxed);
            return Ok(());
        }
        check()?;
        File::create(&receipt).map_err(|error| {
            Rejection::Unreadable(format!("no receipt can be written to {folder:?}: {error}"))
        })?;
        issued.fetch_add(1, Relaxed);
        Ok(())
    }
}
