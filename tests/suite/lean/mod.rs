//! The checker in `lean/`, and `gamecert export --lean`. Tests whose names start with `lean_` need Lean.

mod agreement;
mod coverage;
mod exporting;
mod hints;
mod pieces;
mod source;
mod theorem_20;
mod verifying;

use std::fs;
use std::path::{Path, PathBuf};

use gamecert_check::Certificate;
use itertools::Itertools;

use crate::programs::{Run, Scratch, files, program, repository};

/// Runs the `verify` of a copy of `lean/`, with hints from the checker under test.
#[track_caller]
fn verify_with(package: &Path, scratch: &Scratch, arguments: &[&str]) -> Run {
    let rust = format!("GAMECERT_CHECK={}", program("gamecert-check").display());
    let script = package.join("verify");
    scratch.run_words(&[&["env", &rust, "sh", script.to_str().unwrap()], arguments].concat(), "")
}

#[track_caller]
fn verify(scratch: &Scratch, arguments: &[&str]) -> Run {
    verify_with(&repository("lean"), scratch, arguments)
}

/// Every certificate below these folders of the repository.
fn certificates(folders: &[&str]) -> Vec<(PathBuf, Certificate)> {
    let paths = folders.iter().flat_map(|folder| files(&repository(folder), "cert"));
    let decoded = |path: &Path| Certificate::decode(&fs::read(path).unwrap()).unwrap();
    paths.map(|path| (decoded(&path), path)).map(|(it, path)| (path, it)).collect_vec()
}

fn sources(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files(&repository(folder), "lean");
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn game(certificate: &Certificate) -> &'static str {
    match certificate {
        Certificate::Hats(..) => "hats",
        Certificate::Chessboard(..) => "chessboard",
        Certificate::Domination(..) => "domination",
        Certificate::Survey(..) => "survey",
    }
}

/// The census of 8 coins and the bipartite rule on six sages take seconds in the compiled checker.
/// The certificate has no pieces.
fn is_quick(certificate: &Certificate) -> bool {
    use gamecert_check::chessboard::Statement::Count;
    let order = certificate.statement_json()["graph"]["order"].as_u64();
    let is_large = order.is_none_or(|order| order > 5);
    let is_census = matches!(certificate, Certificate::Chessboard(Count { coins: 8, .. }, _));
    !(is_census || is_large && certificate.verify().unwrap().rules.contains(&"bipartite"))
}
