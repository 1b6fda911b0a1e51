//! Compares the folder of a certificate's pieces with its list of them. This can only reject.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::clausal::{Piece, Shelves, Split};
use crate::rejection::{Rejection, Result};
use crate::whole_file::read_file;
use crate::{parallel, unpacking};

/// The most faults that a message names.
const MAX_NAMED: usize = 20;

/// Where the pieces of the certificate at this path are: `F.pieces` for `F.cert`.
pub fn folder(certificate: &Path) -> PathBuf {
    certificate.with_extension("pieces")
}

/// The folder beside the certificate, if it holds exactly the pieces of these splits.
pub fn take(certificate: &Path, splits: &[&Split]) -> Result<Shelves> {
    if splits.is_empty() || certificate == "-" {
        return Ok(Shelves::default());
    }
    let folder = folder(certificate);
    let names = names(&folder).map_err(|error| {
        Rejection::Unreadable(format!("the certificate is in pieces, and {folder:?}: {error}"))
    })?;
    let list = List::of(splits);
    let extra = names.iter().filter(|name| !list.has(name)).map(|name| (name.clone(), None));
    let listed = list.in_order.iter().map(|&piece| (piece.to_string(), Some(piece)));
    let faults =
        parallel::map(listed.chain(extra), |(name, piece)| list.fault(&folder, &name, piece));
    let mut faults = Vec::from_iter(faults.into_iter().flatten());
    if let Some(more @ 1..) = faults.len().checked_sub(MAX_NAMED) {
        faults.splice(MAX_NAMED.., [format!("and {more} more")]);
    }
    match faults.is_empty() {
        true => Ok(Shelves(vec![folder])),
        false => Err(Rejection::Unreadable(format!("in {folder:?}, {}", faults.join("; ")))),
    }
}

/// The names in the folder, in order. Those with a dot first, which file managers add, are left out.
pub fn names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort_unstable();
    Ok(names)
}

/// The pieces that a certificate names, once each.
struct List {
    in_order: Vec<Piece>,
    /// The first cube that each piece refutes, or 0 for a start.
    cubes: HashMap<Piece, usize>,
}

impl List {
    fn of(splits: &[&Split]) -> Self {
        let (mut in_order, mut cubes) = (Vec::new(), HashMap::new());
        for (cube, piece) in splits.iter().flat_map(|split| split.pieces().enumerate()) {
            cubes.entry(piece).or_insert_with(|| {
                in_order.push(piece);
                cube
            });
        }
        Self { in_order, cubes }
    }

    fn has(&self, name: &str) -> bool {
        Piece::named(name).is_some_and(|piece| self.cubes.contains_key(&piece))
    }

    fn title(&self, piece: Piece) -> Option<String> {
        Some(match self.cubes.get(&piece)? {
            0 => "the first piece".into(),
            cube => format!("the piece of cube {cube}"),
        })
    }

    /// What is wrong with the file of this name, which should be that piece or else not exist.
    fn fault(&self, folder: &Path, name: &str, expected: Option<Piece>) -> Option<String> {
        let fault = match read_file(&folder.join(name)).map(|bytes| (Piece::of(&bytes), bytes)) {
            Ok((found, _)) if Some(found) == expected => return None,
            Ok((found, bytes)) => match self.title(found) {
                Some(other) => format!("repeats {other}"),
                None if expected.is_none() || unpacks(&bytes) => {
                    "is foreign to this certificate".into()
                }
                None => "is damaged".into(),
            },
            Err(error) if error.kind() == ErrorKind::NotFound => "is missing".into(),
            Err(error) => format!("cannot be read: {error}"),
        };
        Some(match expected.and_then(|piece| self.title(piece)) {
            Some(title) => format!("{title}, {name}, {fault}"),
            None => format!("the extra file {name:?} {fault}"),
        })
    }
}

/// Whether the bytes are whole zstd frames with the right checksums.
fn unpacks(bytes: &[u8]) -> bool {
    !bytes.is_empty() && io::copy(&mut unpacking::zstd(bytes), &mut io::sink()).is_ok()
}
