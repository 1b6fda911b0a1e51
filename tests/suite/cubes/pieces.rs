//! Certificates in pieces: their files, and their check on one machine or shared among tasks.

use std::fs;
use std::path::PathBuf;

use gamecert_check::clausal::split::Node;
use gamecert_check::hats::{Ending, Proof};
use gamecert_check::{Certificate, verify, verify_file};
use itertools::Itertools;

use super::{LOST, WON, outcome, split_game};
use crate::programs::Scratch;

const PROVE: &str = "gamecert hats cycle:5 --method sat --pieces";

fn proved() -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&format!("{PROVE} --cubes 6 -o a.cert")).exits(0).says("its 7 pieces in a.pieces");
    scratch
}

/// The file of the start, and then of each cube.
fn files(scratch: &Scratch, name: &str) -> Vec<PathBuf> {
    let certificate = scratch.certificate(&format!("{name}.cert"));
    let pieces = certificate.splits()[0].pieces();
    pieces.map(|piece| scratch.path(&format!("{name}.pieces/{piece}"))).collect()
}

fn count(scratch: &Scratch, folder: &str) -> usize {
    fs::read_dir(scratch.path(folder)).unwrap().count()
}

#[test]
fn the_pieces_prove_the_same_statement_as_one_file() {
    let scratch = proved();
    assert!(!scratch.path("gamecert-cubes").exists());
    scratch.run("gamecert hats cycle:5 --method sat -o whole.cert").exits(0);
    let [pieces, whole] =
        ["a.cert", "whole.cert"].map(|it| verify_file(&scratch.path(it)).unwrap());
    assert_eq!((pieces.statement_sha256, pieces.rules), (whole.statement_sha256, vec!["cubes"]));
    scratch.run("gamecert show a.cert").exits(0).says("in 7 pieces");
    scratch.run("gamecert draw a.cert -o a.svg").exits(0);
    scratch.run("gamecert export a.cert --cnf a.cnf").exits(0);
    scratch.run("gamecert export a.cert --lean A.lean").exits(2).says("is in pieces");

    let alone = verify(&fs::read(scratch.path("a.cert")).unwrap()).unwrap_err();
    assert!(alone.to_string().contains("is in pieces"), "{alone}");
    scratch.shell("gamecert-check - < a.cert").exits(1).says("is in pieces");
    scratch.shell("mv a.cert b.cert; gamecert-check b.cert").exits(1).says("b.pieces");
}

#[test]
fn each_faulty_piece_is_named() {
    let scratch = proved();
    scratch.run(&format!("{PROVE} --cubes 5 -o other.cert")).exits(0);
    let (own, other) = (files(&scratch, "a"), files(&scratch, "other"));
    let foreign = other.iter().find(|it| own.iter().all(|own| own.file_name() != it.file_name()));
    scratch.write("a.pieces/.DS_Store", "");
    scratch.run("gamecert-check a.cert").exits(0);

    fs::remove_file(&own[1]).unwrap();
    let mut bytes = fs::read(&own[2]).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&own[2], bytes).unwrap();
    fs::copy(&own[6], &own[3]).unwrap();
    fs::copy(foreign.unwrap(), &own[4]).unwrap();
    fs::write(&own[0], "").unwrap();
    fs::copy(&own[5], scratch.path("a.pieces/copy")).unwrap();
    scratch.write("a.pieces/notes.txt", "mine");
    let name = |cube: usize| own[cube].file_name().unwrap().display();
    scratch
        .run("gamecert-check a.cert")
        .exits(1)
        .says(&format!("the first piece, {}, is damaged", name(0)))
        .says(&format!("the piece of cube 1, {}, is missing", name(1)))
        .says(&format!("the piece of cube 2, {}, is damaged", name(2)))
        .says(&format!("cube 3, {}, repeats the piece of cube 6", name(3)))
        .says(&format!("cube 4, {}, is foreign", name(4)))
        .says("the extra file \"copy\" repeats the piece of cube 5")
        .says("the extra file \"notes.txt\" is foreign");
}

#[test]
fn a_certificate_replaces_its_own_pieces_and_no_other_file() {
    let scratch = proved();
    scratch.run(&format!("{PROVE} --cubes 3 -o a.cert")).exits(0);
    assert_eq!((outcome(&scratch, "a.cert"), count(&scratch, "a.pieces")), ("lose".into(), 4));
    scratch.run("gamecert hats cycle:5 -o a.cert").exits(0);
    assert!(!scratch.path("a.pieces").exists());

    scratch.shell("mkdir b.pieces; echo mine > b.pieces/notes").exits(0);
    scratch.run(&format!("{PROVE} --cubes 3 -o b.cert")).exits(2).says("holds \"notes\"");
    assert!(!scratch.path("b.cert").exists() && count(&scratch, "b.pieces") == 1);
    scratch.run(&format!("{PROVE} --cubes 3 -o /dev/null")).exits(2).says("name a .cert file");
    scratch.run(&format!("{PROVE} --cubes 3 -o c.cert")).exits(0);
    scratch
        .shell("cp c.cert c.bak; cp c.cert d.cert; ln -s c.pieces d.pieces; ln -s c.cert e.cert")
        .exits(0);
    for name in ["c.bak", "e.cert"] {
        scratch.run(&format!("{PROVE} --cubes 4 -o {name}")).exits(2).says("name a .cert file");
    }
    for name in ["c.bak", "d.cert"] {
        scratch.run(&format!("gamecert hats path:2 -o {name}")).exits(0);
    }
    scratch.run("gamecert-check c.cert").exits(0);
    scratch.run("gamecert hats all:3 --cubes 3 --pieces").exits(2).says("a class");
}

#[test]
fn other_proofs_build_on_the_pieces() {
    let scratch = Scratch::new();
    let (game, cubes) = ("cycle:4 --colours 4", "--method sat --cubes 4 --pieces");
    scratch.run(&format!("gamecert hat-number cycle:4 {cubes} -o number.cert")).exits(0);
    scratch.run("gamecert-check number.cert --expect 3").exits(0).says("cubes");
    scratch.run(&format!("gamecert hats {game} {cubes} -o a.cert")).exits(0);
    scratch.write("steps.toml", "[a]\ncertificate = \"a.cert\"\nlose = true\n");
    scratch.run("gamecert hat-construct steps.toml -o b.cert").exits(0);
    scratch.shell("rm -r a.cert a.pieces; gamecert-check b.cert").exits(0).says("cubes");
}

#[test]
fn an_unchecked_merge_claims_nothing() {
    let scratch = Scratch::new();
    let merge = |dir: &str| {
        scratch
            .run(&format!("gamecert cubes merge {dir} --pieces --unchecked --json -o {dir}.cert"))
    };
    for (game, dir, said, proved) in
        [(LOST, "lost", "unchecked", "lose"), (WON, "won", "win", "win")]
    {
        split_game(&scratch, game, "--cubes 4", dir);
        merge(dir).exits(3);
        scratch.run(&format!("gamecert cubes solve {dir}")).exits(0);
        assert_eq!(merge(dir).exits(0).json()[0]["outcome"], said);
        assert_eq!(outcome(&scratch, &format!("{dir}.cert")), proved);
    }
}

#[test]
fn tasks_leave_receipts_and_only_the_last_run_gives_a_verdict() {
    let scratch = proved();
    let receipts = |folder: &str| {
        let run = scratch.run(&format!("gamecert-check a.cert --json --receipts {folder}"));
        run.exits(0).json()[0]["receipts"].clone()
    };
    let shared = scratch.run("gamecert-check a.cert --share check --tasks 3").exits(0);
    let task = scratch.run("sh check/task.sh 2").exits(0).says("Cubes checked: 2.");
    assert!(![shared, task].iter().any(|run| run.stdout.contains("verified:")));
    scratch.run("sh check/task.sh 2").exits(0).says("Checked before: 2.");
    assert_eq!(receipts("check"), 2);
    assert_eq!(receipts("check"), 6);

    // Receipts that come with somebody else's folder count for nothing.
    scratch.shell("cp -r check moved").exits(0);
    assert_eq!(receipts("moved"), 0);
    fs::write(&files(&scratch, "a")[3], "").unwrap();
    scratch
        .run("gamecert-check a.cert --receipts check")
        .exits(1)
        .says("cube 3")
        .says("is damaged");
}

#[test]
fn a_receipt_serves_only_its_own_cube_and_piece() {
    let scratch = proved();
    scratch.run("gamecert-check a.cert --share check --tasks 1").exits(0);
    scratch.run("sh check/task.sh 1").exits(0);
    let mut certificate = scratch.certificate("a.cert");
    let Certificate::Hats(_, Proof::Lose(loss)) = &mut certificate else { panic!("it is a loss") };
    let [Ending::Split(split)] = &mut loss.endings[..] else { panic!("it is in pieces") };
    let leaves = split.tree.iter().positions(|node| matches!(node, Node::Leaf(_))).collect_vec();
    split.tree.swap(leaves[0], leaves[5]);
    scratch.write("a.cert", certificate.encode());
    scratch.run("sh check/task.sh 1").exits(1).says("the proof is wrong: cube 1");
    scratch.run("gamecert-check a.cert --receipts check").exits(1).says("wrong: cube 1");
}

#[test]
fn a_check_is_shared_only_in_a_folder_of_its_own() {
    let scratch = proved();
    scratch.run("gamecert hats cycle:5 -o whole.cert").exits(0);
    for (options, complaint) in [
        ("a.cert --share .", "is not empty"),
        ("whole.cert --share new", "cannot be shared"),
        ("a.cert a.cert --share new", "one certificate"),
        ("a.cert --receipts a.pieces", "not a folder that --share has made"),
        ("a.cert --task 1/2", "--receipts"),
        ("a.cert --share new --task 1/2", "cannot be used with"),
        ("a.cert --receipts new --tasks 2", "cannot be used with"),
        ("a.cert --share new --expect lose", "cannot be used with"),
        ("a.cert --receipts new --task 1/2 --expect lose", "cannot be used with"),
    ] {
        scratch.run(&format!("gamecert-check {options}")).exits(2).says(complaint);
    }
    scratch.shell("rm -r a.pieces; gamecert-check a.cert --share new").exits(1).says("a.pieces");
    assert!(!scratch.path("new").exists());
}
