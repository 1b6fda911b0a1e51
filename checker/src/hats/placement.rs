//! Whether a game has a placement at all. If its constraints allow none, every strategy wins.
//!
//! A proposed placement settles most games. Otherwise take a strategy whose trace has been
//! verified, and let every table name no colour. Then each placement is disproving, and the tensors
//! keep their scopes. So by the [contraction](super::rules::contraction) rule, the same joins give
//! 0 exactly if there is no placement.

use super::{Colour, Game, Network, Plan, Proof, Statement, Step, Strategy, Table, proposals};
use crate::rejection::{Rejection, Result};

/// Whether a verified statement is about a game without a placement.
pub fn is_vacuous(statement: &Statement, proof: &Proof) -> Result<bool> {
    let (game, strategy, trace) = match (statement, proof) {
        (Statement::Win(game), Proof::Win(strategy, trace)) => (game, strategy, trace),
        (Statement::Audit(game, strategy, _), Proof::Audit(trace)) => (game, strategy, trace),
        // The first trace is for the least member, and no constraint is on an added sage.
        (Statement::Family(family), Proof::Family(_, traces)) => {
            (&family.game, &family.strategy, &traces[0])
        }
        // A lost game has a disproving placement, and the other statements have no constraints.
        _ => return Ok(false),
    };
    if game.constraints.is_empty() || is_placement(game, &proposals::placement(game)) {
        return Ok(false);
    }
    let open = match statement {
        Statement::Audit(.., disproving) => disproving.sage(),
        _ => None,
    };
    counts_nothing(&Network::new(game, &silenced(strategy), open)?, trace)
}

fn is_placement(game: &Game, hats: &[Colour]) -> bool {
    let fit = game.everybody().all(|sage| hats[sage as usize] < game.sage(sage).hatness);
    fit && game.constraints.iter().all(|constraint| {
        let [a, b] = constraint.sages.map(|sage| hats[sage as usize]);
        constraint.relation.allows(a, b)
    })
}

/// The same players, looking at the same hats, but never guessing.
fn silenced(strategy: &Strategy) -> Strategy {
    let silent = |table: &Table| Table {
        name: String::new(),
        axes: table.axes.clone(),
        guesses: 0,
        entries: Vec::new(),
    };
    let tables = strategy.tables.iter().map(silent).collect();
    Strategy { tables, players: strategy.players.clone() }
}

fn counts_nothing(network: &Network, trace: &[Step]) -> Result<bool> {
    let plan = Plan::new(network, trace.iter().map(|step| step.join).collect())?;
    let counts = plan.contract::<u64, Rejection>(network, |_, _| Ok(()))?;
    Ok(counts.iter().all(|&count| count == 0))
}
