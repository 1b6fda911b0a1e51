//! The command line: the only code that talks to the terminal.

mod archive;
pub mod array;
mod certificates;
pub mod compressed;
mod content;
mod deadline;
mod drat_trim;
mod expected_graph;
mod files;
mod inputs;
mod lean;
mod outputs;
mod proofs;
mod report;
mod sharing;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use inputs::Inputs;
use report::Report;

use crate::clausal::limits;

/// Verifies gamecert certificates, and anyone's DRAT or LRAT proofs.
#[derive(Parser)]
#[command(
    version,
    arg_required_else_help = true,
    override_usage = "gamecert-check [--json | --statement] [--expect CLAIM] [--graph GRAPH] F.cert...\n       \
                      gamecert-check [--json | --statement] [--junit FILE.xml] ARCHIVE...\n       \
                      gamecert-check F.cert --share DIR [--tasks T]\n       \
                      gamecert-check F.cert --receipts DIR [--task K/T]\n       \
                      gamecert-check F.cert --lean-hints FILE\n       \
                      gamecert-check [OPTIONS] FORMULA [PROOF]\n       \
                      gamecert-check [OPTIONS] --cnf FILE --proof FILE",
    after_help = "Exit codes: 0 verified, 1 rejected, 2 wrong usage or a file that cannot be opened, \
                  3 out of time."
)]
struct Cli {
    /// Print one JSON object for each verdict
    #[arg(long)]
    json: bool,
    /// Go on with a DRAT or LRAT proof that takes far more steps than its size warrants
    #[arg(long)]
    no_step_limit: bool,
    #[command(flatten)]
    certificates: certificates::Certificates,
    #[command(flatten)]
    archives: archive::Archives,
    /// Give no verdict, but write the hints that the checker in Lean needs; - for standard output
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = ["json", "expect", "graph", "statement", "junit", "Proof", "Options", "DratTrim"]
    )]
    lean_hints: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Certificates in pieces, on a cluster")]
    sharing: sharing::Sharing,
    #[command(flatten, next_help_heading = "DRAT and LRAT proofs")]
    inputs: Option<Inputs>,
    #[command(flatten)]
    options: Option<proofs::Options>,
    #[command(flatten, next_help_heading = "More flags of drat-trim")]
    flags: Option<drat_trim::DratTrim>,
}

impl Cli {
    /// Whether the call is about a formula and its proof.
    fn is_for_a_proof(&self) -> bool {
        let certificates = &self.certificates;
        let is_for_certificates = certificates.expect.is_some()
            || certificates.graph.is_some()
            || certificates.statement
            || self.sharing.receipts.is_some()
            || self.archives.are_meant(&certificates.files);
        self.inputs.is_some()
            || self.options.is_some()
            || self.flags.is_some()
            || (!is_for_certificates && Inputs::are_meant(&certificates.files))
    }
}

/// The options, for the generator to write completions and a man page from.
pub fn command() -> clap::Command {
    Cli::command()
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    if cli.no_step_limit {
        limits::lift_step_limits();
    }
    let files = &cli.certificates.files;
    if let Some(output) = &cli.lean_hints {
        return lean::run(files, output);
    }
    if let Some(code) = cli.sharing.run(files, cli.json) {
        return code;
    }
    let mut report = Report::new(cli.json || cli.certificates.statement);
    if cli.is_for_a_proof() {
        let (options, flags) = (cli.options.unwrap_or_default(), cli.flags.unwrap_or_default());
        let inputs = cli.inputs.map_or_else(|| Inputs::bare(files), Ok);
        return proofs::Call { options, flags }.run(inputs, &mut report);
    }
    if cli.sharing.receipts.is_none() && cli.archives.are_meant(files) {
        cli.archives.run(&cli.certificates, &mut report);
    } else {
        cli.certificates.run(|| cli.sharing.open_receipts(), &mut report);
        if let Some(hint) = inputs::hint_for_certificates(files) {
            // The verdicts stand without it.
            let _ = writeln!(io::stderr(), "{hint}");
        }
    }
    if files.len() > 1 {
        report.sum_up();
    }
    report.exit_code()
}
