//! `gamecert-check --cnf F --proof F`: files, pipes, compression and outputs.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use tempfile::TempDir;

use crate::reading::SQUARE;

pub const PROOF: &str = "2 0\n0\n";
/// [`PROOF`] as `xz` packs it.
const XZ_HEX: &str = "fd377a585a000004e6d6b4460200210116000000742fe5a30100053220300a30\
                      0a000000bcc3d652d37bb50e00011e06c12fa41d1fb6f37d010000000004595a";

pub fn folder(proof: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f.cnf"), SQUARE).unwrap();
    fs::write(folder.path().join("proof"), proof).unwrap();
    folder
}

pub fn command(folder: &TempDir, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert-check"));
    let input = fs::File::open(folder.path().join("proof")).unwrap();
    command.args(words.split_terminator(' ')).current_dir(folder).stdin(input);
    command
}

pub fn run(folder: &TempDir, words: &str) -> (i32, String) {
    let output = command(folder, words).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn json(proof: impl AsRef<[u8]>) -> (i32, serde_json::Value) {
    let (code, line) = run(&folder(proof), "--json --cnf f.cnf --proof proof");
    (code, serde_json::from_str(&line).unwrap())
}

pub fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn bzip2(text: &str) -> Vec<u8> {
    let mut packer = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), CompressionLevel::Fastest)
}

#[test]
fn the_last_line_is_the_verdict() {
    let head = "c formula: 2 variables, 4 clauses\nc proof: text";
    let verdict = |proof| run(&folder(proof), "--cnf f.cnf --proof -");
    assert_eq!(verdict(PROOF), (0, format!("{head} DRAT\ns VERIFIED\n")));
    assert_eq!(verdict("5 2 0 1 3 0\n6 0 5 2 4 0\n"), (0, format!("{head} LRAT\ns VERIFIED\n")));
    let why = "c the proof is wrong: it ends before the empty clause";
    assert_eq!(verdict("5 2 0 1 3 0\n"), (1, format!("{head} LRAT\n{why}\ns NOT VERIFIED\n")));
}

#[test]
fn the_format_can_be_given() {
    let two_steps_on_a_line = folder("2 0 0\n");
    assert_eq!(run(&two_steps_on_a_line, "--cnf f.cnf --proof proof --format drat").0, 0);
    assert_eq!(run(&two_steps_on_a_line, "--cnf f.cnf --proof proof --format lrat").0, 1);
}

#[test]
fn packed_proofs_verify() {
    let xz =
        (0..XZ_HEX.len() / 2).map(|at| u8::from_str_radix(&XZ_HEX[2 * at..][..2], 16).unwrap());
    let skippable = b"\x50\x2a\x4d\x18\x01\0\0\0!".to_vec();
    for packed in [
        [gzip("c one\n"), gzip(PROOF)].concat(),
        [skippable.clone(), zstd("c one\n"), skippable, zstd(PROOF)].concat(),
        [bzip2("c one\n"), bzip2(PROOF)].concat(),
        xz.collect(),
    ] {
        assert_eq!(json(&packed).0, 0, "{packed:x?}");
        assert_eq!(json(&packed[..packed.len() - 5]).1["kind"], "unreadable");
    }
    let mut damaged = zstd(PROOF);
    *damaged.last_mut().unwrap() ^= 1;
    assert_eq!(json(damaged).1["error"], "unreadable: the proof: the zstd checksum does not match");
}

#[test]
fn small_files_that_ask_for_much_are_over_a_limit() {
    // Each zstd block repeats a space 128 Ki times.
    let spaces = [&b"\x28\xb5\x2f\xfd\0\x38"[..], &b"\x02\0\x10 ".repeat(100_000)].concat();
    let huge_window = b"\x28\xb5\x2f\xfd\0\xa8\x01\0\0";
    let streams = bzip2(&" ".repeat(1 << 20)).repeat(100);
    for proof in [&spaces[..], &streams, huge_window, b"2000000000 0\n", b"5 2000000000 0 0\n"] {
        let (code, report) = json(proof);
        assert_eq!((code, &report["kind"]), (1, &"limit".into()), "{report}");
    }
    assert_eq!(json("0\n").1["kind"], "wrong");
}

#[test]
fn outputs_hold_what_is_needed_and_no_more() {
    let cnf = "p cnf 4 5\n3 4 0\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";
    for proof in ["3 4 1 0\n2 0\n0\n", "6 3 4 1 0 1 0\n7 2 0 2 4 0\n7 d 6 0\n8 0 7 3 5 0\n"] {
        let folder = folder(proof);
        fs::write(folder.path().join("f.cnf"), cnf).unwrap();
        assert_eq!(run(&folder, "--cnf f.cnf --proof proof --core c --trimmed t --lrat l").0, 0);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("c"), SQUARE.replace("cnf 2", "cnf 4"));
        assert!(read("t").starts_with("d 3 4 0\n2 0\n"), "{}", read("t"));
        for words in ["--cnf c --proof t", "--cnf f.cnf --proof t", "--cnf f.cnf --proof l"] {
            assert_eq!(run(&folder, words).0, 0, "{words}");
        }
    }
}

#[test]
fn wrong_usage_and_wrong_proofs_write_nothing() {
    let folder = folder(PROOF);
    for words in [
        "",
        "--cnf f.cnf",
        "--cnf - --proof -",
        "--cnf f.cnf --proof missing",
        "--cnf f.cnf --proof proof x.cert",
        "--cnf f.cnf --proof proof --threads 0",
        "--cnf f.cnf --proof proof --core ./f.cnf",
        "--cnf f.cnf --proof proof --core out --lrat ./out",
        "--cnf f.cnf --proof proof --core out --lrat missing/out",
        "--cnf f.cnf --proof proof --core out --lrat .",
        "--cnf f.cnf --proof proof --core -",
    ] {
        assert_eq!(run(&folder, words).0, 2, "{words}");
    }
    assert_eq!(run(&folder, "--cnf f.cnf --proof f.cnf --core out").0, 1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("f.cnf")).unwrap(), SQUARE);
}

#[test]
fn a_file_name_cannot_forge_a_verdict() {
    let (code, report) = run(&folder(PROOF), "--cnf f.cnf --proof x\ns\tVERIFIED\x1b[2J");
    assert_eq!((code, report.lines().count(), report.matches("VERIFIED").count()), (2, 3, 1));
    assert!(report.ends_with("\ns NOT VERIFIED\n") && !report.contains('\x1b'));
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    for (proof, code) in [(PROOF, 0), ("0\n", 1)] {
        let (folder, (reader, writer)) = (folder(proof), std::io::pipe().unwrap());
        drop(reader);
        let mut command = command(&folder, "--cnf f.cnf --proof proof");
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), vec![]));
    }
}

#[test]
fn the_limit_on_steps_can_be_lifted() {
    let (cnf, proof) = crate::steps::rereading(6000);
    let folder = folder(proof);
    fs::write(folder.path().join("f.cnf"), cnf).unwrap();
    let (code, report) = run(&folder, "--cnf f.cnf --proof proof --every-lemma");
    assert!(
        code == 1 && report.contains("over a limit") && report.contains("--no-step-limit"),
        "{report}"
    );
    assert_eq!(run(&folder, "--cnf f.cnf --proof proof --every-lemma --no-step-limit").0, 0);
}

#[test]
fn the_sample_proofs_verify() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/checker/proofs");
    for (words, kind) in [
        ("unit50.cnf unit50.lrat", "binary LRAT"),
        ("f.cnf cadical-stdout.drat", "binary DRAT"),
        ("f.cnf picosat.rup", "text DRAT"),
        ("f.cnf f.drat.bz2", "text DRAT"),
        ("q.cnf comment.frat", "binary FRAT"),
    ] {
        let output = command(&folder(""), words).current_dir(samples).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(report.ends_with(&format!("{kind}\ns VERIFIED\n")), "{words}: {report}");
    }
}
