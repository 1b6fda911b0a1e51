//! Runs the two programs, and outside tools, in a scratch folder.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use gamecert_check::Certificate;
use itertools::Itertools;
use serde_json::Value;

/// A folder that programs run in, removed when the test ends.
pub struct Scratch(tempfile::TempDir);

/// What a program did.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files below a folder that have this ending, in order.
pub fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let within = |path: PathBuf| if path.is_dir() { files(&path, ending) } else { vec![path] };
    let has_ending = |path: &PathBuf| path.extension().is_some_and(|found| found == ending);
    paths.flat_map(within).filter(has_ending).collect()
}

/// One of our programs, as Cargo built it for these tests, or else a tool on the `PATH`.
pub fn program(name: &str) -> PathBuf {
    match name {
        "gamecert" | "gamecert-check" => {
            Path::new(env!("CARGO_BIN_EXE_gamecert")).with_file_name(name)
        }
        tool => tool.into(),
    }
}

/// Why the checker rejects a certificate that is encoded with a correct digest.
#[track_caller]
pub fn rejection(certificate: &Certificate) -> String {
    gamecert_check::verify(&certificate.encode())
        .expect_err("the checker must reject this")
        .to_string()
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// Writes a shell script that can be run.
    pub fn script(&self, name: &str, body: &str) -> PathBuf {
        // Another process writes the file: one that a test thread has open cannot be run.
        let text = format!("#!/bin/sh\ncd \"$(dirname \"$0\")\"\n{body}\n");
        self.run_words(&["sh", "-c", "cat > \"$0\" && chmod +x \"$0\"", name], &text).exits(0);
        self.path(name)
    }

    /// Runs a line of `bash` with our programs on the `PATH`. A pipeline fails if any part does.
    #[track_caller]
    pub fn shell(&self, line: &str) -> Run {
        let script = format!("set -o pipefail; PATH=\"$(dirname \"$0\"):$PATH\"; {line}");
        self.run_words(&["bash", "-c", &script, program("gamecert").to_str().unwrap()], "")
    }

    pub fn certificate(&self, name: &str) -> Certificate {
        Certificate::decode(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// Runs a command line whose words are separated by spaces.
    #[track_caller]
    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    /// Runs a command line on the given standard input.
    #[track_caller]
    pub fn pipe(&self, line: &str, input: &str) -> Run {
        self.run_words(&line.split_whitespace().collect::<Vec<_>>(), input)
    }

    #[track_caller]
    pub fn run_words(&self, words: &[&str], input: &str) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        stdin.rewind().unwrap();
        let output = Command::new(program(words[0]))
            .args(&words[1..])
            .current_dir(&self.0)
            .stdin(stdin)
            .output();
        let output = output.unwrap_or_else(|error| panic!("{}: {error}", words[0]));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Run {
    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    /// Asserts that the program printed this text, on either stream.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in {self:#?}"
        );
        self
    }

    /// The JSON objects on standard output, one a line.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
