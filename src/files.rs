//! Reading users' files, and writing ours whole or not at all.

use std::collections::HashMap;
use std::env;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Component, Path, PathBuf};

use gamecert_check::{Certificate, MAX_FILE_BYTES, Verified, inventory};
use itertools::Itertools;

pub use crate::text::read_text;
use crate::{Error, Result};

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn BufRead + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(BufReader::new(io::stdin())));
    }
    Ok(Box::new(BufReader::new(File::open(path).map_err(Error::at(path))?)))
}

/// The environment variable in which an archive tells a claim's command where the certificates of
/// other claims wait, since they get to their places only when all claims are proved. It holds a
/// JSON object, from each [`tidied`] path to the file that stands in for it.
pub const STAND_INS: &str = "GAMECERT_STAND_INS";

fn stand_in(path: &Path) -> Option<PathBuf> {
    let mut stand_ins: HashMap<String, PathBuf> =
        serde_json::from_str(&env::var(STAND_INS).ok()?).ok()?;
    stand_ins.remove(&tidied(path))
}

/// The path without `.`, and without a folder that `..` leaves again.
pub fn tidied(path: &Path) -> String {
    let mut tidy = PathBuf::new();
    for part in path.components().filter(|&part| part != Component::CurDir) {
        if part == Component::ParentDir && tidy.file_name().is_some() {
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy.to_string_lossy().into()
}

/// Reads a certificate and verifies it, so that its content can be relied on.
pub fn read_certificate(path: &Path) -> Result<(Certificate, Verified)> {
    let path = &stand_in(path).unwrap_or(path.into());
    let mut bytes = Vec::new();
    open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::at(path))?;
    let certificate = Certificate::decode(&bytes)?;
    let verified = certificate.verify_at(path)?;
    Ok((certificate, verified))
}

/// Where [`read_certificate`] finds the pieces of this certificate.
pub fn shelf(path: &Path) -> PathBuf {
    inventory::folder(&stand_in(path).unwrap_or(path.into()))
}

/// Writes beside `path` and then renames, so that a reader never finds half a file.
/// A link is followed, and a device or a pipe is written to and stays what it is.
pub fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        content(&mut out)?;
        out.flush()
    };
    let attempt = || {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fill(&File::options().write(true).open(path)?);
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        // Unlike a private temporary file, this one gets the permissions of any new file.
        let draft = tempfile::Builder::new()
            .prefix(".gamecert")
            .make_in(folder, |name| File::create_new(name))?;
        fill(draft.as_file())?;
        draft.persist(&target)?;
        Ok(())
    };
    attempt().map_err(Error::at(path))
}

/// [`write`] for some bytes, making the folders on the way.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    path.parent().map(fs::create_dir_all).transpose().map_err(Error::at(path))?;
    write(path, |out| out.write_all(bytes))
}

/// A file name that needs no quotes: `hats cycle:5` becomes `hats-cycle-5`.
pub fn slug(title: &str) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.format("-").to_string().chars().take(80).collect()
}
