//! The hat guessing number: the most colours with which the sages win.

use gamecert_check::hats::{BigGame, Claim, Defeat, GameOf, Inference, Number, Share, Statement};
use num_bigint::BigUint;

use super::certify::certify;
use super::verdict::{Depth, Tactics, verdict};
use crate::budget::Overtime;
use crate::hats::calculus::{Verdict, Won};
use crate::hats::model::colouring::colouring;
use crate::{Budget, Checked, Error, Reached, Result, Stop, Stopped};

/// Tables with at most so many entries in all take no time to certify.
const FEW_ENTRIES: usize = 1 << 14;

/// The most colours that are known to win, and the fewest that are known to lose.
#[derive(Clone)]
struct Bounds {
    won: (u32, Won),
    lost: Option<(u32, Defeat)>,
}

struct Search<'a> {
    /// The game with the number of colours that was tried last.
    game: BigGame,
    tactics: &'a Tactics<'a>,
    budget: &'a Budget,
    best: Bounds,
    /// The bounds that are quick to certify, in case there is no time for the best ones.
    modest: Bounds,
    stopped: Option<Stopped>,
}

/// Certifies a win with Q colours each and a loss with Q + 1, whatever the game's own hatnesses.
/// If the budget ends first, or a game is too large, the certificate has the bounds proved by then.
pub fn hat_number(
    game: &GameOf<impl Number>,
    tactics: &Tactics,
    budget: &Budget,
) -> Result<Reached> {
    let Some(guesser) = game.everybody().find(|&sage| game.guesses(sage).bits() > 0) else {
        return Err(Error::Input("a hat guessing number needs a sage with a guess".into()));
    };
    // With a single colour, anybody who has a guess is right.
    let alone = Inference::Clique(vec![Share { hatness: 1u8.into(), guesses: 1u8.into() }]);
    let best = Bounds { won: (1, Won::by(alone, vec![guesser])), lost: None };
    let (game, modest) = (game.big(), best.clone());
    let mut search = Search { game, tactics, budget, modest, best, stopped: None };
    search.by_rules()?;
    while let Some(colours) = search.best.first_open() {
        if !search.attempt(colours, Depth::Search)? {
            break;
        }
    }
    let Search { game, best, modest, stopped, .. } = search;
    match best.certify(&game, tactics, stopped, &budget.overtime(Overtime::Checking)) {
        Err(Error::Stopped(late)) => {
            modest.certify(&game, tactics, Some(late), &budget.unhurried())
        }
        Err(Error::TooLarge(size)) => {
            modest.certify(&game, tactics, Some(Stop::Limit.because(size)), &budget.unhurried())
        }
        result => result,
    }
}

impl Search<'_> {
    /// The best bounds that need no search. Counting comes early, so that there soon is an upper one.
    fn by_rules(&mut self) -> Result<()> {
        // With too few colours for a placement, a win would say nothing.
        if !self.game.constraints.is_empty() {
            let colours = colouring(&self.game, []).into_iter().max().map_or(1, |last| last + 1);
            self.attempt(colours, Depth::Wins)?;
        }
        let guesses: BigUint = self.game.sages.iter().map(|sage| &sage.guesses).sum();
        let spare = if self.game.constraints.is_empty() { 1 } else { self.game.sages.len() };
        if let Ok(too_many) = u32::try_from(guesses + spare) {
            self.attempt(too_many, Depth::Losses)?;
            // On a clique that bound is exact, and each attempt on the way to it would be costly.
            if self.game.sages.iter().all(|sage| sage.sees.len() + 1 == self.game.sages.len()) {
                self.attempt(too_many - 1, Depth::Wins)?;
            }
        }
        self.find_border(Depth::Wins)?;
        self.find_border(Depth::Losses)
    }

    /// Finds where the rules for wins stop, or where those for losses start. It goes up from the
    /// best win in growing steps, and then halves the gap.
    fn find_border(&mut self, depth: Depth) -> Result<()> {
        let (mut below, mut above) = (self.best.won.0, self.best.losing().unwrap_or(u32::MAX));
        let mut step = 1u32;
        while below + 1 < above {
            let colours = below.saturating_add(step).min(below.midpoint(above));
            self.attempt(colours, depth)?;
            let is_below = match depth {
                Depth::Wins => self.best.won.0 == colours,
                _ => self.best.losing() != Some(colours),
            };
            if is_below {
                (below, step) = (colours, step.saturating_mul(if colours > 3 { 2 } else { 1 }));
            } else {
                above = colours;
            }
        }
        Ok(())
    }

    /// Says whether the game with so many colours was decided.
    fn attempt(&mut self, colours: u32, depth: Depth) -> Result<bool> {
        self.budget.report(&format!("trying {colours} colours"));
        // The rules are quick, so they may run on after the deadline.
        let budget = match depth {
            Depth::Wins | Depth::Losses => &self.budget.overtime(Overtime::Finishing),
            Depth::Search => self.budget,
        };
        self.game.sages.iter_mut().for_each(|sage| sage.hatness = colours.into());
        match verdict(&self.game, self.tactics, depth, budget) {
            Ok(Some(verdict)) => {
                self.record(colours, verdict, depth);
                return Ok(true);
            }
            Ok(None) => {}
            Err(Error::Stopped(reason)) => self.stopped = Some(reason),
            Err(Error::TooLarge(size)) => self.stopped = Some(Stop::Limit.because(size)),
            Err(error) => return Err(error.ours()),
        }
        Ok(false)
    }

    fn record(&mut self, colours: u32, verdict: Verdict, depth: Depth) {
        match verdict {
            Verdict::Won(won) => {
                let is_modest = match &won {
                    Won::Tables(it) => {
                        it.tables.iter().map(|table| table.entries.len()).sum::<usize>()
                            <= FEW_ENTRIES
                    }
                    Won::Built(_) => depth != Depth::Search,
                };
                self.best.won = (colours, won);
                if is_modest {
                    self.modest.won = self.best.won.clone();
                }
            }
            Verdict::Lost(loss) => {
                self.best.lost = Some((colours, loss));
                if depth != Depth::Search {
                    self.modest.lost = self.best.lost.clone();
                }
            }
        }
    }
}

impl Bounds {
    fn losing(&self) -> Option<u32> {
        self.lost.as_ref().map(|&(colours, _)| colours)
    }

    /// The fewest colours that are not decided.
    fn first_open(&self) -> Option<u32> {
        self.won.0.checked_add(1).filter(|&next| self.losing().is_none_or(|losing| next < losing))
    }

    fn certify(
        self,
        game: &BigGame,
        tactics: &Tactics,
        stopped: Option<Stopped>,
        budget: &Budget,
    ) -> Result<Reached> {
        let Self { won: (at_least, won), lost } = self;
        let (at_most, lost) = lost.map(|(colours, lost)| (colours - 1, lost)).unzip();
        let statement =
            Statement::new(Claim::HatNumber(at_most), game.with_colours(at_least.into()));
        let checked: Checked = certify(statement, Some(won), lost, (tactics.shelves)(), budget)
            .map_err(Error::ours)?;
        let most_colours = || Stop::Limit.because("a hat guessing number is below 2^32");
        let stopped = (at_most != Some(at_least)).then(|| stopped.unwrap_or_else(most_colours));
        Ok(Reached { checked, stopped })
    }
}
