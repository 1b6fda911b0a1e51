//! `gamecert-check F.cert --lean-hints FILE`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::certificates::decode;
use super::files;
use super::report::Failure;
use crate::clausal::write::blocks::MAGIC;
use crate::{lean, paths};

/// Standard output may be for the hints, so a failure goes to standard error.
pub fn run(certificates: &[PathBuf], output: &Path) -> ExitCode {
    let Err(failure) = write(certificates, output) else { return ExitCode::SUCCESS };
    // The exit code stands without it.
    let _ = writeln!(io::stderr(), "gamecert-check: no hints: {failure}");
    failure.exit_code().into()
}

fn write(certificates: &[PathBuf], output: &Path) -> Result<(), Failure> {
    let [certificate] = certificates else {
        return Err(Failure::Usage("--lean-hints takes one certificate".into()));
    };
    let stream = |out: &mut dyn Write| {
        lean::stream(&decode(certificate)?, certificate, |bytes| {
            out.write_all(bytes).and_then(|()| out.flush()).map_err(Failure::at(output))
        })
    };
    if output == "-" {
        return stream(&mut io::stdout());
    }
    paths::require_separate(&[certificate], &[output]).map_err(Failure::Usage)?;
    paths::require_replaceable(output, "hints for Lean", |start| start.starts_with(MAGIC))
        .map_err(Failure::Usage)?;
    // Any error keeps the file from being written, and the first failure is the one to report.
    let mut streamed = Ok(());
    let written = files::write(output, |out| {
        streamed = stream(out);
        if streamed.is_ok() { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    });
    streamed.and(written)
}
