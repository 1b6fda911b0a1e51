//! What all commands that prove have in common: their options, their files and their reports.

use std::path::{Path, PathBuf};
use std::{env, fs};

use gamecert::files::slug;
use gamecert::graph::{Graph, Graphs};
use gamecert::{Budget, Bundle, Checked, Error, Goal, Reached, Result, Shown, Stopped};
use gamecert_check::inventory;
use serde_json::{Value, json};

use super::destination::{Destination, Saved};
use super::graphs::{GraphArg, Opened};
use super::options::Timeout;
use super::status::Status;
use super::tally::{Outcome, Tally};
use super::terminal;

#[derive(Clone, clap::Args)]
pub struct Proving {
    /// Where to write the certificate; a folder when there are several [default: named after the game]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub timeout: Timeout,
}

/// A command that proves something of each game that an `Input` gives it.
pub trait Prover<Input>: Sync {
    /// What is asked, without any search.
    fn goal(&self, input: Input) -> Result<Goal>;

    fn prove(&self, input: Input, budget: &Budget) -> Result<Proved>;
}

/// Whether an archive only wants to know the command's goals.
pub fn wants_goals() -> bool {
    env::var_os(Goal::ONLY).is_some()
}

pub fn tell(goal: Goal) -> Status {
    say!("{}", json!({ "goal": goal }));
    Status::Done
}

/// A finished job.
pub struct Proved {
    pub checked: Checked,
    /// What to print besides the claim.
    pub details: Shown,
    /// Why the certificate proves less than was asked, if it does.
    pub stopped: Option<Stopped>,
}

impl From<Checked> for Proved {
    fn from(checked: Checked) -> Self {
        Self { checked, details: Shown::default(), stopped: None }
    }
}

impl From<(Checked, Shown)> for Proved {
    fn from((checked, details): (Checked, Shown)) -> Self {
        Self { checked, details, stopped: None }
    }
}

impl From<Reached> for Proved {
    fn from(Reached { checked, stopped }: Reached) -> Self {
        Self { checked, details: Shown::default(), stopped }
    }
}

impl Proving {
    /// Runs a command's only job, writes its certificate and reports.
    pub fn only<I: Send + 'static>(
        &self,
        title: &str,
        prover: &'static impl Prover<I>,
        input: I,
    ) -> Result<Status> {
        let destination = Self::destination(self.output.as_deref(), title);
        Ok(self.run(&destination, None, (prover, input), &self.timeout.whole_run())?.status)
    }

    /// Runs a job on each graph of a `GRAPH` argument. Several graphs get a folder of files.
    pub fn each_graph<I: From<Graph> + Send + 'static>(
        &self,
        command: &str,
        graphs: &'static GraphArg,
        prover: &'static impl Prover<I>,
    ) -> Result<Status> {
        let title = format!("{command} {}", graphs.title());
        match graphs.open(self.reading_time()) {
            Ok(Opened::One(graph, budget)) => {
                let destination = Self::destination(self.output.as_deref(), &title);
                Ok(self.run(&destination, None, (prover, graph.into()), &budget)?.status)
            }
            Ok(Opened::Several(graphs)) => self.stream(&title, graphs, prover),
            Err(Error::Stopped(stopped)) => Ok(self.report_stop(None, &stopped)),
            Err(error) => Err(error),
        }
    }

    /// Refuses an output that could not take a certificate in pieces. A stream's is a folder.
    pub fn require_room_for_pieces(&self) -> Result<()> {
        match &self.output {
            Some(file) if file.extension().is_some() && !names_a_folder(file) && !wants_goals() => {
                Bundle::require_usable(file)
            }
            _ => Ok(()),
        }
    }

    /// A command's own timeout is for its search, and does not keep it from telling its goals.
    pub fn reading_time(&self) -> Timeout {
        Timeout { limit: self.timeout.limit.filter(|_| !wants_goals()) }
    }

    fn stream<I: From<Graph> + Send + 'static>(
        &self,
        title: &str,
        graphs: Graphs,
        prover: &'static impl Prover<I>,
    ) -> Result<Status> {
        let folder =
            self.output.clone().unwrap_or_else(|| format!("{}-certificates", slug(title)).into());
        let discarded =
            fs::metadata(&folder).is_ok_and(|found| !found.is_dir() && !found.is_file());
        if folder.is_file() {
            return Err(Error::Input(format!(
                "there are several graphs, so -o {folder:?} must be a folder"
            )));
        }
        let destination = |number: u64| match discarded {
            true => Destination::Chosen(folder.clone()),
            false => Destination::Fresh(folder.join(format!("{number:06}"))),
        };
        destination(1).require_usable()?;
        self.each((1..).zip(graphs), |(number, graph)| {
            let (job, budget) = ((prover, graph?.into()), self.timeout.budget());
            match self.run(&destination(number), Some(number), job, &budget) {
                Err(error @ (Error::Input(_) | Error::TooLarge(_))) => {
                    Ok(self.report_error(number, &error).into())
                }
                other => other,
            }
        })
    }

    /// Runs a job on each input. A run that gets to the end sums up, unless a program reads it.
    pub fn each<I>(
        &self,
        inputs: impl Iterator<Item = I>,
        job: impl Fn(I) -> Result<Outcome>,
    ) -> Result<Status> {
        let mut tally = Tally::default();
        for input in inputs {
            tally.add(job(input)?);
            if terminal::BUDGET.is_interrupted() {
                return Ok(Status::Undecided);
            }
        }
        if !self.json && !wants_goals() {
            terminal::remark(&tally);
        }
        Ok(tally.status())
    }

    /// The file that `output` names, or else one that is named after `title`.
    pub fn destination(output: Option<&Path>, title: &str) -> Destination {
        match output {
            Some(folder) if names_a_folder(folder) => Destination::Fresh(folder.join(slug(title))),
            Some(file) => Destination::Chosen(file.into()),
            None => Destination::Fresh(slug(title).into()),
        }
    }

    /// `number` is the game's place in a stream, whose folder is known to be usable.
    pub fn run<I: Send + 'static>(
        &self,
        destination: &Destination,
        number: Option<u64>,
        (prover, input): (&'static impl Prover<I>, I),
        budget: &Budget,
    ) -> Result<Outcome> {
        if wants_goals() {
            return Ok(tell(prover.goal(input)?).into());
        } else if number.is_none() {
            destination.require_usable()?;
        }
        match budget.enforce(|budget| prover.prove(input, budget)) {
            Ok(proved) => {
                let saved = destination.save(proved.checked.bundle(), proved.stopped.is_some())?;
                let answer = Some(proved.checked.verified().answer.clone());
                Ok(Outcome { status: self.report(number, proved, saved), answer })
            }
            Err(Error::Stopped(stopped)) => Ok(self.report_stop(number, &stopped).into()),
            Err(error) => Err(error),
        }
    }

    fn report(&self, number: Option<u64>, proved: Proved, saved: Saved) -> Status {
        let Proved { checked, details: Shown { text: details, json: mut object }, stopped } =
            proved;
        let mut text = format!("{}\n", checked.verified().claim);
        if let Some(stopped) = &stopped {
            text += &format!("{stopped}\n");
            object.extend(stopped.json());
        }
        text += &details;
        if let Some(spared) = saved.spared {
            text += &format!("Kept {spared:?}, which has a better bound.\n");
            object.insert("kept".into(), spared.to_string_lossy().into());
        }
        let path = saved.path.display().to_string();
        text += &format!("Wrote {}", path.escape_debug());
        if let Some((words, folder)) = pieces_beside(&saved.path, checked.bundle()) {
            text += &words;
            object.insert("pieces".into(), folder);
        }
        object.extend(checked.verified().json());
        object.insert("certificate".into(), path.into());
        self.print(number, object.into(), &text);
        if stopped.is_some() { Status::Undecided } else { Status::Done }
    }

    fn report_stop(&self, number: Option<u64>, stopped: &Stopped) -> Status {
        let mut object = stopped.json();
        object.extend(["claim", "certificate"].map(|key| (key.into(), Value::Null)));
        self.print(number, object.into(), &stopped.to_string());
        Status::Undecided
    }

    fn print(&self, number: Option<u64>, mut object: Value, text: &str) {
        match number {
            Some(number) if self.json => {
                object["index"] = number.into();
                say!("{object}");
            }
            None if self.json => say!("{object}"),
            Some(number) => say!("Graph {number}: {text}"),
            None => say!("{text}"),
        }
    }

    /// Reports the failure of one graph in a stream, which goes on.
    pub fn report_error(&self, number: u64, error: &Error) -> Status {
        terminal::complain(&format_args!("graph {number}: {error}"));
        if self.json {
            let mut object = error.json();
            object.insert("index".into(), number.into());
            say!("{}", Value::from(object));
        }
        Status::of(error)
    }
}

fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Where the pieces of a certificate at this path are, if it has any: in words, and for JSON.
pub fn pieces_beside(path: &Path, bundle: &Bundle) -> Option<(String, Value)> {
    let (count, folder) = (bundle.pieces.len(), inventory::folder(path).display().to_string());
    let words =
        format!(" and its {count} pieces in {}. Keep the two together.", folder.escape_debug());
    (count > 0).then(|| (words, folder.into()))
}
