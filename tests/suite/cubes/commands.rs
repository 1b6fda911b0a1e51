//! The command line, without a scheduler.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::{LOST, WON, outcome, split_game};
use crate::programs::{Scratch, program};

/// The finished pieces of the one split in a folder. Each records its time, so no two runs agree.
fn pieces(root: PathBuf) -> BTreeMap<OsString, Vec<u8>> {
    let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries(root).flat_map(|split| entries(split.path().join("refuted")));
    let pieces = files.filter(|file| file.path().extension().is_some_and(|end| end == "piece"));
    pieces.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

#[test]
fn a_killed_run_resumes_to_the_same_certificate() {
    let (scratch, line) =
        (Scratch::new(), "hats cycle:5 --hatness 3,3,3,3,4 --method sat --cubes 200");
    let mut child = Command::new(program("gamecert"))
        .args(format!("{line} --jobs 1 --cube-dir kept").split(' '))
        .current_dir(scratch.path(""))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while pieces(scratch.path("kept")).len() < 3 && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let before = pieces(scratch.path("kept"));
    assert!((3..200).contains(&before.len()), "{} pieces", before.len());

    scratch.run(&format!("gamecert {line} --cube-dir kept -o resumed.cert")).exits(0);
    let after = pieces(scratch.path("kept"));
    assert_eq!(after.len(), 200);
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes), "a cube was solved twice");
    assert_eq!(outcome(&scratch, "resumed.cert"), "lose");

    scratch.run(&format!("gamecert {line} --jobs 3 -o whole.cert")).exits(0);
    assert!(
        scratch.certificate("whole.cert").encode() == scratch.certificate("resumed.cert").encode()
    );
    assert!(!scratch.path("gamecert-cubes").exists());
}

#[test]
fn one_cube_with_a_strategy_is_enough() {
    let scratch = Scratch::new();
    split_game(&scratch, WON, "--cubes 16", "run");
    scratch.run("gamecert cubes solve run --jobs 1").exits(0);
    let status = scratch.run("gamecert cubes status run --json").exits(0).json().remove(0);
    assert_eq!(status["solved"], status["model"]);
    scratch.run("gamecert cubes merge run -o a.cert").exits(0);
    assert_eq!(outcome(&scratch, "a.cert"), "win");
}

#[test]
fn the_script_survives_an_awkward_path() {
    let (scratch, dir) = (Scratch::new(), "it's a \"$(folder)\" \\ {}\n`x`");
    let report = split_game(&scratch, LOST, "--cubes 5 --tasks 2", dir);
    for task in ["1", "2"] {
        scratch.run_words(&["sh", &format!("{dir}/task.sh"), task], "").exits(0);
    }
    let merge = format!("{} -o a.cert", report["merge"].as_str().unwrap());
    scratch.run_words(&["sh", "-c", &merge], "").exits(0);
    assert_eq!(outcome(&scratch, "a.cert"), "lose");
}

#[test]
fn bad_input_is_refused_and_overwrites_nothing() {
    let scratch = Scratch::new();
    split_game(&scratch, LOST, "--cubes 2", "run");
    scratch.write("formula.cnf", "mine");
    for (line, complaint) in [
        ("cubes split cycle:4 --cubes 2 --cube-dir run", "holds a split of another game"),
        ("cubes split cycle:4 --cubes 2 --cube-dir .", "is not empty"),
        ("cubes split cycle:4 --cubes 0 --cube-dir new", "--cubes"),
        ("cubes solve run --task 3/2", "expected K/T"),
        ("cubes solve run --solver ./absent", "does not start"),
        ("cubes status .", "holds no split"),
        ("cubes merge absent", "absent/plan.json"),
        ("hats cycle:4 --jobs 2", "--cubes"),
    ] {
        scratch.run(&format!("gamecert {line}")).exits(2).says(complaint);
    }
    assert_eq!(fs::read(scratch.path("formula.cnf")).unwrap(), b"mine");
}

#[test]
fn what_a_tidying_leaves_does_not_block_the_next_run() {
    let (scratch, line) =
        (Scratch::new(), "gamecert hats cycle:5 --method sat --cubes 4 --cube-dir kept");
    scratch.run(line).exits(0);
    scratch.shell("rm kept/*/plan.json").exits(0);
    scratch.run(line).exits(0);
}
