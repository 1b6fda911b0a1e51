//! The folder that workers share. Each file appears whole or not at all, so it needs no locks.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gamecert_check::clausal::limits::MAX_SIZE;
use gamecert_check::clausal::{Formula, Piece, Refutation, Scanner, dimacs};
use gamecert_check::encoding::{hex, sha256_hex};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::cube::{Case, Cube, Name};
use super::first_split::first_split;
use super::{Count, Outcome, Problem, Record, State, cover};
use crate::{Budget, Error, Result, files};

const PLAN: &str = "plan.json";
const FORMULA: &str = "formula.cnf";
const PREFIX: &str = "prefix.drat";
const PIECES: &str = "pieces";
const REFUTED: &str = "refuted";
const MODELS: &str = "models";
const SPLIT: &str = "split";

/// How a problem is to be split.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cutting {
    pub count: Count,
    /// After so many, the built-in solver leaves a cube to be split again.
    pub conflicts: u32,
}

/// What a split was asked to do.
#[derive(PartialEq, Serialize, Deserialize)]
struct Request {
    version: String,
    /// What the formula is about, for whoever merges the pieces.
    subject: Value,
    formula_sha256: String,
    prefix_sha256: String,
    start: Piece,
    variables: u32,
    cutting: Cutting,
}

#[derive(Serialize, Deserialize)]
struct Plan {
    request: Request,
    cubes: Vec<Cube>,
}

/// A split formula, and the cubes that are finished.
pub struct Folder {
    path: PathBuf,
    plan: Plan,
    /// Of the plan's file. Each record repeats it.
    digest: String,
}

impl Folder {
    /// Splits the problem into a new or empty folder. The same split again keeps the records,
    /// whatever the number of tasks.
    pub fn split(
        path: &Path,
        problem: &Problem,
        subject: Value,
        (cutting, tasks): (Cutting, usize),
        budget: &Budget,
    ) -> Result<Self> {
        // Without a subject the folder has a name of our own, and may hold what a tidying has left.
        let (is_users, text) = (!subject.is_null(), problem.dimacs());
        let request = Request {
            version: env!("CARGO_PKG_VERSION").into(),
            subject,
            formula_sha256: sha256_hex(&text),
            prefix_sha256: sha256_hex(&problem.prefix.0),
            start: Piece::of(&problem.start),
            variables: problem.variables,
            cutting,
        };
        fs::create_dir_all(path).map_err(Error::at(path))?;
        if path.join(PLAN).exists() {
            if Self::open(path)?.plan.request != request {
                return Err(Error::Input(format!(
                    "{path:?} holds a split of another game, number of cubes or conflicts, or version; choose another folder"
                )));
            }
        } else if is_users && names(path)?.iter().any(|name| !name.starts_with('.')) {
            return Err(Error::Input(format!("{path:?} is not empty; choose another folder")));
        } else {
            let cubes = first_split(problem, cutting.count, tasks, cutting.conflicts, budget)?;
            let plan = Plan { request, cubes };
            files::write(&path.join(PLAN), |out| Ok(serde_json::to_writer(out, &plan)?))?;
        }
        files::write(&path.join(FORMULA), |out| out.write_all(&text))?;
        files::write(&path.join(PREFIX), |out| out.write_all(&problem.prefix.0))?;
        let folder = Self::open(path)?;
        folder.shelve(&problem.start)?;
        Ok(folder)
    }

    /// Reads the plan of a folder that [`Self::split`] has made.
    pub fn open(path: &Path) -> Result<Self> {
        let file = path.join(PLAN);
        if path.is_dir() && !file.exists() {
            return Err(Error::Input(format!("{path:?} has no {PLAN}, so it holds no split")));
        }
        let bytes = fs::read(&file).map_err(Error::at(&file))?;
        let plan: Plan = serde_json::from_slice(&bytes).map_err(|error| {
            Error::Input(format!("{file:?} is damaged, or another release wrote it: {error}"))
        })?;
        let folder = Self { path: path.to_owned(), plan, digest: sha256_hex(&bytes) };
        match folder.flaw(&folder.plan.cubes) {
            None => Ok(folder),
            Some(flaw) => Err(Error::Input(format!("{file:?} is damaged: {flaw}"))),
        }
    }

    /// Why the cubes are no split of this folder's formula, if they are not.
    fn flaw(&self, cubes: &[Cube]) -> Option<&'static str> {
        let variables = 1..=self.plan.request.variables;
        if self.variables() > MAX_SIZE
            || !cubes.iter().flatten().all(|literal| variables.contains(&literal.unsigned_abs()))
        {
            return Some("a variable is out of range");
        }
        (!cover::is_tree(cubes)).then_some("its cubes leave a gap")
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where the pieces are.
    pub fn shelf(&self) -> PathBuf {
        self.path.join(PIECES)
    }

    /// What was given to [`Self::split`].
    pub fn subject(&self) -> &Value {
        &self.plan.request.subject
    }

    /// The number of cubes in the first split.
    pub fn count(&self) -> usize {
        self.plan.cubes.len()
    }

    /// One of them, counted from 1.
    pub(super) fn case(&self, number: usize) -> Case {
        Case { name: Name::first(number), cube: self.plan.cubes[number - 1].clone() }
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = Case> {
        (1..=self.count()).map(|number| self.case(number))
    }

    pub(super) fn variables(&self) -> usize {
        self.plan.request.variables as usize
    }

    pub(super) fn conflicts(&self) -> u32 {
        self.plan.request.cutting.conflicts
    }

    /// The formula that the cubes share.
    pub(super) fn formula(&self) -> Result<Formula> {
        let text = self.restorable(&self.path.join(FORMULA), &self.plan.request.formula_sha256)?;
        Ok(dimacs::read(Scanner::new("the formula", &text[..]))?)
    }

    pub(super) fn prefix(&self) -> Result<Refutation> {
        self.restorable(&self.path.join(PREFIX), &self.plan.request.prefix_sha256).map(Refutation)
    }

    /// The first piece, if its file is intact.
    pub(super) fn start(&self) -> Result<Piece> {
        let start = self.plan.request.start;
        self.restorable(&self.shelf().join(start.to_string()), &hex(&start.0)).map(|_| start)
    }

    /// Fails if a file that the split has written is missing or damaged.
    pub fn require_intact(&self) -> Result<()> {
        self.formula().and(self.prefix()).and(self.start()).map(drop)
    }

    fn restorable(&self, file: &Path, digest: &str) -> Result<Vec<u8>> {
        let advise = |fault| Error::Input(format!("{fault}; the same split again restores it"));
        intact(file, digest)?.map_err(advise)
    }

    /// Writes the file of a piece.
    pub fn shelve(&self, bytes: &[u8]) -> Result<Piece> {
        let piece = Piece::of(bytes);
        files::save(&self.shelf().join(piece.to_string()), bytes).map(|()| piece)
    }

    fn file(&self, kind: &str, cube: &Name) -> PathBuf {
        self.path.join(kind).join(format!("{cube:06}.piece"))
    }

    /// Writes a cube's record, in place of any of its kind.
    pub fn save(&self, cube: &Name, record: &Record) -> Result<()> {
        let kind = match record.outcome {
            Outcome::Refuted { .. } => REFUTED,
            Outcome::Model(_) => MODELS,
            Outcome::Split(_) => SPLIT,
        };
        files::save(&self.file(kind, cube), &record.bytes(&self.digest, cube))
    }

    /// Reads a cube's record, and its piece. If one worker has solved the cube and another has split
    /// it, the solution counts.
    pub fn state(&self, cube: &Name) -> Result<State> {
        let mut state = State::Missing;
        for file in [MODELS, REFUTED, SPLIT].map(|kind| self.file(kind, cube)) {
            let fault = match fs::read(&file).map(|it| Record::read(&it, &self.digest, cube)) {
                Ok(Ok(record)) => match self.fault(&file, &record.outcome)? {
                    None => return Ok(State::Finished(record)),
                    Some(fault) => fault,
                },
                Ok(Err(fault)) => format!("{file:?} {fault}"),
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => return Err(Error::at(&file)(error)),
            };
            state = State::Damaged(fault);
        }
        Ok(state)
    }

    /// What is wrong with the outcome in an intact record.
    fn fault(&self, file: &Path, outcome: &Outcome) -> Result<Option<String>> {
        let flaw = match outcome {
            Outcome::Refuted { piece, .. } => {
                return Ok(intact(&self.shelf().join(piece.to_string()), &hex(&piece.0))?.err());
            }
            Outcome::Model(variables) => (variables.iter().any(|&v| v as usize > self.variables()))
                .then_some("a variable is out of range"),
            Outcome::Split(additions) => self.flaw(additions),
        };
        Ok(flaw.map(|flaw| format!("{file:?} is damaged: {flaw}")))
    }

    /// The first cube that is known to have a model, and the value of each variable in it.
    pub(super) fn first_model(&self) -> Result<Option<(Name, Vec<bool>)>> {
        let names = names(&self.path.join(MODELS))?;
        let cubes = names.iter().filter_map(|name| name.strip_suffix(".piece")?.parse().ok());
        for cube in cubes.sorted_unstable() {
            if let State::Finished(Record { outcome: Outcome::Model(variables), .. }) =
                self.state(&cube)?
            {
                let mut model = vec![false; self.variables() + 1];
                variables.iter().for_each(|&variable| model[variable as usize] = true);
                return Ok(Some((cube, model)));
            }
        }
        Ok(None)
    }
}

/// The bytes of a file that has this digest, or else a sentence on its fault.
fn intact(file: &Path, digest: &str) -> Result<std::result::Result<Vec<u8>, String>> {
    let fault = match fs::read(file) {
        Ok(bytes) if sha256_hex(&bytes) == digest => return Ok(Ok(bytes)),
        Ok(_) => "damaged",
        Err(error) if error.kind() == ErrorKind::NotFound => "missing",
        Err(error) => return Err(Error::at(file)(error)),
    };
    Ok(Err(format!("{file:?} is {fault}")))
}

/// The names in a folder; none if there is no such folder.
fn names(folder: &Path) -> Result<Vec<String>> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into());
    match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries.and_then(|all| all.map(name).collect()).map_err(Error::at(folder)),
    }
}
