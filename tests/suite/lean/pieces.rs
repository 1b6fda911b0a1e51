//! `lean/verify` on certificates in pieces.

use std::fs;
use std::path::PathBuf;

use gamecert_check::Certificate;
use gamecert_check::clausal::split::Node;
use gamecert_check::clausal::{Piece, Split};
use gamecert_check::hats::{Ending, Loss, Proof, Statement};
use itertools::Itertools;

use super::verify;
use crate::programs::{Run, Scratch, repository};

/// A folder with `x.cert` and its pieces, and their stream in `hints`.
fn with_pieces() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("gamecert hats cycle:5 --method sat --cubes 8 --pieces -o x.cert").exits(0);
    scratch.run("gamecert-check x.cert --lean-hints hints").exits(0);
    scratch
}

fn split_of(certificate: &mut Certificate) -> &mut Split {
    let Certificate::Hats(_, Proof::Lose(loss)) = certificate else { panic!("it is a loss") };
    let [Ending::Split(split)] = &mut loss.endings[..] else { panic!("it is in pieces") };
    split
}

fn change(scratch: &Scratch, edit: impl FnOnce(&mut Split)) {
    let mut certificate = scratch.certificate("x.cert");
    edit(split_of(&mut certificate));
    scratch.write("x.cert", certificate.encode());
}

fn leaves(split: &mut Split) -> Vec<&mut Piece> {
    let piece = |node| if let &mut Node::Leaf(ref mut piece) = node { Some(piece) } else { None };
    split.tree.iter_mut().filter_map(piece).collect()
}

fn file(scratch: &Scratch, piece: Piece) -> PathBuf {
    scratch.path("x.pieces").join(piece.to_string())
}

/// Verifies `x.cert` with whatever the file `hints` holds.
fn verify_with_hints(scratch: &Scratch) -> Run {
    let liar = scratch.script("liar", "[ \"$1\" = --version ] || cat hints");
    let (liar, script) = (format!("GAMECERT_CHECK={}", liar.display()), repository("lean/verify"));
    scratch.run_words(&["env", &liar, script.to_str().unwrap(), "x.cert"], "")
}

fn blocks(scratch: &Scratch) -> Vec<Vec<u8>> {
    let (mut rest, mut blocks) = (&fs::read(scratch.path("hints")).unwrap()[..], Vec::new());
    while !rest.is_empty() {
        assert!(rest.starts_with(b"GCHINTS\x01"));
        let words = u64::from_le_bytes(rest[13..21].try_into().unwrap()) as usize;
        blocks.push(rest.split_off(..21 + usize::from(rest[12]) * words).unwrap().to_vec());
    }
    blocks
}

#[test]
fn a_split_gives_three_blocks_and_one_for_each_leaf() {
    let scratch = with_pieces();
    let leaves = leaves(split_of(&mut scratch.certificate("x.cert"))).len();
    assert_eq!(blocks(&scratch).len(), 3 + leaves);
}

#[test]
fn a_missing_piece_gives_no_hints() {
    let scratch = with_pieces();
    let start = split_of(&mut scratch.certificate("x.cert")).start;
    fs::remove_file(file(&scratch, start)).unwrap();
    scratch.run("gamecert-check x.cert --lean-hints more").exits(1).says(&start.to_string());
    assert!(!scratch.path("more").exists());
}

#[test]
#[ignore = "needs Lean"]
fn lean_verifies_a_certificate_in_pieces() {
    verify(&with_pieces(), &["x.cert"]).exits(0).says("verified: The sages lose");
}

#[test]
#[ignore = "needs Lean"]
fn lean_verifies_several_splits_beside_a_refutation() {
    let scratch = with_pieces();
    let edges = (0..15).map(|v| [v, v / 5 * 5 + (v + 1) % 5]).collect_vec();
    scratch.write("cycles.json", format!("{edges:?}"));
    scratch.run("gamecert hats cycles.json -o cycles.cert").exits(0);
    scratch.run("gamecert hats cycle:5 --method sat -o whole.cert").exits(0);
    let (Certificate::Hats(statement, _), Certificate::Hats(_, Proof::Lose(whole))) =
        (scratch.certificate("cycles.cert"), scratch.certificate("whole.cert"))
    else {
        panic!("the sages lose on 5-cycles");
    };
    let write = |splits: [Split; 2]| {
        let [first, second] = splits.map(Ending::Split);
        let endings = vec![first, whole.endings[0].clone(), second];
        let proof = Proof::Lose(Loss { easier: None, removals: Vec::new(), endings });
        scratch.write("x.cert", Certificate::Hats(statement.clone(), proof).encode());
    };
    let split = split_of(&mut scratch.certificate("x.cert")).clone();
    write([split.clone(), split.clone()]);
    verify(&scratch, &["x.cert"]).exits(0).says("sages: 15");

    let mut wrong = split.clone();
    *leaves(&mut wrong).remove(0) = split.pieces().last().unwrap();
    write([split, wrong]);
    verify(&scratch, &["x.cert"]).exits(1).says("in split 2, the piece of cube 1 does not lead");
}

#[test]
#[ignore = "needs Lean"]
fn lean_follows_lrat_that_leaves_out_a_case_and_repeats_a_literal() {
    // With x = 2^19 and y = x + 1: add x ∨ y ∨ x, add ¬x ∨ ¬y without hints, and delete both.
    let steps = b"a\x80\x80\x80\x80\x40\x80\x80\x40\x82\x80\x40\x80\x80\x40\0\0\
                  a\x82\x80\x80\x80\x40\x81\x80\x40\x83\x80\x40\0\0\
                  d\x80\x80\x80\x80\x40\x82\x80\x80\x80\x40\0";
    let size = steps.len() as u16;
    let header = [0x28, 0xb5, 0x2f, 0xfd, 0x20, size as u8];
    let frame = [&header[..], &(size << 3 | 1).to_le_bytes(), &[0], steps].concat();

    let scratch = with_pieces();
    let prefix = |piece: &mut Piece| {
        let bytes = [&frame[..], &fs::read(file(&scratch, *piece)).unwrap()].concat();
        fs::remove_file(file(&scratch, *piece)).unwrap();
        *piece = Piece::of(&bytes);
        fs::write(file(&scratch, *piece), bytes).unwrap();
    };
    change(&scratch, |split| {
        prefix(&mut split.start);
        prefix(leaves(split).remove(0));
    });
    scratch.run("gamecert-check x.cert").exits(0);
    verify(&scratch, &["x.cert"]).exits(0);
}

#[test]
#[ignore = "needs Lean"]
fn lean_rejects_nodes_that_are_not_one_tree_by_itself() {
    let scratch = with_pieces();
    verify_with_hints(&scratch).exits(0);
    let tree = split_of(&mut scratch.certificate("x.cert")).tree.clone();
    let last = &tree[tree.len() - 1..];
    for (nodes, why) in [
        (Vec::new(), "ends before each branch has both its subtrees"),
        (tree[..tree.len() - 1].to_vec(), "ends before each branch has both its subtrees"),
        ([&tree, last].concat(), "goes on after its last leaf"),
        ([&[Node::Branch(0)], &tree[1..]].concat(), "branches on 0"),
        ([vec![Node::Branch(1); 4097], last.repeat(4098)].concat(), "deeper than 4096"),
        (last.to_vec(), "the piece of cube 1 does not lead to the empty clause"),
    ] {
        change(&scratch, |split| split.tree = nodes);
        verify_with_hints(&scratch).exits(1).says(why);
    }
}

#[test]
#[ignore = "needs Lean"]
fn lean_rejects_swapped_pieces() {
    let scratch = with_pieces();
    change(&scratch, |split| {
        let [first, .., last] = &mut leaves(split)[..] else { panic!("there are two cubes") };
        std::mem::swap(*first, *last);
    });
    verify(&scratch, &["x.cert"]).exits(1).says("the piece of cube 1 does not lead");
}

#[test]
#[ignore = "needs Lean"]
fn lean_names_a_faulty_piece_and_exits_as_gamecert_check_does() {
    let scratch = with_pieces();
    let pieces = split_of(&mut scratch.certificate("x.cert")).pieces().collect_vec();
    let (path, name) = (file(&scratch, pieces[1]), pieces[1].to_string());
    let is_refused = |name: &str, fault: &str| {
        let rust = scratch.run("gamecert-check --json x.cert");
        let lean = verify(&scratch, &["--json", "x.cert"]).exits(1).says(name).says(fault);
        assert_eq!((lean.code, &lean.json()[0]["kind"]), (rust.code, &rust.json()[0]["kind"]));
    };
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 1]).unwrap();
    is_refused(&name, "is damaged");
    fs::copy(file(&scratch, pieces[0]), &path).unwrap();
    is_refused(&name, "repeats");
    fs::remove_file(&path).unwrap();
    is_refused(&name, "is missing");
    fs::write(&path, bytes).unwrap();
    scratch.write("x.pieces/notes", "mine");
    is_refused("notes", "is foreign");
}

#[test]
#[ignore = "needs Lean"]
fn lean_does_not_trust_the_stream() {
    let scratch = with_pieces();
    let blocks = blocks(&scratch);
    let (all, last) = (blocks.concat(), blocks.len() - 1);
    let replaced =
        |at: usize, by: usize| [&blocks[..at], &blocks[by..=by], &blocks[at + 1..]].concat();
    let no_last_cube = format!("there are no hints for cube {}", last - 2);
    for (hints, why) in [
        (Vec::new(), "there are no hints for the formula"),
        (vec![0xff; 100], "are malformed"),
        (blocks[..last].concat(), &no_last_cube),
        (all[..all.len() - 1].to_vec(), &no_last_cube),
        (replaced(1, 3).concat(), "a step in the start of a split does not follow"),
        (replaced(3, last).concat(), "the piece of cube 1 does not lead"),
    ] {
        scratch.write("hints", hints);
        verify_with_hints(&scratch).exits(1).says(why);
    }
}

#[test]
#[ignore = "needs Lean"]
fn lean_rejects_the_pieces_of_another_game() {
    let scratch = with_pieces();
    let mut certificate = scratch.certificate("x.cert");
    let Certificate::Hats(Statement::Lose(game), _) = &mut certificate else {
        panic!("the sages lose on the 5-cycle");
    };
    *game = game.with_colours(2);
    scratch.write("x.cert", certificate.encode());
    verify_with_hints(&scratch).exits(1).says("no pieces refute this formula");
    verify(&scratch, &["x.cert"]).exits(1);
}
