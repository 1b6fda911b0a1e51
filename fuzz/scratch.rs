//! Files for the readers that take a path.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// A folder that only this process writes to.
pub fn folder() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = std::env::temp_dir().join(format!("gamecert-fuzz-{}", std::process::id()));
        fs::create_dir_all(&folder).expect("the temporary folder is writable");
        folder
    });
    &FOLDER
}

/// Writes a file in [`folder`].
pub fn file(name: &str, content: &[u8]) -> PathBuf {
    let path = folder().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}
