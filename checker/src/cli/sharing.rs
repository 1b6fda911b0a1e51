//! `--share`, `--task` and `--receipts`: one check on many machines.
//!
//! The first two give no verdict. Tasks leave receipts, which spare the last run their cubes.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use serde_json::{Value, json};

use super::array::{Array, Task, absolute_word};
use super::certificates::decode;
use super::files;
use super::report::{Failure, ascii, printable};
use crate::clausal::{Receipts, Shelves};
use crate::{Certificate, inventory};

const RECEIPTS: &str = "receipts";
/// Slurm's default `MaxArraySize` allows no higher index.
const TASKS: NonZeroUsize = NonZeroUsize::new(1000).unwrap();

#[derive(clap::Args)]
#[group(conflicts_with_all = ["Proof", "Options", "DratTrim", "junit", "lean_hints"])]
pub struct Sharing {
    /// Give no verdict, but write a script for Slurm and GNU parallel into this new folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["receipts", "task", "expect", "graph", "statement"])]
    share: Option<PathBuf>,
    /// The most tasks in that script's job array [default: 1000]
    #[arg(long, value_name = "T", requires = "share", conflicts_with = "receipts")]
    tasks: Option<NonZeroUsize>,
    /// Skip the cubes that have a receipt in this folder of --share. Trust only a folder of your own
    #[arg(long, value_name = "DIR")]
    pub receipts: Option<PathBuf>,
    /// Give no verdict, but check the cubes K, K+T, K+2T and so on, and leave their receipts
    #[arg(long, value_name = "K/T", requires = "receipts", conflicts_with_all = ["expect", "graph", "statement"])]
    task: Option<Task>,
}

/// What a run without a verdict has done, for a person and for a program.
struct Done(Vec<String>, Value);

impl Sharing {
    pub fn open_receipts(&self) -> Result<Option<Receipts>, Failure> {
        self.receipts.as_deref().map(open_receipts).transpose()
    }

    /// Runs `--share` or `--task`, if one is given.
    pub fn run(&self, certificates: &[PathBuf], is_json: bool) -> Option<ExitCode> {
        let result = match (&self.share, self.task.zip(self.receipts.as_ref())) {
            (Some(folder), _) => share(certificates, folder, self.tasks.unwrap_or(TASKS)),
            (None, Some((task, folder))) => run_task(certificates, folder, task),
            (None, None) => return None,
        };
        // The exit code stands without what is printed.
        Some(match result {
            Ok(Done(lines, keys)) => {
                let lines = Vec::from_iter(lines.iter().map(|line| printable(line)));
                let text = if is_json { ascii(&keys.to_string()) } else { lines.join("\n") };
                let _ = writeln!(io::stdout(), "{text}");
                ExitCode::SUCCESS
            }
            Err(failure) if is_json => {
                let keys = json!({ "error": failure.to_string(), "kind": failure.kind() });
                let _ = writeln!(io::stdout(), "{}", ascii(&keys.to_string()));
                failure.exit_code().into()
            }
            Err(failure) => {
                let _ =
                    writeln!(io::stderr(), "gamecert-check: {}", printable(&failure.to_string()));
                failure.exit_code().into()
            }
        })
    }
}

fn open_receipts(folder: &Path) -> Result<Receipts, Failure> {
    Receipts::open(&folder.join(RECEIPTS)).map_err(|error| {
        Failure::Usage(format!("{folder:?} is not a folder that --share has made: {error}"))
    })
}

fn only_one(certificates: &[PathBuf]) -> Result<(&Path, Certificate), Failure> {
    let [path] = certificates else {
        return Err(Failure::Usage("--share and --task take one certificate".into()));
    };
    let certificate = decode(path)?;
    if certificate.splits().is_empty() || path == "-" {
        return Err(Failure::Usage(format!(
            "{path:?} is not the file of a certificate in pieces, so its check cannot be shared"
        )));
    }
    Ok((path, certificate))
}

fn share(certificates: &[PathBuf], folder: &Path, tasks: NonZeroUsize) -> Result<Done, Failure> {
    let (path, certificate) = only_one(certificates)?;
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::Usage(format!("{folder:?} is not empty; choose another folder")));
    }
    inventory::take(path, &certificate.splits())?;
    let cubes = certificate.splits().iter().flat_map(|split| split.pieces().skip(1)).count();
    let tasks = tasks.get().min(cubes);
    let program = env::current_exe().map_err(Failure::at(Path::new("gamecert-check")))?;
    let [program, file, place] =
        [&program, path, folder].map(|path| absolute_word(path).map_err(Failure::Usage));
    let verdict = format!("{} {} --receipts {}", program?, file?, place?);
    let Array { script, slurm, parallel } =
        Array::new(folder, tasks, &verdict).map_err(Failure::Usage)?;
    for name in [RECEIPTS, Array::LOGS] {
        fs::create_dir_all(folder.join(name)).map_err(Failure::at(folder))?;
    }
    files::write(&folder.join(Array::SCRIPT), |out| out.write_all(script.as_bytes()))?;
    let lines = vec![
        format!(
            "Nothing is verified yet. Cubes: {cubes}. Tasks: {tasks}. Check them with Slurm or with GNU parallel:"
        ),
        format!("  {slurm}"),
        format!("  {parallel}"),
        "Then get the verdict:".into(),
        format!("  {verdict}"),
    ];
    let keys = json!({ "cubes": cubes, "tasks": tasks, "slurm": slurm, "parallel": parallel, "verdict": verdict });
    Ok(Done(lines, keys))
}

fn run_task(certificates: &[PathBuf], folder: &Path, task: Task) -> Result<Done, Failure> {
    let (path, certificate) = only_one(certificates)?;
    let (receipts, shelves) = (open_receipts(folder)?, Shelves(vec![inventory::folder(path)]));
    for (formula, split) in certificate.splits_with_formulas()? {
        let shared = split.shared(&formula, &shelves)?;
        let ledger = receipts.about(&shared);
        for leaf in task.share(split.leaves()?) {
            ledger.once(&leaf.cube, leaf.piece, || leaf.refute(&shared, &shelves))?;
        }
    }
    let (checked, kept) = (receipts.issued(), receipts.honoured());
    let line =
        format!("Cubes checked: {checked}. Checked before: {kept}. A task gives no verdict.");
    Ok(Done(vec![line], json!({ "checked": checked, "kept": kept })))
}
