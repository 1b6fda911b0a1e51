//! Certificates of every kind in each format version. They never change, and every checker must verify them.

use std::collections::BTreeSet;
use std::fs;

use gamecert_check::archive::Manifest;
use gamecert_check::{Rejection, verify, verify_file};
use itertools::Itertools;

use crate::programs::{Scratch, files, repository};

/// A few lines on each certificate of this version.
fn verdicts(version: u8) -> String {
    let folder = repository(&format!("tests/frozen/{version}"));
    let paths = files(&folder, "cert").into_iter();
    let (mut lines, mut rules) = (Vec::new(), BTreeSet::new());
    for path in paths.sorted() {
        let bytes = fs::read(&path).unwrap();
        assert_eq!(bytes[8], version);
        let verified =
            verify_file(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let (name, digest) =
            (path.file_name().unwrap().display(), gamecert_check::encoding::sha256_hex(&bytes));
        lines.push(format!("{name} {} {:?}\n  {}", &digest[..16], verified.answer, verified.claim));
        rules.extend(verified.rules);
    }
    format!("{}\n\nRules: {}", lines.join("\n"), rules.iter().join(", "))
}

#[test]
fn every_frozen_certificate_verifies_with_its_result() {
    insta::assert_snapshot!(verdicts(1));
}

#[test]
fn so_does_every_one_of_version_2() {
    insta::assert_snapshot!(verdicts(2));
}

#[test]
fn so_does_every_one_of_version_3() {
    insta::assert_snapshot!(verdicts(3));
}

#[test]
fn a_newer_version_and_a_damaged_file_are_told_apart() {
    let bytes = fs::read(repository("tests/frozen/1/hats-win.cert")).unwrap();
    let mut newer = bytes.clone();
    newer[8] = 99;
    assert_eq!(verify(&newer), Err(Rejection::Newer(99)));
    assert!(Rejection::Newer(99).to_string().contains("upgrade gamecert-check"));
    for position in (0..bytes.len()).filter(|position| !(8..12).contains(position)) {
        let mut damaged = bytes.clone();
        damaged[position] ^= 1;
        assert!(matches!(verify(&damaged), Err(Rejection::Unreadable(_))));
        assert!(matches!(verify(&bytes[..position]), Err(Rejection::Unreadable(_))));
    }
}

#[test]
fn the_frozen_archives_verify() {
    for folder in ["tests/frozen/archive-1", "tests/frozen/archive-2"].map(repository) {
        let run =
            Scratch::new().run_words(&["gamecert-check", "--json", folder.to_str().unwrap()], "");
        assert_eq!(run.exits(0).json().iter().filter(|line| line["claim"].is_string()).count(), 4);
    }
}

#[test]
fn building_an_archive_of_format_1_again_upgrades_it_and_keeps_every_proof() {
    let (scratch, frozen) = (Scratch::new(), repository("tests/frozen/archive-1"));
    for copy in ["old", "new"] {
        scratch.run_words(&["cp", "-R", frozen.to_str().unwrap(), copy], "").exits(0);
    }
    scratch.run("gamecert archive new").exits(0).says("0 proved, 4 reused");
    assert_eq!(Manifest::read(&scratch.path("new")).unwrap().format, 2);
    scratch.run("gamecert-check new").exits(0);
    scratch.run("gamecert diff old new --strict").exits(0);
}
