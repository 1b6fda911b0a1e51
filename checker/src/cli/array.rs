//! A job array: one script that Slurm or GNU parallel runs for each task.

use std::path::{self, Path};
use std::str::FromStr;

/// Task K of T takes the cubes K, K + T, K + 2T and so on.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    number: usize,
    of: usize,
}

impl Task {
    /// Every cube.
    pub const ALL: Self = Self { number: 1, of: 1 };

    /// This task's share of the cubes.
    pub fn share<T>(self, cubes: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        cubes.skip(self.number.strict_sub(1)).step_by(self.of)
    }
}

impl FromStr for Task {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let task = text
            .split_once('/')
            .and_then(|(k, t)| Some(Self { number: k.parse().ok()?, of: t.parse().ok()? }));
        task.filter(|task| (1..=task.of).contains(&task.number))
            .ok_or("expected K/T with K from 1 to T, such as 3/100")
    }
}

/// The script of an array, and the lines for a POSIX shell that start it from any folder.
pub struct Array {
    pub script: String,
    pub slurm: String,
    pub parallel: String,
}

impl Array {
    /// The script's name in the array's folder.
    pub const SCRIPT: &str = "task.sh";
    /// The subfolder for Slurm's output.
    pub const LOGS: &str = "logs";

    /// Each task runs the command with `--task K/T` added.
    pub fn new(folder: &Path, tasks: usize, command: &str) -> Result<Self, String> {
        // No path goes into an #SBATCH line or to parallel, which have their own special characters.
        let script = format!(
            r#"#!/bin/sh
#SBATCH --job-name=gamecert
#SBATCH --array=1-{tasks}
#SBATCH --ntasks=1
# Takes one task's share of the cubes. Finished cubes are skipped, so it can be run again.
task=${{1:-${{SLURM_ARRAY_TASK_ID:?give a task from 1 to {tasks}}}}}
exec {command} --task "$task/{tasks}"
"#
        );
        let [logs, file] = [Self::LOGS, Self::SCRIPT].map(|name| absolute_word(&folder.join(name)));
        let place = absolute_word(folder)?;
        Ok(Self {
            script,
            slurm: format!("sbatch --chdir={} {}", logs?, file?),
            parallel: format!("(cd {place} && seq {tasks} | parallel sh {})", Self::SCRIPT),
        })
    }
}

/// The whole path, as one word of the shell.
pub fn absolute_word(path: &Path) -> Result<String, String> {
    word(&path::absolute(path).map_err(|error| format!("{path:?}: {error}"))?)
}

/// The path as one word of the shell.
pub fn word(path: &Path) -> Result<String, String> {
    let text = path.to_str().ok_or_else(|| format!("{path:?} is not UTF-8"))?;
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/._-".contains(&byte);
    Ok(match text.bytes().all(is_plain) {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    })
}
