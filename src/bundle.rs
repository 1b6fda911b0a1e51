//! The files of one certificate: the `.cert`, and its pieces if it has any.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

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

    /// Writes the pieces and then the `.cert` file, each whole or not at all. If that replaces another
    /// certificate, its pieces go last.
    pub fn save(&self, path: &Path) -> Result<()> {
        let (folder, replaced) = (inventory::folder(path), replaced_pieces(path));
        if !self.pieces.is_empty() {
            self.require_room(path, &replaced)?;
            fs::create_dir_all(&folder).map_err(Error::at(&folder))?;
        }
        for (piece, source) in &self.pieces {
            link(source, &folder.join(piece.to_string()))?;
        }
        files::write(path, |out| out.write_all(&self.bytes))?;
        discard(&folder, replaced.into_iter().filter(|piece| !self.pieces.contains_key(piece)));
        Ok(())
    }

    /// Removes a certificate with its pieces.
    pub fn remove(path: &Path) -> Result<()> {
        let pieces = replaced_pieces(path);
        fs::remove_file(path).map_err(Error::at(path))?;
        discard(&inventory::folder(path), pieces.into_iter());
        Ok(())
    }

    /// Refuses a place where the pieces could not stand alone beside their certificate.
    fn require_room(&self, path: &Path, replaced: &BTreeSet<Piece>) -> Result<()> {
        let folder = inventory::folder(path);
        if folder == path || (path.exists() && !path.is_file()) {
            return Err(Error::Input(format!(
                "a certificate in pieces cannot be written to {path:?}; name a .cert file"
            )));
        }
        let is_ours = |piece| replaced.contains(&piece) || self.pieces.contains_key(&piece);
        let names = inventory::names(&folder).unwrap_or_default();
        match names.iter().find(|name| !Piece::named(name).is_some_and(is_ours)) {
            None => Ok(()),
            Some(name) => Err(Error::Input(format!(
                "{folder:?} is needed for the pieces, but holds {name:?}; choose another name, or remove it"
            ))),
        }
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

fn replaced_pieces(path: &Path) -> BTreeSet<Piece> {
    let bytes = inventory::folder(path).is_dir().then(|| read_file(path).ok()).flatten();
    listed_in(&bytes.unwrap_or_default())
}

/// A piece never changes, so a hard link serves. Across file systems it is copied.
fn link(source: &Path, target: &Path) -> Result<()> {
    let source = fs::canonicalize(source).map_err(Error::at(source))?;
    if fs::canonicalize(target).is_ok_and(|target| target == source) {
        return Ok(());
    }
    let _ = fs::remove_file(target);
    if fs::hard_link(&source, target).is_ok() {
        return Ok(());
    }
    files::write(target, |out| io::copy(&mut File::open(&source)?, out).map(drop))
}

/// What cannot be removed stays, and the checker names it.
fn discard(folder: &Path, pieces: impl Iterator<Item = Piece>) {
    let removed = pieces.filter(|piece| fs::remove_file(folder.join(piece.to_string())).is_ok());
    if removed.count() > 0 {
        let _ = fs::remove_dir(folder);
    }
}
