//! Where the commands' files go.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use gamecert::{Error, Result, files};
use gamecert_check::paths;

use super::terminal;

/// A kind of file that a command writes, and may write again.
pub struct Kind {
    pub name: &'static str,
    /// Whether a file of this kind could start with that text.
    pub starts: fn(&str) -> bool,
}

/// Refuses an output that could not be written, or that would replace a file of another kind.
pub fn require_usable(inputs: &[&Path], outputs: &[(&Path, Kind)]) -> Result<()> {
    let files: Vec<&Path> = outputs.iter().map(|&(path, ..)| path).collect();
    paths::require_separate(inputs, &files).map_err(Error::Input)?;
    let replaceable =
        |(path, kind): &(&Path, Kind)| paths::require_replaceable(path, kind.name, kind.starts);
    outputs.iter().try_for_each(replaceable).map_err(Error::Input)
}

/// Writes a file that is not a certificate, or standard output for `-`.
pub fn deliver(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    terminal::BUDGET.check()?;
    if path != "-" {
        return write(path, content);
    }
    terminal::clear_progress();
    let mut out = BufWriter::new(io::stdout().lock());
    match content(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(Error::at(path)),
    }
}

/// [`files::write`], which Ctrl-C waits for.
pub fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    uninterrupted(|| files::write(path, content))
}

/// Writes files while Ctrl-C waits.
pub fn uninterrupted<T>(write: impl FnOnce() -> T) -> T {
    let _writing = terminal::WRITING.lock();
    write()
}
