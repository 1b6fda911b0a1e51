//! Takes stock of a folder's records.

use gamecert_check::clausal::Piece;
use itertools::Itertools;
use rayon::prelude::*;

use super::cube::{Case, Name};
use super::{Folder, Outcome, Record, State};
use crate::{Budget, Result};

/// The most runs of missing cubes, and the most damaged pieces, that a message names.
const MAX_NAMED: usize = 20;

/// What a folder holds. Each list is in the order of the tree.
#[derive(Debug, Default)]
pub struct Survey {
    /// For each cube of the first split that is solved, its time with that of its parts.
    pub seconds: Vec<f64>,
    /// How many cubes ran too long.
    pub split: usize,
    pub refuted: Vec<(Case, Piece)>,
    /// The size of their pieces.
    pub bytes: u64,
    /// The first cube that has a model.
    pub model: Option<Name>,
    pub missing: Vec<Name>,
    /// Each cube whose record or piece cannot be used, with the file and its fault.
    pub damaged: Vec<(Name, String)>,
}

impl Survey {
    /// Reads every record and every piece.
    pub fn of(folder: &Folder, budget: &Budget) -> Result<Self> {
        let cases = folder.cases().collect_vec();
        let parts = cases.into_par_iter().map(|case| Self::below(folder, case, budget));
        parts.try_reduce(Self::default, |first, second| Ok(first.then(second)))
    }

    fn below(folder: &Folder, case: Case, budget: &Budget) -> Result<Self> {
        let (mut survey, mut total, mut pending) = (Self::default(), 0.0, vec![case]);
        while let Some(case) = pending.pop() {
            budget.check()?;
            match folder.state(&case.name)? {
                State::Missing => survey.missing.push(case.name),
                State::Damaged(fault) => survey.damaged.push((case.name, fault)),
                State::Finished(Record { outcome, seconds }) => {
                    total += seconds;
                    match outcome {
                        Outcome::Model(_) => _ = survey.model.get_or_insert(case.name),
                        Outcome::Refuted { piece, bytes } => {
                            survey.bytes = survey.bytes.saturating_add(bytes);
                            survey.refuted.push((case, piece));
                        }
                        Outcome::Split(additions) => {
                            survey.split += 1;
                            pending.extend(case.parts(&additions).into_iter().rev());
                        }
                    }
                }
            }
        }
        survey.seconds.extend(survey.is_complete().then_some(total));
        Ok(survey)
    }

    fn then(mut self, later: Self) -> Self {
        self.seconds.extend(later.seconds);
        self.split += later.split;
        self.refuted.extend(later.refuted);
        self.bytes = self.bytes.saturating_add(later.bytes);
        self.model = self.model.or(later.model);
        self.missing.extend(later.missing);
        self.damaged.extend(later.damaged);
        self
    }

    /// Whether the records decide the formula.
    pub fn is_complete(&self) -> bool {
        self.model.is_some() || (self.missing.is_empty() && self.damaged.is_empty())
    }

    /// Phrases that name the missing cubes and the damaged pieces.
    pub fn gaps(&self) -> Vec<String> {
        let runs = self.missing.chunk_by(|a, b| a.next() == *b).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let missing = match &self.missing[..] {
            [] => None,
            [only] => Some(format!("cube {only} is missing")),
            _ => Some(format!("cubes {} are missing", abridged(runs).join(", "))),
        };
        let damaged = self.damaged.iter().map(|(cube, fault)| format!("cube {cube}: {fault}"));
        missing.into_iter().chain(abridged(damaged)).collect()
    }
}

fn abridged(mut phrases: impl Iterator<Item = String>) -> Vec<String> {
    let mut named = phrases.by_ref().take(MAX_NAMED).collect_vec();
    named.extend(phrases.next().map(|_| "and more".into()));
    named
}
