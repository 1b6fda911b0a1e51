//! A missing cube is named by the merge, and if it is hidden from the merge, the checker objects.

use std::fs;

use gamecert::cubes::{Folder, Name, Outcome, Record, State};

use super::{LOST, WON, edit_cubes, outcome, split_game};
use crate::programs::Scratch;

/// A record with a correct digest that says "refuted", by no steps.
fn forge(folder: &Folder, cube: &Name) {
    let piece = folder.shelve(&zstd::encode_all(&[][..], 0).unwrap()).unwrap();
    let outcome = Outcome::Refuted { piece, bytes: 0 };
    folder.save(cube, &Record { outcome, seconds: 0.0 }).unwrap();
}

#[track_caller]
fn assert_no_merge(scratch: &Scratch) {
    for form in ["", " --pieces"] {
        scratch
            .run(&format!("gamecert cubes merge run -o a.cert{form}"))
            .exits(2)
            .says("the checker rejects");
        assert!(!scratch.path("a.cert").exists() && !scratch.path("a.pieces").exists());
    }
}

#[test]
fn the_checker_rejects_a_proof_without_one_of_its_cubes() {
    let scratch = Scratch::new();
    split_game(&scratch, LOST, "--cubes 4", "run");
    scratch.run("gamecert cubes solve run").exits(0);
    let folder = Folder::open(&scratch.path("run")).unwrap();
    for cube in (1..=4).map(Name::first) {
        let State::Finished(record) = folder.state(&cube).unwrap() else { panic!("cube {cube}") };
        forge(&folder, &cube);
        assert_no_merge(&scratch);
        folder.save(&cube, &record).unwrap();
    }
    scratch.run("gamecert cubes merge run -o a.cert").exits(0);
}

#[test]
fn hiding_the_cubes_with_a_strategy_does_not_make_a_loss() {
    let scratch = Scratch::new();
    split_game(&scratch, WON, "--cubes 4", "run");
    let folder = Folder::open(&scratch.path("run")).unwrap();
    for number in 1..=4 {
        scratch.run(&format!("gamecert cubes solve run --task {number}/4")).exits(0);
        if fs::remove_dir_all(scratch.path("run/models")).is_ok() {
            forge(&folder, &Name::first(number));
        }
    }
    assert_no_merge(&scratch);
}

#[test]
fn a_plan_without_one_of_its_cubes_is_refused() {
    let scratch = Scratch::new();
    split_game(&scratch, LOST, "--cubes 6", "run");
    edit_cubes(&scratch.path("run"), |cubes| _ = cubes.remove(2));
    scratch.run("gamecert cubes solve run").exits(2).says("its cubes leave a gap");
}

#[test]
fn missing_and_damaged_pieces_are_named_and_solved_again() {
    let scratch = Scratch::new();
    for (count, dir) in [("--cubes 12", "run"), ("--cubes 13", "other")] {
        split_game(&scratch, LOST, count, dir);
    }
    scratch.run("gamecert cubes solve run").exits(0);
    scratch.run("gamecert cubes solve other --task 11/13").exits(0);
    let piece = |number: u32| scratch.path(&format!("run/refuted/{number:06}.piece"));
    [2, 3, 4, 12].into_iter().for_each(|number| fs::remove_file(piece(number)).unwrap());
    let mut bytes = fs::read(piece(6)).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    fs::write(piece(6), bytes).unwrap();
    fs::write(piece(7), "").unwrap();
    fs::copy(piece(1), piece(9)).unwrap();
    fs::copy(scratch.path("other/refuted/000011.piece"), piece(11)).unwrap();

    for command in ["status", "merge"] {
        scratch
            .run(&format!("gamecert cubes {command} run"))
            .exits(3)
            .says("cubes 2-4, 12 are missing")
            .says("cube 6: \"run/refuted/000006.piece\" is damaged")
            .says("cube 7: \"run/refuted/000007.piece\" is damaged")
            .says("cube 9: \"run/refuted/000009.piece\" belongs to cube 1")
            .says("cube 11: \"run/refuted/000011.piece\" belongs to another split");
    }
    scratch.run("gamecert cubes solve run").exits(0).says("solved: 8. Finished before: 4.");
    scratch.run("gamecert cubes merge run").exits(0);
    assert_eq!(outcome(&scratch, "hats-run.cert"), "lose");
}

#[test]
fn a_damaged_formula_is_named_and_restored() {
    let scratch = Scratch::new();
    split_game(&scratch, LOST, "--cubes 2", "run");
    scratch.write("run/formula.cnf", "p cnf 0 1\n0\n");
    for command in ["solve", "status"] {
        scratch
            .run(&format!("gamecert cubes {command} run"))
            .exits(2)
            .says("formula.cnf\" is damaged");
    }
    split_game(&scratch, LOST, "--cubes 2", "run");
    scratch.run("gamecert cubes solve run").exits(0);
}
