//! Cube and conquer.

mod cluster;
mod commands;
mod formulas;
mod outside;
mod pieces;
mod tampering;

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use gamecert::cubes::{self, Count, Cutting, Folder, Form, Outside, Problem, Task, Workers};
use gamecert::sat::Solution;
use gamecert::{Budget, Result};
use gamecert_check::clausal::{self, Formula, Pieces, Refutation, Shelves};
use itertools::Itertools;
use serde_json::Value;

use crate::programs::Scratch;

/// A lost game that takes a solver some work, and a won one.
const LOST: &str = "complete:3 --colours 4";
const WON: &str = "cycle:6";

/// One more pigeon than holes.
fn pigeonhole(holes: i32) -> Formula {
    let mut formula = Formula::default();
    let sits = |pigeon, hole| pigeon * holes + hole + 1;
    (0..=holes).for_each(|pigeon| formula.add((0..holes).map(|hole| sits(pigeon, hole))));
    for (a, b, hole) in itertools::iproduct!(0..=holes, 0..=holes, 0..holes) {
        if a < b {
            formula.add([-sits(a, hole), -sits(b, hole)]);
        }
    }
    formula
}

/// Into so many cubes, of which none is split again.
fn split(path: &Path, formula: &Formula, prefix: Refutation, count: usize) -> Folder {
    cut(path, formula, prefix, Cutting { count: Count::Given(count), conflicts: 1 << 20 })
}

fn cut(path: &Path, formula: &Formula, prefix: Refutation, cutting: Cutting) -> Folder {
    let budget = Budget::default();
    let problem = Problem::new(formula, prefix, cutting.conflicts, &budget).unwrap();
    Folder::split(path, &problem, Value::Null, (cutting, 1), &budget).unwrap()
}

fn solve(folder: &Folder, jobs: usize, solver: Option<Outside>) -> Result<Solution> {
    let solver = solver.map(|solver| (solver, Duration::from_secs(600)));
    let workers = Workers { jobs: NonZeroUsize::new(jobs).unwrap(), solver };
    cubes::conquer(folder, Task::ALL, &workers, &Budget::default())?;
    cubes::merge(folder, Form::Whole, &Budget::default())
}

#[track_caller]
fn refutation(solution: Result<Solution>) -> Refutation {
    let Solution::Refuted(refutation) = solution.unwrap() else {
        panic!("it is not one refutation")
    };
    refutation
}

/// Verifies a solved folder's refutation in both of its forms.
#[track_caller]
fn verify_both_forms(formula: &Formula, folder: &Folder) {
    let merged = |form| cubes::merge(folder, form, &Budget::default());
    clausal::verify(formula, &refutation(merged(Form::Whole))).unwrap();
    let Solution::Split(split) = merged(Form::Pieces).unwrap() else { panic!("it has no pieces") };
    let pieces = Pieces { shelves: Shelves(vec![folder.shelf()]), receipts: None };
    clausal::split::verify(formula, &split, &pieces).unwrap();
}

/// Changes the list of cubes in a folder's plan.
fn edit_cubes(folder: &Path, edit: impl FnOnce(&mut Vec<Value>)) {
    let file = folder.join("plan.json");
    let mut plan: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    edit(plan["cubes"].as_array_mut().unwrap());
    fs::write(file, plan.to_string()).unwrap();
}

/// Splits a game into the scratch folder's `dir`, and gives the report.
#[track_caller]
fn split_game(scratch: &Scratch, game: &str, options: &str, dir: &str) -> Value {
    let line = format!("gamecert cubes split {game} {options} --json --cube-dir");
    let words = line.split_whitespace().chain([dir]).collect_vec();
    scratch.run_words(&words, "").exits(0).json().remove(0)
}

/// What the checker finds a certificate to prove.
#[track_caller]
fn outcome(scratch: &Scratch, certificate: &str) -> Value {
    let checked = scratch.run(&format!("gamecert-check --json {certificate}")).exits(0);
    checked.json()[0]["outcome"].clone()
}
