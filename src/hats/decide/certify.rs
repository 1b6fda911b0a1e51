//! From a verdict to its certificate.

use gamecert_check::Certificate;
use gamecert_check::clausal::{Shelves, Split};
use gamecert_check::hats::{BigGame, Claim, Construction, Defeat, Game, GameOf, Network, Number};
use gamecert_check::hats::{Colour, Ending, Proof, Statement, Strategy, Win};

use super::verdict::{Depth, Tactics, interpreted, verdict};
use crate::hats::calculus::{self, Verdict, Won};
use crate::hats::contraction::trace;
use crate::hats::losses::Settled;
use crate::hats::model::colouring::placement;
use crate::sat::Solution;
use crate::{Budget, Checked, Error, Result};

/// A strategy with at most so many players, and entries in their tensors, gets a trace that every
/// release can check. A larger one is contracted in bits.
const FEW_PLAYERS: usize = 100;
const FEW_ENTRIES: u64 = 1 << 16;
/// With more constraints than this, a contraction leaves out those that the tables do not need.
const FEW_CONSTRAINTS: usize = 4;

/// Finds out by the given means whether the sages win, and certifies the answer.
pub fn decide_with(game: Game, tactics: &Tactics, budget: &Budget) -> Result<Checked> {
    let verdict = searched(&game, tactics, budget)?;
    certify_small(game, verdict, (tactics.shelves)(), budget).map_err(Error::ours)
}

/// The same for a game with numbers of any size.
pub fn decide_big(game: BigGame, tactics: &Tactics, budget: &Budget) -> Result<Checked> {
    let (claim, won, lost) = match searched(&game, tactics, budget)? {
        Verdict::Won(won) => (Claim::Win, Some(won), None),
        Verdict::Lost(lost) => (Claim::Lose, None, Some(lost)),
    };
    let certified = certify(Statement::new(claim, game), won, lost, (tactics.shelves)(), budget);
    certified.map_err(Error::ours)
}

pub fn searched(game: &GameOf<impl Number>, tactics: &Tactics, budget: &Budget) -> Result<Verdict> {
    let verdict = verdict(game, tactics, Depth::Search, budget).map_err(Error::ours)?;
    Ok(verdict.expect("a search ends in a verdict"))
}

/// Certifies what a model or a refutation of the game's formula shows. It comes from the user's files.
pub fn conclude(
    game: Game,
    solution: Solution,
    shelves: Shelves,
    budget: &Budget,
) -> Result<Checked> {
    let verdict = interpreted(&game, solution)?;
    certify_small(game, verdict, shelves, budget)
}

/// The certificate that this split of the game's formula would make, if its pieces are right.
pub fn unchecked(game: Game, split: Split) -> Certificate {
    let loss = Settled::from(Ending::Split(split)).loss();
    Certificate::Hats(Statement::Lose(game), Proof::Lose(loss))
}

/// Certifies a win by the caller's strategy.
pub fn certify_given(game: Game, strategy: Strategy, budget: &Budget) -> Result<Checked> {
    let own = budget.clone();
    let certificate = budget.race(move || {
        let proof = by_tables(&game, strategy, None, &own)?;
        Ok::<_, Error>(Certificate::Hats(Statement::Win(game), proof))
    })?;
    Checked::given(certificate?, budget)
}

fn certify_small(
    game: Game,
    verdict: Verdict,
    shelves: Shelves,
    budget: &Budget,
) -> Result<Checked> {
    match verdict {
        Verdict::Won(won) => certify(Statement::Win(game), Some(won), None, shelves, budget),
        Verdict::Lost(lost) => certify(Statement::Lose(game), None, Some(lost), shelves, budget),
    }
}

/// Certifies a win, a loss or a hat guessing number, from the halves that it needs.
pub fn certify(
    statement: Statement,
    won: Option<Won>,
    lost: Option<Defeat>,
    shelves: Shelves,
    budget: &Budget,
) -> Result<Checked> {
    let own = budget.clone();
    // One step of a contraction can take seconds, and cannot be stopped.
    let certificate = budget.race(move || {
        let proof = proof(&statement, won, lost, &own)?;
        Ok::<_, Error>(Certificate::Hats(statement, proof))
    })?;
    Checked::with_pieces(certificate?, shelves, budget)
}

/// The proof, in the oldest form that suits it.
fn proof(
    statement: &Statement,
    won: Option<Won>,
    lost: Option<Defeat>,
    budget: &Budget,
) -> Result<Proof> {
    let (game, won) = match (statement, won) {
        (_, None) => {
            return Ok(match (statement, lost) {
                (Statement::Lose(_), Some(it)) if it.lemmas.is_empty() => Proof::Lose(it.loss),
                (_, lost) => Proof::Calculus(None, lost),
            });
        }
        (Statement::Big(_, game), Some(won)) => {
            return built(won, game, placement(game).ok_or_else(no_placement)?, lost, budget);
        }
        (Statement::Win(game) | Statement::HatNumber(game, _), Some(won)) => (game, won),
        _ => unreachable!("no other statement is won"),
    };
    // Without a placement, only a contraction with all constraints tells whether the win is vacuous.
    let strategy = match (won, placement(game)) {
        (Won::Tables(strategy), _) if game.constraints.len() <= FEW_CONSTRAINTS => strategy,
        (won, Some(placement)) => return built(won, game, placement, lost, budget),
        (Won::Tables(strategy), None) => strategy,
        (Won::Built(construction), None) => {
            calculus::tables(&construction).ok_or_else(no_placement)?
        }
    };
    let is_number = matches!(statement, Statement::HatNumber(..));
    by_tables(game, strategy, is_number.then_some(lost), budget)
}

fn built(
    won: Won,
    game: &GameOf<impl Number>,
    placement: Vec<Colour>,
    lost: Option<Defeat>,
    budget: &Budget,
) -> Result<Proof> {
    let construction = Construction { placement, ..won.built(game, budget)? };
    Ok(Proof::Calculus(Some(Win::Built(construction)), lost))
}

fn no_placement() -> Error {
    Error::TooLarge(
        "no placement that keeps the constraints was found, and the game is too large to prove \
         that there is none. More colours may allow one"
            .into(),
    )
}

/// The proof of a win, or with the other half that of a hat guessing number.
fn by_tables(
    game: &Game,
    strategy: Strategy,
    upper_bound: Option<Option<Defeat>>,
    budget: &Budget,
) -> Result<Proof> {
    let network = || Network::new(game, &strategy, None);
    let has_lemmas = matches!(&upper_bound, Some(Some(lost)) if !lost.lemmas.is_empty());
    let entries = |network: Network| {
        network.scopes().iter().map(|scope| game.colourings(scope)).fold(0, u64::saturating_add)
    };
    if has_lemmas || strategy.players.len() > FEW_PLAYERS || entries(network()?) > FEW_ENTRIES {
        let played = trace::played(game, strategy, budget)?;
        return Ok(Proof::Calculus(Some(Win::Played(played)), upper_bound.flatten()));
    }
    let network = network()?;
    let steps =
        trace::record::<u64>(&network, &trace::plan::<u64>(&network, budget)?, budget)?.steps;
    Ok(match upper_bound {
        None => Proof::Win(strategy, steps),
        Some(lost) => Proof::HatNumber(strategy, steps, lost.map(|lost| lost.loss)),
    })
}
