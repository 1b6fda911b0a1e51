//! The rules of the three games, tested without the generator.

mod chessboard;
mod domination;
mod graphs;
mod hats;
mod names;
mod refuter;
mod words;

use std::path::{Path, PathBuf};

use gamecert_check::{Certificate, Verified};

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
