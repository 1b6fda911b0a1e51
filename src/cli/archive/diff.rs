//! `gamecert diff`: tells a changed claim from a changed proof.

use std::path::{Path, PathBuf};

use gamecert::archive::{Change, Difference, diff};
use gamecert::{Error, Result};
use gamecert_check::archive::{Fault, Index, Record, read_file};
use gamecert_check::encoding::sha256_hex;
use serde_json::json;

use crate::cli::status::Status;

/// Compare two archives; the exit code is 1 if a claim was changed or removed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamecert diff submitted/certificates certificates
  git show main:certificates/manifest.json > old.json && gamecert diff old.json certificates")]
pub struct Diff {
    /// The earlier archive: its folder, or its manifest alone
    old: PathBuf,
    /// The later archive
    new: PathBuf,
    /// Exit with 1 on any difference, even another proof of the same claim
    #[arg(long)]
    strict: bool,
    /// Print one JSON object for each difference
    #[arg(long)]
    json: bool,
}

impl Diff {
    pub fn run(&self) -> Result<Status> {
        let (old, new) = (manifest(&self.old)?, manifest(&self.new)?);
        let differences = diff(&old, &new);
        let is_lost = |it: &&Difference| matches!(it.change, Change::Claim | Change::Removed);
        let lost = differences.iter().filter(is_lost).count();
        for difference in &differences {
            say!("{}", if self.json { json!(difference).to_string() } else { text(difference) });
        }
        if !self.json {
            let others = differences.len() - lost;
            say!("Claims changed or removed: {lost}. Other differences: {others}.");
        }
        let fails = lost > 0 || self.strict && !differences.is_empty();
        Ok(if fails { Status::Refuted } else { Status::Done })
    }
}

/// A folder's manifest is compared only if the certificates there are the ones that it lists.
fn manifest(path: &Path) -> Result<Index> {
    if !path.is_dir() {
        return Ok(Index::read_from(path)?);
    }
    let manifest = Index::read(path)?;
    for entry in &manifest.entries {
        let file = path.join(&entry.file);
        if sha256_hex(&read_file(&file).map_err(Error::at(&file))?) != entry.sha256 {
            return Err(Error::Input(format!("{file:?}: {}", Fault::Changed)));
        }
    }
    Ok(manifest)
}

fn text(Difference { change, label, old, new }: &Difference) -> String {
    let (heading, detail): (_, fn(&Record) -> &str) = match change {
        // The words leave out a little, such as a table that nobody plays.
        Change::Claim if old.map(|it| &it.claim) == new.map(|it| &it.claim) => {
            ("CLAIM CHANGED", |entry| entry.statement_sha256.as_deref().unwrap_or(&entry.result))
        }
        Change::Claim => ("CLAIM CHANGED", |entry| &entry.claim),
        Change::Removed => ("REMOVED", |entry| &entry.claim),
        Change::Added => ("added", |entry| &entry.claim),
        Change::Renamed => ("same claim, new label", |entry| &entry.label),
        Change::Proof => ("same claim, new proof", |entry| &entry.sha256),
        Change::Recipe => ("same proof, new command or input", |entry| {
            entry.command.as_deref().unwrap_or("(supplied)")
        }),
        Change::Moved => ("same proof, new file", |entry| &entry.file),
    };
    let one_line = |text: &str| text.replace(char::is_control, "\u{fffd}");
    let mut text = format!("{heading}: {}", one_line(label));
    for (sign, entry) in [('-', old), ('+', new)] {
        text.extend(entry.map(|entry| format!("\n  {sign} {}", one_line(detail(entry)))));
    }
    text
}
