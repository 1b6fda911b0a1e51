//! Verdicts on standard output, and the exit code that sums them up.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Map, Value};

use crate::rejection::Rejection;
use crate::tally::Tally;
use crate::verified::Verified;
use crate::words::ABRIDGED;

/// Why something is not reported as verified.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Rejected(#[from] Rejection),
    /// The certificate verifies, but it does not prove this.
    #[error(
        "the certificate proves something other than the expected {expected:?}: its result is {found:?}"
    )]
    Unexpected { expected: String, found: String },
    /// The certificate verifies, but not for the graph that `--graph` gives.
    #[error("the certificate is not about the graph {expected:?}: {why}")]
    OtherGraph { expected: String, why: String },
    #[error(transparent)]
    Archive(crate::archive::Fault),
    /// A file cannot be opened or written, or the arguments do not fit together.
    #[error("{0}")]
    Usage(String),
}

impl Failure {
    /// For `map_err`: attaches the path to an input or output error.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Usage(format!("{}: {error}", path.display()))
    }

    pub fn exit_code(&self) -> u8 {
        if matches!(self, Self::Usage(_)) { 2 } else { 1 }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Rejected(rejection) => rejection.kind(),
            Self::Unexpected { .. } | Self::OtherGraph { .. } => "unexpected",
            Self::Archive(fault) => fault.kind(),
            Self::Usage(_) => "usage",
        }
    }
}

/// The lines for a person, and the keys for a program, on a certificate that may have failed.
pub fn described(
    verified: Option<&Verified>,
    failure: Option<&Failure>,
) -> (Vec<String>, Map<String, Value>) {
    let mut lines = Vec::from_iter(failure.map(|failure| format!("REJECTED: {failure}")));
    let Some(verified) = verified else { return (lines, Map::new()) };
    let verdict = if failure.is_none() { "verified" } else { "  claim" };
    let rules = if verified.rules.is_empty() { "none".into() } else { verified.rules.join(", ") };
    lines.push(format!("{verdict}: {}", verified.claim));
    lines.push(format!("  headline: {}", verified.headline));
    lines.push(format!("  rules: {rules}"));
    if verified.claim.contains(ABRIDGED) {
        lines.push("  note: This claim is abridged. --statement prints all of it.".into());
    }
    (lines, verified.json())
}

pub struct Report {
    is_json: bool,
    /// The worst so far, once there is a verdict.
    code: Option<u8>,
    is_closed: bool,
    failures: u64,
    certificates: u64,
    results: Tally,
}

impl Report {
    pub fn new(is_json: bool) -> Self {
        Self {
            is_json,
            code: None,
            is_closed: false,
            failures: 0,
            certificates: 0,
            results: Tally::default(),
        }
    }

    /// Counts a certificate for [`Self::sum_up`], unless it has failed.
    pub fn count(&mut self, verified: Option<&Verified>, failure: Option<&Failure>) {
        if let (Some(verified), None) = (verified, failure) {
            self.certificates = self.certificates.strict_add(1);
            self.results.add(&verified.answer);
        }
    }

    /// Records a failure that keeps any certificate from being checked.
    pub fn refuse(&mut self, failure: &Failure) {
        self.add(Some(failure), &[format!("REJECTED: {failure}")], Map::new());
    }

    /// Records a verdict, and prints either the lines or the keys.
    pub fn add(
        &mut self,
        failure: Option<&Failure>,
        lines: &[String],
        mut keys: Map<String, Value>,
    ) {
        self.code = self.code.max(Some(failure.map_or(0, Failure::exit_code)));
        self.failures = self.failures.strict_add(failure.is_some().into());
        if !self.is_json {
            return lines.iter().for_each(|line| self.print(&printable(line)));
        }
        keys.insert("verified".into(), failure.is_none().into());
        if let Some(failure) = failure {
            keys.insert("error".into(), failure.to_string().into());
            keys.insert("kind".into(), failure.kind().into());
        }
        self.print(&ascii(&Value::from(keys).to_string()));
    }

    /// When the reader goes away the checks go on, so that the exit code still covers them all.
    fn print(&mut self, line: &str) {
        if !self.is_closed
            && let Err(error) = writeln!(io::stdout(), "{line}")
        {
            self.is_closed = true;
            if error.kind() != io::ErrorKind::BrokenPipe {
                self.code = Some(2);
                // There is nowhere left to report a failure to report.
                let _ = writeln!(io::stderr(), "gamecert-check: standard output: {error}");
            }
        }
    }

    /// Ends a run over several paths. Standard output has verdicts only, so it goes to standard error.
    pub fn sum_up(&self) {
        let Self { failures, certificates, results, .. } = self;
        let line = match self.code {
            _ if self.is_json || self.is_closed => return,
            Some(0) => format!("All is verified. Claims: {certificates}. Results: {results}."),
            _ => format!("NOT ALL is verified. Verified: {certificates}. Rejected: {failures}."),
        };
        // The verdicts stand without it.
        let _ = writeln!(io::stderr(), "{line}");
    }

    pub fn exit_code(&self) -> ExitCode {
        self.code.unwrap_or(2).into()
    }
}

/// The text with escapes for whatever could end a line, steer a terminal or hide.
pub fn printable(line: &str) -> String {
    let shown = |c: char| if "\"'\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    line.chars().map(shown).collect()
}

/// The same JSON in printable ASCII.
pub fn ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') => ascii.push(byte.into()),
            _ => ascii.push_str(&format!("\\u{unit:04x}")),
        }
    }
    ascii
}
