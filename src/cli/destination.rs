//! Where a certificate goes, and which files it may replace.

use std::fs;
use std::path::{Path, PathBuf};

use gamecert::{Bundle, Error, Result, has_better_bound};
use gamecert_check::archive::read_file;
use gamecert_check::encoding::sha256_hex;
use gamecert_check::{Certificate, MAGIC, inventory, paths};

use super::output;

pub enum Destination {
    /// The user's own choice. It replaces an older certificate, and no other file.
    Chosen(PathBuf),
    /// A name without its ending. A different file there stays, and the new one gets a suffix.
    Fresh(PathBuf),
}

/// Where a certificate went.
pub struct Saved {
    pub path: PathBuf,
    /// The file that was chosen, if it was left alone because it proves more.
    pub spared: Option<PathBuf>,
}

impl Destination {
    /// Refuses before the search what could not be written after it.
    pub fn require_usable(&self) -> Result<()> {
        let usable = match self {
            Self::Fresh(stem) => paths::require_writable(&stem.with_added_extension("cert")),
            Self::Chosen(path) => {
                let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
                if let Some(folder) = folder.filter(|folder| !folder.is_dir()) {
                    return Err(Error::Input(format!(
                        "there is no folder {folder:?} to write into"
                    )));
                }
                let is_certificate = |start: &str| start.as_bytes().starts_with(MAGIC);
                paths::require_replaceable(path, "a certificate", is_certificate)
                    .and_then(|()| paths::require_writable(path))
            }
        };
        usable.map_err(Error::Input)
    }

    /// `is_unfinished` says that the search stopped with bounds.
    pub fn save(&self, bundle: &Bundle, is_unfinished: bool) -> Result<Saved> {
        let (path, spared) = match self {
            Self::Chosen(path) if is_unfinished && proves_more(path, bundle) => {
                (suffixed(&path.with_extension(""), bundle), Some(path.clone()))
            }
            Self::Chosen(path) => (path.clone(), None),
            Self::Fresh(stem) => {
                if let Some(folder) = stem.parent() {
                    fs::create_dir_all(folder).map_err(Error::at(folder))?;
                }
                let plain = stem.with_added_extension("cert");
                let is_taken = match plain.exists() {
                    true => read_file(&plain).ok().as_ref() != Some(&bundle.bytes),
                    false => !bundle.pieces.is_empty() && inventory::folder(&plain).exists(),
                };
                (if is_taken { suffixed(stem, bundle) } else { plain }, None)
            }
        };
        output::uninterrupted(|| bundle.save(&path))?;
        Ok(Saved { path, spared })
    }
}

/// A name that the content decides, so that it replaces nothing else.
fn suffixed(stem: &Path, bundle: &Bundle) -> PathBuf {
    stem.with_added_extension(format!("{}.cert", &sha256_hex(&bundle.bytes)[..12]))
}

fn proves_more(path: &Path, bundle: &Bundle) -> bool {
    let old = read_file(path).ok().and_then(|bytes| Certificate::decode(&bytes).ok());
    let has_more =
        |old| Certificate::decode(&bundle.bytes).is_ok_and(|new| has_better_bound(&old, &new));
    old.is_some_and(has_more)
}
