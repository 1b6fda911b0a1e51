//! Lists the formulas that a proof refutes, for work that is done apart from its check.
//! No verdict rests on this list.

use super::limits::{self, Spent};
use super::rules::formula::Variables;
use super::{BigGame, Claim, Ending, Loss, Proof, Statement};
use crate::clausal::Formula;
use crate::rejection::Result;

/// Each ending that is about a formula, with that formula. The lemmas come first.
pub fn clausal_endings<'a>(
    statement: &Statement,
    proof: &'a Proof,
) -> Result<Vec<(Formula, &'a Ending)>> {
    let (lemmas, loss) = match proof {
        Proof::Lose(loss) | Proof::HatNumber(.., Some(loss)) => (&[][..], loss),
        Proof::Calculus(_, Some(defeat)) => (&defeat.lemmas[..], &defeat.loss),
        _ => return Ok(Vec::new()),
    };
    let (mut found, spent) = (Vec::new(), &mut Spent::default());
    for lemma in lemmas.iter().filter(|lemma| is_clausal(&lemma.loss)) {
        found.extend(of_loss(&lemma.game, &lemma.loss, spent)?);
    }
    if is_clausal(loss) {
        limits::claim(statement)?;
        if let Some(game) = lost_game(statement) {
            found.extend(of_loss(&game, loss, spent)?);
        }
    }
    Ok(found)
}

fn is_clausal(loss: &Loss) -> bool {
    loss.endings.iter().any(Ending::is_clausal)
}

/// The game that has to be lost for the statement to hold.
fn lost_game(statement: &Statement) -> Option<BigGame> {
    use Statement::{Big, HatNumber, Lose};

    let above = |game: &BigGame, most: u32| game.with_colours(u64::from(most).strict_add(1).into());
    match statement {
        Lose(game) => Some(game.big()),
        Big(Claim::Lose, game) => Some(game.clone()),
        HatNumber(game, Some(most)) => Some(above(&game.big(), (*most).into())),
        Big(Claim::HatNumber(Some(most)), game) => Some(above(game, *most)),
        _ => None,
    }
}

fn of_loss<'a>(
    game: &BigGame,
    loss: &'a Loss,
    spent: &mut Spent,
) -> Result<Vec<(Formula, &'a Ending)>> {
    match &loss.easier {
        Some(easier) => easier.game.validate()?,
        None => game.validate().and_then(|()| limits::removals(spent, game, &loss.removals))?,
    }
    let parts = loss.parts(game)?;
    limits::endings(spent, &parts, &loss.endings)?;
    let clausal = parts.iter().zip(&loss.endings).filter(|(_, ending)| ending.is_clausal());
    clausal
        .map(|(part, ending)| Ok((Variables::new(&part.game.small()?)?.formula(), ending)))
        .collect()
}
