//! `gamecert show`: a certificate's claim and content.

use std::path::PathBuf;

use gamecert::{Result, exhibit, files};

use super::status::Status;

/// Verify a certificate, then print its claim and its strategy or proof
#[derive(clap::Args)]
#[command(after_help = "Example:
  gamecert show hats-cycle-6.cert --trace")]
pub struct Show {
    /// The .cert file
    certificate: PathBuf,
    /// List every step of the proof
    #[arg(long)]
    trace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(&self) -> Result<Status> {
        let (certificate, verified) = files::read_certificate(&self.certificate)?;
        let shown = exhibit(&certificate).show(self.trace);
        if self.json {
            let mut object = shown.json;
            object.extend(verified.json());
            say!("{}", serde_json::Value::from(object));
        } else {
            say!(
                "{}\nRules: {}\n\n{}",
                verified.claim,
                verified.rules.join(", "),
                shown.text.trim_end()
            );
        }
        Ok(Status::Done)
    }
}
