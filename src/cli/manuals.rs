//! Shell completions and man pages for both programs. The checker needs no library for them.

use std::fs;
use std::path::PathBuf;

use clap_complete::Shell;
use gamecert::{Error, Result};

use super::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the script that completes commands in a shell
    #[command(after_help = "Example: source <(gamecert completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
        /// Print the script for gamecert-check
        #[arg(long)]
        checker: bool,
    },
    /// Write the man pages of gamecert, its commands and gamecert-check
    #[command(after_help = "Example: gamecert man-pages ~/.local/share/man/man1")]
    ManPages {
        /// The folder for them
        folder: PathBuf,
    },
}

impl Command {
    /// `generator` is this program.
    pub fn run(&self, generator: clap::Command) -> Result<Status> {
        match *self {
            Self::Completions { shell, checker } => {
                let mut program = if checker { gamecert_check::cli::command() } else { generator };
                let (name, mut script) = (program.get_name().to_owned(), Vec::new());
                clap_complete::generate(shell, &mut program, name, &mut script);
                say!("{}", String::from_utf8_lossy(&script).trim_end());
            }
            Self::ManPages { ref folder } => {
                fs::create_dir_all(folder).map_err(Error::at(folder))?;
                for program in [generator, gamecert_check::cli::command()] {
                    clap_mangen::generate_to(program, folder).map_err(Error::at(folder))?;
                }
                say!("Wrote the man pages into {folder:?}");
            }
        }
        Ok(Status::Done)
    }
}
