//! The folder `.gamecert/` in an archive, which holds every proof that is not in its place:
//! those of an unfinished run, and those that a later run displaced.
//!
//! A certificate is filed under its digest. A *receipt*, filed under a recipe, lists the names
//! and digests of what that command wrote.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use gamecert_check::archive::{Index, Manifest, read_file};
use gamecert_check::encoding::sha256_hex;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::found::Found;
use crate::files::save;
use crate::{Bundle, Error, Result};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Receipt {
    /// The name and the digest of each certificate that a command wrote.
    pub files: Vec<(String, String)>,
    pub adopted: bool,
    pub note: Option<String>,
}

impl Receipt {
    /// Release 0.1.0 filed the list alone.
    fn decode(bytes: &[u8]) -> Option<Self> {
        let list = serde_json::from_slice(bytes).map(|files| Self { files, ..Self::default() });
        list.or_else(|_| serde_json::from_slice(bytes)).ok()
    }
}

pub(super) struct Store {
    folder: PathBuf,
    /// What the archive's present manifest says of each recipe, and of each digest.
    receipts: HashMap<String, Receipt>,
    places: HashMap<String, PathBuf>,
    /// The digests in those receipts.
    proved: HashSet<String>,
}

/// The digest of a file, if it can be read.
pub(super) fn digest(path: &Path) -> Option<String> {
    read_file(path).ok().map(|bytes| sha256_hex(&bytes))
}

impl Store {
    pub fn new(archive: &Path, manifest: Option<&Index>) -> Self {
        let (mut receipts, mut places) = (HashMap::<_, Receipt>::new(), HashMap::new());
        for entry in manifest.iter().flat_map(|manifest| &manifest.entries) {
            places.insert(entry.sha256.clone(), archive.join(&entry.file));
            if let Some(recipe) = entry.recipe.clone().filter(|recipe| is_hex(recipe)) {
                let name = entry.file.rsplit('/').next().unwrap_or_default().to_owned();
                let receipt = receipts.entry(recipe).or_default();
                receipt.files.push((name, entry.sha256.clone()));
                receipt.adopted |= entry.adopted;
                receipt.note = entry.note.clone();
            }
        }
        let files = receipts.values().flat_map(|receipt| &receipt.files);
        let proved = files.map(|(_, sha256)| sha256.clone()).collect();
        Self { folder: archive.join(".gamecert"), receipts, places, proved }
    }

    /// Whether the manifest knows which command wrote this file's bytes.
    pub fn has_recipe_for(&self, path: &Path) -> bool {
        digest(path).is_some_and(|sha256| self.proved.contains(&sha256))
    }

    fn path(&self, digest: &str, ending: &str) -> PathBuf {
        self.folder.join(format!("{digest}.{ending}"))
    }

    /// What the recipe gave last time, if all of it is still intact.
    pub fn recall(&self, recipe: &str) -> Option<Found> {
        let filed = fs::read(self.path(recipe, "json")).ok();
        let filed = filed.and_then(|bytes| Receipt::decode(&bytes));
        let receipt = filed.or_else(|| self.receipts.get(recipe).cloned())?;
        let locate = |(name, sha256): (String, String)| {
            let places = [self.path(&sha256, "cert")].into_iter();
            let mut places = places.chain(self.places.get(&sha256).cloned());
            Some((name, places.find(|path| digest(path).as_ref() == Some(&sha256))?))
        };
        // Two claims may have one command.
        let files = receipt.files.into_iter().unique_by(|(name, _)| name.clone()).map(locate);
        let files = files.collect::<Option<_>>()?;
        Some(Found { files, is_adopted: receipt.adopted, note: receipt.note })
    }

    /// An empty folder for a command to write into, removed when it is dropped.
    pub fn draft(&self) -> Result<tempfile::TempDir> {
        self.open()?;
        let folder = std::path::absolute(&self.folder).map_err(Error::at(&self.folder))?;
        tempfile::tempdir_in(folder).map_err(Error::at(&self.folder))
    }

    fn open(&self) -> Result<()> {
        let ignore = self.folder.join(".gitignore");
        if ignore.exists() { Ok(()) } else { save(&ignore, b"*\n") }
    }

    /// Files a copy of a certificate, and returns its digest and its new path.
    pub fn keep(&self, certificate: &Path) -> Result<(String, PathBuf)> {
        self.open()?;
        let mut bundle = Bundle::read(certificate)?;
        // One that is displaced may have lost some pieces.
        bundle.pieces.retain(|_, path| path.exists());
        let sha256 = sha256_hex(&bundle.bytes);
        let path = self.path(&sha256, "cert");
        if path != certificate {
            bundle.save(&path)?;
        }
        Ok((sha256, path))
    }

    pub fn file_receipt(&self, recipe: &str, receipt: &Receipt) -> Result<()> {
        self.open()?;
        save(&self.path(recipe, "json"), json!(receipt).to_string().as_bytes())
    }

    /// Files the receipts of proofs that leave the archive, so that they can come back.
    pub fn remember(&self, is_leaving: impl Fn(&str) -> bool) -> Result<()> {
        for (recipe, receipt) in &self.receipts {
            let leaves = receipt.files.iter().any(|(_, sha256)| is_leaving(sha256));
            if leaves && !self.path(recipe, "json").exists() {
                self.file_receipt(recipe, receipt)?;
            }
        }
        Ok(())
    }

    /// Drops the copies of what the archive now holds, and the folder if nothing else is in it.
    /// Whatever cannot be removed does no harm.
    pub fn tidy(&self, manifest: &Manifest) {
        for entry in &manifest.entries {
            if let Some(recipe) = &entry.recipe {
                let _ = fs::remove_file(self.path(recipe, "json"));
            }
            let _ = Bundle::remove(&self.path(&entry.sha256, "cert"));
        }
        if fs::read_dir(&self.folder).is_ok_and(|children| children.count() == 1) {
            let _ = fs::remove_file(self.folder.join(".gitignore"));
            let _ = fs::remove_dir(&self.folder);
        }
    }
}

fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
