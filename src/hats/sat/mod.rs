//! A game's formula, prepared for a SAT solver by DRAT steps that make its refutation short.

mod chains;
mod colours;
pub mod renaming;

use gamecert_check::Rejection;
use gamecert_check::clausal::{Formula, Refutation};
use gamecert_check::hats::rules::formula::Variables;
use gamecert_check::hats::{Game, Strategy};

use crate::hats::model::tables::{Draft, tabulate_many};
use crate::sat::Breaker;
use crate::{Budget, Error, Result};

/// The variables of the game's formula, or advice if it is too large.
pub fn variables(game: &Game) -> Result<Variables<'_>> {
    Variables::new(game).map_err(|rejection| match rejection {
        Rejection::OverLimit(size) => Error::TooLarge(format!(
            "on {} sages, {size}. Try fewer colours, or a subgraph: a win there is a win here",
            game.sages.len()
        )),
        other => other.into(),
    })
}

/// The checker's formula, and DRAT steps from it that leave an easier formula with the same answer.
/// A model of that one is a model of the checker's.
pub fn encode(game: &Game, budget: &Budget) -> Result<(Formula, Refutation)> {
    let variables = variables(game)?;
    budget.report("building the formula");
    let formula = variables.formula();
    budget.check()?;
    let prefix = chains::prefix(game, &variables, &formula, budget)?.unwrap_or_else(|| {
        let mut breaker = Breaker::new(&formula);
        colours::break_symmetries(game, &variables, &formula, &mut breaker);
        breaker.finish()
    });
    Ok((formula, prefix))
}

/// The strategy that a model of the formula describes.
pub fn strategy(game: &Game, variables: &Variables, model: &[bool]) -> Strategy {
    let mut strategy = Strategy::default();
    for (v, sage) in (0..).zip(&game.sages).filter(|(_, sage)| sage.guesses > 0) {
        let own = variables.of(v);
        let mut views = model[own.start as usize..own.end as usize].chunks(sage.hatness.into());
        let table =
            tabulate_many("", &game.hatnesses(&sage.sees), sage.guesses.min(sage.hatness), |_| {
                let wrong = views.next().unwrap_or_default();
                (0..).zip(wrong).filter(|(_, wrong)| !**wrong).map(|(colour, _)| colour)
            });
        strategy.play(v, &sage.sees, &table);
    }
    strategy
}
