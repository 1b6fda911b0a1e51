//! Deciding a game: rules and constructions first, then searches, and a SAT solver for what remains.

use gamecert_check::hats::rules::components;
use gamecert_check::hats::{Ending, Game, Loss, Part, Strategy, proposals};
use itertools::Itertools;

use super::known::{Known, Verdict};
use crate::hats::wins::{cliques, gluing, subgraph};
use crate::hats::{losses, sat, search};
use crate::sat::{Solution, Solver, solve_and_trim};
use crate::{Budget, Error, Result};

/// How a game is to be decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Rules and constructions first, a SAT solver for what remains.
    #[default]
    Auto,
    /// A SAT solver on the whole game, so that a loss is pure DRAT.
    Sat,
}

/// The means for deciding games.
pub struct Tactics<'a> {
    pub method: Method,
    pub known: &'a Known,
    /// How long to search for a strategy before the solver takes over.
    pub effort: u32,
    pub solver: Solver<'a>,
}

impl Default for Tactics<'_> {
    fn default() -> Self {
        Self { method: Method::Auto, known: Known::NOTHING, effort: 1, solver: &crate::sat::solve }
    }
}

/// How far to go for a verdict.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Only what takes no search.
    Rules,
    Search,
}

/// The verdict, unless it needs a search and `depth` allows none.
pub(super) fn verdict(
    game: &Game,
    tactics: &Tactics,
    depth: Depth,
    budget: &Budget,
) -> Result<Option<Verdict>> {
    game.validate().map_err(|rejection| Error::Input(rejection.to_string()))?;
    budget.check()?;
    if tactics.method == Method::Sat {
        return (depth == Depth::Search).then(|| solved(game, tactics, budget)).transpose();
    }
    budget.report("reducing the game");
    let (removals, remaining) = losses::removals(game);
    let (count, labels) = proposals::components(&remaining);
    let parts = components::parts(&remaining, count, &labels)?;
    // One part that wins is enough, so each kind of attempt goes round all parts before the next.
    let construction = |part: &Part| {
        Some(lifted(
            subgraph::strategy(&part.game).or_else(|| cliques::strategy(&part.game, budget))?,
            part,
        ))
    };
    if let Some(strategy) = parts.iter().find_map(construction) {
        return Ok(Some(Verdict::Won(strategy)));
    }
    let mut endings = parts.iter().map(|part| losses::quick_ending(&part.game)).collect_vec();
    let open = (0..parts.len()).filter(|&number| endings[number].is_none());
    let open = open.sorted_by_key(|&number| parts[number].sages.len()).collect_vec();
    if let Some(verdict) = (!open.is_empty()).then(|| tactics.known.verdict(game)).flatten() {
        return Ok(Some(verdict));
    }
    for &number in &open {
        if let Some(strategy) = gluing::strategy(&parts[number].game, budget) {
            return Ok(Some(Verdict::Won(lifted(strategy, &parts[number]))));
        }
    }
    if !open.is_empty() {
        budget.check()?;
        if depth == Depth::Rules {
            return Ok(None);
        }
    }
    for &number in &open {
        endings[number] = losses::bipartite_ending(&parts[number].game, budget)?;
        if endings[number].is_none()
            && let Some(strategy) = search::strategy(&parts[number].game, tactics.effort, budget)?
        {
            return Ok(Some(Verdict::Won(lifted(strategy, &parts[number]))));
        }
    }
    for number in open {
        if endings[number].is_none() {
            match solved(&parts[number].game, tactics, budget)? {
                Verdict::Won(strategy) => {
                    return Ok(Some(Verdict::Won(lifted(strategy, &parts[number]))));
                }
                Verdict::Lost(mut loss) => endings[number] = loss.endings.pop(),
            }
        }
    }
    let endings = endings.into_iter().flatten().collect();
    Ok(Some(Verdict::Lost(Loss { easier: None, removals, endings })))
}

fn solved(game: &Game, tactics: &Tactics, budget: &Budget) -> Result<Verdict> {
    let (formula, prefix) = sat::encode(game, budget).map_err(|error| match error {
        Error::TooLarge(advice) if tactics.method == Method::Sat => {
            Error::TooLarge(format!("{advice}. In place of --method sat, try --method auto"))
        }
        other => other,
    })?;
    interpreted(game, solve_and_trim(tactics.solver, formula, prefix, budget)?)
}

/// What a model or a refutation of the game's formula shows.
pub(super) fn interpreted(game: &Game, solution: Solution) -> Result<Verdict> {
    Ok(match solution {
        Solution::Satisfiable(model) => {
            Verdict::Won(sat::strategy(game, &sat::variables(game)?, &model))
        }
        Solution::Refuted(proof) => Verdict::Lost(Loss {
            easier: None,
            removals: vec![],
            endings: vec![Ending::Refuted(proof)],
        }),
    })
}

/// A strategy on a part, as a strategy in the whole game.
fn lifted(mut strategy: Strategy, part: &Part) -> Strategy {
    for player in &mut strategy.players {
        player
            .looks_at
            .iter_mut()
            .chain([&mut player.sage])
            .for_each(|sage| *sage = part.sages[*sage as usize]);
    }
    strategy
}
