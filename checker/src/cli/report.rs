//! Verdicts on standard output, and the exit code that sums them up.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Map, Value};

use crate::rejection::Rejection;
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

    fn kind(&self) -> &'static str {
        match self {
            Self::Rejected(rejection) => rejection.kind(),
            Self::Unexpected { .. } => "unexpected",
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
}

impl Report {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, code: None, is_closed: false }
    }

    /// Records a verdict, and prints either the lines or the keys.
    pub fn add(
        &mut self,
        failure: Option<&Failure>,
        lines: &[String],
        mut keys: Map<String, Value>,
    ) {
        self.code = self.code.max(Some(match failure {
            None => 0,
            Some(Failure::Usage(_)) => 2,
            Some(_) => 1,
        }));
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

    pub fn exit_code(&self) -> ExitCode {
        self.code.unwrap_or(2).into()
    }
}

/// The text with escapes for whatever could end a line, steer a terminal or hide.
fn printable(line: &str) -> String {
    let shown = |c: char| if "\"'\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    line.chars().map(shown).collect()
}

/// The same JSON in printable ASCII.
fn ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') => ascii.push(byte.into()),
            _ => ascii.push_str(&format!("\\u{unit:04x}")),
        }
    }
    ascii
}
