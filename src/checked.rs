//! A certificate that the checker has accepted: the only kind that gets written, but for
//! `cubes merge --unchecked`.

use std::path::Path;

use gamecert_check::clausal::{Pieces, Shelves};
use gamecert_check::{Certificate, Verified};

use crate::{Budget, Bundle, Error, Result, Stopped};

/// The bytes of a `.cert` file, with what the checker found them to prove.
#[derive(Clone, Debug)]
pub struct Checked {
    bundle: Bundle,
    verified: Verified,
}

/// How far a search got.
pub struct Reached {
    pub checked: Checked,
    /// Why the certificate holds only bounds that leave the question open, if it does.
    pub stopped: Option<Stopped>,
}

impl Checked {
    /// Checks a proof that gamecert has found. If it is rejected, that is [`Error::Bug`].
    #[doc(hidden)]
    pub fn new(certificate: Certificate, budget: &Budget) -> Result<Self> {
        Self::given(certificate, budget).map_err(Error::ours)
    }

    /// Encodes the certificate and runs the checker on those very bytes.
    pub(crate) fn given(certificate: Certificate, budget: &Budget) -> Result<Self> {
        Self::with_pieces(certificate, Shelves::default(), budget)
    }

    /// The same for a certificate that may have pieces.
    pub(crate) fn with_pieces(
        certificate: Certificate,
        shelves: Shelves,
        budget: &Budget,
    ) -> Result<Self> {
        budget.report("checking the certificate");
        budget.race(move || {
            let bundle = Bundle::of(&certificate, &shelves)?;
            drop(certificate);
            let pieces = Pieces { shelves, receipts: None };
            Ok(Self { verified: Certificate::decode(&bundle.bytes)?.verify_with(&pieces)?, bundle })
        })?
    }

    /// The content of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bundle.bytes
    }

    /// The file with its pieces.
    #[doc(hidden)]
    pub fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    /// The claim, its result and the rules used.
    pub fn verified(&self) -> &Verified {
        &self.verified
    }

    /// Writes the file whole or not at all.
    pub fn save(&self, path: &Path) -> Result<()> {
        self.bundle.save(path)
    }
}
