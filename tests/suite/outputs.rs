//! What the commands refuse to replace, and when they find that they cannot write.

use std::fs;

use crate::programs::{Scratch, repository};

/// A folder with the certificates `loss.cert` and `win.cert`, and the archive `a`.
fn furnished() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("gamecert hats path:3 --method sat -o loss.cert").exits(0);
    scratch.run("gamecert hats cycle:4 -o win.cert").exits(0);
    let archive = repository("tests/frozen/archive-2");
    scratch.run_words(&["cp", "-R", archive.to_str().unwrap(), "a"], "").exits(0);
    scratch
}

/// Each command that writes a file, with a name for it.
const WRITERS: [(&str, &str); 11] = [
    ("gamecert draw win.cert --what strategy -o", "it.tex"),
    ("gamecert draw win.cert --what matrices -o", "it.tex"),
    ("gamecert draw --what motzkin --placement 0120 -o", "it.tex"),
    ("gamecert draw --what motzkin --placement 0120 -o", "it.svg"),
    ("gamecert draw --what motzkin --placement 0120 -o", "it.dot"),
    ("gamecert export loss.cert --cnf", "it"),
    ("gamecert export loss.cert --drat", "it"),
    ("gamecert export loss.cert --lrat", "it"),
    ("gamecert report a --no-pictures -o", "it.html"),
    ("gamecert-check a --junit", "it.xml"),
    ("gamecert chessboard 4 -o", "it"),
];

#[test]
fn a_command_replaces_its_own_output_and_nobody_elses_file() {
    let scratch = furnished();
    let foreign: [&[u8]; 8] = [
        b"\\documentclass{article}\n\\begin{document}\n\\end{document}\n",
        b"% Our figure\n\\begin{tikzpicture}\n\\end{tikzpicture}\n",
        b"<svg xmlns=\"http://www.w3.org/2000/svg\"></svg>\n",
        b"graph {\n  a -- b\n}\n",
        b"p cnf 1 1\n1 0\n",
        b"1 2\n2 3\n",
        b"<!DOCTYPE html>\n<p>Our paper</p>\n",
        b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<project/>\n",
    ];
    let certificate = fs::read(scratch.path("win.cert")).unwrap();
    for (command, file) in WRITERS {
        let line = format!("{command} {file}");
        let others = (!command.contains("chessboard")).then_some(&certificate[..]);
        for bytes in foreign.into_iter().chain(others) {
            scratch.write(file, bytes);
            scratch.run(&line).exits(2).says("exists and is not");
            assert_eq!(fs::read(scratch.path(file)).unwrap(), bytes, "{line}");
        }
        scratch.write(file, "");
        scratch.run(&line).exits(0);
        scratch.run(&line).exits(0);
    }
}

#[test]
fn one_refused_output_keeps_the_others_from_being_written() {
    let scratch = furnished();
    scratch.run("gamecert export loss.cert --cnf f.cnf --lrat win.cert").exits(2);
    assert!(!scratch.path("f.cnf").exists());
}

#[test]
fn an_unfinished_run_replaces_no_better_bound() {
    for (finished, unfinished) in [
        ("domination grid:5,5", "domination grid:5,5 --timeout 0"),
        ("domination grid:5,5", "domination grid:5,5 --memory 0"),
        ("domination grid:5,5 --at-most 10", "domination grid:5,5 --at-least 10 --timeout 0"),
        ("hat-number bipartite:3,3", "hat-number bipartite:3,3 --timeout 0"),
    ] {
        let scratch = Scratch::new();
        let bytes = || fs::read(scratch.path("it.cert")).unwrap();
        let stopped = || scratch.run(&format!("gamecert {unfinished} -o it.cert --json")).exits(3);
        assert_eq!(stopped().json()[0]["certificate"], "it.cert");
        scratch.run(&format!("gamecert {finished} -o it.cert")).exits(0);
        let (before, verdict) = (bytes(), stopped().json().remove(0));
        assert!(bytes() == before && verdict["kept"] == "it.cert", "{unfinished}");
        scratch
            .run(&format!("gamecert-check {}", verdict["certificate"].as_str().unwrap()))
            .exits(0);

        // The certificate of another game must not be left to pass for this run's.
        scratch.run("gamecert domination path:5 -o it.cert").exits(0);
        assert_eq!(stopped().json()[0]["certificate"], "it.cert");
    }
}

/// The solver leaves a mark if it is started. Even root cannot write in these places.
#[test]
fn an_unwritable_destination_is_refused_before_the_search() {
    let scratch = furnished();
    scratch.script("solver", "touch searched");
    scratch.write("two.g6", "Ch\nCl\n");
    let solving = "--method sat --solver ./solver";
    scratch.write(
        "claims.toml",
        format!("[[claim]]\nlabel='A'\nexpect=1\nrun='hats path:3 {solving}'"),
    );
    let long = "x".repeat(300);
    for place in ["/proc/it", "/proc/it/", "win.cert/it/", &long, &format!("{long}/")] {
        for command in [
            format!("hats path:3 {solving} -o"),
            format!("hats two.g6 {solving} -o"),
            format!("chessboard 3..4 {solving} -o"),
            format!("hats path:3 {solving} --cubes 2 --cube-dir"),
            "archive claims.toml -o".into(),
            "domination-census two.g6 --extremal -o".into(),
            "cubes split path:3 --cubes 2 --cube-dir".into(),
        ] {
            let run = scratch.run(&format!("gamecert {command} {place}")).exits(2);
            assert!(run.stdout.is_empty() && !scratch.path("searched").exists(), "{run:?}");
        }
    }
    let default = "d=$PWD; cd /proc; gamecert hats path:3 --method sat --solver $d/solver";
    scratch.shell(default).exits(2).says("cannot be written");
    for command in WRITERS.map(|(command, _)| command).into_iter().chain(["gamecert deposit a -o"])
    {
        scratch.run(&format!("{command} /proc/it.tex")).exits(2).says("cannot be written");
    }
    assert!(!scratch.path("searched").exists());
}
