//! The formula and the proof of a call: named by options, or bare as drat-trim takes them.
//!
//! Bare files can also be certificates, and exit code 0 then says that they are true. So a file that
//! may be meant as a certificate is never read as a formula, whatever it holds.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::content::{Content, is_file};
use super::report::Failure;

const USAGE: &str = "a proof is checked by `gamecert-check FORMULA PROOF`";

#[derive(Clone, clap::Args)]
#[group(id = "Proof", requires_all = ["cnf", "proof"])]
pub struct Inputs {
    /// The formula, in DIMACS: plain, gzip, bzip2, xz or zstd, or - for standard input
    #[arg(long, value_name = "FILE", required = false)]
    pub cnf: PathBuf,
    /// Its refutation, in DRAT, LRAT or FRAT, text or binary: packed or piped in the same ways
    #[arg(long, value_name = "FILE", required = false)]
    pub proof: PathBuf,
}

impl Inputs {
    /// Whether bare files, with no option that tells, are meant as a formula and its proof.
    pub fn are_meant(files: &[PathBuf]) -> bool {
        let is_formula = match files {
            [formula] | [formula, _] if has_ending(formula, &["cnf", "dimacs"]) => true,
            [formula, _] if is_file(formula) => Content::of(formula) == Some(Content::Formula),
            [_pipe, proof] => matches!(Content::of(proof), Some(Content::Proof(_))),
            _ => false,
        };
        is_formula && !files.iter().any(|path| path.is_dir() || is_certificate(path))
    }

    /// A formula, and a proof or else standard input.
    pub fn bare(files: &[PathBuf]) -> Result<Self, Failure> {
        let refuse = |why: String| Err(Failure::Usage(format!("{why}: {USAGE}")));
        if let Some(path) = files.iter().find(|path| is_certificate(path)) {
            return refuse(format!("{path:?} is a certificate, but an option is for proofs"));
        }
        match files {
            [_] if io::stdin().is_terminal() => refuse("no proof is named or piped in".into()),
            [cnf] => Ok(Self { cnf: cnf.clone(), proof: "-".into() }),
            [_, proof] if Content::of(proof) == Some(Content::Formula) => {
                refuse(format!("the second file, {proof:?}, is a formula"))
            }
            [cnf, proof] => Ok(Self { cnf: cnf.clone(), proof: proof.clone() }),
            _ => refuse(format!("there are {} files", files.len())),
        }
    }

    /// Advice for when a file that cannot be read holds something else than it should.
    pub fn hint(&self) -> Option<String> {
        let (path, content, role) = match (Content::of(&self.cnf), Content::of(&self.proof)) {
            (Some(content), _) if content != Content::Formula => (&self.cnf, content, "formula"),
            (_, Some(Content::Proof(_)) | None) => return None,
            (_, Some(content)) => (&self.proof, content, "proof"),
        };
        Some(format!("hint: {path:?} is given as the {role}, but looks like {}", content.name()))
    }
}

/// Advice for when a formula or a proof is among the first files that are checked as certificates.
pub fn hint_for_certificates(files: &[PathBuf]) -> Option<String> {
    files.iter().take(2).filter(|path| !is_certificate(path)).find_map(|path| {
        Some(format!("hint: {path:?} looks like {}: {USAGE}", Content::of(path)?.name()))
    })
}

fn is_certificate(path: &Path) -> bool {
    has_ending(path, &["cert"]) || Content::Certificate.is_in(path)
}

/// Whether the name has one of the endings, perhaps followed by that of a packer.
fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let mut parts = name.rsplit('.').skip_while(|part| ["gz", "bz2", "xz", "zst"].contains(part));
    parts.next().is_some_and(|ending| endings.contains(&ending)) && parts.next().is_some()
}
