//! The files of one certificate: the `.cert`, and its pieces if it has any.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use gamecert_check::archive::read_file;
use gamecert_check::clausal::{Piece, Shelves};
use gamecert_check::{Certificate, container, inventory};

use crate::{Error, Result, files};

/// The first version of the format that has pieces.
const PIECES_SINCE: u32 = 3;

/// The bytes of a `.cert` file, and where its pieces are now.
#[derive(Clone, Debug)]
pub struct Bundle {
    pub bytes: Vec<u8>,
    pub pieces: BTreeMap<Piece, PathBuf>,
}

impl Bundle {
    /// Encodes a certificate, and finds its pieces.
    pub fn of(certificate: &Certificate, shelves: &Shelves) -> Result<Self> {
        let located =
            |piece| Ok((piece, shelves.find(piece).map_err(|why| why.about(&format!("{piece}")))?));
        let pieces = pieces_of(certificate).into_iter().map(located).collect::<Result<_>>()?;
        Ok(Self { bytes: certificate.encode(), pieces })
    }

    /// The certificate with these bytes, which were read from this path. Nothing is verified.
    pub fn at(path: &Path, bytes: Vec<u8>) -> Self {
        let folder = inventory::folder(path);
        let located = |piece: Piece| (piece, folder.join(piece.to_string()));
        Self { pieces: listed_in(&bytes).into_iter().map(located).collect(), bytes }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::at(path, read_file(path).map_err(Error::at(path))?))
    }

    /// Writes the `.cert` file and its folder of pieces, each whole or not at all. The pieces of a
    /// certificate that it replaces go with that certificate.
    pub fn save(&self, path: &Path) -> Result<()> {
        let write = || files::write(path, |out| out.write_all(&self.bytes));
        if self.pieces.is_empty() {
            let replaced = if path.is_symlink() { BTreeSet::new() } else { own_pieces(path) };
            return write().map(|()| discard(path, replaced));
        }
        let is_there = read_file(path).is_ok_and(|found| found == self.bytes);
        if !is_there {
            Self::require_name(path)?;
        }
        require_room(path, |piece| self.pieces.contains_key(piece))?;
        let folder = inventory::folder(path);
        let parent = path::absolute(&folder).map_err(Error::at(&folder))?.with_file_name("");
        let scratch = tempfile::Builder::new().prefix(".gamecert").tempdir_in(&parent);
        let scratch = scratch.map_err(Error::at(&parent))?;
        let [new, old] = ["new", "old"].map(|name| scratch.path().join(name));
        fs::create_dir(&new).map_err(Error::at(&new))?;
        for (piece, source) in &self.pieces {
            link(source, &new.join(piece.to_string()))?;
        }
        if !is_there {
            write()?;
        }
        if folder.exists() {
            fs::rename(&folder, old).map_err(Error::at(&folder))?;
        }
        fs::rename(new, &folder).map_err(Error::at(&folder))
    }

    /// Removes a certificate with its pieces.
    pub fn remove(path: &Path) -> Result<()> {
        let pieces = own_pieces(path);
        fs::remove_file(path).map_err(Error::at(path)).map(|()| discard(path, pieces))
    }

    /// Refuses, before any search, a path that a certificate in pieces could not be written to.
    pub fn require_usable(path: &Path) -> Result<()> {
        Self::require_name(path).and_then(|()| require_room(path, |_| false))
    }

    /// Under another ending, or through a link, two certificates could come to share a folder.
    fn require_name(path: &Path) -> Result<()> {
        match is_named_cert(path) && !path.is_symlink() && (path.is_file() || !path.exists()) {
            true => Ok(()),
            false => Err(Error::Input(format!(
                "a certificate in pieces cannot be written to {path:?}; name a .cert file that is no link"
            ))),
        }
    }
}

fn is_named_cert(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cert"))
}

/// Refuses a folder with more than the pieces of the certificate beside it, and those that are to come.
fn require_room(path: &Path, is_coming: impl Fn(&Piece) -> bool) -> Result<()> {
    let (folder, replaced) = (inventory::folder(path), own_pieces(path));
    let names = match inventory::names(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        names => names.map_err(Error::at(&folder))?,
    };
    let is_ours = |piece| replaced.contains(&piece) || is_coming(&piece);
    match names.iter().find(|name| !Piece::named(name).is_some_and(is_ours)) {
        None => Ok(()),
        Some(name) => Err(Error::Input(format!(
            "{folder:?} is needed for the pieces, but holds {name:?}; choose another name, or remove it"
        ))),
    }
}

fn pieces_of(certificate: &Certificate) -> BTreeSet<Piece> {
    certificate.splits().into_iter().flat_map(|split| split.pieces()).collect()
}

/// The pieces that these bytes name, if they are a certificate.
fn listed_in(bytes: &[u8]) -> BTreeSet<Piece> {
    let may_have_pieces = container::version(bytes).is_some_and(|it| it >= PIECES_SINCE);
    let certificate = may_have_pieces.then(|| Certificate::decode(bytes).ok()).flatten();
    certificate.as_ref().map(pieces_of).unwrap_or_default()
}

/// The pieces that belong to the certificate at this path, and to no other.
fn own_pieces(path: &Path) -> BTreeSet<Piece> {
    let has_folder = fs::symlink_metadata(inventory::folder(path)).is_ok_and(|it| it.is_dir());
    if !has_folder || !is_named_cert(path) {
        return BTreeSet::new();
    }
    listed_in(&read_file(path).unwrap_or_default())
}

/// A piece never changes, so a hard link serves. Across file systems it is copied.
fn link(source: &Path, target: &Path) -> Result<()> {
    let source = fs::canonicalize(source).map_err(Error::at(source))?;
    let copy = |_| fs::copy(&source, target).map(drop);
    fs::hard_link(&source, target).or_else(copy).map_err(Error::at(target))
}

/// Removes these pieces from beside the path. What cannot be removed does no harm.
fn discard(path: &Path, pieces: BTreeSet<Piece>) {
    let folder = inventory::folder(path);
    pieces.iter().for_each(|piece| _ = fs::remove_file(folder.join(piece.to_string())));
    if !pieces.is_empty() {
        let _ = fs::remove_dir(folder);
    }
}
