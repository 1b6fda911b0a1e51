//! From a verdict to its certificate.

use gamecert_check::Certificate;
use gamecert_check::hats::{Game, Network, Proof, Statement, Step, Strategy};

use super::known::Verdict;
use super::verdict::{Depth, Tactics, interpreted, verdict};
use crate::hats::contraction::trace;
use crate::sat::Solution;
use crate::{Budget, Checked, Error, Result};

/// Finds out by the given means whether the sages win, and certifies the answer.
pub fn decide_with(game: Game, tactics: &Tactics, budget: &Budget) -> Result<Checked> {
    let verdict = verdict(&game, tactics, Depth::Search, budget).map_err(Error::ours)?;
    certify(game, verdict.expect("a search ends in a verdict"), budget).map_err(Error::ours)
}

/// Certifies what a model or a refutation of the game's formula shows. It comes from the user's files.
pub fn conclude(game: Game, solution: Solution, budget: &Budget) -> Result<Checked> {
    let verdict = interpreted(&game, solution)?;
    certify(game, verdict, budget)
}

/// Certifies a win by the caller's strategy.
pub fn certify_given(game: Game, strategy: Strategy, budget: &Budget) -> Result<Checked> {
    certify(game, Verdict::Won(strategy), budget)
}

/// Certifies a win by a strategy that gamecert has found.
pub fn certify_found(game: Game, strategy: Strategy, budget: &Budget) -> Result<Checked> {
    certify_given(game, strategy, budget).map_err(Error::ours)
}

fn certify(game: Game, verdict: Verdict, budget: &Budget) -> Result<Checked> {
    let certificate = match verdict {
        Verdict::Won(strategy) => {
            let (game, strategy, steps) = traced(game, strategy, budget)?;
            Certificate::Hats(Statement::Win(game), Proof::Win(strategy, steps))
        }
        Verdict::Lost(loss) => Certificate::Hats(Statement::Lose(game), Proof::Lose(loss)),
    };
    Checked::given(certificate, budget)
}

/// The game and the strategy, with their trace. One step can take seconds, and cannot be stopped.
pub(super) fn traced(
    game: Game,
    strategy: Strategy,
    budget: &Budget,
) -> Result<(Game, Strategy, Vec<Step>)> {
    let own = budget.clone();
    budget.race(move || {
        let network = Network::new(&game, &strategy, None)?;
        let steps =
            trace::record::<u64>(&network, &trace::plan::<u64>(&network, &own)?, &own)?.steps;
        Ok((game, strategy, steps))
    })?
}
