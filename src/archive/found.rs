//! Certificates that are offered for a claim, and what they turn out to prove.

use std::path::{Path, PathBuf};

use gamecert_check::archive::{Record, certificates_in, read_file};
use gamecert_check::encoding::sha256_hex;
use gamecert_check::{Certificate, Verified};

use super::claims::{Claim, Command};
use crate::{Budget, Error, Goal, Result};

const UNKNOWN_CUT: &str = "It is not recorded whether --keep has cut this list.";

/// Where a claim's certificates came from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Proved,
    Kept,
    Adopted,
    Supplied,
}

/// Certificates that are not verified yet.
#[derive(Default)]
pub(super) struct Found {
    /// Each one's name and place.
    pub files: Vec<(String, PathBuf)>,
    /// Whether no run of the command is known to have written them.
    pub is_adopted: bool,
    /// What the command said of them.
    pub note: Option<String>,
}

/// What an entry proves, and where its bytes are now.
pub(super) type Proved = (Verified, PathBuf);

/// The verified certificates of one claim.
pub struct Gathered {
    pub origin: Origin,
    pub entries: Vec<Record>,
    /// One for each entry.
    pub(super) proved: Vec<Proved>,
}

impl Gathered {
    pub(super) fn verified(&self) -> Vec<&Verified> {
        self.proved.iter().map(|(verified, _)| verified).collect()
    }
}

impl Found {
    pub fn below(folder: &Path) -> Result<Self> {
        let names = certificates_in(folder).map_err(Error::at(folder))?;
        let files = names.into_iter().map(|name| (name.clone(), folder.join(name))).collect();
        Ok(Self { files, ..Self::default() })
    }

    /// The files in the claim's place.
    pub fn in_place(folder: &Path, claim: &Claim) -> Result<Self> {
        let path = folder.join(&claim.file);
        path.metadata().map_err(Error::at(&path))?;
        match claim.is_folder() {
            true => Self::below(&path),
            false => Ok(Self { files: vec![(String::new(), path)], ..Self::default() }),
        }
    }

    /// Verifies them, and requires that they reach the goals of the claim's command, if it has one.
    /// The manifest's words always come from the checker, whatever the origin.
    pub fn verify(
        mut self,
        claim: &Claim,
        recipe: Option<(&Command, &str)>,
        goals: &[Goal],
        origin: Origin,
        budget: &Budget,
    ) -> Result<Gathered> {
        let (count, is_selection) = (self.files.len(), goals.iter().any(Goal::is_selection));
        if count == 0 {
            return Err(Error::Input("there is no certificate for it".into()));
        } else if recipe.is_some() && !is_selection && count != goals.len() {
            return Err(Error::Unexpected(format!(
                "its command has {} games, but the certificates number {count}",
                goals.len()
            )));
        }
        self.files.sort_by(|(left, _), (right, _)| natord::compare(left, right));
        let adopted = self.is_adopted && goals.iter().any(Goal::is_open);
        let note = self.note.or(goals.iter().any(Goal::may_be_cut).then(|| UNKNOWN_CUT.into()));
        let mut goals = goals.iter().cycle();
        let mut gathered = Gathered { origin, entries: Vec::new(), proved: Vec::new() };
        for (name, path) in self.files {
            let (sha256, verified) = checked(&path, goals.next(), budget)?;
            let stem = name.trim_end_matches(".cert");
            let (label, file) = match claim.is_folder() {
                true => (format!("{} ({stem})", claim.label), format!("{}{name}", claim.file)),
                false => (claim.label.clone(), claim.file.clone()),
            };
            gathered.entries.push(Record {
                label,
                file,
                claim: verified.claim.clone(),
                result: verified.answer.result(),
                statement_sha256: Some(verified.statement_sha256.clone()),
                sha256,
                command: recipe.map(|(command, _)| command.text.clone()),
                recipe: recipe.map(|(_, digest)| digest.into()),
                adopted,
                note: note.clone(),
            });
            gathered.proved.push((verified, path));
        }
        Ok(gathered)
    }
}

/// The file's digest, and what it proves.
fn checked(path: &Path, goal: Option<&Goal>, budget: &Budget) -> Result<(String, Verified)> {
    let file = path.to_owned();
    let (sha256, verified, certificate) = budget.race(move || {
        let bytes = read_file(&file).map_err(Error::at(&file))?;
        let certificate = Certificate::decode(&bytes)?;
        Result::Ok((sha256_hex(&bytes), certificate.verify_at(&file)?, certificate))
    })??;
    if goal.is_some_and(|goal| !goal.is_reached_by(&certificate)) {
        return Err(Error::Unexpected(format!(
            "{path:?} does not answer what the command and its inputs ask. It says: {}",
            verified.claim
        )));
    }
    Ok((sha256, verified))
}
