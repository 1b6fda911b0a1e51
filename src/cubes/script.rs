//! The script that Slurm or GNU parallel runs for each task, and the commands that start it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use gamecert_check::cli::array::{Array, absolute_word, word};

use super::{Folder, Outside};
use crate::{Error, Result, files};

/// Lines for a POSIX shell. They work from any folder.
pub struct Commands {
    pub tasks: usize,
    pub slurm: String,
    pub parallel: String,
    pub merge: String,
}

/// Writes `task.sh`, which shares the cubes among at most `tasks` runs of `gamecert`.
pub fn write_script(
    folder: &Folder,
    gamecert: &Path,
    tasks: usize,
    solver: Option<&(Outside, Duration)>,
) -> Result<Commands> {
    let tasks = tasks.min(folder.count());
    let [program, place] = [gamecert, folder.path()].map(absolute_word);
    let (program, place) = (program.map_err(Error::Input)?, place.map_err(Error::Input)?);
    let mut command = format!("{program} cubes solve {place} --jobs 1");
    if let Some((Outside(path), limit)) = solver {
        // A bare name is looked up on each node's PATH.
        let is_bare = path.parent() == Some(Path::new(""));
        let solver =
            if is_bare { word(path) } else { absolute_word(path) }.map_err(Error::Input)?;
        command += &format!(" --solver={solver} --cube-seconds {}", limit.as_secs_f64());
    }
    let Array { script, slurm, parallel } =
        Array::new(folder.path(), tasks, &command).map_err(Error::Input)?;
    let logs = folder.path().join(Array::LOGS);
    fs::create_dir_all(&logs).map_err(Error::at(&logs))?;
    files::write(&folder.path().join(Array::SCRIPT), |out| out.write_all(script.as_bytes()))?;
    Ok(Commands { tasks, slurm, parallel, merge: format!("{program} cubes merge {place}") })
}
