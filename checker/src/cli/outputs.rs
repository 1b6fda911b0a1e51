//! The core and the trimmed proofs: written all or none, and never over something else.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::content::Content;
use super::deadline::Deadline;
use super::report::Failure;
use crate::clausal::{Encoding, Format, Formula, Trace, write};
use crate::paths;

/// A file that is asked for.
#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    pub content: Content,
}

/// Refuses outputs that cannot be written, or would replace anything but a file of their own kind.
pub fn require_harmless(inputs: &[&Path], outputs: &[Output]) -> Result<(), Failure> {
    let names: Vec<&Path> = outputs.iter().map(|output| output.path.as_path()).collect();
    if names.contains(&Path::new("-")) {
        return Err(Failure::Usage("standard output is for the verdict: name a file".into()));
    }
    paths::require_separate(inputs, &names).map_err(Failure::Usage)?;
    for Output { path, content } in outputs {
        let has_bytes = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        if has_bytes && !content.is_in(path) {
            return Err(Failure::Usage(format!(
                "{path:?} exists and is not {}, so it is kept: remove it, or name another file",
                content.name()
            )));
        }
    }
    Ok(())
}

/// Writes a draft of each output, and renames the drafts only once all are whole.
pub fn write(
    outputs: Vec<Output>,
    (formula, trace): (Formula, Trace),
    encoding: Encoding,
    deadline: &mut Deadline,
) -> Result<(), Failure> {
    let (mut drafts, mut jobs) = (Vec::new(), Vec::new());
    for (number, output) in outputs.into_iter().enumerate() {
        // A device or a pipe is written to directly.
        let mut destination = output.path.clone();
        if destination.is_file() || !destination.exists() {
            let draft = Draft::beside(&output.path, number).map_err(Failure::at(&output.path))?;
            destination = draft.path.clone();
            drafts.push(draft);
        }
        jobs.push((output, destination));
    }
    // This creates no file, so none is left behind when it is given up.
    let fill = move |content, destination| {
        let file = File::options().write(true).open(destination)?;
        let mut out = BufWriter::with_capacity(1 << 16, file);
        match content {
            Content::Proof(Format::Lrat) => write::lrat_in(encoding, &mut out, &formula, &trace),
            Content::Proof(_) => write::drat_in(encoding, &mut out, &formula, &trace),
            _ => write::core(&mut out, &formula, &trace),
        }?;
        out.flush()
    };
    deadline.run(move || {
        jobs.into_iter().try_for_each(|(output, destination)| {
            fill(output.content, destination).map_err(Failure::at(&output.path))
        })
    })??;
    drafts
        .iter()
        .try_for_each(|it| fs::rename(&it.path, &it.target).map_err(Failure::at(&it.target)))
}

/// A new file that is removed unless it has been renamed to its target.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    fn beside(output: &Path, number: usize) -> io::Result<Self> {
        let target = paths::resolved(output).ok_or(io::ErrorKind::NotFound)?;
        let path =
            target.with_file_name(format!(".gamecert-check-{}-{number}", std::process::id()));
        File::create_new(&path)?;
        Ok(Self { path, target })
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // After the renaming there is nothing to remove.
        let _ = fs::remove_file(&self.path);
    }
}
