//! The rules of the three games, tested without the generator.

mod chessboard;
mod class;
mod domination;
mod graphs;
mod hats;
mod headlines;
mod isomorphism;
mod names;
mod refuter;
mod split;
mod statements;
mod survey;
mod titles;
mod versions;
mod words;

use std::path::{Path, PathBuf};

use gamecert_check::{Certificate, Verified};
use itertools::Itertools;

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// One of the repository's certificates.
fn stored(path: &str) -> Certificate {
    Certificate::decode(&std::fs::read(repository(path)).unwrap()).unwrap()
}

/// What the checker finds in a certificate's bytes.
#[track_caller]
fn verified(certificate: &Certificate) -> Verified {
    gamecert_check::verify(&certificate.encode()).unwrap()
}

/// Why the checker rejects a certificate whose digest is correct.
#[track_caller]
fn rejection(certificate: &Certificate) -> String {
    gamecert_check::verify(&certificate.encode()).expect_err("it was accepted").to_string()
}

/// The names of the certificates in format version 1.
fn frozen() -> Vec<String> {
    let entries = std::fs::read_dir(repository("tests/frozen/1")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
}

/// Compares a text with a file in `expected/`. If they differ, the text is left beside it for review.
#[track_caller]
fn assert_expected(file: &str, text: &str) {
    let path = repository("checker/tests/rules/expected").join(file);
    if std::fs::read_to_string(&path).ok().as_deref() != Some(text) {
        let found = path.with_extension("snap.new");
        std::fs::write(&found, text).unwrap();
        panic!("{} differs from {}", found.display(), path.display());
    }
}

/// Likewise, with a line for each frozen certificate.
#[track_caller]
fn compare_with_expected(file: &str, describe: impl Fn(&str) -> String) {
    let lines = frozen().into_iter().map(|name| format!("{name} {}\n", describe(&name)));
    assert_expected(file, &lines.collect::<String>());
}
