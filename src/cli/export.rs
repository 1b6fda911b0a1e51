//! `gamecert export`: a certificate's formula and refutation, for other tools.

use std::path::PathBuf;

use gamecert::sat::Clausal;
use gamecert::{Error, Result, exhibit, files};
use gamecert_check::clausal::{Format, resembles, write};

use super::output::{Kind, deliver, require_usable};
use super::status::Status;

const FORMULA: Kind =
    Kind { name: "a formula that gamecert exported", starts: Clausal::could_start };
const DRAT: Kind =
    Kind { name: "a proof in DRAT", starts: |text| resembles(text.as_bytes(), Format::Drat) };
const LRAT: Kind =
    Kind { name: "a proof in LRAT", starts: |text| resembles(text.as_bytes(), Format::Lrat) };

/// Write a certificate's formula and refutation in the formats of other tools
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("parts").required(true).multiple(true))]
#[command(after_help = "Example:
  gamecert export loss.cert --cnf loss.cnf --drat loss.drat")]
pub struct Export {
    /// The .cert file
    certificate: PathBuf,
    /// Write the formula in DIMACS, with a legend of its variables (- for standard output)
    #[arg(long, value_name = "FILE", group = "parts")]
    cnf: Option<PathBuf>,
    /// Write the refutation in DRAT
    #[arg(long, value_name = "FILE", group = "parts")]
    drat: Option<PathBuf>,
    /// Write the refutation in LRAT
    #[arg(long, value_name = "FILE", group = "parts")]
    lrat: Option<PathBuf>,
}

impl Export {
    pub fn run(&self) -> Result<Status> {
        let outputs = [(&self.cnf, FORMULA), (&self.drat, DRAT), (&self.lrat, LRAT)];
        let outputs = outputs.into_iter().filter_map(|(path, kind)| Some((path.as_deref()?, kind)));
        require_usable(&[&self.certificate], &Vec::from_iter(outputs))?;
        let clausal = exhibit(&files::read_certificate(&self.certificate)?.0).export()?;
        let absent = "this certificate holds no DRAT refutation, so only --cnf can be exported; \
                      a loss proved with --method sat has one";
        let refutation = || clausal.refutation.as_ref().ok_or(Error::Input(absent.into()));
        let drat =
            self.drat.as_ref().map(|path| refutation().map(|proof| (path, proof))).transpose()?;
        let lrat = match &self.lrat {
            Some(path) => Some((path, gamecert::sat::hinted(&clausal.formula, refutation()?)?)),
            None => None,
        };
        let Clausal { formula, legend, .. } = &clausal;
        if let Some(path) = &self.cnf {
            deliver(path, |out| write::formula(out, formula, legend))?;
        }
        if let Some((path, refutation)) = drat {
            deliver(path, |out| write::refutation(out, refutation))?;
        }
        if let Some((path, trace)) = lrat {
            deliver(path, |out| write::lrat(out, formula, &trace))?;
        }
        Ok(Status::Done)
    }
}
