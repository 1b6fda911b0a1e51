//! `gamecert export`: a certificate's formula and refutation for other tools, or its theorem for Lean.

use std::fs;
use std::path::{Path, PathBuf};

use gamecert::sat::Clausal;
use gamecert::{Error, Exhibit, Result, exhibit, files, lean};
use gamecert_check::clausal::{Format, resembles, write};

use super::output::{Kind, deliver, require_usable};
use super::status::Status;

const FORMULA: Kind =
    Kind { name: "a formula that gamecert exported", starts: Clausal::could_start };
const DRAT: Kind =
    Kind { name: "a proof in DRAT", starts: |text| resembles(text.as_bytes(), Format::Drat) };
const LRAT: Kind =
    Kind { name: "a proof in LRAT", starts: |text| resembles(text.as_bytes(), Format::Lrat) };
const LEAN: Kind = Kind {
    name: "a theorem that gamecert exported",
    starts: |text| text.starts_with("import Gamecert"),
};

/// Write a certificate as a theorem of Lean, or its formula and refutation for other tools
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("parts").required(true).multiple(true))]
#[command(after_help = "Examples:
  gamecert export loss.cert --lean Loss.lean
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
    /// Write a theorem for a Lean project that requires the package in lean/
    #[arg(long, value_name = "FILE", group = "parts")]
    lean: Option<PathBuf>,
}

impl Export {
    pub fn run(&self) -> Result<Status> {
        let outputs =
            [(&self.cnf, FORMULA), (&self.drat, DRAT), (&self.lrat, LRAT), (&self.lean, LEAN)];
        let outputs = outputs.into_iter().filter_map(|(path, kind)| Some((path.as_deref()?, kind)));
        require_usable(&[&self.certificate], &Vec::from_iter(outputs))?;
        let (certificate, verified) = files::read_certificate(&self.certificate)?;
        if !certificate.splits().is_empty()
            && [&self.drat, &self.lrat, &self.lean].iter().any(|it| it.is_some())
        {
            return Err(Error::Input(
                "this certificate is in pieces, so only --cnf can be exported; lean/verify takes it as it is".into(),
            ));
        }
        let exhibit = exhibit(&certificate);
        let title = self.certificate.file_stem().unwrap_or_default().to_string_lossy();
        let mut theorem = None;
        if let Some(path) = &self.lean {
            let text = lean::source(&exhibit.theorem()?, &title, &certificate, &verified)?;
            require_unedited(path, &text)?;
            theorem = Some((path, text));
        }
        if self.cnf.is_some() || self.drat.is_some() || self.lrat.is_some() {
            self.write_clausal(&*exhibit)?;
        }
        if let Some((path, text)) = theorem {
            deliver(path, |out| out.write_all(text.as_bytes()))?;
        }
        Ok(Status::Done)
    }

    fn write_clausal(&self, exhibit: &dyn Exhibit) -> Result<()> {
        let clausal = exhibit.export()?;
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
        Ok(())
    }
}

/// A theorem is there to be rewritten, so one that differs is never replaced.
fn require_unedited(path: &Path, text: &str) -> Result<()> {
    if path == "-" || !path.is_file() {
        return Ok(());
    }
    let found = fs::read(path).map_err(Error::at(path))?;
    if found.is_empty() || found == text.as_bytes() {
        return Ok(());
    }
    Err(Error::Input(format!(
        "{path:?} has another text, which may be your own work; choose another name, or remove it"
    )))
}
