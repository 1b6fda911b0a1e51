//! `gamecert-check FORMULA PROOF`, and the same with `--cnf` and `--proof`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use serde_json::Map;

use super::compressed;
use super::content::Content;
use super::deadline::{self, Deadline};
use super::drat_trim::DratTrim;
use super::inputs::Inputs;
use super::outputs::{self, Output};
use super::report::{Failure, Report};
use crate::clausal::drat::{Scope, Search};
use crate::clausal::{Encoding, Format, Formula, Proof, Scanner, Trace, dimacs, kernel, reverse};
use crate::rejection::Rejection;

const MAX_THREADS: i64 = 256;
/// The exit code when the time runs out, as in `gamecert`.
const UNDECIDED: u8 = 3;

#[derive(Clone, Default, clap::Args)]
#[group(conflicts_with_all = ["expect", "graph", "statement", "junit"])]
pub struct Options {
    /// The proof's format [default: judged by its first steps]
    #[arg(long)]
    format: Option<Format>,
    /// Check every DRAT lemma, not only those that the empty clause depends on
    #[arg(long, short = 'f')]
    every_lemma: bool,
    /// How many threads to use [default: all cores, or 1 to write the same files on every run]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Give up after this long, with `s TIMEOUT`
    #[arg(long, short = 't', value_name = "SECONDS", value_parser = deadline::seconds)]
    timeout: Option<Duration>,
    /// Write the clauses of the formula that the proof needs
    #[arg(long, short = 'c', value_name = "FILE")]
    core: Option<PathBuf>,
    /// Write the lemmas that the proof needs, in DRAT
    #[arg(long, short = 'l', value_name = "FILE")]
    trimmed: Option<PathBuf>,
    /// Write the lemmas that the proof needs, in LRAT
    #[arg(long, short = 'L', value_name = "FILE")]
    lrat: Option<PathBuf>,
}

/// A call that checks a proof.
#[derive(Clone)]
pub struct Call {
    pub options: Options,
    pub flags: DratTrim,
}

/// What a verified proof leaves.
struct Refuted {
    format: Format,
    formula: Formula,
    trace: Option<Trace>,
}

impl Call {
    pub fn run(&self, inputs: Result<Inputs, Failure>, report: &mut Report) -> ExitCode {
        let (mut notes, mut keys) = (Vec::new(), Map::new());
        let mut deadline = Deadline::after(self.options.timeout);
        let result = inputs.and_then(|inputs| {
            keys.insert("cnf".into(), inputs.cnf.to_string_lossy().into());
            keys.insert("file".into(), inputs.proof.to_string_lossy().into());
            let format = self.check_and_write(&inputs, &mut deadline, &mut notes)?;
            let claim = format!("The formula in {:?} is unsatisfiable.", inputs.cnf);
            keys.insert("claim".into(), claim.into());
            keys.insert("rules".into(), vec![format.name()].into());
            Ok(())
        });
        notes.extend(result.as_ref().err().map(Failure::to_string));
        let verdict = match result {
            Ok(()) => "s VERIFIED",
            Err(_) if deadline.has_struck() => "s TIMEOUT",
            Err(_) => "s NOT VERIFIED",
        };
        // Scripts search for the verdict anywhere in a line, so a file's name must not spell it.
        let comments =
            notes.iter().map(|note| format!("c {}", note.replace("VERIFIED", "verified")));
        let lines: Vec<_> = comments.chain([verdict.into()]).collect();
        report.add(result.as_ref().err(), &lines, keys);
        if deadline.has_struck() { ExitCode::from(UNDECIDED) } else { report.exit_code() }
    }

    fn outputs(&self) -> Vec<Output> {
        let all = [
            (&self.options.core, Content::Formula),
            (&self.options.trimmed, Content::Proof(Format::Drat)),
            (&self.options.lrat, Content::Proof(Format::Lrat)),
        ];
        let output =
            |(path, content): (&Option<_>, _)| Some(Output { path: path.clone()?, content });
        all.into_iter().filter_map(output).collect()
    }

    fn check_and_write(
        &self,
        inputs: &Inputs,
        deadline: &mut Deadline,
        notes: &mut Vec<String>,
    ) -> Result<Format, Failure> {
        self.flags.require_supported()?;
        if inputs.cnf.as_path() == "-" && inputs.proof.as_path() == "-" {
            return Err(Failure::Usage("only one of the two files can be standard input".into()));
        }
        let outputs = self.outputs();
        outputs::require_harmless(&[&inputs.cnf, &inputs.proof], &outputs)?;

        let (call, inputs, is_traced) = (self.clone(), inputs.clone(), !outputs.is_empty());
        let (result, found) = deadline.run(move || {
            let mut notes = Vec::new();
            let result = call.check(&inputs, is_traced, &mut notes);
            if let Err(Failure::Rejected(Rejection::Unreadable(_))) = result {
                notes.extend(inputs.hint());
            }
            (result, notes)
        })?;
        notes.extend(found);
        let Refuted { format, formula, trace } = result?;

        if let Some(trace) = trace.filter(|_| is_traced) {
            let (clauses, lemmas) = (trace.core().count(), trace.length());
            notes.push(format!("needed: {clauses} clauses, {lemmas} lemmas"));
            outputs::write(outputs, (formula, trace), self.flags.output_encoding(), deadline)?;
        }
        Ok(format)
    }

    fn check(
        &self,
        inputs: &Inputs,
        is_traced: bool,
        notes: &mut Vec<String>,
    ) -> Result<Refuted, Failure> {
        let Self { options, flags } = self;
        let formula = dimacs::read(Scanner::new("the formula", compressed::open(&inputs.cnf)?))?;
        let clauses = formula.clauses().len();
        notes.push(format!("formula: {} variables, {clauses} clauses", formula.variables()));

        let source = compressed::open(&inputs.proof)?;
        let mut proof = Proof::open(&formula, source, options.format, flags.input_encoding());
        let format = proof.format;
        let spelling = if proof.encoding() == Encoding::Text { "text" } else { "binary" };
        notes.push(format!("proof: {spelling} {}", format.name()));
        if flags.ignores_deletions && format == Format::Lrat {
            return Err(Failure::Usage("-p is for DRAT: in LRAT every deletion is obeyed".into()));
        }
        proof.ignores_deletions = flags.ignores_deletions;

        // The hints of LRAT are given, so threads do not change what is written.
        let threads = options.threads.or((is_traced && format != Format::Lrat).then_some(1));
        let search = Search {
            scope: if options.every_lemma { Scope::Every } else { Scope::Needed },
            threads: threads.and_then(|threads| NonZeroUsize::new(threads.into())),
        };
        let trace = if is_traced || format == Format::Lrat {
            kernel::refute(&formula, |kernel| proof.replay(&formula, search, is_traced, kernel))?
        } else {
            reverse::refute(&formula, |kernel| proof.unwind(&formula, search, kernel))?;
            None
        };
        Ok(Refuted { format, formula, trace })
    }
}
