//! What a file holds, going by its start. No verdict rests on this.

use std::io::Read;
use std::path::Path;

use super::{compressed, files};
use crate::MAGIC;
use crate::clausal::{Format, Scanner, dimacs, resembles};

/// What the checker reads or writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Certificate,
    Formula,
    Proof(Format),
}

impl Content {
    /// What a file holds, once unpacked. A pipe is left unread, so nothing is known of it.
    pub fn of(path: &Path) -> Option<Self> {
        let proofs = [Format::Drat, Format::Lrat, Format::Frat].map(Self::Proof);
        let mut all = [Self::Certificate, Self::Formula].into_iter().chain(proofs);
        all.find(|content| {
            is_file(path) && compressed::open(path).is_ok_and(|it| content.starts(it))
        })
    }

    /// Whether a file holds this, and is not packed.
    pub fn is_in(self, path: &Path) -> bool {
        is_file(path) && files::open(path).is_ok_and(|file| self.starts(file))
    }

    fn starts(self, mut source: impl Read + Send) -> bool {
        match self {
            Self::Certificate => {
                let mut start = [0; MAGIC.len()];
                source.read_exact(&mut start).is_ok() && start[..] == MAGIC[..]
            }
            Self::Formula => dimacs::header(&mut Scanner::new("the formula", source)).is_ok(),
            Self::Proof(format) => resembles(source, format),
        }
    }

    /// Such as "a formula".
    pub fn name(self) -> &'static str {
        match self {
            Self::Certificate => "a certificate",
            Self::Formula => "a formula",
            Self::Proof(Format::Drat) => "a DRAT proof",
            Self::Proof(Format::Lrat) => "an LRAT proof",
            Self::Proof(Format::Frat) => "a FRAT proof",
        }
    }
}

/// Whether the path can be read twice.
pub fn is_file(path: &Path) -> bool {
    path != "-" && path.is_file()
}
