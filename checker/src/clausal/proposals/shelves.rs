//! Finds the file of a piece, and gives its steps to the kernel.

use std::io::Read;
use std::path::PathBuf;

use super::drat::Search;
use super::{Encoding, Format, Proof, Trace};
use crate::clausal::kernel::{Kernel, refute};
use crate::clausal::{Formula, Piece};
use crate::rejection::{Rejection, Result};
use crate::unpacking;
use crate::whole_file::read_file;

/// The folders in which pieces are looked for.
#[derive(Clone, Debug, Default)]
pub struct Shelves(pub Vec<PathBuf>);

impl Shelves {
    /// The first file that has the piece's name.
    pub fn find(&self, piece: Piece) -> Result<PathBuf> {
        let why = match self.0[..] {
            [] => {
                "the certificate is in pieces, so it has to be checked as a file, beside its folder"
            }
            _ => "it is missing",
        };
        let mut files = self.0.iter().map(|folder| folder.join(piece.to_string()));
        files.find(|file| file.exists()).ok_or_else(|| Rejection::Unreadable(why.into()))
    }

    /// The piece's steps, if its file has the right digest.
    pub fn unpacked(&self, piece: Piece) -> Result<impl Read + Send + 'static> {
        let unreadable = Rejection::Unreadable;
        let bytes = read_file(&self.find(piece)?).map_err(|error| unreadable(error.to_string()))?;
        if Piece::of(&bytes) != piece {
            return Err(unreadable("its SHA-256 does not match its name".into()));
        }
        Ok(unpacking::zstd(std::io::Cursor::new(bytes)))
    }

    /// Proposes the piece's steps, on this thread alone.
    pub fn guide(&self, piece: Piece, formula: &Formula, kernel: &mut Kernel) -> Result {
        guide(self.unpacked(piece)?, formula, kernel)
    }
}

const ONE_THREAD: Search = Search::REPEATABLE;

fn open<'a>(steps: impl Read + Send + 'a, formula: &Formula) -> Proof<'a> {
    Proof::open(formula, steps, Some(Format::Lrat), Some(Encoding::Binary))
}

/// Proposes the unpacked steps of a piece.
pub fn guide(steps: impl Read + Send, formula: &Formula, kernel: &mut Kernel) -> Result {
    open(steps, formula).replay(formula, ONE_THREAD, false, kernel).map(drop)
}

/// Checks the unpacked steps of a piece that refutes the formula, and gives them with their hints.
pub fn read_piece(steps: impl Read + Send, formula: &Formula) -> Result<Trace> {
    let trace =
        refute(formula, |kernel| open(steps, formula).replay(formula, ONE_THREAD, true, kernel))?;
    Ok(trace.expect("a trace was asked for"))
}
