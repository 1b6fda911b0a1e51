//! `gamecert-check FORMULA PROOF`, with the flags of drat-trim.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use tempfile::TempDir;

use crate::program::{PROOF, command, folder, gzip, run};
use crate::reading::SQUARE;

const CERTIFICATE_START: &str = "GAMECERT\x01\0\0\0";

#[track_caller]
pub fn says(folder: &TempDir, words: &str, code: i32, text: &str) {
    let output = command(folder, words).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.code() == Some(code) && printed.contains(text), "{words}: {printed}");
}

pub fn put(folder: &TempDir, name: &str, content: impl AsRef<[u8]>) {
    fs::write(folder.path().join(name), content).unwrap();
}

#[test]
fn bare_files_mean_the_same_as_the_options() {
    for proof in [PROOF, "0\n"] {
        let folder = folder(proof);
        put(&folder, "unnamed", gzip(SQUARE));
        put(&folder, "F.CNF.gz", gzip(SQUARE));
        let expected = run(&folder, "--cnf f.cnf --proof proof");
        for words in [
            "f.cnf proof",
            "f.cnf",
            "f.cnf -",
            "F.CNF.gz",
            "unnamed proof",
            "unnamed -",
            "unnamed -w",
            "-t 600 f.cnf -w proof -v -b -u -R",
            "f.cnf proof -f -I",
        ] {
            assert_eq!(run(&folder, words), expected, "{words}");
        }
        let expected = run(&folder, "--json --cnf f.cnf --proof proof");
        assert_eq!(run(&folder, "--json f.cnf proof"), expected);
    }
}

#[test]
fn the_formula_may_be_piped_in() {
    let folder = folder(SQUARE);
    put(&folder, "p", PROOF);
    says(&folder, "- p", 0, "s VERIFIED");
}

#[test]
fn what_may_be_meant_as_a_certificate_never_passes_as_a_formula() {
    // Any proof refutes this formula. It is on standard input too.
    let false_one = "p cnf 0 1\n0\n";
    let folder = folder(false_one);
    for name in ["a.cert", "B.CERT", "a.cnf.cert", "upload", "f.cnf"] {
        put(&folder, name, false_one);
    }
    put(&folder, "p", PROOF);
    put(&folder, "damaged", CERTIFICATE_START);
    put(&folder, "damaged.cnf", format!("{CERTIFICATE_START}\n{false_one}"));
    for words in [
        "-",
        "upload",
        "a.cert",
        "a.cnf.cert",
        "a.cert p",
        "B.CERT p",
        "f.cnf a.cert",
        "f.cnf damaged",
        "damaged.cnf p",
        "f.cnf p p",
        "f.cnf p --expect win",
    ] {
        says(&folder, words, 1, "REJECTED");
    }
    says(&folder, "f.cnf p --statement", 1, "\"verified\":false");
    for words in ["a.cert -f", "f.cnf damaged -t 600"] {
        says(&folder, words, 2, "is a certificate");
    }
    says(&folder, "f.cnf upload", 2, "is a formula");
    says(&folder, "f.cnf p p -f", 2, "there are 3 files");
    says(&folder, "f.cnf p -f --expect win", 2, "cannot be used with");
}

#[test]
fn files_in_the_wrong_place_get_a_hint() {
    let folder = folder(PROOF);
    let hint =
        "\"proof\" looks like a DRAT proof: a proof is checked by `gamecert-check FORMULA PROOF`";
    says(&folder, "proof", 1, hint);
    says(&folder, "proof f.cnf", 1, hint);
    says(&folder, "proof f.cnf -f", 2, "the second file, \"f.cnf\", is a formula");
    says(&folder, "--cnf proof --proof f.cnf", 1, "given as the formula, but looks like a DRAT");
    says(&folder, "--cnf f.cnf --proof f.cnf", 1, "given as the proof, but looks like a formula");
}

#[test]
fn a_flag_that_asks_for_something_else_is_refused() {
    let folder = folder(PROOF);
    for flag in ["-a out", "-r out", "-B", "-D", "-O", "-S", "-U", "-W"] {
        let why = format!("drat-trim's {} is not supported: ", &flag[..2]);
        says(&folder, &format!("f.cnf proof {flag}"), 2, &why);
    }
    says(&folder, "f.cnf proof -x", 2, "unexpected argument");
    says(&folder, "f.cnf proof -t soon", 2, "a number of seconds");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn forward_mode_checks_lemmas_that_are_not_needed() {
    let folder = folder("3 0\n2 0\n0\n");
    put(&folder, "f.cnf", SQUARE.replace("2 4", "4 5") + "-3 4 0\n");
    says(&folder, "f.cnf proof", 0, "s VERIFIED");
    says(&folder, "f.cnf proof -f", 1, "the lemma 3 0 is neither RUP nor RAT");
}

#[test]
fn plain_mode_ignores_deletions() {
    let folder = folder("d 1 2 0\n2 0\n0\n");
    says(&folder, "f.cnf proof", 1, "s NOT VERIFIED");
    says(&folder, "f.cnf proof -p", 0, "s VERIFIED");
    put(&folder, "lrat", "5 2 0 1 3 0\n6 0 5 2 4 0\n");
    says(&folder, "f.cnf lrat -p", 2, "-p is for DRAT");
}

#[test]
fn the_encoding_can_be_given() {
    let folder = folder("a\x04\0a\0");
    says(&folder, "f.cnf proof -i", 0, "binary DRAT");
    says(&folder, "f.cnf proof -I", 1, "text DRAT");
    put(&folder, "text", PROOF);
    says(&folder, "f.cnf text -i", 1, "binary DRAT");
}

#[test]
fn a_timeout_is_no_verdict_and_writes_nothing() {
    let folder = folder(PROOF);
    // The pipe stays open, so this proof never ends.
    let mut command = command(&folder, "f.cnf -t 0.05 -c core -L lrat");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let _ = pipe.write_all(b"d 7 0\n");
    let output = child.wait_with_output().unwrap();
    let expected =
        "c over a limit, so not checked: the time limit of 0.05 s has passed\ns TIMEOUT\n";
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(3), expected.as_bytes()));
    says(&folder, "f.cnf proof --timeout 0 --json", 3, "\"kind\":\"limit\",\"verified\":false");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
