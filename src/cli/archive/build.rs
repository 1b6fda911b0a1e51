//! `gamecert archive`: brings an archive up to date with its claims file.

use std::env;
use std::path::{Path, PathBuf};

use gamecert::archive::{Builder, Claims, Gathered, Options, Origin};
use gamecert::{Error, Result, Stop, Stopped, visible};
use serde_json::{Value, json};

use super::vet::Provers;
use crate::cli::options::{Jobs, Timeout};
use crate::cli::status::Status;
use crate::cli::terminal;

/// Prove what is missing or changed in a claims file, and write its archive
#[derive(clap::Args)]
#[command(after_help = "A claims file:
  [[claim]]
  label = \"Lemma 2\"
  run = \"hats cycle:6\"
  expect = \"win\"

Example: gamecert archive certificates/claims.toml")]
pub struct Build {
    /// The claims file, or a folder with a claims.toml
    claims: PathBuf,
    /// The archive's folder [default: the folder of the claims file]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Prove unchanged claims again
    #[arg(long)]
    fresh: bool,
    /// Also run the commands of claims that are marked as slow
    #[arg(long)]
    slow: bool,
    /// Take a certificate that is already in a new claim's place, if it answers that claim's command
    #[arg(long, conflicts_with = "fresh")]
    adopt: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    timeout: Timeout,
    /// Print one JSON object for each certificate or failure
    #[arg(long)]
    json: bool,
}

impl Build {
    /// `program` has the commands that a claim may run.
    pub fn run(&self, program: &clap::Command) -> Result<Status> {
        let mut provers = Provers::of(program);
        let claims = Claims::read(&self.claims, |words| provers.vet(words))?;
        let options = self.options()?;
        let builder = Builder::new(&claims, &options)?;
        let gathered = match builder.gather(&terminal::BUDGET) {
            Err(Error::Claims(failures)) => {
                self.report_failures(&failures);
                return Ok(Status::of(&Error::Claims(failures)));
            }
            result => result?,
        };
        let retired = {
            let _writing = terminal::WRITING.lock();
            builder.write(&gathered)?
        };
        self.report(builder.folder(), &gathered, &retired);
        Ok(Status::Done)
    }

    fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.program = env::current_exe().map_err(Error::at(Path::new("gamecert")))?;
        options.output = self.output.clone();
        options.fresh = self.fresh;
        options.slow = self.slow;
        options.adopt = self.adopt;
        options.jobs = self.jobs.count;
        options.timeout = self.timeout.limit;
        Ok(options)
    }

    fn report_failures(&self, failures: &[(String, Error)]) {
        for (label, error) in failures {
            let by_ctrl_c = terminal::BUDGET.is_interrupted()
                && matches!(error, Error::Stopped(Stopped { stop: Stop::Interrupted, .. }));
            if self.json {
                let mut object = error.json();
                object.insert("label".into(), label.as_str().into());
                say!("{}", Value::from(object));
            } else if !by_ctrl_c {
                terminal::complain(&format_args!("{label}: {error}"));
            }
        }
        terminal::complain(&format_args!(
            "the archive is unchanged, and the next run reuses the finished proofs. Claims left: {}.",
            failures.len()
        ));
    }

    fn report(&self, folder: &Path, gathered: &[Gathered], retired: &[String]) {
        let all = gathered.iter().flat_map(|it| it.entries.iter().map(|entry| (it.origin, entry)));
        for (origin, entry) in all.clone() {
            if self.json {
                let mut object = json!(entry);
                object["origin"] = json!(origin);
                object["certificate"] = folder.join(&entry.file).to_string_lossy().into();
                say!("{object}");
            } else if origin == Origin::Proved {
                say!("{}: {}", entry.label, entry.claim);
            }
        }
        if !self.json {
            for first in gathered.iter().filter_map(|it| it.entries.first()) {
                first.remarks().for_each(|remark| say!("{}: {}", first.label, visible(remark)));
            }
            retired
                .iter()
                .for_each(|file| say!("Moved {file:?} to .gamecert/: no claim names it."));
            let proved = all.clone().filter(|(origin, _)| *origin == Origin::Proved).count();
            let reused = all.count() - proved;
            say!("The archive {folder:?} is up to date: {proved} proved, {reused} reused.");
        }
    }
}
