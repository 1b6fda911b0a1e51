//! Hat guessing on graphs, after Kokhas and Latyshev, "For which graphs the sages can guess
//! correctly the color of at least one hat": what can be claimed, and which rules prove it.

mod claim;
mod family;
mod game;
mod loss;
mod network;
pub mod nine_vertex;
mod remaining;
pub mod rules;
mod statement;
mod strategy;
pub mod tensor;

pub use family::{Family, Lengths, Parameter, Stretch};
pub use game::{Colour, Constraint, Game, Relation, Sage, for_each_tuple};
pub use network::Network;
pub use remaining::Remaining;
use rules::{contraction, cycle, periodic};
pub use statement::{Disproving, Statement};
pub use strategy::{Player, Strategy, Table};

pub use crate::untrusted::proofs::hats::{Easier, Ending, Loss, Proof, Removal, Step};
use crate::{Result, wrong};

/// Checks the proof against the statement.
pub fn verify(statement: &Statement, proof: &Proof) -> Result {
    match (statement, proof) {
        (Statement::Win(game), Proof::Win(strategy, trace)) => {
            contraction::verify_win(game, strategy, trace)
        }
        (Statement::Lose(game), Proof::Lose(loss)) => loss.verify(game),
        (Statement::Audit(game, strategy, disproving), Proof::Audit(trace)) => {
            let network = Network::new(game, strategy, disproving.sage())?;
            contraction::verify_count(&network, trace, disproving.counts())
        }
        (Statement::Family(family), Proof::Family(periods, traces)) => {
            periodic::verify(family, periods, traces)
        }
        (Statement::Cycles(winning), Proof::Cycles) => cycle::verify_all(winning),
        (Statement::HatNumber(game, at_most), Proof::HatNumber(strategy, trace, loss)) => {
            let uniform = game.sages.iter().all(|sage| sage.hatness == game.sages[0].hatness);
            let plain = uniform && game.constraints.is_empty();
            require!(plain, "a hat guessing number needs equal hatnesses and no constraint");
            contraction::verify_win(game, strategy, trace)?;
            let Some(most) = at_most else { return Ok(()) };
            let bound = most.checked_add(1).zip(loss.as_ref());
            let (colours, loss) = bound.ok_or(wrong("the upper bound has no proof"))?;
            loss.verify(&game.with_colours(colours))
        }
        _ => Err(wrong("it is a proof of another kind of statement")),
    }
}
