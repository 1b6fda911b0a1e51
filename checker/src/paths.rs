//! Refuses, before any work, output files that could not be written or would destroy something.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process;

/// How much of a file tells what wrote it.
const START_BYTES: u64 = 1 << 16;

/// Says what is wrong if an output is a folder, lies in none, is an input or another output, or
/// cannot be written.
pub fn require_separate(inputs: &[&Path], outputs: &[&Path]) -> Result<(), String> {
    let input = |path: &&Path| {
        fs::canonicalize(if *path == "-" { Path::new("/dev/stdin") } else { path }).ok()
    };
    let inputs: Vec<PathBuf> = inputs.iter().filter_map(input).collect();
    let mut taken = Vec::new();
    for &output in outputs {
        let is_folder =
            output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator);
        let refusal = match resolved(output) {
            _ if is_folder => "is a folder",
            // A device or a pipe loses nothing.
            _ if output.exists() && !output.is_file() => continue,
            None => "is in a folder that does not exist",
            Some(file) if inputs.contains(&file) => "is an input, and would be overwritten",
            Some(file) if taken.contains(&file) => "is named for two outputs",
            Some(file) => {
                if output != "-" {
                    require_writable(output)?;
                }
                taken.push(file);
                continue;
            }
        };
        return Err(format!("{output:?} {refusal}"));
    }
    Ok(())
}

/// Says why no file could be written at this path, once its missing folders are made.
pub fn require_writable(path: &Path) -> Result<(), String> {
    let attempt = || {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        for place in path.ancestors() {
            match fs::metadata(place) {
                Ok(found) if found.is_dir() => return probe(place),
                // A file is replaced by way of its folder.
                Ok(found) if found.is_file() => {}
                Ok(_) => return Ok(()),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    };
    attempt().map_err(|error| format!("{path:?} cannot be written: {error}"))
}

/// Permissions do not tell of a read-only disk or a full quota, so this makes a file.
fn probe(folder: &Path) -> io::Result<()> {
    let probe = folder.join(format!(".gamecert-probe-{}", process::id()));
    match File::create_new(&probe) {
        // Another run has just made it.
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        result => result.and_then(|_| fs::remove_file(probe)),
    }
}

/// Refuses a file with content, unless `is_ours` knows its start for that of the `kind` to be written.
pub fn require_replaceable(
    path: &Path,
    kind: &str,
    is_ours: impl Fn(&str) -> bool,
) -> Result<(), String> {
    let mut start = Vec::new();
    if path != "-" && path.is_file() {
        let read = File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
        read.map_err(|error| format!("{path:?}: {error}"))?;
    }
    if start.is_empty() || is_ours(&String::from_utf8_lossy(&start)) {
        return Ok(());
    }
    Err(format!("{path:?} exists and is not {kind}; choose another name, or remove it"))
}

/// The one name of a file that need not exist yet.
pub fn resolved(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().or_else(|| {
        let path = std::path::absolute(path).ok()?;
        let folder = fs::canonicalize(path.parent()?).ok().filter(|folder| folder.is_dir())?;
        Some(folder.join(path.file_name()?))
    })
}
