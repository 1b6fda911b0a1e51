//! The kinds of proof file.

/// The proof formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Lemmas alone
    Drat,
    /// Numbered lemmas with hints
    Lrat,
    /// Numbered lemmas with some hints, which are ignored
    Frat,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Drat => "DRAT",
            Self::Lrat => "LRAT",
            Self::Frat => "FRAT",
        }
    }
}

/// The two spellings that each format has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Text,
    Binary,
}
