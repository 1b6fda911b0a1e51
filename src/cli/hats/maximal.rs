//! `gamecert hat-maximal`: the border between won and lost hatness functions.

use std::path::{Path, PathBuf};

use gamecert::files::slug;
use gamecert::hats::maximal::{self, Border, Found};
use gamecert::hats::{Colour, Game, Hint};
use gamecert::{Answer, Error, Goal, Result};
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::game::{ColourArgs, GameArgs};
use crate::cli::destination::Destination;
use crate::cli::proving::{Proving, tell, wants_goals};
use crate::cli::status::Status;

const CERTIFIED: &str = "Each file certifies one win or one loss, and no more. That these functions \
    are maximal and minimal, and settle all others by monotonicity and symmetry, is gamecert's own \
    bookkeeping.";

#[derive(clap::Args)]
#[command(mut_arg("hint", |arg| arg.value_parser(two_guesses).help("two-guesses:A; may be repeated")))]
#[command(mut_arg("timeout", |arg| arg.help("Give up after this long in all; the games that are left are \"undecided\"")))]
#[command(mut_arg("output", |arg| {
    arg.value_name("FOLDER").help("The folder for certificates [default: named after the graph]")
}))]
pub struct Maximal {
    #[command(flatten)]
    game: GameArgs,
    /// The greatest hatness of a sage
    #[arg(long, value_name = "H", value_parser = clap::value_parser!(Colour).range(1..))]
    up_to: Colour,
    #[command(flatten)]
    proving: Proving,
}

fn two_guesses(text: &str) -> std::result::Result<Hint, &'static str> {
    let hint = text.parse().ok().filter(|hint| matches!(hint, Hint::TwoGuesses(_)));
    hint.ok_or("hat-maximal takes only two-guesses:A; for the other hints, use `gamecert hats`")
}

/// A function whose certificate is written.
struct Row {
    hatness: Vec<Colour>,
    is_won: bool,
    is_extreme: bool,
    is_vacuous: bool,
    path: String,
    json: Map<String, Value>,
}

impl Maximal {
    pub fn run(&'static self) -> Result<Status> {
        let reading = self.proving.reading_time().whole_run();
        let game = reading.enforce(|_| self.game.game(None, &ColourArgs::default()))?;
        let goal = maximal::Goal::new(&game, self.up_to)?;
        if wants_goals() {
            return Ok(tell(Goal::HatBorder(goal)));
        }
        let folder = self.folder()?;
        let mut rows = Vec::new();
        let mut take = |found| self.save(&folder, found).map(|row| rows.push(row));
        let border =
            maximal::walk(&game, self.up_to, &self.proving.timeout.whole_run(), &mut take)?;
        rows.sort_by_key(|row| (!row.is_won, row.hatness.clone()));
        if self.proving.json {
            rows.iter().for_each(|row| say!("{}", json!(row.json)));
            say!("{}", self.summary(&rows, &border));
        } else {
            say!("{}", self.text(&game, &rows, &border));
        }
        Ok(if border.stopped.is_some() { Status::Undecided } else { Status::Done })
    }

    fn folder(&self) -> Result<PathBuf> {
        let default = || slug(&format!("hat-maximal {}", self.game.title())).into();
        let folder = self.proving.output.clone().unwrap_or_else(default);
        if folder.exists() && !folder.is_dir() {
            return Err(Error::Input(format!("{folder:?} is no folder; choose one with -o")));
        }
        Destination::Fresh(folder.join("won")).require_usable()?;
        Ok(folder)
    }

    fn save(&self, folder: &Path, found: Found) -> Result<Row> {
        let Found { hatness, images, is_won, is_extreme, checked } = found;
        let (side, extreme) = if is_won { ("won", "maximal") } else { ("lost", "minimal") };
        let stem = folder.join(format!("{side}-{}", hatness.iter().join("-")));
        let path =
            Destination::Fresh(stem).save(checked.bundle(), false)?.path.display().to_string();
        let mut json: Map<_, _> = checked.verified().json().into_iter().collect();
        json.insert("certificate".into(), json!(path));
        json.insert("hatness".into(), json!(hatness));
        json.insert("images".into(), json!(images));
        json.insert(extreme.into(), json!(is_extreme.then_some(true)));
        if is_won {
            let capped = hatness.iter().positions(|&own| own == self.up_to).collect_vec();
            json.insert("capped".into(), json!(capped));
        }
        let is_vacuous = checked.verified().answer == Answer::Vacuous;
        Ok(Row { hatness, is_won, is_extreme, is_vacuous, path, json })
    }

    fn summary(&self, rows: &[Row], border: &Border) -> Value {
        let won = rows.iter().filter(|row| row.is_won).count();
        let mut summary = json!({
            "up_to": self.up_to,
            "functions": border.functions,
            "won": won,
            "lost": rows.len() - won,
            "undecided": border.undecided,
            "least_undecided": border.examples,
            "symmetries": border.symmetries,
            "note": format!("These are hatness functions up to {}. {CERTIFIED}", self.up_to),
        });
        if let (Some(stopped), Some(object)) = (&border.stopped, summary.as_object_mut()) {
            object.extend(stopped.json());
            object.remove("note");
        }
        summary
    }

    fn text(&self, game: &Game, rows: &[Row], border: &Border) -> String {
        let (up_to, Border { functions, undecided, .. }) = (self.up_to, border);
        let vertices = game.names.list(game.everybody());
        let symmetry = if border.symmetries.is_empty() { "" } else { ", up to symmetry" };
        let mut lines = vec![format!(
            "Hatness functions up to {up_to} on the vertices ({vertices}){symmetry}."
        )];
        for (is_won, is_extreme, heading) in [
            (true, true, "Won, and maximal:"),
            (true, false, "Won, but not known to be maximal:"),
            (false, true, "Lost, and minimal:"),
            (false, false, "Lost, but not known to be minimal:"),
        ] {
            let group =
                rows.iter().filter(|row| (row.is_won, row.is_extreme) == (is_won, is_extreme));
            let cap = is_won.then_some(up_to);
            let cells = group.map(|row| (function(&row.hatness, cap), row)).collect_vec();
            let Some(width) = cells.iter().map(|(cell, _)| cell.len()).max() else { continue };
            lines.push(heading.into());
            for (cell, Row { path, is_vacuous, .. }) in cells {
                let remark = if *is_vacuous { " (vacuously: there is no placement)" } else { "" };
                lines.push(format!("  {cell:width$}  {}{remark}", path.escape_debug()));
            }
        }
        if rows.iter().any(|row| row.is_won && row.hatness.contains(&up_to)) {
            lines.push(format!(
                "An entry {up_to}* only stops at --up-to: more may be won there too."
            ));
        }
        if !rows.is_empty() {
            lines.push(CERTIFIED.into());
        }
        let Some(stopped) = &border.stopped else {
            lines.push(format!("Settled: all {functions} functions."));
            return lines.join("\n");
        };
        let least = border.examples.iter().map(|hatness| function(hatness, None)).join(", ");
        lines.push(format!("Neither won nor lost so far: {undecided} of the {functions} functions, such as {least}."));
        lines.push(stopped.to_string());
        lines.join("\n")
    }
}

/// `(2, 4, 6*)`, with a star on each entry that is at the cap.
fn function(hatness: &[Colour], cap: Option<Colour>) -> String {
    let entry = |&own: &Colour| if Some(own) == cap { format!("{own}*") } else { own.to_string() };
    format!("({})", hatness.iter().map(entry).join(", "))
}
