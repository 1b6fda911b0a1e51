//! Hints for the checker in Lean. It trusts none of them, and no verdict here rests on them either.

use std::path::Path;

use crate::certificate::Certificate;
use crate::chessboard::{self, Colouring};
use crate::clausal::Formula;
use crate::clausal::write::{hints::block, pieces};
use crate::hats::limits;
use crate::hats::rules::completion::Partial;
use crate::hats::{self, Colour, Ending, Game, Strategy};
use crate::inventory;
use crate::rejection::{Rejection, Result};
use crate::survey::{self, Evidence, Member, Quantity, Side};

/// Sends all hints for the certificate that was read from this path, a few pieces at a time.
/// The blocks of its splits come first, and then [`lean_hints`].
pub(crate) fn stream<E: From<Rejection>>(
    certificate: &Certificate,
    path: &Path,
    mut send: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let splits = certificate.splits();
    let shelves = inventory::take(path, &splits)?;
    let last = lean_hints(certificate)?;
    if !splits.is_empty() {
        for (formula, split) in certificate.splits_with_formulas()? {
            pieces::stream(&formula, split, &shelves, &mut send)?;
        }
    }
    send(&last)
}

/// One block of hints for each refutation that the certificate itself holds, so perhaps no bytes.
///
/// This fails only if a refutation fails, or its formula cannot be built. The rest of the proof is
/// not looked at, so that Lean judges it on its own.
pub fn lean_hints(certificate: &Certificate) -> Result<Vec<u8>> {
    match certificate {
        Certificate::Hats(statement, proof) => for_hats(statement, proof),
        Certificate::Chessboard(
            chessboard::Statement::Loss { coins },
            chessboard::Proof::Refutation(refutation),
        ) => block(&Colouring::new(*coins)?.formula(), refutation),
        Certificate::Survey(statement, proof) => for_survey(statement, proof),
        _ => Ok(Vec::new()),
    }
}

/// Only an upper bound on a hat guessing number can rest on a refutation.
fn for_survey(statement: &survey::Statement, proof: &survey::Proof) -> Result<Vec<u8>> {
    let Quantity::HatNumber(sages) = statement.quantity else { return Ok(Vec::new()) };
    statement.validate()?;
    let (places, mut hints) = (statement.places(), Vec::new());
    for Member { graph, at_most, .. } in &proof.0 {
        graph.validate()?;
        let (_, most) = survey::bounds(&statement.claim, graph, places.get(graph).copied())?;
        let most = most.and_then(|most| u32::try_from(most).ok());
        if let (Some(most), Some(Evidence::Hats(proof))) = (most, at_most.as_deref()) {
            let game = sages.game(graph, survey::colours(Side::AtMost, most)?);
            hints.extend(for_hats(&hats::Statement::Lose(game), proof)?);
        }
    }
    Ok(hints)
}

fn for_hats(statement: &hats::Statement, proof: &hats::Proof) -> Result<Vec<u8>> {
    use hats::{Proof, Statement};

    if let (Statement::Incompletable(game, given), Proof::Incompletable(placements, refutation)) =
        (statement, proof)
    {
        return block(&completion_formula(game, given, placements)?, refutation);
    }
    let mut hints = Vec::new();
    for (formula, ending) in hats::clausal_endings(statement, proof)? {
        if let Ending::Refuted(refutation) = ending {
            hints.extend(block(&formula, refutation)?);
        }
    }
    Ok(hints)
}

/// Unlike [`Partial::formula`], this does not ask whether the placements may be listed.
fn completion_formula(
    game: &Game,
    given: &Strategy,
    placements: &[Vec<Colour>],
) -> Result<Formula> {
    let partial = Partial::new(game, given)?;
    limits::completion(game, given, &partial.free, placements.len())?;
    let variables = partial.variables()?;
    let mut formula = variables.guess_clauses();
    for hats in placements {
        let fits = hats.len() == game.sages.len()
            && hats.iter().zip(&game.sages).all(|(&hat, sage)| hat < sage.hatness);
        require!(fits, "a placement does not give each sage one of his colours");
        formula.add(partial.clause(&variables, hats));
    }
    Ok(formula)
}
