//! A folder for arXiv or Zenodo: a verified archive with the source of both checkers.

use std::fs;
use std::path::Path;

use gamecert_check::Verified;
use gamecert_check::archive::{self, Finding, Index, MANIFEST, SUMS, read_file};
use gamecert_check::encoding::{hex, sha256_hex};
use gamecert_check::inventory;
use gamecert_check::paths::{require_writable, resolved};

use super::pages::require_faithful;
use super::referee::page;
use super::reread::reread;
use super::source;
use crate::files::save;
use crate::{Budget, Bundle, Error, Result};

/// Writes the new folder `target` whole or not at all, and returns the number of claims in it.
pub fn write_deposit(folder: &Path, target: &Path, budget: &Budget) -> Result<usize> {
    let mut index = Index::read(folder)?;
    let manifest = index.manifest();
    let refuse = |why: &str| Error::Input(format!("{target:?} {why}"));
    let place = resolved(target).ok_or_else(|| refuse("is in a folder that does not exist"))?;
    if place.exists() {
        return Err(refuse("exists; remove it, or choose another -o"));
    } else if resolved(folder).is_some_and(|folder| place.starts_with(folder)) {
        return Err(refuse("is inside the archive; choose another -o"));
    }
    require_writable(target).map_err(Error::Input)?;
    let verified = require_sound(folder, &mut index, budget)?;

    let parent = place.parent().unwrap_or(&place);
    let scratch = tempfile::tempdir_in(parent).map_err(Error::at(parent))?;
    let (draft, mut digests) = (scratch.path().join("deposit"), Vec::new());
    let mut add = |file: String, bytes: &[u8]| {
        budget.check()?;
        save(&draft.join(&file), bytes).map(|()| digests.push((file, sha256_hex(bytes))))
    };
    add("README.md".into(), page::deposit_page(&index, &Vec::from_iter(&verified)).as_bytes())?;
    for (file, sha256) in manifest.files() {
        let bytes = reread(&folder.join(file), sha256, "while it was deposited")?;
        add(format!("archive/{file}"), &bytes)?;
        let shelf = inventory::folder(Path::new(file));
        for (piece, path) in Bundle::at(&folder.join(file), bytes).pieces {
            let bytes = reread(&path, &hex(&piece.0), "while it was deposited")?;
            add(format!("archive/{}/{piece}", shelf.display()), &bytes)?;
        }
    }
    for file in [MANIFEST, SUMS] {
        let path = folder.join(file);
        add(format!("archive/{file}"), &read_file(&path).map_err(Error::at(&path))?)?;
    }
    for (file, text) in source::checker() {
        add(format!("checker/{file}"), text.as_bytes())?;
    }
    for (file, text) in source::LEAN {
        add(format!("lean/{file}"), text.as_bytes())?;
    }
    let sums = archive::sums(digests.iter().map(|(file, sha256)| (&**file, &**sha256)));
    save(&draft.join(SUMS), sums.as_bytes())?;
    fs::rename(draft, place).map_err(Error::at(target))?;
    Ok(manifest.entries.len())
}

/// Requires that the archive verifies, and that its pages say just what its certificates prove.
/// Returns what that is.
fn require_sound(folder: &Path, index: &mut Index, budget: &Budget) -> Result<Vec<Verified>> {
    budget.report("checking the archive");
    let (checked, manifest) = (folder.to_owned(), index.manifest());
    let findings = budget.race(move || archive::check(&checked, &manifest))?;
    for finding in &findings {
        if let Some(fault) = &finding.fault {
            return Err(Error::Input(format!("{:?}: {fault}", folder.join(&finding.file))));
        }
    }
    let located = |it: Finding| Some((it.verified?, folder.join(it.file)));
    let proved = Vec::from_iter(findings.into_iter().filter_map(located));
    for (entry, (verified, _)) in index.entries.iter_mut().zip(&proved) {
        entry.claim = verified.claim.clone();
    }
    require_faithful(folder, index, &Vec::from_iter(&proved))?;
    Ok(proved.into_iter().map(|(verified, _)| verified).collect())
}
