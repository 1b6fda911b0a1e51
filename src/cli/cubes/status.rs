//! `gamecert cubes status`

use std::path::PathBuf;

use gamecert::Result;
use gamecert::cubes::{Folder, Name, Survey};
use itertools::Itertools;
use serde_json::json;

use crate::cli::status::Status;
use crate::cli::terminal;

#[derive(clap::Args)]
pub struct Report {
    /// The folder of a split
    dir: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Report {
    pub fn run(&'static self) -> Result<Status> {
        let folder = Folder::open(&self.dir)?;
        folder.require_intact()?;
        let survey = Survey::of(&folder, &terminal::BUDGET)?;
        let (count, solved, pieces) = (folder.count(), survey.seconds.len(), survey.refuted.len());
        if self.json {
            let object = json!({
                "cubes": count, "solved": solved, "complete": survey.is_complete(),
                "model": survey.model.as_ref().map(|cube| cube.first),
                "missing": of_first_split(survey.missing.iter()),
                "damaged": of_first_split(survey.damaged.iter().map(|(cube, _)| cube)),
                "bytes": survey.bytes, "seconds": survey.seconds,
                "split": survey.split, "pieces": pieces,
            });
            say!("{object}");
        } else {
            let total = survey.seconds.iter().fold(0.0, |sum, seconds| sum + seconds);
            let longest = survey.seconds.iter().copied().fold(0.0, f64::max);
            say!(
                "Cubes solved: {solved} of {count}, in {total:.1} s (the longest {longest:.1} s)."
            );
            say!(
                "Split again: {}. Pieces: {pieces}, with {:.1} MB of proof.",
                survey.split,
                survey.bytes as f64 / 1e6
            );
            match &survey.model {
                Some(cube) => say!("Cube {cube} has a winning strategy. Ready to merge."),
                None if survey.is_complete() => say!("Ready to merge."),
                None => say!("Not ready to merge:\n  {}", survey.gaps().join("\n  ")),
            }
        }
        Ok(if survey.is_complete() { Status::Done } else { Status::Undecided })
    }
}

/// The cubes of the first split that these are, or are parts of.
fn of_first_split<'a>(cubes: impl Iterator<Item = &'a Name>) -> Vec<usize> {
    cubes.map(|cube| cube.first).dedup().collect()
}
