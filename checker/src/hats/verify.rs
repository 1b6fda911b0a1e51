//! Which rule proves which statement.

use num_bigint::BigUint;

use super::rules::{completion, contraction, cycle, periodic};
use super::statement::colours;
use super::{BigGame, Claim, Defeat, Game, GameOf, Loss, Network, Number, Proof, Statement, Win};
use crate::clausal::Pieces;
use crate::hats::limits::{self, Spent};
use crate::rejection::{Rejection, Result, wrong};

/// Checks the proof against the statement.
pub fn verify(statement: &Statement, proof: &Proof, pieces: &Pieces) -> Result {
    limits::claim(statement)?;
    match (statement, proof) {
        (Statement::Win(game), Proof::Win(strategy, trace)) => {
            contraction::verify_win(game, strategy, trace)
        }
        (Statement::Win(game), Proof::Calculus(Some(win), None)) => verify_win(game, win),
        (Statement::Lose(game), Proof::Lose(loss)) => {
            loss.verify(game, &[], pieces, &mut Spent::default())
        }
        (Statement::Lose(game), Proof::Calculus(None, Some(defeat))) => defeat.verify(game, pieces),
        (Statement::Audit(game, strategy, disproving), Proof::Audit(trace)) => {
            let network = Network::new(game, strategy, disproving.sage())?;
            contraction::verify_count(&network, trace, disproving.counts())
        }
        (Statement::Family(family), Proof::Family(periods, traces)) => {
            periodic::verify(family, periods, traces)
        }
        (Statement::Cycles(winning), Proof::Cycles) => cycle::verify_all(winning),
        (Statement::HatNumber(game, at_most), Proof::HatNumber(strategy, trace, loss)) => {
            require_uniform(game)?;
            contraction::verify_win(game, strategy, trace)?;
            // Version 1 lets a loss lie idle, so it has to be one of that version.
            let is_old = loss.iter().flat_map(Loss::rules).all(|rule| rule.since == 1);
            let Some(most) = at_most else { return require_no_loss(!is_old) };
            let (one_more, loss) = most.checked_add(1).zip(loss.as_ref()).ok_or_else(unproved)?;
            loss.verify(&game.with_colours(one_more), &[], pieces, &mut Spent::default())
        }
        (Statement::HatNumber(game, at_most), Proof::Calculus(Some(win), defeat)) => {
            require_uniform(game)?;
            verify_win(game, win)?;
            let Some(most) = at_most else { return require_no_loss(defeat.is_some()) };
            let (one_more, defeat) =
                most.checked_add(1).zip(defeat.as_ref()).ok_or_else(unproved)?;
            defeat.verify(&game.with_colours(one_more), pieces)
        }
        (Statement::Big(claim, game), Proof::Calculus(win, defeat)) => {
            verify_big(*claim, game, win.as_ref(), defeat.as_ref(), pieces)
        }
        (Statement::Completable(game, given), Proof::Completable(missing)) => {
            completion::verify_completed(game, given, missing)
        }
        (Statement::Incompletable(game, given), Proof::Incompletable(placements, refutation)) => {
            completion::verify_refuted(game, given, placements, refutation)
        }
        _ => Err(mismatch()),
    }
}

fn verify_win(game: &Game, win: &Win) -> Result {
    match win {
        Win::Played(played) => played.verify(game, &mut 0),
        Win::Built(construction) => construction.verify(game),
    }
}

fn verify_big(
    claim: Claim,
    game: &BigGame,
    win: Option<&Win>,
    defeat: Option<&Defeat>,
    pieces: &Pieces,
) -> Result {
    require!(!(claim.is_small() && game.is_small()), "a small game is stated as a big one");
    match (claim, win, defeat) {
        (Claim::Win, Some(Win::Built(construction)), None) => construction.verify(game),
        (Claim::Lose, None, Some(defeat)) => defeat.verify(game, pieces),
        (Claim::HatNumber(at_most), Some(Win::Built(construction)), _) => {
            require_uniform(game)?;
            construction.verify(game)?;
            limit!(colours(game).is_some(), "a hat guessing number has more than 32 bits");
            let Some(most) = at_most else { return require_no_loss(defeat.is_some()) };
            defeat
                .ok_or_else(unproved)?
                .verify(&game.with_colours(BigUint::from(most) + 1u8), pieces)
        }
        _ => Err(mismatch()),
    }
}

/// The hat guessing number is the greatest q with which the sages win when each has q colours.
/// A win with l colours shows that it is at least l. A loss with u + 1 shows that it is at most u
/// only because they then lose with every greater number too. That is the
/// [monotone](super::rules::monotone) rule with each sage in his own seat.
fn require_uniform(game: &GameOf<impl Number>) -> Result {
    let uniform = game.sages.iter().all(|sage| sage.hatness == game.sages[0].hatness);
    require!(uniform, "a hat guessing number needs equal hatnesses");
    Ok(())
}

fn require_no_loss(has_loss: bool) -> Result {
    require!(!has_loss, "there is a proof of a loss, but no upper bound");
    Ok(())
}

fn unproved() -> Rejection {
    wrong("the upper bound has no proof")
}

fn mismatch() -> Rejection {
    wrong("it is a proof of another kind of statement")
}
