//! `manifest.json` in full: reading it, its rules, and `SHA256SUMS`.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Document, Entry, Fault, MANIFEST, Manifest, SUMS, is_plain_path, read_file};
use crate::encoding::sha256_hex;

/// The latest version of the manifest's format.
pub const FORMAT: u32 = 2;

/// Everything in a manifest of any format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Index {
    pub format: u32,
    pub title: String,
    pub entries: Vec<Record>,
    pub documents: Vec<Document>,
}

/// Everything that a manifest says of one certificate: an [`Entry`], and what later formats add.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub label: String,
    pub file: String,
    pub claim: String,
    pub result: String,
    /// The identity of the statement that the label stands for. Only format 1 has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement_sha256: Option<String>,
    pub sha256: String,
    pub command: Option<String>,
    pub recipe: Option<String>,
    /// Only the author's word says that the command gives this statement.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub adopted: bool,
    /// What the command said of the list that this certificate belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

impl Record {
    /// What a reader should know besides the claim. No certificate proves it.
    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        let adopted = "Adopted: only the author's word says that its command gives it.";
        self.adopted.then_some(adopted).into_iter().chain(self.note.as_deref())
    }
}

impl From<Record> for Entry {
    fn from(record: Record) -> Self {
        let Record { label, file, claim, result, sha256, command, recipe, .. } = record;
        Self { label, file, claim, result, sha256, command, recipe }
    }
}

#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

impl Manifest {
    /// Reads the manifest of the archive in this folder.
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        Ok(Index::read(folder)?.manifest())
    }

    /// Reads a manifest from a file of any name. Its paths stay inside the archive, and no
    /// two entries share a label or a file.
    pub fn read_from(file: &Path) -> Result<Self, Fault> {
        Ok(Index::read_from(file)?.manifest())
    }
}

impl Index {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        if let Some(advice) = mistaken_for_archive(folder) {
            return Err(Fault::Manifest(advice));
        }
        Self::read_from(&folder.join(MANIFEST))
    }

    pub fn read_from(file: &Path) -> Result<Self, Fault> {
        let bytes = read_file(file).map_err(|error| error.to_string());
        let index = bytes.and_then(|bytes| Self::decode(&bytes));
        index.map_err(|why| Fault::Manifest(format!("{}: {why}", file.display())))
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        let malformed = |error| format!("not the manifest of an archive ({error})");
        let Versioned { format } = serde_json::from_slice(bytes).map_err(malformed)?;
        if format > FORMAT {
            return Err(format!("format {format} is newer than this program: upgrade it"));
        }
        let index: Self = serde_json::from_slice(bytes).map_err(malformed)?;
        index.validate()?;
        Ok(index)
    }

    /// The part that format 1 has.
    pub fn manifest(&self) -> Manifest {
        Manifest {
            format: self.format,
            title: self.title.clone(),
            entries: self.entries.iter().cloned().map(Entry::from).collect(),
            documents: self.documents.clone(),
        }
    }

    /// Says what is wrong with the format, the labels or the paths.
    pub fn validate(&self) -> Result<(), String> {
        if self.format == 0 || self.entries.is_empty() {
            return Err("an archive has a format from 1 on, and at least one certificate".into());
        }
        let mut labels = HashSet::new();
        for Record { label, statement_sha256, .. } in &self.entries {
            if !labels.insert(label) {
                return Err(format!("two certificates have the label {label:?}"));
            }
            if statement_sha256.is_some() != (self.format >= 2) {
                return Err(format!(
                    "{label:?}: statement_sha256 belongs to format 2 and later, where every entry has one"
                ));
            }
        }
        // Some file systems ignore letter case.
        let mut taken = HashSet::from([MANIFEST, SUMS].map(str::to_lowercase));
        for (file, _) in self.manifest().files() {
            if !is_plain_path(file) {
                return Err(format!("{file:?} is not a plain path inside the archive"));
            }
            if !taken.insert(file.to_lowercase()) {
                return Err(format!("the file {file:?} is named twice"));
            }
        }
        match self.documents.iter().find(|it| it.file.to_lowercase().ends_with(".cert")) {
            Some(document) => Err(format!("{:?} is listed without a claim", document.file)),
            None => Ok(()),
        }
    }
}

impl Manifest {
    /// The content of `SHA256SUMS`, given the bytes of this manifest's own file.
    #[doc(hidden)]
    pub fn sums(&self, own_bytes: &[u8]) -> String {
        sums(self.files().chain([(MANIFEST, &*sha256_hex(own_bytes))]))
    }
}

/// Where the archive is, if this folder is a deposit.
pub fn mistaken_for_archive(folder: &Path) -> Option<String> {
    let archive = folder.join("archive");
    (!folder.join(MANIFEST).exists() && archive.join(MANIFEST).exists())
        .then(|| format!("{folder:?} is a deposit; its archive is {archive:?}"))
}

/// Paths and digests as `sha256sum` prints them.
pub fn sums<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    files.into_iter().map(|(file, sha256)| format!("{sha256}  {file}\n")).collect()
}
