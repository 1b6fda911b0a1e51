//! Runs another program so that nothing of it outlives its job: no process, and no temporary file.
//!
//! A small shell, the *guard*, waits on a pipe from us. The pipe closes however we end, even by
//! SIGKILL, and the guard then clears up. Signals from the terminal reach neither it nor the
//! program, which each have a process group of their own.

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::{Budget, Error, Result};

/// It is told the program's process number, then that the process has ended, and then that the
/// folder is cleared. Whatever it is not told, it sees to itself. Wrappers such as `timeout` leave
/// the process group, so on Linux it also follows the tree of children. It lists them before they
/// can be orphaned, and again once they are stopped and can fork no more.
const GUARD: &str = r#"
trap '' HUP INT TERM
tree() {
    echo "$1"
    for child in $(cat /proc/"$1"/task/*/children); do tree "$child"; done
}
if read -r program; then
    if ! read -r ended; then
        processes=$(tree "$program")
        kill -s STOP $processes
        kill -s KILL $processes $(tree "$program")
    fi
    kill -s KILL -- "-$program"
fi
read -r cleared || rm -rf -- "$1"
"#;

/// The first and the longest pause between two looks at the program.
const PAUSES: [Duration; 2] = [Duration::from_micros(250), Duration::from_millis(5)];

/// A temporary folder for one run of a program. It is removed when this is dropped.
pub struct Tether {
    guard: Child,
    folder: TempDir,
    has_ended: bool,
}

impl Tether {
    pub fn new() -> Result<Self> {
        let folder = tempfile::tempdir().map_err(Error::at(&std::env::temp_dir()))?;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", GUARD, "gamecert-guard"]).arg(folder.path()).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self {
            guard: shell.spawn().map_err(Error::at(Path::new("/bin/sh")))?,
            folder,
            has_ended: false,
        })
    }

    /// A path in the folder. The program's two streams go to `stdout` and `stderr` there.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Waits for the program, and kills it when the budget ends. The inner error is the system's.
    pub fn run(
        &mut self,
        command: &mut Command,
        budget: &Budget,
    ) -> Result<io::Result<ExitStatus>> {
        let mut child = match self.start(command) {
            Ok(child) => child,
            Err(error) => return Ok(Err(error)),
        };
        let [mut pause, longest] = PAUSES;
        loop {
            if let Some(status) = child.try_wait().transpose() {
                self.has_ended = true;
                return Ok(self.tell("ended").and(status));
            }
            if let Err(stopped) = budget.check() {
                self.release();
                // The guard has killed it, unless the guard was killed itself.
                let _ = child.kill().and_then(|()| child.wait());
                return Err(stopped);
            }
            thread::sleep(pause);
            pause = longest.min(pause + pause / 4);
        }
    }

    fn start(&mut self, command: &mut Command) -> io::Result<Child> {
        command.stdin(Stdio::null()).env("TMPDIR", self.folder.path()).process_group(0);
        command
            .stdout(File::create(self.path("stdout"))?)
            .stderr(File::create(self.path("stderr"))?);
        let child = command.spawn()?;
        self.tell(&child.id().to_string())?;
        Ok(child)
    }

    fn tell(&mut self, line: &str) -> io::Result<()> {
        let pipe = self.guard.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        pipe.write_all(format!("{line}\n").as_bytes())
    }

    /// Waiting closes the pipe first.
    fn release(&mut self) {
        // Should the guard be gone, the folder is still removed with `self`.
        let _ = self.guard.wait();
    }
}

impl Drop for Tether {
    fn drop(&mut self) {
        // Once the program has ended, we can remove the folder faster than the guard.
        if self.has_ended {
            let _ = self.tell("cleared");
        }
        self.release();
    }
}
