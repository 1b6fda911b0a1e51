//! Puts gathered certificates in their places, and writes the manifest and the pages.
//!
//! A file goes to the store before it is replaced or removed, so a run that is cut short at any
//! point is finished by the next one.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;

use gamecert_check::archive::{
    Document, FORMAT, Index, MANIFEST, Manifest, SUMS, certificates_in, read_file,
};
use gamecert_check::encoding::sha256_hex;
use gamecert_check::inventory;
use itertools::Itertools;

use super::pages::pages;
use super::store::digest;
use super::{Builder, Gathered};
use crate::files::save;
use crate::{Bundle, Error, Result};

impl Builder<'_> {
    /// Takes every claim's certificates, in order. Returns the files that left the archive.
    pub fn write(&self, gathered: &[Gathered]) -> Result<Vec<String>> {
        self.claims.files.inputs.values().try_for_each(|input| input.confirm().map(drop))?;
        let entries = gathered.iter().flat_map(|it| it.entries.clone()).collect_vec();
        let title = self.claims.listing.title.clone();
        let mut index = Index { format: FORMAT, title, entries, documents: Vec::new() };
        let proved = gathered.iter().flat_map(|it| &it.proved).collect_vec();
        let pages = pages(&self.claims.listing, &index, &proved)?.into_iter();
        let pages = pages.map(|(file, text)| (file.to_owned(), text.into_bytes())).collect_vec();
        let documents = self.claims.files.sources.iter().chain(pages.iter().map(|(a, b)| (a, b)));
        let mut texts = Vec::new();
        for (file, bytes) in documents {
            index.documents.push(Document { file: file.clone(), sha256: sha256_hex(bytes) });
            texts.push((&**file, &**bytes));
        }
        index.validate().map_err(Error::Input)?;
        let manifest = index.manifest();
        let json = serde_json::to_string_pretty(&index).expect("a manifest is plain data") + "\n";
        let sums = manifest.sums(json.as_bytes());
        self.require_ours(&manifest)?;
        let retired = self.leftovers(&manifest)?;

        self.place(&manifest, gathered, &retired)?;
        for (file, bytes) in
            texts.into_iter().chain([(MANIFEST, json.as_bytes()), (SUMS, sums.as_bytes())])
        {
            let path = self.folder.join(file);
            if !read_file(&path).is_ok_and(|found| found == bytes) {
                save(&path, bytes)?;
            }
        }
        self.store.tidy(&manifest);
        Ok(retired)
    }

    /// Refuses to replace a document that no earlier run wrote, or that was edited since.
    fn require_ours(&self, manifest: &Manifest) -> Result<()> {
        let earlier: HashMap<_, _> = self.previous.iter().flat_map(Manifest::files).collect();
        let is_foreign = |Document { file, sha256 }: &&Document| {
            digest(&self.folder.join(file))
                .is_some_and(|found| found != *sha256 && earlier.get(&**file) != Some(&&*found))
        };
        let foreign = manifest.documents.iter().find(is_foreign).map(|document| &*document.file);
        let has_foreign_sums = self.previous.is_none() && self.folder.join(SUMS).exists();
        match foreign.or(has_foreign_sums.then_some(SUMS)) {
            None => Ok(()),
            Some(file) => Err(Error::Input(format!(
                "{:?} would be replaced, and it is not as an earlier run left it; move it away",
                self.folder.join(file)
            ))),
        }
    }

    /// The certificates that no claim names any more. One that none ever named is an error.
    fn leftovers(&self, manifest: &Manifest) -> Result<Vec<String>> {
        let names = |manifest: &Manifest| -> HashSet<String> {
            manifest.entries.iter().map(|entry| entry.file.clone()).collect()
        };
        let (wanted, earlier) = (names(manifest), self.previous.as_ref().map(names));
        fs::create_dir_all(self.folder).map_err(Error::at(self.folder))?;
        let mut files = certificates_in(self.folder).map_err(Error::at(self.folder))?;
        files.retain(|file| !wanted.contains(file));
        match files.iter().find(|file| !earlier.as_ref().is_some_and(|it| it.contains(*file))) {
            None => Ok(files),
            Some(file) => Err(Error::Input(format!(
                "no claim names {:?}; add a claim for it, or move it out of the archive",
                self.folder.join(file)
            ))),
        }
    }

    fn place(&self, manifest: &Manifest, gathered: &[Gathered], retired: &[String]) -> Result<()> {
        let mut arrivals = BTreeMap::new();
        for (entry, (_, source)) in gathered.iter().flat_map(|it| it.entries.iter().zip(&it.proved))
        {
            let target = self.folder.join(&entry.file);
            if digest(&target).as_ref() != Some(&entry.sha256) {
                let (sha256, copy) = self.store.keep(source)?;
                if sha256 != entry.sha256 {
                    return Err(Error::Input(format!("{source:?} changed during the run")));
                }
                arrivals.insert(target, copy);
            } else if *source != target && inventory::folder(source).is_dir() {
                // The pieces that were verified are the source's, and those in place may differ.
                Bundle::read(source)?.save(&target)?;
            }
        }
        let staying: HashSet<&str> = manifest.files().map(|(_, sha256)| sha256).collect();
        self.store.remember(|sha256| !staying.contains(sha256))?;
        let retired = retired.iter().map(|file| self.folder.join(file)).collect_vec();
        for path in retired.iter().chain(arrivals.keys()).filter(|path| path.exists()) {
            self.store.keep(path)?;
            Bundle::remove(path)?;
        }
        arrivals.iter().try_for_each(|(target, copy)| {
            target.parent().map(fs::create_dir_all).transpose().map_err(Error::at(target))?;
            Bundle::read(copy)?.save(target)
        })
    }
}
