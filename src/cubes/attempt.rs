//! The work on one cube: it is solved, or else split again.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use gamecert_check::clausal::limits::MAX_DEPTH;
use gamecert_check::clausal::{Formula, Trace};

use super::cube::Case;
use super::packing::pack;
use super::split::{PARTS, split};
use super::{Folder, Outcome, Outside, Record, State};
use crate::sat::{self, Answer, Attempt, Learnt};
use crate::{Budget, Error, Result, Stop, Stopped};

/// Who solves the cubes.
#[derive(Clone, Debug)]
pub struct Workers {
    /// How many cubes run at a time.
    pub jobs: NonZeroUsize,
    /// Another solver than the built-in CaDiCaL, and how long it may take on a cube.
    pub solver: Option<(Outside, Duration)>,
}

/// A cube's record, and whether an earlier run had left it.
pub struct Finished {
    pub record: Record,
    pub is_kept: bool,
}

impl Workers {
    /// Writes the cube's record unless a sound one is there.
    pub(super) fn finish(
        &self,
        folder: &Folder,
        shared: &Formula,
        case: &Case,
        budget: &Budget,
    ) -> Result<Finished> {
        if let State::Finished(record) = folder.state(&case.name)? {
            return Ok(Finished { record, is_kept: true });
        }
        let (start, formula) = (Instant::now(), case.formula(shared));
        let mut is_limited = case.cube.len() + PARTS <= MAX_DEPTH;
        let outcome = loop {
            match self.attempt(&formula, is_limited.then_some(folder.conflicts()), budget)? {
                Attempt::Answered(answer) => break outcome(answer, folder)?,
                Attempt::Open(learnt) => {
                    match split(&formula, &learnt.activity(), PARTS, budget)? {
                        // Looking ahead settles the cube, so the solver has little left to do.
                        parts if parts.len() == 1 => is_limited = false,
                        parts => break Outcome::Split(parts),
                    }
                }
            }
        };
        let record = Record { outcome, seconds: start.elapsed().as_secs_f64() };
        folder.save(&case.name, &record)?;
        Ok(Finished { record, is_kept: false })
    }

    /// Without a number of conflicts, neither solver has a limit.
    fn attempt(
        &self,
        formula: &Formula,
        conflicts: Option<u32>,
        budget: &Budget,
    ) -> Result<Attempt> {
        let Some((solver, limit)) = &self.solver else {
            return sat::attempt(formula, conflicts.unwrap_or(u32::MAX), budget);
        };
        let solving = conflicts.map_or(budget.clone(), |_| budget.within(*limit));
        match solver.answer(formula, &solving, budget) {
            Err(Error::Stopped(Stopped { stop: Stop::Timeout, .. })) => {
                budget.check().map(|()| Attempt::Open(Learnt::default()))
            }
            answer => answer.map(Attempt::Answered),
        }
    }
}

/// Puts the piece of a refutation into the folder.
fn outcome(answer: Answer<Trace>, folder: &Folder) -> Result<Outcome> {
    Ok(match answer {
        Answer::Refuted(trace) => {
            let bytes = pack(&trace);
            Outcome::Refuted { piece: folder.shelve(&bytes)?, bytes: bytes.len() as u64 }
        }
        Answer::Model(model) => {
            Outcome::Model((0..).zip(model).filter(|&(_, holds)| holds).map(|(v, _)| v).collect())
        }
    })
}
