//! `gamecert cubes merge`

use std::path::PathBuf;

use gamecert::cubes::{self, Folder, Form};
use gamecert::hats::Game;
use gamecert::sat::Solution;
use gamecert::{Budget, Bundle, Error, Goal, Result, hats};
use gamecert_check::clausal::Shelves;
use serde_json::json;

use crate::cli::proving::{Proved, Prover, Proving, pieces_beside, wants_goals};
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Merge {
    /// The folder of a split
    dir: PathBuf,
    /// Keep a refutation in pieces, in a folder beside the certificate [default: only past 2 GiB]
    #[arg(long)]
    pieces: bool,
    /// Write the pieces without checking them, so that `gamecert-check --share` can do so on a cluster
    #[arg(long, requires = "pieces")]
    unchecked: bool,
    #[command(flatten)]
    proving: Proving,
}

impl Merge {
    pub fn run(&'static self) -> Result<Status> {
        let title = format!("hats {}", self.dir.file_name().unwrap_or_default().to_string_lossy());
        if self.pieces {
            self.proving.require_room_for_pieces()?;
        }
        if self.unchecked && !wants_goals() && self.write_unchecked(&title)? {
            return Ok(Status::Done);
        }
        self.proving.only(&title, self, ())
    }

    fn open(&self) -> Result<(Folder, Game)> {
        let folder = Folder::open(&self.dir)?;
        let game = serde_json::from_value(folder.subject().clone()).map_err(|_| {
            Error::Input(format!(
                "{:?} names no game; if `gamecert hats --cubes` made it, run that command again",
                self.dir
            ))
        })?;
        Ok((folder, game))
    }

    /// Says whether there were pieces to write. A win, or a gap, is left to the usual merge.
    fn write_unchecked(&self, title: &str) -> Result<bool> {
        let destination = Proving::destination(self.proving.output.as_deref(), title);
        destination.require_usable()?;
        let (folder, game) = self.open()?;
        let split = match cubes::merge(&folder, Form::Pieces, &self.proving.timeout.whole_run()) {
            Ok(Solution::Split(split)) => split,
            Ok(_) | Err(Error::Stopped(_)) => return Ok(false),
            Err(error) => return Err(error),
        };
        let bundle = Bundle::of(&hats::unchecked(game, split), &Shelves(vec![folder.shelf()]))?;
        let path = destination.save(&bundle, false)?.path;
        let (words, pieces) = pieces_beside(&path, &bundle).unwrap_or_default();
        let path = path.display().to_string();
        if self.proving.json {
            let object = json!({ "outcome": "unchecked", "claim": null, "certificate": path, "pieces": pieces });
            say!("{object}");
        } else {
            say!("Wrote {}{words}", path.escape_debug());
            say!(
                "Nothing is verified yet. Run gamecert-check on it, with --share DIR for a cluster."
            );
        }
        Ok(true)
    }
}

impl Prover<()> for Merge {
    fn goal(&self, (): ()) -> Result<Goal> {
        Ok(Goal::Hats(hats::Goal::verdict(&self.open()?.1)))
    }

    fn prove(&self, (): (), budget: &Budget) -> Result<Proved> {
        let (folder, game) = self.open()?;
        let form = if self.pieces { Form::Pieces } else { Form::WholeIfSmall };
        let solution = cubes::merge(&folder, form, budget)?;
        Ok(hats::conclude(game, solution, Shelves(vec![folder.shelf()]), budget)?.into())
    }
}
