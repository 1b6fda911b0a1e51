//! How many cubes to start with.

use std::fmt;
use std::str::FromStr;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Problem;
use super::cube::Cube;
use super::split::{PARTS, split};
use crate::{Budget, Result, sat};

/// The most cubes in a first split.
const MAX_CUBES: usize = 1_000_000;
/// A task's cubes differ in difficulty. With so many of them, the tasks end at about the same time.
const CUBES_PER_TASK: usize = 32;
/// How many cubes are tried to see whether a split is fine enough, and how much finer the next is.
/// The few hardest cubes set the time of the longest task, so a handful of trials would miss them.
const TRIALS: usize = 32;
const GROWTH: usize = 8;

/// What `--cubes` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Count {
    Auto,
    Given(usize),
}

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        match text.parse() {
            Ok(count @ 1..=MAX_CUBES) => Ok(Self::Given(count)),
            _ if text.eq_ignore_ascii_case("auto") => Ok(Self::Auto),
            _ => Err(format!("expected auto, or a number from 1 to {MAX_CUBES}")),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => write!(out, "auto"),
            Self::Given(count) => write!(out, "{count}"),
        }
    }
}

/// The first cubes, for so many tasks. The parts of a cube stay with its task, so an automatic split
/// grows until every task has enough cubes, or all of a sample end within the conflicts.
pub fn first_split(
    problem: &Problem,
    count: Count,
    tasks: usize,
    conflicts: u32,
    budget: &Budget,
) -> Result<Vec<Cube>> {
    let mut count = match count {
        Count::Given(count) => return split(&problem.shared, &problem.activity, count, budget),
        Count::Auto if problem.activity.is_empty() => return Ok(vec![Cube::new()]),
        Count::Auto => PARTS,
    };
    let enough = tasks.saturating_mul(CUBES_PER_TASK).min(MAX_CUBES);
    loop {
        let cubes = split(&problem.shared, &problem.activity, count, budget)?;
        if count >= enough || cubes.len() < count {
            return Ok(cubes);
        }
        let is_hard = |trial: usize| -> Result<bool> {
            let formula = problem.shared.assuming(&cubes[(2 * trial + 1) * count / (2 * TRIALS)]);
            Ok(matches!(sat::attempt(&formula, conflicts, budget)?, sat::Attempt::Open(_)))
        };
        let trials = (0..TRIALS).into_par_iter().map(is_hard);
        if trials.find_any(|it| !matches!(it, Ok(false))).transpose()?.is_none() {
            return Ok(cubes);
        }
        count = enough.min(count * GROWTH);
    }
}
