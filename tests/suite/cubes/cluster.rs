//! The printed commands, under a real Slurm and a real GNU parallel. `.ci/cluster-tests` runs these.

use std::fs;

use super::{LOST, WON, outcome, split_game};
use crate::programs::Scratch;

/// Has what the shell, sbatch and parallel each treat specially.
const DIR: &str = "Ann's \"cubes\" $HOME {} %a";

/// Splits a game, runs one of the printed commands as `adapt` has it, and merges. A loss is checked
/// in the same way.
fn run(game: &str, key: &str, adapt: impl Fn(&str) -> String) -> Scratch {
    let scratch = Scratch::new();
    let report = split_game(&scratch, game, "--cubes 10 --tasks 4", DIR);
    let line = |key: &str| report[key].as_str().unwrap();
    scratch.run_words(&["sh", "-c", &adapt(line(key))], "").exits(0);
    let merge = format!("{} -o a.cert --pieces --unchecked", line("merge"));
    scratch.run_words(&["sh", "-c", &merge], "").exits(0);
    if game == LOST {
        let share =
            ["gamecert-check", "a.cert", "--json", "--tasks=3", "--share", &format!("{DIR}/check")];
        let report = scratch.run_words(&share, "").exits(0).json().remove(0);
        let line = |key: &str| report[key].as_str().unwrap();
        scratch.run_words(&["sh", "-c", &adapt(line(key))], "").exits(0);
        scratch.run_words(&["sh", "-c", line("verdict")], "").exits(0).says("receipts: 10 cubes");
    }
    scratch
}

#[test]
#[ignore = "needs Slurm"]
fn a_slurm_job_array_solves_and_checks_the_cubes() {
    // Its own variable, so that no job goes to a real cluster by accident.
    std::env::var("GAMECERT_TEST_SLURM_CONF").expect("run .ci/cluster-tests");
    let scratch = run(LOST, "slurm", |line| {
        line.replacen("sbatch", "SLURM_CONF=$GAMECERT_TEST_SLURM_CONF sbatch --wait", 1)
    });
    assert_eq!(outcome(&scratch, "a.cert"), "lose");
    assert_eq!(fs::read_dir(scratch.path(DIR).join("logs")).unwrap().count(), 4);
}

#[test]
#[ignore = "needs GNU parallel"]
fn gnu_parallel_solves_and_checks_the_cubes() {
    assert_eq!(outcome(&run(LOST, "parallel", str::to_owned), "a.cert"), "lose");
    assert_eq!(outcome(&run(WON, "parallel", str::to_owned), "a.cert"), "win");
}
