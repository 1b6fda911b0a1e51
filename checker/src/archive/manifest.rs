//! A manifest, as programs that use this library see it.
//!
//! Those programs may build these structs and take them apart, so they can gain no field.
//! What later formats add is in [`Index`](super::Index).

use serde::{Deserialize, Serialize};

use crate::answer::Answer;

/// The name of the manifest in an archive.
pub const MANIFEST: &str = "manifest.json";
/// The name of the list that `sha256sum -c` reads.
pub const SUMS: &str = "SHA256SUMS";

/// What an archive is said to hold. Only [`check`](super::check) tells whether it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The version of this format.
    pub format: u32,
    /// What the claims belong to, such as the title of a paper.
    pub title: String,
    /// The certificates, in the order of the claims file.
    pub entries: Vec<Entry>,
    /// The other files: the claims file, its inputs, and the pages.
    pub documents: Vec<Document>,
}

/// One certificate. The texts may hold any character: escape them for where they go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The author's name for the claim, such as `Lemma 18`.
    pub label: String,
    /// The path inside the archive, with `/` between its parts.
    pub file: String,
    /// The claim in the checker's words.
    pub claim: String,
    /// The claim's result: a word such as `win` or `holds`, a number, or bounds such as `at most 12`.
    pub result: String,
    /// The SHA-256 of the file, in lower-case hexadecimal.
    pub sha256: String,
    /// The arguments of `gamecert` that wrote it, unless it was supplied ready-made.
    pub command: Option<String>,
    /// A digest of that command and its input files, which tells when to prove it again.
    pub recipe: Option<String>,
}

/// A file that is not a certificate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    /// The path inside the archive.
    pub file: String,
    /// The SHA-256 of the file.
    pub sha256: String,
}

impl Entry {
    /// The entry's own claim or result, if it is not this one.
    #[doc(hidden)]
    pub fn misquotes(&self, claim: &str, answer: &Answer) -> Option<&str> {
        if self.claim != claim {
            return Some(&self.claim);
        }
        (self.result != answer.result()).then_some(&self.result)
    }
}

impl Manifest {
    /// The path and the digest of every listed file.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = self.entries.iter().map(|entry| (&*entry.file, &*entry.sha256));
        entries.chain(self.documents.iter().map(|document| (&*document.file, &*document.sha256)))
    }
}
