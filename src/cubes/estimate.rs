//! What all cubes would cost, from random paths through their tree.
//!
//! This is the method of Knuth, "Estimating the efficiency of backtrack programs": a cube on a path
//! stands for as many cubes as there were choices on the way to it. The mean is unbiased, but a
//! few hard cubes can carry much of the cost, so a small sample tends to fall short.

use gamecert_check::clausal::Formula;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::cube::Name;
use super::{Folder, Outcome, Workers};
use crate::{Budget, Error, Result};

/// A mean over the paths, with its standard error.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mean {
    pub mean: f64,
    pub error: f64,
    /// The share of the sum that the largest path has.
    pub largest: f64,
}

/// The cost of refuting every cube.
#[derive(Debug)]
pub struct Estimate {
    pub seconds: Mean,
    pub bytes: Mean,
    pub pieces: Mean,
    /// The first cube on a path that has a model.
    pub model: Option<Name>,
}

/// The cost of the whole tree, if every path were like this one.
#[derive(Default)]
struct Path {
    seconds: f64,
    bytes: f64,
    pieces: f64,
    model: Option<Name>,
}

/// Follows two or more paths, which are the same in every run. Their cubes get records like any other.
pub fn estimate(
    folder: &Folder,
    paths: u32,
    workers: &Workers,
    budget: &Budget,
) -> Result<Estimate> {
    let shared = folder.formula()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers.jobs.get()).build();
    let pool = pool.map_err(|error| Error::Input(format!("--jobs: {error}")))?;
    let follow = |seed: u32| follow(folder, &shared, seed, workers, budget);
    let paths: Vec<Path> =
        pool.install(|| (0..paths).into_par_iter().map(follow).collect::<Result<_>>())?;
    let mean = |of: fn(&Path) -> f64| Mean::of(&paths.iter().map(of).collect_vec());
    Ok(Estimate {
        seconds: mean(|path| path.seconds),
        bytes: mean(|path| path.bytes),
        pieces: mean(|path| path.pieces),
        model: paths.iter().filter_map(|path| path.model.clone()).min(),
    })
}

fn follow(
    folder: &Folder,
    shared: &Formula,
    seed: u32,
    workers: &Workers,
    budget: &Budget,
) -> Result<Path> {
    let (mut random, mut path) = (fastrand::Rng::with_seed(seed.into()), Path::default());
    let mut weight = folder.count() as f64;
    let mut case = folder.case(random.u32(1..=folder.count() as u32) as usize);
    loop {
        let record = workers.finish(folder, shared, &case, budget)?.record;
        path.seconds += weight * record.seconds;
        match record.outcome {
            Outcome::Split(additions) => {
                weight *= additions.len() as f64;
                let choice = random.u32(..additions.len() as u32);
                case = case.parts(&additions).swap_remove(choice as usize);
            }
            Outcome::Refuted { bytes, .. } => {
                return Ok(Path { bytes: weight * bytes as f64, pieces: weight, ..path });
            }
            Outcome::Model(_) => return Ok(Path { model: Some(case.name), ..path }),
        }
    }
}

impl Mean {
    /// There are at least two values.
    fn of(values: &[f64]) -> Self {
        let (count, sum) = (values.len() as f64, values.iter().sum::<f64>());
        let mean = sum / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let largest = values.iter().copied().fold(0.0, f64::max) / sum.max(f64::MIN_POSITIVE);
        Self { mean, error: (squares / (count - 1.0) / count).sqrt(), largest }
    }
}
