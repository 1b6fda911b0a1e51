//! The work on one cube: it is solved, or else split again.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use gamecert_check::clausal::Formula;
use gamecert_check::clausal::limits::MAX_DEPTH;

use super::cube::Case;
use super::packing::pack;
use super::split::split;
use super::{Folder, Outcome, Outside, Record, State};
use crate::sat::{self, Answer};
use crate::{Budget, Error, Result, Stop, Stopped};

/// The cubes that a hard one is split into. With fewer, more time goes into attempts that fail.
pub const PARTS: usize = 32;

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
        let conflicts = (case.cube.len() + PARTS <= MAX_DEPTH).then_some(folder.conflicts());
        let outcome = match self.outcome(folder, &formula, conflicts, budget)? {
            // Looking ahead finds nothing to split on, so the solver has little left to do.
            Outcome::Split(parts) if parts.len() == 1 => {
                self.outcome(folder, &formula, None, budget)?
            }
            outcome => outcome,
        };
        let record = Record { outcome, seconds: start.elapsed().as_secs_f64() };
        folder.save(&case.name, &record)?;
        Ok(Finished { record, is_kept: false })
    }

    /// Without a number of conflicts, neither solver has a limit.
    fn outcome(
        &self,
        folder: &Folder,
        formula: &Formula,
        conflicts: Option<u32>,
        budget: &Budget,
    ) -> Result<Outcome> {
        let answer = match (&self.solver, conflicts) {
            (None, _) => sat::attempt(formula, conflicts, budget)?,
            (Some((solver, limit)), _) => {
                let solving = conflicts.map_or(budget.clone(), |_| budget.within(*limit));
                match solver.answer(formula, &solving, budget) {
                    Err(Error::Stopped(Stopped { stop: Stop::Timeout, .. })) => {
                        budget.check().map(|()| None)?
                    }
                    result => Some(result?),
                }
            }
        };
        Ok(match answer {
            None => Outcome::Split(split(formula, PARTS, budget)?),
            Some(Answer::Refuted(trace)) => {
                let bytes = pack(&trace);
                Outcome::Refuted { piece: folder.shelve(&bytes)?, bytes: bytes.len() as u64 }
            }
            Some(Answer::Model(model)) => {
                Outcome::Model((0..).zip(model).filter(|it| it.1).map(|(v, _)| v).collect())
            }
        })
    }
}
