//! Each certificate in an archive answers what its command and inputs ask.

use std::fs;

use super::{BUILD, edit, paper, text};
use crate::programs::Scratch;

const SQUARE: &str = "A B\nB C\nC D\nD A\n";
const PATH: &str = "A B\nB C\nC D\n";

fn claim(run: &str, more: &str) -> String {
    format!("[[claim]]\nlabel = 'G'\nrun = '{run}'\nexpect = 'any'\n{more}\n")
}

/// The first claim's solver edits the second claim's input.
#[test]
fn an_input_that_is_edited_during_a_run_leaves_no_proof_to_reuse() {
    for run in ["hats edges.txt", "domination-census edges.txt --extremal"] {
        let first = "[[claim]]\nlabel = 'A'\nexpect = 'lose'\n\
                     run = 'chessboard 3 --method sat --solver ./solver'\n";
        let scratch = paper(&format!("{first}{}", claim(run, "file = 'g/'")));
        scratch.write("paper/edges.txt", SQUARE);
        scratch.write("path", PATH);
        scratch.script("paper/solver", "cp ../path edges.txt; echo s UNKNOWN");
        scratch.run(&format!("{BUILD} -j 1")).exits(2).says("edges.txt\" changed during the run");

        scratch.write("paper/edges.txt", SQUARE);
        scratch.write("paper/claims.toml", claim(run, "file = 'g/'"));
        scratch.run(BUILD).exits(0).says("A-B-C-D-A").says("1 proved, 0 reused");
    }
}

#[test]
fn the_proof_of_another_graph_is_not_kept_whatever_the_manifest_says() {
    let scratch = paper(&claim("hats edges.txt", "slow = true"));
    let recipe = || {
        let run = scratch.run(&format!("{BUILD} --slow --json")).exits(0);
        run.json()[0]["recipe"].as_str().unwrap().to_owned()
    };
    scratch.write("paper/edges.txt", SQUARE);
    let of_square = recipe();
    scratch.write("paper/edges.txt", PATH);
    let of_path = recipe();
    fs::remove_dir_all(scratch.path("paper/.gamecert")).unwrap();
    edit(&scratch, "paper/manifest.json", &of_path, &of_square);
    scratch.write("paper/edges.txt", SQUARE);
    scratch.run(BUILD).exits(1).says("does not answer what the command and its inputs ask");
    scratch.run(&format!("{BUILD} --slow")).exits(0).says("The sages win").says("1 proved");
}

/// An archive of one slow claim, with the certificate of `supplier` in its place.
fn adopting(run: &str, supplier: &str) -> Scratch {
    let scratch = paper(&claim(run, "slow = true"));
    let pair =
        "colours = 2\n[sages]\nA = { sees = ['B'], table = [0, 1] }\nB.sees = ['A']\nB.table";
    let family = fs::read_to_string(crate::programs::repository("certificates/hats/lemma-10.toml"));
    for folder in ["", "paper/"] {
        scratch.write(&format!("{folder}a.toml"), format!("{pair} = [1, 0]"));
        scratch.write(&format!("{folder}b.toml"), format!("{pair} = [0, 1]"));
        scratch.write(&format!("{folder}family.toml"), family.as_ref().unwrap());
        scratch.write(&format!("{folder}a.txt"), "0,0,1,1");
        scratch.write(&format!("{folder}b.txt"), "0,1,0,1");
    }
    scratch.run(&format!("gamecert {supplier} -o paper/g.cert")).exits(0);
    scratch
}

#[test]
fn a_certificate_is_adopted_only_for_its_own_command() {
    for (run, other) in [
        ("hats cycle:4", "hats cycle:6"),
        ("hats cycle:4", "hats cycle:4 --colours 2"),
        ("hats cycle:4 --hint equal:0,1", "hats cycle:4"),
        ("hats path:2 --colours 2", "hat-number path:2"),
        ("hat-number cycle:4", "hat-number cycle:3"),
        ("hat-cycles", "audit family.toml"),
        ("audit family.toml", "hat-cycles"),
        ("audit a.toml", "audit b.toml"),
        ("audit a.toml --split A", "audit a.toml"),
        ("audit a.txt", "audit b.txt"),
        ("chessboard 4", "chessboard 2"),
        ("chessboard 4 --count", "chessboard 4"),
        ("chessboard 8 --outside-family", "chessboard 8"),
        ("domination path:5", "domination path:5 --first staller"),
        ("domination path:5", "domination path:5 --at-most 3"),
        ("domination path:5 --gifts", "domination path:5"),
        ("domination path:5 --dominated 0", "domination path:5"),
        ("domination path:5 --at-most 3", "domination path:5 --at-most 4"),
        ("domination path:5 --at-most 2", "domination path:5 --at-least 2"),
        ("domination-trees 5 --bound 3", "domination-trees 5 --bound 4"),
        ("domination-trees 5 --bound 2", "domination cycle:5 --at-least 3"),
        ("three-fifths path:5", "three-fifths path:6"),
        ("domination-trees 5", "domination-trees 6"),
    ] {
        let adopt = format!("{BUILD} --adopt");
        adopting(run, other).run(&adopt).exits(1).says("does not answer");
        let scratch = adopting(run, run);
        scratch.run(&adopt).exits(0);
        let is_open = ["three-fifths path:5", "domination-trees 5"].contains(&run);
        assert_eq!(text(&scratch, "paper/manifest.json").contains("\"adopted\""), is_open, "{run}");
    }
}

#[test]
fn what_rests_on_the_authors_word_says_so_until_it_is_proved() {
    let scratch = adopting("domination-trees 5", "domination-trees 5 --bound 4");
    scratch.run(&format!("{BUILD} --adopt")).exits(0).says("G: Adopted");
    scratch.run(BUILD).exits(0);
    for page in ["paper/HOW-TO-CHECK.md", "paper/claims.tex"] {
        assert!(text(&scratch, page).contains("Adopted: only the author"), "{page}");
    }
    scratch.run("gamecert-check paper").exits(0).says("note: Adopted");
    scratch.run("gamecert report paper --no-pictures -o -").exits(0).says("Adopted");
    scratch.run("gamecert deposit paper -o anc").exits(0);
    scratch.run(&format!("{BUILD} --fresh --slow")).exits(0).says("at most 3 moves");
    assert!(!text(&scratch, "paper/manifest.json").contains("adopted"));
}

#[test]
fn a_folder_is_adopted_only_whole_and_in_order() {
    let scratch = paper(&claim("chessboard 2..4", "file = 'g/'\nslow = true"));
    let adopt = format!("{BUILD} --adopt");
    scratch.run("gamecert chessboard 2..3 -o paper/g/").exits(0);
    scratch.run(&adopt).exits(1).says("3 games");
    scratch.run("gamecert chessboard 8 -o paper/g/chessboard-4.cert").exits(0);
    scratch.run(&adopt).exits(1).says("does not answer");
    scratch.run("gamecert chessboard 4 -o paper/g/chessboard-4.cert").exits(0);
    scratch.run(&adopt).exits(0);
}

#[test]
fn a_census_says_whether_its_list_is_cut() {
    let census = |options| claim(&format!("domination-census edges.txt {options}"), "file = 'g/'");
    let scratch = paper("");
    // The path, the cycle and the star on four vertices, of which the first two have the value 2.
    scratch.write("paper/edges.txt", "Ch\nCl\nCs\n");
    for (options, note) in [
        ("--extremal --keep 1", "cut, with --keep 1: it has 1 of the 2 extremal graphs"),
        ("--extremal --keep 2", "whole: it has 2 of the 2 extremal graphs"),
        ("--bound 0 --keep 2", "cut, with --keep 2: it has 2 of the 3 counterexamples"),
        ("--extremal --keep 1", "cut, with --keep 1"),
    ] {
        scratch.write("paper/claims.toml", census(options));
        scratch.run(BUILD).exits(0).says(note);
        scratch.run(BUILD).exits(0).says("0 proved").says(note);
        scratch.run("gamecert-check paper").exits(0).says(note);
        assert!(text(&scratch, "paper/HOW-TO-CHECK.md").contains(note));
    }
    let mut manifest: serde_json::Value =
        serde_json::from_str(&text(&scratch, "paper/manifest.json")).unwrap();
    manifest["entries"][0].as_object_mut().unwrap().remove("note");
    scratch.write("paper/manifest.json", manifest.to_string());
    scratch.run(BUILD).exits(0).says("not recorded whether --keep has cut");
}
