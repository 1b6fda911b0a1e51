//! Outside solvers, played by shell scripts.

use std::time::Duration;

use gamecert::Budget;
use gamecert::cubes::{Folder, Name, Outside, Survey};
use gamecert::sat::{self, Solution};
use gamecert_check::clausal::{self, Formula, Literal, Refutation};
use itertools::Itertools;
use serde_json::json;

use super::{edit_cubes, pigeonhole, refutation, solve, split, verify_both_forms};
use crate::programs::Scratch;

fn mock(scratch: &Scratch, body: &str) -> Outside {
    Outside(scratch.script("mock solver", body))
}

/// Replaces each variable by a literal, through definitions, and deletes the old clauses.
fn rename(formula: &Formula, new: impl Fn(Literal) -> Literal, proof: &mut Refutation) -> Formula {
    let variables = formula.clauses().flatten().map(|literal| literal.abs()).sorted().dedup();
    let links = variables.flat_map(|v| [[new(v), -v], [-new(v), v]]).collect_vec();
    let mut renamed = Formula::default();
    formula.clauses().for_each(|c| renamed.add(c.iter().map(|l| new(l.abs()) * l.signum())));
    links.iter().for_each(|link| proof.add(link));
    renamed.clauses().for_each(|clause| proof.add(clause));
    links.iter().for_each(|link| proof.delete(link));
    formula.clauses().for_each(|clause| proof.delete(clause));
    renamed
}

/// A formula, and a solver whose proof has RATs on fresh variables and on the formula's own.
/// That proof turns every pigeon's variables over. It leaves the variables 21 to 23 alone.
fn solver_with_rats(scratch: &Scratch) -> (Formula, Outside) {
    let (mut formula, mut proof) = (pigeonhole(4), Refutation::default());
    let moved = rename(&formula, |v| v + 23, &mut proof);
    let flipped = rename(&moved, |v| 23 - v, &mut proof);
    proof.0.extend(refutation(sat::solve(&flipped, Refutation::default(), &Budget::default())).0);
    scratch.write("proof", proof.0);
    formula.add([21, 22, 23]);
    (formula, mock(scratch, "cp proof \"$2\"; echo s UNSATISFIABLE; exit 20"))
}

#[test]
fn rats_survive_the_merge() {
    let scratch = Scratch::new();
    let ((formula, solver), path) = (solver_with_rats(&scratch), scratch.path("run"));
    split(&path, &formula, Refutation::default(), 3);
    edit_cubes(&path, |cubes| *cubes = vec![json!([21, 22]), json!([21, -22]), json!([-21])]);
    let folder = Folder::open(&path).unwrap();
    solve(&folder, 2, Some(solver)).unwrap();
    verify_both_forms(&formula, &folder);
}

#[test]
fn fresh_variables_avoid_those_of_the_prefix() {
    let scratch = Scratch::new();
    let ((formula, solver), mut prefix) = (solver_with_rats(&scratch), Refutation::default());
    // The checker keeps a unit even when it is deleted.
    prefix.add(&[24]);
    prefix.delete(&[24]);
    let proof = refutation(solver.solve(&formula, prefix, &Budget::default()));
    clausal::verify(&formula, &proof).unwrap();
}

#[test]
fn a_model_is_read_from_several_lines() {
    let (scratch, mut formula) = (Scratch::new(), Formula::default());
    formula.add([1, 2]);
    formula.add([-1, 3]);
    let solver = mock(&scratch, r"printf 'c hello\r\ns SATISFIABLE\r\nv 1 -2\r\nv 3 0\r\n'");
    let solution = solver.solve(&formula, Refutation::default(), &Budget::default()).unwrap();
    assert_eq!(solution, Solution::Satisfiable(vec![false, true, false, true]));
}

#[test]
fn standard_error_has_no_part_in_the_answer() {
    let (scratch, mut formula) = (Scratch::new(), Formula::default());
    formula.add([1, 2]);
    let body = "echo s UNKNOWN >&2; echo s SATISFIABLE; printf 'v 1'; echo v -1 >&2; echo ' -2 0'";
    let solution = mock(&scratch, body).solve(&formula, Refutation::default(), &Budget::default());
    assert_eq!(solution.unwrap(), Solution::Satisfiable(vec![false, true, false]));
}

#[test]
fn a_proof_in_frat_or_lrat_serves_too() {
    for proof in ["o 1 1 0\no 2 -1 0\na 3 0 l 1 2 0\nf 1 1 0\nf 2 -1 0\nf 3 0\n", "3 0 1 2 0\n"] {
        let (scratch, mut formula) = (Scratch::new(), Formula::default());
        formula.add([1]);
        formula.add([-1]);
        scratch.write("proof", proof);
        let solver = mock(&scratch, "cp proof \"$2\"; echo s UNSATISFIABLE; exit 20");
        let proof = refutation(solver.solve(&formula, Refutation::default(), &Budget::default()));
        clausal::verify(&formula, &proof).unwrap();
    }
}

#[test]
fn a_faulty_solver_is_named_and_leaves_no_piece() {
    for (body, complaint) in [
        ("echo s SATISFIABLE; echo v 1 0", "printed no model"),
        ("echo s SATISFIABLE; echo v 9999 0", "printed no model"),
        ("echo s UNSATISFIABLE", "wrote no proof"),
        ("echo s UNSATISFIABLE; echo 0 > \"$2\"", "wrote no valid proof"),
        ("echo s UNKNOWN", "gave up"),
        ("echo c UNKNOWN", "undecided: "),
        ("sh -c 'kill -9 $$'; exit $?", "undecided: "),
        ("echo s UNSATISFIABLE >&2; exit 20", "no \"s\" line on standard output"),
        ("echo too many arguments >&2; exit 1", "too many arguments"),
    ] {
        let scratch = Scratch::new();
        let folder = split(&scratch.path("run"), &pigeonhole(6), Refutation::default(), 2);
        let error = solve(&folder, 1, Some(mock(&scratch, body))).unwrap_err().to_string();
        assert!(error.contains(complaint) && error.contains("mock solver"), "{error}");
        assert_eq!(
            Survey::of(&folder, &Budget::default()).unwrap().missing,
            [1, 2].map(Name::first)
        );
    }
}

#[test]
fn a_solver_is_stopped_when_time_runs_out() {
    let (scratch, budget) = (Scratch::new(), Budget::default().within(Duration::from_millis(200)));
    let result =
        mock(&scratch, "exec sleep 60").solve(&pigeonhole(3), Refutation::default(), &budget);
    assert_eq!(result.unwrap_err().to_string(), "undecided: time ran out");
}

#[test]
fn a_cube_that_takes_a_solver_too_long_is_split_again() {
    let scratch = Scratch::new();
    scratch.run("gamecert cubes split cycle:5 --cubes 1 --cube-dir run").exits(0);
    // It hangs the first time, and then gives up.
    scratch.script("slow", "mkdir tried && exec sleep 600; echo s UNKNOWN");
    let line = "gamecert cubes solve run --solver ./slow --cube-seconds 2";
    scratch.run(line).exits(3).says("cube 1.").says("gave up");
    scratch.run("gamecert cubes status run").exits(3).says("cubes 1.1-1.32 are missing");
    scratch.run("gamecert cubes solve run").exits(0).says("Cubes solved: 32.");
    scratch.run("gamecert cubes merge run").exits(0).says("The sages lose");
}
