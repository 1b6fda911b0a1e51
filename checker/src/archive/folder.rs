//! Finding the files of an archive. A link to a file is followed, as in a git-annex checkout.

use std::fs;
use std::io;
use std::path::Path;

/// Whether the path stays inside its folder on every system, and needs no escape in `SHA256SUMS`.
pub fn is_plain_path(path: &str) -> bool {
    path != "-"
        && !path.contains(|c: char| c.is_control() || c == '\\' || c == ':')
        && path.split('/').all(|part| !["", ".", ".."].contains(&part))
}

/// The `.cert` files below a folder, in order, as a manifest spells them.
/// Names that start with a dot are passed over, and links to folders are not followed.
pub fn certificates_in(folder: &Path) -> io::Result<Vec<String>> {
    let (mut found, mut pending) = (Vec::new(), vec![(folder.to_owned(), String::new())]);
    while let Some((path, prefix)) = pending.pop() {
        for child in fs::read_dir(path)? {
            let child = child?;
            let name = child.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            } else if child.file_type()?.is_dir() {
                pending.push((child.path(), format!("{prefix}{name}/")));
            } else if name.to_ascii_lowercase().ends_with(".cert") {
                found.push(format!("{prefix}{name}"));
            }
        }
    }
    found.sort();
    Ok(found)
}
