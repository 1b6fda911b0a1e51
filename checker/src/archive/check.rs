//! Compares a folder with its manifest, and verifies its certificates on all cores.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use super::{Entry, Fault, Index, MANIFEST, Manifest, Record, SUMS, certificates_in, read_file};
use crate::certificate::Certificate;
use crate::encoding::sha256_hex;
use crate::parallel;
use crate::verified::Verified;

/// The verdict on one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The path inside the archive.
    pub file: String,
    /// Its label, if it is a listed certificate.
    pub label: Option<String>,
    /// What the file proves, whatever the manifest says.
    pub verified: Option<Verified>,
    /// What is wrong with it.
    pub fault: Option<Fault>,
}

impl Finding {
    /// A fault in a file that has no label.
    #[doc(hidden)]
    pub fn blaming(file: &str, fault: Fault) -> Self {
        Self { file: file.into(), label: None, verified: None, fault: Some(fault) }
    }
}

/// A finding for each entry, in the manifest's order, and then one for each other faulty file.
/// The archive is sound if none of them has a fault. The `statement_sha256` of each label is
/// taken from the folder's own manifest.
pub fn check(folder: &Path, manifest: &Manifest) -> Vec<Finding> {
    let mut findings = check_entries(folder, &manifest.entries);
    match Index::read(folder) {
        // A `Manifest` has no identities, so they are read again. They must belong to its entries.
        Ok(index) if manifest.format >= 2 && index.manifest() != *manifest => {
            findings.push(Finding::blaming(MANIFEST, Fault::Changed));
        }
        Ok(index) => compare_statements(&mut findings, &index),
        Err(fault) => findings.push(Finding::blaming(MANIFEST, fault)),
    }
    let mut blame = |file: &str, fault| findings.push(Finding::blaming(file, fault));
    let sums = manifest.sums(&read(folder, MANIFEST).unwrap_or_default());
    let sums_digest = sha256_hex(sums.as_bytes());
    let documents = manifest.documents.iter().map(|document| (&*document.file, &document.sha256));
    for (file, digest) in documents.chain([(SUMS, &sums_digest)]) {
        match read(folder, file) {
            Ok(bytes) if sha256_hex(&bytes) == *digest => {}
            Ok(_) => blame(file, Fault::Changed),
            Err(fault) => blame(file, fault),
        }
    }
    let listed: HashSet<&String> = manifest.entries.iter().map(|entry| &entry.file).collect();
    match certificates_in(folder) {
        Ok(files) => {
            let extra = files.iter().filter(|file| !listed.contains(file));
            extra.for_each(|file| blame(file, Fault::Extra));
        }
        Err(error) => blame(".", Fault::Missing(error.to_string())),
    }
    findings
}

/// Faults each certificate whose statement is not the one that its label is bound to.
fn compare_statements(findings: &mut [Finding], index: &Index) {
    let mut bound = HashMap::new();
    for Record { label, statement_sha256, .. } in &index.entries {
        bound.extend(statement_sha256.as_ref().map(|statement| (label, statement)));
    }
    for Finding { label, verified, fault, .. } in findings {
        if let (Some(label), Some(verified)) = (label, verified)
            && let Some(&statement) = bound.get(label)
            && *statement != verified.statement_sha256
            && matches!(fault, None | Some(Fault::Changed))
        {
            *fault = Some(Fault::OtherClaim(format!("statement_sha256 {statement}")));
        }
    }
}

fn check_entries(folder: &Path, entries: &[Entry]) -> Vec<Finding> {
    // The largest go first, so that no core is left alone with one at the end.
    let mut queue: Vec<_> = entries.iter().enumerate().collect();
    queue.sort_by_cached_key(|(_, entry)| {
        Reverse(fs::metadata(folder.join(&entry.file)).map_or(0, |found| found.len()))
    });
    let mut findings =
        parallel::map(queue.into_iter(), |(index, entry)| (index, check_entry(folder, entry)));
    findings.sort_by_key(|&(index, _)| index);
    findings.into_iter().map(|(_, finding)| finding).collect()
}

fn check_entry(folder: &Path, entry: &Entry) -> Finding {
    let (verified, fault) = match verify(folder, entry) {
        Ok((verified, fault)) => (Some(verified), fault),
        Err(fault) => (None, Some(fault)),
    };
    Finding { file: entry.file.clone(), label: Some(entry.label.clone()), verified, fault }
}

/// What the entry's file proves, and how the entry differs from that.
fn verify(folder: &Path, entry: &Entry) -> Result<(Verified, Option<Fault>), Fault> {
    let bytes = read(folder, &entry.file)?;
    let certificate = Certificate::decode(&bytes)?;
    let verified = certificate.verify_at(&folder.join(&entry.file))?;
    let mut misquoted = entry.misquotes(&verified.claim, &verified.answer);
    if misquoted.is_some() {
        let (claim, answer) = certificate.first_wording();
        misquoted = misquoted.filter(|_| entry.misquotes(&claim, &answer).is_some());
    }
    let changed = || (sha256_hex(&bytes) != entry.sha256).then_some(Fault::Changed);
    let fault = misquoted.map(|words| Fault::OtherClaim(words.into())).or_else(changed);
    Ok((verified, fault))
}

fn read(folder: &Path, file: &str) -> Result<Vec<u8>, Fault> {
    read_file(&folder.join(file)).map_err(|error| Fault::Missing(error.to_string()))
}
