//! The Lean checker takes every rule and every stored certificate of the Rust checker.

use std::collections::BTreeSet;
use std::fs;

use itertools::Itertools;

use super::{certificates, game, verify};
use crate::programs::{Scratch, files, repository};

const STORED: [&str; 2] = ["certificates", "tests/frozen"];

/// The name of every rule that a report of `gamecert-check` can give, with its folder.
fn rules() -> BTreeSet<(String, String)> {
    let (source, mut rules) = (repository("checker/src"), BTreeSet::new());
    for file in files(&source, "rs") {
        let folder = file.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&file).unwrap();
        for call in text.split("Rule::new(").skip(1).filter(|it| !it.starts_with("rule.name,")) {
            let name = call.trim_start().strip_prefix('"').expect("a rule's name is a literal");
            rules.insert((folder.to_owned(), name.split('"').next().unwrap().to_owned()));
        }
    }
    rules
}

/// So a rule without a proof in Lean fails either this test or the next.
#[test]
fn each_rule_is_used_by_a_stored_certificate() {
    let mut unused = rules();
    assert!(unused.contains(&("domination".into(), "weights".into())), "{unused:?}");
    for (path, certificate) in certificates(&STORED) {
        for rule in certificate.verify_at(&path).unwrap().rules {
            unused.remove(&(game(&certificate).to_owned(), rule.to_owned()));
        }
    }
    assert!(unused.is_empty(), "add a certificate and a proof in lean/ for {unused:?}");
}

#[test]
#[ignore = "needs Lean"]
fn lean_verifies_every_stored_certificate() {
    let all = certificates(&STORED);
    let paths = all.iter().map(|(path, _)| path.to_str().unwrap());
    let verdicts = verify(&Scratch::new(), &["--json"].into_iter().chain(paths).collect_vec());
    for (_, verdict) in all.iter().zip_eq(verdicts.json()) {
        assert_eq!(verdict["verified"], true, "{verdict}");
    }
}

fn verify_fresh(commands: &[&str]) {
    let scratch = Scratch::new();
    for command in commands {
        scratch.run(&format!("gamecert {command} -o claim.cert")).exits(0);
        verify(&scratch, &["claim.cert"]).exits(0);
    }
}

#[test]
#[ignore = "needs Lean"]
fn lean_verifies_each_condition_and_a_class_with_refutations() {
    verify_fresh(&[
        "domination all:1..7 --where connected",
        "domination all:1..11 --where tree",
        "domination all:1..9 --where forest",
        "domination all:3..9 --where unicyclic",
        "domination all:1..7 --where bipartite",
        "domination all:1..7 --where triangle-free",
        "domination all:1..7 --where traceable",
        "domination all:1..8 --where regular",
        "domination all:1..7 --where min-degree>=3",
        "domination all:1..9 --where max-degree<=2",
        "domination all:1..7 --where diameter=3",
        "hats all:2..4 --where tree --method sat",
        "hat-number all:2..3 --where connected --proper",
    ]);
}

#[test]
#[ignore = "needs Lean, and is slow"]
fn slow_lean_verifies_the_largest_classes_and_graphs() {
    verify_fresh(&[
        "domination all:9 --where connected",
        "domination all:18 --where tree",
        "domination-trees 18",
        "domination path:200",
        "domination grid:6,7",
    ]);
}
