//! From an argument to its certificate.

use gamecert_check::Rejection;
use gamecert_check::hats::{BigGame, Claim, Defeat, Game, Inference, Network, Statement, Strategy};
use gamecert_check::words::quoted;

use super::argument::{Argument, Conclusion, Derived, Reason, Side};
use crate::graph::Vertex;
use crate::hats::calculus::{Builder, Verdict, Won, with_premises};
use crate::hats::contraction::trace;
use crate::hats::decide::{Depth, Known, Tactics, certify, searched, verdict_without};
use crate::hats::goal::Goal;
use crate::{Budget, Checked, Error, Result};

/// Says in which of the author's steps an error lies. A rule that does not apply is his error, not the checker's.
pub(super) fn in_step(name: &str) -> impl Fn(Error) -> Error {
    move |error| {
        let step = quoted(name);
        match error {
            _ if name.is_empty() => error,
            Error::Input(cause) => Error::Input(format!("step {step}: {cause}")),
            Error::TooLarge(size) => Error::TooLarge(format!("step {step}: {size}")),
            Error::Stopped(it) => it.stop.because(format!("{} in step {step}", it.reason)).into(),
            Error::Rejected(Rejection::Wrong(why)) => {
                Error::Unexpected(format!("step {step} fails: {why}"))
            }
            other => other,
        }
    }
}

impl Conclusion {
    pub fn goal(&self) -> Goal {
        match self {
            Self::Game(derived) => Goal::verdict(&derived.named()),
            Self::Number { won, .. } => Goal::number(&won.named()),
        }
    }
}

impl Argument {
    /// Proves every step in order, and certifies the conclusion.
    pub fn prove(self, conclusion: Result<Conclusion>, budget: &Budget) -> Result<Checked> {
        let mut proofs = Proofs::default();
        for (step, reason) in self.reasons {
            budget.report(&format!("step {}", quoted(&step)));
            let proof =
                budget.check().and_then(|()| proofs.of(reason, budget)).map_err(in_step(&step))?;
            proofs.all.push(proof);
        }
        let (claim, game, halves) = match conclusion? {
            Conclusion::Game(derived) => {
                let claim = if derived.side == Side::Won { Claim::Win } else { Claim::Lose };
                (claim, derived.named(), proofs.known([&derived]))
            }
            Conclusion::Number { won, lost } => {
                let mut halves = proofs.known([&won]);
                let upper = lost.map(|lost| proofs.upper_bound(&won, &lost)).transpose();
                let (at_most, lost) = upper.map_err(in_step(&self.step))?.unzip();
                halves.lost.extend(lost);
                (Claim::HatNumber(at_most), won.named(), halves)
            }
        };
        let Known { mut won, mut lost } = halves;
        let (won, lost) = (won.pop().map(|it| it.1), lost.pop().map(|it| it.1));
        certify(Statement::new(claim, game), won, lost, self.shelves, budget).map_err(Error::ours)
    }
}

enum Proof {
    /// The number of a step in the builder.
    Won(u32),
    Lost(Defeat),
}

/// The proofs of the reasons so far.
#[derive(Default)]
struct Proofs {
    builder: Builder,
    all: Vec<Proof>,
}

impl Proofs {
    fn of(&mut self, reason: Reason, budget: &Budget) -> Result<Proof> {
        let (game, verdict) = match reason {
            Reason::Rule(step) => {
                let step = with_premises(step, |premise| match self.all[premise as usize] {
                    Proof::Won(step) => step,
                    Proof::Lost(_) => unreachable!("a rule is given won games only"),
                });
                return Ok(Proof::Won(self.builder.add(step)));
            }
            Reason::Tables(game, strategy) => {
                require_win(&game, &strategy, budget)?;
                let played = trace::played(&game, strategy, budget)?;
                return Ok(Proof::Won(self.builder.add(Inference::Tables(game, played))));
            }
            Reason::Certified(game, verdict) => (game, verdict),
            Reason::Search { game, side, deleted, from } => {
                let verdict = search(&game, side, &deleted, &self.known(&from), budget)?;
                (game, verdict)
            }
        };
        Ok(match verdict {
            Verdict::Won(won) => Proof::Won(won.add_to(&mut self.builder, &game, budget)?),
            Verdict::Lost(defeat) => Proof::Lost(defeat),
        })
    }

    /// These games with their proofs.
    fn known<'a>(&self, games: impl IntoIterator<Item = &'a Derived>) -> Known {
        let mut known = Known::default();
        for Derived { reason, game, .. } in games {
            match &self.all[*reason as usize] {
                &Proof::Won(step) => {
                    let construction = self.builder.ending_in(step, game.everybody().collect());
                    known.won.push((game.clone(), Won::Built(construction)));
                }
                Proof::Lost(defeat) => known.lost.push((game.clone(), defeat.clone())),
            }
        }
        known
    }

    /// The bound that a lost game gives for the number of a won one, and the loss with one colour more.
    fn upper_bound(&self, won: &Derived, lost: &Derived) -> Result<(u32, (BigGame, Defeat))> {
        let colours = lost.game.sages.iter().map(|sage| &sage.hatness).max();
        let colours = colours.ok_or(Error::Input("the lost game has no sage".into()))?;
        let too_large = |_| Error::TooLarge("a hat guessing number is below 2^32".into());
        let at_most = u32::try_from(colours - 1u8).map_err(too_large)?;
        let harder = won.game.with_colours(colours.clone());
        match self.known([lost]).verdict(&harder) {
            Some(Verdict::Lost(defeat)) => Ok((at_most, (harder, defeat))),
            _ => Err(fails("no seats were found for the sages of the won game in the lost one")),
        }
    }
}

fn require_win(game: &Game, strategy: &Strategy, budget: &Budget) -> Result<()> {
    let network = Network::new(game, strategy, None)?;
    let traced = trace::count(&network, &trace::plan::<u64>(&network, budget)?, budget)?;
    match &traced.counts[0] {
        count if count.bits() == 0 => Ok(()),
        count => Err(fails(format!(
            "the tables have {count} disproving placements; `gamecert audit` shows some"
        ))),
    }
}

fn search(
    game: &BigGame,
    side: Side,
    deleted: &[Vertex],
    known: &Known,
    budget: &Budget,
) -> Result<Verdict> {
    let tactics = &Tactics { known, ..Tactics::default() };
    let verdict = match deleted.is_empty() {
        true => searched(game, tactics, budget)?,
        false => verdict_without(game, deleted, tactics, Depth::Search, budget)?
            .expect("a search ends in a verdict"),
    };
    match (&verdict, side) {
        (Verdict::Won(_), Side::Won) | (Verdict::Lost(_), Side::Lost) => Ok(verdict),
        (Verdict::Lost(_), Side::Won) => Err(fails("the sages lose this game")),
        (Verdict::Won(_), Side::Lost) if deleted.is_empty() => {
            Err(fails("the sages win this game"))
        }
        (Verdict::Won(_), Side::Lost) => {
            Err(fails("after these deletions, the sages who remain win"))
        }
    }
}

fn fails(why: impl Into<String>) -> Error {
    Rejection::Wrong(why.into()).into()
}
