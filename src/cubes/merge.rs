//! From the records of a folder to one answer.

use gamecert_check::MAX_FILE_BYTES;
use gamecert_check::clausal::{self, Literal, Piece, Refutation, Shelves, Split};
use rayon::prelude::*;

use super::cube::Case;
use super::lift::Lift;
use super::{Folder, Survey, cover};
use crate::sat::Solution;
use crate::{Budget, Error, Result, Stop};

/// How many pieces are lifted side by side before the size is looked at.
const BATCH: usize = 64;

/// The form of a refutation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One DRAT proof, or an error if it is too large for a certificate.
    Whole,
    /// One DRAT proof if that is not too large, and otherwise pieces.
    WholeIfSmall,
    Pieces,
}

/// The first model, or else a refutation. Pieces stay on [`Folder::shelf`].
pub fn merge(folder: &Folder, form: Form, budget: &Budget) -> Result<Solution> {
    budget.report("merging the pieces");
    if let Some((_, model)) = folder.first_model()? {
        return Ok(Solution::Satisfiable(model));
    }
    let survey = Survey::of(folder, budget)?;
    if survey.model.is_some() && folder.first_model()?.is_some() {
        // A worker has found it just now.
        return merge(folder, form, budget);
    } else if !survey.gaps().is_empty() {
        return Err(Stop::Unfinished.because(survey.gaps().join("; ")).into());
    }
    let is_small = survey.bytes <= MAX_FILE_BYTES as u64;
    if (form == Form::Whole || (form == Form::WholeIfSmall && is_small))
        && let Some(proof) = joined(folder, &survey.refuted, budget)?
    {
        return Ok(Solution::Refuted(proof));
    } else if form == Form::Whole {
        return Err(Error::TooLarge(format!(
            "the cubes' proofs have more than the {MAX_FILE_BYTES} bytes that one file may have"
        )));
    }
    let tree = cover::nodes(survey.refuted.iter().map(|(case, piece)| (&case.cube, *piece)));
    Ok(Solution::Split(Split { start: folder.start()?, tree }))
}

/// The prefix, the negation of each cube, and the lemmas that cover; unless that is too long.
fn joined(
    folder: &Folder,
    refuted: &[(Case, Piece)],
    budget: &Budget,
) -> Result<Option<Refutation>> {
    let (shared, shelves) = (folder.formula()?, Shelves(vec![folder.shelf()]));
    // The guards follow the problem's variables, one for each cube.
    let guard = |index: usize| (folder.variables() + 1 + index) as Literal;
    let lifted = |index: usize| -> Result<Refutation> {
        budget.check()?;
        let (case, piece) = &refuted[index];
        let formula = case.formula(&shared);
        let trace = clausal::read_piece(shelves.unpacked(*piece)?, &formula)
            .map_err(|why| why.about(&format!("cube {}", case.name)))?;
        Ok(Lift::new(&formula, &case.cube, guard(index), guard(refuted.len())).trace(&trace))
    };
    let mut proof = folder.prefix()?;
    for first in (0..refuted.len()).step_by(BATCH) {
        let batch = (first..refuted.len().min(first + BATCH)).into_par_iter().map(lifted);
        for steps in batch.collect::<Vec<_>>() {
            proof.0.extend(steps?.0);
        }
        if proof.0.len() > MAX_FILE_BYTES {
            return Ok(None);
        }
    }
    proof.0.extend(cover::lemmas(refuted.iter().map(|(case, _)| &case.cube)).0);
    Ok(Some(proof))
}
