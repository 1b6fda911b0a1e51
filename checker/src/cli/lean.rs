//! `gamecert-check F.cert --lean-hints FILE`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::certificates::decode;
use super::files;
use super::report::Failure;
use crate::clausal::write::hints::MAGIC;
use crate::{lean_hints, paths};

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
    let hints = || Ok::<_, Failure>(lean_hints(&decode(certificate)?)?);
    if output == "-" {
        let (hints, mut out) = (hints()?, io::stdout());
        return out.write_all(&hints).and_then(|()| out.flush()).map_err(Failure::at(output));
    }
    paths::require_separate(&[certificate], &[output]).map_err(Failure::Usage)?;
    paths::require_replaceable(output, "hints for Lean", |start| start.starts_with(MAGIC))
        .map_err(Failure::Usage)?;
    let hints = hints()?;
    files::write(output, |out| out.write_all(&hints))
}
