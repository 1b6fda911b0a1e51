//! The sum strategy, which wins on a clique whose shares g/h add up to 1.
//!
//! Let N be a common multiple of the hatnesses, and give a placement the sum of its colours, each
//! times N/h, modulo N. A sage's h colours spread that sum evenly around the circle, so he can be
//! right whenever it lies in an arc of length g·N/h. The sages' arcs cover the circle.

use gamecert_check::hats::MAX_ENTRIES;
use gamecert_check::hats::{Game, Strategy};

use crate::Budget;
use crate::graph::Vertex;
use crate::hats::model::tables::{Draft, tabulate_many};

/// How many cliques are looked at from each sage.
const EFFORT: u32 = 2000;

/// The sum strategy on a clique that wins by it, if one is found in time.
pub fn strategy(game: &Game, budget: &Budget) -> Option<Strategy> {
    game.everybody().find_map(|first| {
        let later: Vec<Vertex> = game
            .sage(first)
            .sees
            .iter()
            .copied()
            .filter(|&v| v > first && game.sees(v, first))
            .collect();
        extend(game, &mut vec![first], &later, &mut EFFORT.clone(), budget)
    })
}

/// Adds candidates, who all see and are seen by the clique, until it wins.
fn extend(
    game: &Game,
    clique: &mut Vec<Vertex>,
    candidates: &[Vertex],
    effort: &mut u32,
    budget: &Budget,
) -> Option<Strategy> {
    let share =
        |&sage: &Vertex| f64::from(game.sage(sage).guesses) / f64::from(game.sage(sage).hatness);
    let (have, enough) = (clique.iter().map(share).sum::<f64>(), 1.0 - 1e-9);
    if game.colourings(clique) > MAX_ENTRIES {
        return None;
    }
    if let Some(strategy) = (have >= enough).then(|| sums(game, clique, budget)).flatten() {
        return Some(strategy);
    }
    let mut reach = have + candidates.iter().map(share).sum::<f64>();
    for (position, &next) in candidates.iter().enumerate() {
        *effort = effort.checked_sub(1).filter(|_| reach >= enough)?;
        reach -= share(&next);
        if game.sage(next).guesses > 0 {
            let later = candidates[position + 1..].iter().copied();
            let common: Vec<Vertex> =
                later.filter(|&v| game.sees(v, next) && game.sees(next, v)).collect();
            clique.push(next);
            if let Some(strategy) = extend(game, clique, &common, effort, budget) {
                return Some(strategy);
            }
            clique.pop();
        }
    }
    None
}

/// The sum strategy on a clique, unless in exact arithmetic its shares fall short, or time runs out.
pub fn sums(game: &Game, clique: &[Vertex], budget: &Budget) -> Option<Strategy> {
    let circle = Some(game.colourings(clique)).filter(|&placements| placements <= MAX_ENTRIES)?;
    let weight = |sage: Vertex| circle / u64::from(game.sage(sage).hatness);
    let guesses = |sage: Vertex| game.sage(sage).guesses.min(game.sage(sage).hatness);
    if clique.iter().map(|&sage| weight(sage) * u64::from(guesses(sage))).sum::<u64>() < circle {
        return None;
    }
    let (mut strategy, mut arc_start) = (Strategy::default(), 0);
    for &sage in clique {
        budget.check().ok()?;
        let others: Vec<Vertex> = clique.iter().copied().filter(|&other| other != sage).collect();
        let weights: Vec<u64> = others.iter().map(|&other| weight(other)).collect();
        let (own, hatness) = (weight(sage), u64::from(game.sage(sage).hatness));
        let table = tabulate_many("", &game.hatnesses(&others), guesses(sage), |view| {
            let seen = view
                .iter()
                .zip(&weights)
                .map(|(&colour, weight)| u64::from(colour) * weight)
                .sum::<u64>();
            let first = ((arc_start + circle - seen % circle) % circle).div_ceil(own);
            (first..first + u64::from(guesses(sage))).map(move |colour| (colour % hatness) as _)
        });
        strategy.play(sage, &others, &table);
        arc_start += own * u64::from(guesses(sage));
    }
    Some(strategy)
}
