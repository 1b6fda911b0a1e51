//! Files for the readers that take a path.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

thread_local!(static FOLDER: TempDir = tempfile::tempdir().unwrap());

/// A folder that only this thread writes to.
pub fn folder() -> PathBuf {
    FOLDER.with(|folder| folder.path().into())
}

/// Writes a file in [`folder`].
pub fn file(name: &str, content: &[u8]) -> PathBuf {
    let path = folder().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}
