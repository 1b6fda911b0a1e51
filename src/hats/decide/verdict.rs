//! Deciding a game: rules and constructions first, then searches, and a SAT solver for what remains.

use std::collections::BTreeMap;

use gamecert_check::clausal::Shelves;
use gamecert_check::hats::{BigGame, Defeat, Ending, Game, GameOf, Number, Part, Removal};
use itertools::Itertools;

use super::known::Known;
use crate::fingerprint::Fingerprint;
use crate::graph::Vertex;
use crate::hats::calculus::{Lemmas, Verdict, Won};
use crate::hats::losses::{Settled, deletions, endings, reduce};
use crate::hats::wins::{blocks, cliques, directed, gluing, proper, subgraph};
use crate::hats::{sat, search};
use crate::sat::{Solution, Solver, solve_and_trim};
use crate::{Budget, Error, Result};

/// A block with more placements is left to the rules, and so are all blocks after so many searches.
const BLOCK_PLACEMENTS: u64 = 1 << 12;
const BLOCK_SEARCHES: u32 = 32;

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
#[derive(Clone, Copy)]
pub struct Tactics<'a> {
    pub method: Method,
    pub known: &'a Known,
    /// How long to search for a strategy before the solver takes over.
    pub effort: u32,
    pub solver: Solver<'a>,
    /// Where the pieces of the solver's refutations, and of the known ones, are by now.
    pub shelves: &'a dyn Fn() -> Shelves,
}

impl Default for Tactics<'_> {
    fn default() -> Self {
        Self {
            method: Method::Auto,
            known: Known::NOTHING,
            effort: 1,
            solver: &crate::sat::solve,
            shelves: &Shelves::default,
        }
    }
}

/// How far to go for a verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The rules for wins, which take no search.
    Wins,
    /// Likewise for losses.
    Losses,
    /// Everything, until there is a verdict.
    Search,
}

/// The verdict, unless `depth` does not reach it.
pub fn verdict(
    game: &GameOf<impl Number>,
    tactics: &Tactics,
    depth: Depth,
    budget: &Budget,
) -> Result<Option<Verdict>> {
    game.validate().map_err(|rejection| Error::Input(rejection.to_string()))?;
    budget.check()?;
    if tactics.method == Method::Sat {
        return (depth == Depth::Search).then(|| solved(game, tactics, budget)).transpose();
    }
    if depth != Depth::Losses
        && let Some(strategy) = subgraph::strategy(game)
    {
        return Ok(Some(Verdict::Won(Won::Tables(strategy))));
    }
    verdict_without(game, &[], tactics, depth, budget)
}

/// The verdict on the game that is left when these sages are deleted. A loss is one of the whole game.
pub fn verdict_without(
    game: &GameOf<impl Number>,
    deleted: &[Vertex],
    tactics: &Tactics,
    depth: Depth,
    budget: &Budget,
) -> Result<Option<Verdict>> {
    budget.report("reducing the game");
    let (mut settled, parts) =
        reduce(game, deleted.iter().copied().map(Removal::Deletion).collect())?;
    let mut attempts = Attempts { tactics, depth, budget, lemmas: Lemmas::default() };
    let mut open = kinds(&parts);
    // One part that wins is enough, so each stage goes round all parts before the next.
    for stage in STAGES {
        if stage == Stage::Known
            && !open.is_empty()
            && deleted.is_empty()
            && let Some(verdict) = tactics.known.verdict(game)
        {
            return Ok(Some(verdict));
        }
        let mut still_open = Vec::new();
        for equal in open {
            budget.check()?;
            match attempts.attempt(stage, &equal[0].game, equal.len())? {
                Outcome::Won(won) => return Ok(Some(Verdict::Won(won.seated(&equal[0].sages)))),
                Outcome::Lost(proof) => equal.iter().for_each(|it| settled.add(it, proof.clone())),
                Outcome::Open => still_open.push(equal),
            }
        }
        open = still_open;
    }
    Ok(open.is_empty().then(|| Verdict::Lost(attempts.lemmas.supporting(settled.loss()))))
}

/// The parts, with those together that are the same game. The smallest come first.
fn kinds(parts: &[Part]) -> Vec<Vec<&Part>> {
    if let [only] = parts {
        return vec![vec![only]];
    }
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for part in parts {
        kinds.entry(Fingerprint::of(&part.game)).or_default().push(part);
    }
    kinds.into_values().sorted_by_key(|equal| (equal[0].sages.len(), equal[0].sages[0])).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    AtOnce,
    Gluing,
    Rules,
    Known,
    Blocks,
    Search,
    Solver,
}

/// From the cheapest to the dearest.
const STAGES: [Stage; 7] = {
    use Stage::*;
    [AtOnce, Gluing, Rules, Known, Blocks, Search, Solver]
};

enum Outcome {
    Won(Won),
    Lost(Settled),
    Open,
}

struct Attempts<'a> {
    tactics: &'a Tactics<'a>,
    depth: Depth,
    budget: &'a Budget,
    lemmas: Lemmas,
}

impl Attempts<'_> {
    /// Tries one stage on a connected game, of which there are so many copies.
    fn attempt(&mut self, stage: Stage, game: &BigGame, copies: usize) -> Result<Outcome> {
        if self.depth != Depth::Wins
            && let Some(proof) = self.loss(stage, game)?
        {
            return Ok(Outcome::Lost(proof));
        } else if self.depth != Depth::Losses
            && let Some(won) = self.win(stage, game)?
        {
            return Ok(Outcome::Won(won));
        } else if (stage, self.depth) != (Stage::Solver, Depth::Search) {
            return Ok(Outcome::Open);
        }
        Ok(match solved(game, self.tactics, self.budget)? {
            Verdict::Won(won) => Outcome::Won(won),
            Verdict::Lost(mut defeat) if copies == 1 => {
                Outcome::Lost(defeat.loss.endings.remove(0).into())
            }
            Verdict::Lost(defeat) => {
                Outcome::Lost(self.by_lemma(game, &defeat, game.everybody().collect()))
            }
        })
    }

    fn loss(&mut self, stage: Stage, game: &BigGame) -> Result<Option<Settled>> {
        Ok(match stage {
            Stage::AtOnce => endings::at_once(game).map(Into::into),
            Stage::Rules => match endings::ending(game) {
                Some(ending) => Some(ending.into()),
                None => deletions::loss(game, self.budget)?,
            },
            Stage::Known => (self.tactics.known.easier(game))
                .map(|(easier, defeat, seats)| self.by_lemma(easier, defeat, seats)),
            Stage::Search if self.depth == Depth::Search => {
                endings::bipartite(game, self.budget)?.map(Into::into)
            }
            _ => None,
        })
    }

    fn win(&self, stage: Stage, game: &BigGame) -> Result<Option<Won>> {
        let by_tables = || directed::strategy(game).or_else(|| proper::strategy(game));
        Ok(match stage {
            Stage::AtOnce => cliques::win(game).or_else(|| by_tables().map(Won::Tables)),
            Stage::Gluing => gluing::win(game, self.budget)?,
            Stage::Blocks => {
                let mut searches = if self.depth == Depth::Search { BLOCK_SEARCHES } else { 0 };
                blocks::win(game, |block| self.block(block, &mut searches), self.budget)?
            }
            Stage::Search if self.depth == Depth::Search => {
                search::strategy(game, self.tactics.effort, self.budget)?.map(Won::Tables)
            }
            _ => None,
        })
    }

    /// A win on a block, by the rules or by a search that is sure to end soon.
    fn block(&self, game: &BigGame, searches: &mut u32) -> Result<Option<Won>> {
        let (tactics, budget) =
            (&Tactics { solver: &crate::sat::solve, ..*self.tactics }, self.budget);
        let placements =
            game.small().map_or(u64::MAX, |it| it.colourings(&it.everybody().collect_vec()));
        let mut found = verdict(game, tactics, Depth::Wins, budget)?;
        if found.is_none() && placements <= BLOCK_PLACEMENTS && *searches > 0 {
            found = verdict(game, tactics, Depth::Losses, budget)?;
            if found.is_none() && placements >= search::FEWEST_PLACEMENTS {
                *searches -= 1;
                return Ok(search::strategy(game, tactics.effort, budget)?.map(Won::Tables));
            } else if found.is_none() {
                found = Some(solved(game, tactics, budget)?);
            }
        }
        Ok(if let Some(Verdict::Won(won)) = found { Some(won) } else { None })
    }

    fn by_lemma(&mut self, easier: &BigGame, defeat: &Defeat, seats: Vec<Vertex>) -> Settled {
        Ending::Lemma { lemma: self.lemmas.add(easier, defeat), seats }.into()
    }
}

fn solved(game: &GameOf<impl Number>, tactics: &Tactics, budget: &Budget) -> Result<Verdict> {
    let advised = |error| match error {
        Error::TooLarge(advice) if tactics.method == Method::Sat => {
            Error::TooLarge(format!("{advice}. In place of --method sat, try --method auto"))
        }
        other => other,
    };
    let game = &game.small().map_err(|rejection| advised(rejection.into()))?;
    let (formula, prefix) = sat::encode(game, budget).map_err(advised)?;
    interpreted(game, solve_and_trim(tactics.solver, formula, prefix, budget)?)
}

/// What a model or a refutation of the game's formula shows.
pub(super) fn interpreted(game: &Game, solution: Solution) -> Result<Verdict> {
    let ending = match solution {
        Solution::Satisfiable(model) => {
            let strategy = sat::strategy(game, &sat::variables(game)?, &model);
            return Ok(Verdict::Won(Won::Tables(strategy)));
        }
        Solution::Refuted(proof) => Ending::Refuted(proof),
        Solution::Split(split) => Ending::Split(split),
    };
    Ok(Verdict::Lost(Lemmas::default().supporting(Settled::from(ending).loss())))
}
