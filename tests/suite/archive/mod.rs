//! Claims files, archives, their differences and deposits.

mod building;
mod checking;
mod claims_file;
mod deposit;
mod diff;
mod goals;
mod latex;
mod lemmas;
mod manuals;
mod pages;
mod parameters;
mod pieces;
mod repository;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::programs::Scratch;

const BUILD: &str = "gamecert archive paper/claims.toml";
const CLAIMS: &str = r#"title = "Small games"

[[claim]]
label = "Lemma 1"
run = "hats edges.txt --colours 2"
expect = "win"

[[claim]]
label = "Lemma 2"
run = "domination path:5"
expect = 3

[[claim]]
label = "Table 1"
run = "chessboard 2..4"
file = "boards/"
expect = { win = 2, lose = 1 }
"#;

/// A folder `paper/` with these claims and one input file.
fn paper(claims: &str) -> Scratch {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("paper")).unwrap();
    scratch.write("paper/claims.toml", claims);
    scratch.write("paper/edges.txt", "Ann Bob\n");
    scratch
}

fn built() -> Scratch {
    let scratch = paper(CLAIMS);
    scratch.run(BUILD).exits(0).says("5 proved, 0 reused");
    scratch
}

fn text(scratch: &Scratch, file: &str) -> String {
    fs::read_to_string(scratch.path(file)).unwrap()
}

#[track_caller]
fn edit(scratch: &Scratch, file: &str, from: &str, to: &str) {
    let before = text(scratch, file);
    assert!(before.contains(from), "no {from:?} in {before}");
    scratch.write(file, before.replace(from, to));
}

/// Every file below a folder, with its bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut pending) = (BTreeMap::new(), vec![folder.to_owned()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|child| child.unwrap().path()));
        } else {
            files.insert(path.strip_prefix(folder).unwrap().into(), fs::read(&path).unwrap());
        }
    }
    files
}

fn sha256sum_accepts(folder: &Path) -> bool {
    let mut command = std::process::Command::new("sha256sum");
    command.args(["-c", "--strict", "SHA256SUMS"]).current_dir(folder);
    command.output().unwrap().status.success()
}
