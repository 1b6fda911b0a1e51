//! The rules by which a connected game is lost as it stands.

use gamecert_check::hats::limits::{MAX_ARITHMETIC, Spent};
use gamecert_check::hats::rules::bipartite;
use gamecert_check::hats::shares::compare_with_one;
use gamecert_check::hats::{BigGame, Ending, GameOf, Number};
use itertools::Itertools;

use super::order;
use crate::graph::Vertex;
use crate::hats::model::colouring::{colouring, equals};
use crate::hats::model::{neighbours, sights, size};
use crate::{Budget, Result};

/// The operations that the independence polynomial may take: in any game, and for each sage or sight.
const OPERATIONS: [u64; 2] = [1 << 25, 1 << 11];

/// The ending, if the checker accepts it quickly.
fn checked(game: &BigGame, ending: Ending) -> Option<Ending> {
    let mut spent = Spent::default();
    spent.arithmetic =
        MAX_ARITHMETIC.saturating_sub(OPERATIONS[0] + OPERATIONS[1] * size(game) as u64);
    ending.verify(game, &[], &Default::default(), &mut spent).is_ok().then_some(ending)
}

/// Counting, or the cycle rule. These take a single pass.
pub fn at_once(game: &BigGame) -> Option<Ending> {
    if !game.constraints.is_empty() {
        return checked(game, Ending::Classes(colouring(game, sights(game))))
            .or_else(|| checked(game, Ending::Classes(equals(game))));
    }
    let sum = compare_with_one(game.shares(), &mut Spent::default()).ok()?;
    if sum.is_lt() {
        return Some(Ending::Counting);
    } else if sum.is_eq() {
        let guessers = game.everybody().filter(|&v| game.guesses(v).bits() > 0).collect_vec();
        let mut pairs = guessers.iter().cartesian_product(&guessers);
        if let Some((&first, &second)) = pairs.find(|&(&u, &v)| u != v && !game.sees(u, v)) {
            return Some(Ending::TightCounting([first, second]));
        }
    }
    checked(game, Ending::Cycle)
}

/// Those rules, the independence polynomial, or the diagonal rule.
pub fn ending(game: &BigGame) -> Option<Ending> {
    let by_polynomial = || match game.sages.len() {
        ..=10 => checked(game, Ending::Independence),
        _ => checked(game, Ending::Chain(order::narrow(game)?)),
    };
    let by_diagonal = || sides(game).into_iter().find_map(|it| checked(game, Ending::Diagonal(it)));
    at_once(game)
        .or_else(|| game.constraints.is_empty().then(|| by_polynomial().or_else(by_diagonal))?)
}

/// The bipartite rule, with a side or one sage's neighbours on the left. It can take a second or two.
pub fn bipartite(game: &BigGame, budget: &Budget) -> Result<Option<Ending>> {
    let Ok(game) = &game.small() else { return Ok(None) };
    let lefts = sides(game).into_iter().chain(game.sages.iter().map(|sage| sage.sees.clone()));
    for left in lefts
        .filter(|left| game.colourings(left) <= 64 && game.sages.len() <= left.len() + 8)
        .unique()
    {
        budget.report("trying the bipartite rule");
        let (copy, tried) = (game.clone(), left.clone());
        if budget.race(move || bipartite::verify(&copy, &tried, &mut 0).is_ok())? {
            return Ok(Some(Ending::Bipartite(left)));
        }
    }
    Ok(None)
}

/// The two sides of a connected game, the smaller first; none if it is not bipartite.
fn sides(game: &GameOf<impl Number>) -> Vec<Vec<Vertex>> {
    let neighbours = neighbours(game);
    let (mut sides, mut pending) = (vec![None; game.sages.len()], vec![(0, true)]);
    while let Some((sage, side)) = pending.pop() {
        match sides[sage as usize].replace(side) {
            None => pending.extend(neighbours[sage as usize].iter().map(|&other| (other, !side))),
            Some(earlier) if earlier != side => return vec![],
            Some(_) => {}
        }
    }
    let side = |which| {
        sides.iter().positions(|&side| side == Some(which)).map(|v| v as Vertex).collect_vec()
    };
    [true, false].map(side).into_iter().sorted_by_key(Vec::len).collect()
}
