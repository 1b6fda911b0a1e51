//! From a claim about a class to bounds for each of its graphs.
//!
//! Every graph of the class is isomorphic to a member, and has that member's number and parameters.
//! The claim asks one thing of the named members, and the opposite of the others. So a graph of the
//! class behaves like a named one exactly if it is isomorphic to one.

use std::collections::HashSet;

use super::{Claim, Evidence, Member, Proof, Quantity, Sages, Side, Statement};
use crate::class::{Small, complete, distinct};
use crate::clausal::Pieces;
use crate::domination::{self, Board, Game, Player};
use crate::hats::{self, Colour};
use crate::rejection::{Rejection, Result, wrong};

/// Checks the proof against the statement.
pub fn verify(statement: &Statement, Proof(members): &Proof) -> Result {
    let Statement { class, quantity, claim, named } = statement;
    statement.validate()?;
    require!(!members.is_empty(), "the claim is about no graph");
    for Member { graph, .. } in members {
        graph.validate()?;
        require!(class.has(graph), "the graph {} is not in the class", graph.graph6());
    }
    let listed = HashSet::<_>::from_iter(members.iter().map(|member| &member.graph));
    require!(listed.len() == members.len(), "a graph is listed twice");
    require!(named.iter().all(|graph| listed.contains(graph)), "a named graph has no proof");
    distinct::require(named.iter())?;

    let places = statement.places();
    for Member { graph, at_least, at_most } in members {
        let checked = bounds(claim, graph, places.get(graph).copied()).and_then(|(least, most)| {
            verify_side(*quantity, graph, Side::AtLeast, least, at_least.as_deref())?;
            verify_side(*quantity, graph, Side::AtMost, most, at_most.as_deref())
        });
        checked.map_err(|rejection| match rejection {
            Rejection::Wrong(why) => wrong(format!("for the graph {}, {why}", graph.graph6())),
            other => other,
        })?;
    }
    complete::require(class, listed.into_iter())
}

/// The lower and the upper bound that the claim needs of a graph, given its place among the named.
pub fn bounds(
    claim: &Claim,
    graph: &Small,
    place: Option<usize>,
) -> Result<(Option<i64>, Option<i64>)> {
    let exactly = |value| (Some(value), Some(value));
    Ok(match (claim, place) {
        (Claim::Bound(side, formula), _) => {
            let bound = formula.value(|parameter| parameter.of(graph))?;
            let bound = bound.ok_or_else(|| wrong("the formula has no value"))?;
            match (side, place) {
                (_, Some(_)) => {
                    exactly(bound.whole().ok_or_else(|| wrong("the bound is not whole"))?)
                }
                (Side::AtMost, None) => (None, Some(bound.ceil().saturating_sub(1))),
                (Side::AtLeast, None) => (Some(bound.floor().saturating_add(1)), None),
            }
        }
        (&Claim::Threshold(side, number), _) => match (side, place, i64::from(number)) {
            (Side::AtMost, Some(_), number) => (None, Some(number)),
            (Side::AtMost, None, number) => (Some(number.strict_add(1)), None),
            (Side::AtLeast, Some(_), number) => (Some(number), None),
            (Side::AtLeast, None, number) => (None, Some(number.strict_sub(1))),
        },
        (Claim::Values(values), Some(place)) => exactly(values[place].into()),
        (Claim::Values(_), None) => return Err(wrong("no value is given")),
    })
}

fn verify_side(
    quantity: Quantity,
    graph: &Small,
    side: Side,
    bound: Option<i64>,
    evidence: Option<&Evidence>,
) -> Result {
    // No number is negative, so a lower bound may be raised to 0.
    let bound = bound.map(|bound| if side == Side::AtLeast { bound.max(0) } else { bound });
    let bound =
        bound.map(u32::try_from).transpose().map_err(|_| wrong("a bound is out of range"))?;
    match (quantity, bound, evidence) {
        (_, None, None) => Ok(()),
        (Quantity::Domination { first, variant }, Some(bound), Some(Evidence::Domination(it))) => {
            let board = Board::new(&Game::on(graph.graph(), first, variant))?;
            let player = if side == Side::AtMost { Player::Dominator } else { Player::Staller };
            domination::forces(&board, player, bound, it)
        }
        (Quantity::HatNumber(sages), Some(bound), Some(Evidence::Hats(proof))) => {
            verify_hats(sages, graph, side, bound, proof)
        }
        _ => Err(wrong("the evidence is not for the bounds that the claim needs")),
    }
}

/// The colours of the game that a bound on the hat guessing number is about. A win with q colours
/// gives a number of at least q, and a loss one below q, since fewer colours never hurt.
pub fn colours(side: Side, bound: u32) -> Result<Colour> {
    let colours = if side == Side::AtMost { bound.saturating_add(1) } else { bound.max(1) };
    limit!(colours <= Colour::MAX.into(), "a class allows at most {} colours", Colour::MAX);
    Ok(colours as Colour)
}

fn verify_hats(sages: Sages, graph: &Small, side: Side, bound: u32, proof: &hats::Proof) -> Result {
    let colours = colours(side, bound)?;
    let game = sages.game(graph, colours);
    let statement = match side {
        Side::AtLeast => hats::Statement::Win(game),
        Side::AtMost => hats::Statement::Lose(game),
    };
    hats::verify(&statement, proof, &Pieces::default())?;
    require!(!hats::is_vacuous(&statement, proof)?, "{colours} colours allow no placement");
    Ok(())
}
