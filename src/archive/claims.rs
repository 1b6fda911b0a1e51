//! Reads a claims file.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use gamecert_check::archive::{is_plain_path, mistaken_for_archive};
use gamecert_check::encoding::sha256_hex;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;
use toml::Spanned;

use super::expect::Expect;
use super::input::Input;
use crate::{Error, Result, files};

/// The claims file of a folder.
const NAME: &str = "claims.toml";
/// The most claims in a file, once each `n` is spelled out.
const MAX_CLAIMS: u64 = 100_000;

/// A claims file.
pub struct Claims {
    pub title: String,
    /// The folder that holds the file. All its paths start here.
    pub folder: PathBuf,
    pub claims: Vec<Claim>,
    /// The file.
    pub(super) path: PathBuf,
    /// The file itself and the input files in its folder, which the archive keeps.
    pub(super) sources: BTreeMap<String, Vec<u8>>,
    /// The file itself and all input files, by the names that it gives them.
    pub(super) inputs: BTreeMap<String, Input>,
}

/// One labelled statement, or a folder of them that one command writes.
pub struct Claim {
    pub label: String,
    /// A `.cert` file, or a folder that ends in `/`.
    pub file: String,
    /// How to prove it, unless it is supplied ready-made.
    pub(super) command: Option<Command>,
    pub(super) expect: Expect,
    pub(super) is_slow: bool,
}

impl Claim {
    pub(super) fn is_folder(&self) -> bool {
        self.file.ends_with('/')
    }
}

pub(super) struct Command {
    pub text: String,
    pub words: Vec<String>,
    /// A digest of the words and of the files that they name.
    pub recipe: String,
    pub inputs: Vec<Input>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: Option<String>,
    #[serde(default, alias = "claims")]
    claim: Vec<Spanned<Written>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    label: String,
    run: Option<String>,
    expect: Expect,
    file: Option<String>,
    n: Option<Numbers>,
    #[serde(default)]
    slow: bool,
    #[serde(default)]
    supplied: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list such as [4, 6, 9], or a range such as \"2..15\"")]
enum Numbers {
    List(Vec<u64>),
    Range(String),
}

type Refusal<T> = std::result::Result<T, String>;

impl Claims {
    /// Reads the file, or a folder's `claims.toml`, and its inputs. `vet` may refuse the words of a command.
    pub fn read(path: &Path, mut vet: impl FnMut(&[String]) -> Refusal<()>) -> Result<Self> {
        if let Some(advice) = mistaken_for_archive(path).filter(|_| !path.join(NAME).exists()) {
            return Err(Error::Input(advice));
        }
        let path = &if path.is_dir() { path.join(NAME) } else { path.into() };
        let refuse = |why: &str| Error::Input(format!("{path:?}: {}", why.trim_end()));
        let (input, bytes) = Input::read(path).map_err(Error::at(path))?;
        let text = files::read_text(path)?;
        let file: File = toml::from_str(&text).map_err(|error| refuse(&error.to_string()))?;
        let name = path.file_name().and_then(|name| name.to_str());
        let name = name.ok_or_else(|| refuse("the file's name is not UTF-8"))?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut claims = Self {
            title: file.title.unwrap_or_else(|| "Certificates".into()),
            folder: folder.unwrap_or(Path::new(".")).into(),
            claims: Vec::new(),
            path: path.into(),
            sources: BTreeMap::from([(name.to_owned(), bytes)]),
            inputs: BTreeMap::from([(name.to_owned(), input)]),
        };
        let count = file.claim.iter().map(|written| written.get_ref().count());
        if count.fold(0, u64::saturating_add) > MAX_CLAIMS {
            return Err(refuse(&format!("the limit is {MAX_CLAIMS} claims")));
        }
        for written in &file.claim {
            claims.add(written.get_ref(), &mut vet).map_err(|why| {
                let line = text[..written.span().start].matches('\n').count() + 1;
                refuse(&format!("line {line}, {:?}: {why}", written.get_ref().label))
            })?;
        }
        claims.require_distinct().map_err(|why| refuse(&why))?;
        Ok(claims)
    }

    fn add(
        &mut self,
        written: &Written,
        mut vet: impl FnMut(&[String]) -> Refusal<()>,
    ) -> Refusal<()> {
        match written {
            Written { supplied: false, run: None, .. } => {
                return Err("give the command as `run`, or set `supplied = true`".into());
            }
            Written { supplied: true, run: Some(_), .. }
            | Written { supplied: true, file: None, .. } => {
                return Err("a supplied claim has a `file` and no `run`".into());
            }
            Written { n: Some(_), label, .. } if !label.contains("{n}") => {
                return Err("with `n`, the label needs {n} in it".into());
            }
            _ => {}
        }
        let numbers = written.n.as_ref().map(Numbers::list).transpose()?;
        for n in numbers.map_or(vec![None], |numbers| numbers.into_iter().map(Some).collect()) {
            let filled = |text: &str| match n {
                Some(n) => text.trim().replace("{n}", &n.to_string()),
                None => text.trim().to_owned(),
            };
            let label = filled(&written.label);
            if label.is_empty() || label.contains(char::is_control) {
                return Err("a label is one line of text".into());
            }
            let file = place(written.file.as_deref().map(filled), &label)?;
            let command = written.run.as_deref().map(|run| self.command(filled(run), &file));
            let command = command.transpose()?;
            command.iter().try_for_each(|command| vet(&command.words))?;
            let expect = match &written.expect {
                Expect::Text(text) => Expect::Text(filled(text)),
                other => other.clone(),
            };
            self.claims.push(Claim { label, file, command, expect, is_slow: written.slow });
        }
        Ok(())
    }

    /// Every word that names a file is an input, so a new command needs no code here.
    fn command(&mut self, run: String, file: &str) -> Refusal<Command> {
        let text = run.strip_prefix("gamecert ").unwrap_or(&run).trim().to_owned();
        let words = shlex::split(&text).ok_or("`run` has a quote that is not closed")?;
        let mut inputs = Vec::new();
        for word in &words {
            let value = word.strip_prefix("--").and_then(|option| option.split_once('='));
            let name = value.map_or(&**word, |(_, value)| value).trim_start_matches("./");
            if self.folder.join(name).is_file() {
                inputs.push(self.input(name)?);
            }
        }
        let digests = inputs.iter().map(|input| &input.sha256).collect_vec();
        let recipe = json!([words, digests, file.ends_with('/')]).to_string();
        Ok(Command { text, words, recipe: sha256_hex(recipe.as_bytes()), inputs })
    }

    /// Reads a file once, however many claims name it.
    fn input(&mut self, name: &str) -> Refusal<Input> {
        if let Some(input) = self.inputs.get(name) {
            return Ok(input.clone());
        }
        let path = self.folder.join(name);
        let (input, bytes) = Input::read(&path).map_err(|error| format!("{path:?}: {error}"))?;
        if is_plain_path(name) && !name.ends_with(".cert") {
            self.sources.insert(name.to_owned(), bytes);
        }
        self.inputs.insert(name.to_owned(), input.clone());
        Ok(input)
    }

    fn require_distinct(&self) -> Refusal<()> {
        if self.claims.is_empty() {
            return Err("there is no [[claim]]".into());
        }
        if let Some(label) = self.claims.iter().map(|claim| &claim.label).duplicates().next() {
            return Err(format!("two claims have the label {label:?}"));
        }
        let mut owners = HashMap::new();
        for Claim { label, file, .. } in &self.claims {
            if let Some(other) = owners.insert(file.to_lowercase(), label) {
                return Err(format!(
                    "{other:?} and {label:?} would share {file:?}; give one another `file`"
                ));
            }
        }
        Ok(())
    }
}

impl Written {
    /// How many claims it stands for. A malformed `n` is refused later, with its line.
    fn count(&self) -> u64 {
        match &self.n {
            None => 1,
            Some(Numbers::List(numbers)) => numbers.len() as u64,
            Some(Numbers::Range(text)) => {
                ends(text).map_or(0, |(first, last)| last.saturating_sub(first).saturating_add(1))
            }
        }
    }
}

impl Numbers {
    fn list(&self) -> Refusal<Vec<u64>> {
        let numbers = match self {
            Self::List(numbers) => numbers.clone(),
            Self::Range(text) => {
                let (first, last) = ends(text).ok_or("a range for `n` looks like \"2..15\"")?;
                (first..=last).collect()
            }
        };
        if numbers.is_empty() { Err("`n` has no numbers".into()) } else { Ok(numbers) }
    }
}

fn ends(range: &str) -> Option<(u64, u64)> {
    let number = |end: &str| end.trim_start_matches('=').trim().parse::<u64>().ok();
    range.split_once("..").and_then(|(first, last)| number(first).zip(number(last)))
}

/// The claim's own `file`, or one named after its label: `Lemma 18` gets `lemma-18.cert`.
fn place(chosen: Option<String>, label: &str) -> Refusal<String> {
    let Some(file) = chosen else {
        let stem = files::slug(label).to_lowercase();
        return match stem.is_empty() {
            true => Err("the label has no letter a to z and no digit, so give a `file`".into()),
            false => Ok(stem + ".cert"),
        };
    };
    let file = file.trim_start_matches("./");
    let path = file.strip_suffix('/').or(file.ends_with(".cert").then_some(file));
    let path = path.ok_or("`file` ends in .cert, or in / for a folder of certificates")?;
    if !is_plain_path(path) || path.split('/').any(|part| part.starts_with('.')) {
        return Err(format!(
            "{file:?} must lie inside the archive, with / between folders and no leading dots"
        ));
    }
    Ok(file.to_owned())
}
