//! `gamecert export --lean`

use std::fs;
use std::path::PathBuf;

use gamecert_check::Certificate;
use itertools::Itertools;

use super::{certificates, is_quick};
use crate::programs::{Run, Scratch, repository};

fn theorem(scratch: &Scratch, command: &str) -> String {
    scratch.run(&format!("gamecert {command} -o claim.cert")).exits(0);
    scratch.run("gamecert export claim.cert --lean -").exits(0).stdout
}

fn frozen_theorems(scratch: &Scratch, is_wanted: fn(&Certificate) -> bool) -> Vec<String> {
    let frozen = certificates(&["tests/frozen"]);
    let export = |(path, _): &(PathBuf, Certificate)| {
        let words = ["gamecert", "export", path.to_str().unwrap(), "--lean", "-"];
        scratch.run_words(&words, "").exits(0).stdout
    };
    frozen.iter().filter(|(_, it)| it.splits().is_empty() && is_wanted(it)).map(export).collect()
}

/// Lets Lean check these files as one.
fn checked(scratch: &Scratch, files: &[String]) -> Run {
    let section = |(number, text): (usize, &String)| {
        format!("namespace N{number}\n{}end N{number}\n", text.replace("import Gamecert\n", ""))
    };
    let text = files.iter().enumerate().map(section).join("");
    scratch.write("Theorems.lean", format!("import Gamecert\n{text}"));
    let (package, file) = (repository("lean"), scratch.path("Theorems.lean"));
    let line = "cd \"$0\" && lake --quiet lean \"$1\" -- -DwarningAsError=true";
    scratch.run_words(&["sh", "-c", line, package.to_str().unwrap(), file.to_str().unwrap()], "")
}

/// One game for each way to write a graph, colours, guesses, constraints and bounds.
const COMMANDS: [&str; 27] = [
    "hats cycle:7",
    "hats path:3 --hatness 2,4,2",
    "hats directed-cycle:4",
    "hat-number complete:4",
    "hat-number complete:3 --proper",
    "hat-number complete:3 --guesses 2",
    "hats complete:3 --guesses 1,2,0",
    "hats bipartite:2,3 --colours 9",
    "hats grid:2,3 --colours 2",
    "hats hypercube:3 --colours 2",
    "hats wheel:5 --colours 2",
    "hats book:2,20 --colours 7",
    "hat-number windmill:4,3",
    "hats petersen --colours 2",
    "hats random-tree:300,1",
    "hats path:3 --hint differ:0,2 --hint equal:0,1",
    "hat-cycles",
    "chessboard 4 --count",
    "domination grid:3,4",
    "domination petersen --variant total --first staller --at-least 4",
    "domination path:7 --gifts --at-most 5",
    "domination cycle:6 --dominated 0,2",
    "domination complete:4 --variant transversal",
    "domination path:4 --critical",
    "domination-trees 7",
    "domination all:3..6 --where connected --variant total --bound 3n/4",
    "hats all:4 --where unicyclic,min-degree>=1",
];

#[test]
fn a_theorem_reads_like_the_paper() {
    let scratch = Scratch::new();
    let statement = |command: &&str| {
        let text = theorem(&scratch, command);
        text.lines()
            .skip(3)
            .take_while_inclusive(|line| !line.ends_with(":= by"))
            .take(6)
            .join("\n")
    };
    insta::assert_snapshot!(COMMANDS.iter().map(statement).join("\n\n"));
}

#[test]
fn an_edited_theorem_is_never_replaced() {
    let scratch = Scratch::new();
    scratch.run("gamecert hats path:2 -o edge.cert").exits(0);
    for _ in 0..2 {
        scratch.run("gamecert export edge.cert --lean Edge.lean").exits(0);
    }
    let edited = fs::read_to_string(scratch.path("Edge.lean")).unwrap() + "-- mine\n";
    scratch.write("Edge.lean", &edited);
    scratch.run("gamecert export edge.cert --lean Edge.lean --cnf f.cnf").exits(2).says("own work");
    assert_eq!(fs::read_to_string(scratch.path("Edge.lean")).unwrap(), edited);
    assert!(!scratch.path("f.cnf").exists());
}

#[test]
fn what_lean_cannot_take_is_refused() {
    let scratch = Scratch::new();
    for (command, reason) in [
        ("domination empty:10002", "more than 10000 vertices"),
        ("hats cycle:10002", "more than 10000 sages"),
    ] {
        scratch.run(&format!("gamecert {command} -o claim.cert")).exits(0);
        scratch.run("gamecert export claim.cert --lean Claim.lean").exits(2).says(reason);
        assert!(!scratch.path("Claim.lean").exists());
    }
}

#[test]
fn the_example_has_the_theorems_as_they_are_exported() {
    let scratch = Scratch::new();
    for (command, name, file) in
        [("hats path:2 --colours 2", "edge", "Edge"), ("hats cycle:7", "cycle-7", "Cycle")]
    {
        scratch.run(&format!("gamecert {command} -o {name}.cert")).exits(0);
        let text = scratch.run(&format!("gamecert export {name}.cert --lean -")).exits(0).stdout;
        let path = repository(&format!("examples/lean/Paper/{file}.lean"));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
#[ignore = "needs Lean"]
fn lean_accepts_the_theorem_of_each_quick_frozen_certificate_and_every_kind_of_game() {
    let scratch = Scratch::new();
    let mut files = COMMANDS.map(|command| theorem(&scratch, command)).to_vec();
    scratch.write("graph.json", r#"[["a -/\ntheorem", "\"/- b\r"]]"#);
    files.push(theorem(&scratch, "hats graph.json --hatness 2,3"));
    files.extend(frozen_theorems(&scratch, is_quick));
    checked(&scratch, &files).exits(0);
}

#[test]
#[ignore = "needs Lean, and is slow"]
fn slow_lean_accepts_the_theorems_of_the_other_frozen_certificates() {
    let scratch = Scratch::new();
    checked(&scratch, &frozen_theorems(&scratch, |it| !is_quick(it))).exits(0);
}

#[test]
#[ignore = "needs Lean"]
fn lean_accepts_a_rewritten_statement_only_if_it_follows() {
    let scratch = Scratch::new();
    let (stated, lost) = ("Lose (on (.path 3) (colours := 3))", theorem(&scratch, "hats path:3"));
    assert!(lost.contains(stated) && lost.contains("decide +kernel"), "{lost}");
    let own = "Lose { order := 3, sees := fun v u => v + u = 1 ∨ v + u = 3, hatness := (· + 3) }";
    let audited = lost.replace(stated, own) + "#print axioms claim_lost\n";
    checked(&scratch, &[audited]).exits(0).says("axioms: [propext, Classical.choice, Quot.sound]");
    for false_claim in ["Lose (on (.path 3) 2)", "Lose (on (.cycle 3))", "Win (on (.path 3))"] {
        checked(&scratch, &[lost.replace(stated, false_claim)]).exits(1).says("decide");
    }
}

#[test]
#[ignore = "needs Lean"]
fn lean_accepts_a_rewritten_length_only_if_it_follows() {
    let scratch = Scratch::new();
    let (stated, text) =
        ("(on (.path 5) .dominator).length = 3", theorem(&scratch, "domination path:5"));
    assert!(text.contains(stated), "{text}");
    let weaker = ["(on (.grid 1 5)).length ≤ 4", "2 ≤ (on (.joining 5 (· = · + 1))).length"];
    checked(&scratch, &weaker.map(|claim| text.replace(stated, claim))).exits(0);
    for other in [
        "(on (.path 5)).length ≤ 2",
        "4 ≤ (on (.path 5)).length",
        "(on (.cycle 5)).length = 3",
        "(on (.path 5) .staller).length = 3",
        "(on (.path 5) .dominator .total).length = 3",
        "(Game.mk (.path 5) .dominator .plain [0]).length = 3",
    ] {
        checked(&scratch, &[text.replace(stated, other)]).exits(1).says("is false");
    }
}

#[test]
#[ignore = "needs Lean"]
fn lean_builds_the_example_of_a_package_that_requires_ours() {
    let example = repository("examples/lean");
    let line = "cd \"$0\" && lake --quiet --wfail build";
    Scratch::new().run_words(&["sh", "-c", line, example.to_str().unwrap()], "").exits(0);
}
