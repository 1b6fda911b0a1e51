//! The hat guessing number: the most colours with which the sages win.

use gamecert_check::Certificate;
use gamecert_check::hats::{Colour, Game, Loss, Proof, Statement, Strategy};

use super::certify::traced;
use super::known::Verdict;
use super::verdict::{Depth, Tactics, verdict};
use crate::budget::Overtime;
use crate::hats::model::tables::{Draft, tabulate};
use crate::{Budget, Checked, Error, Reached, Result, Stop, Stopped};

/// Tables with at most so many entries in all take no time to certify.
const FEW_ENTRIES: usize = 1 << 14;

/// The most colours that are known to win, and the fewest that are known to lose.
#[derive(Clone)]
struct Bounds {
    won: (Colour, Strategy),
    lost: Option<(Colour, Loss)>,
}

struct Search<'a> {
    game: &'a Game,
    tactics: &'a Tactics<'a>,
    budget: &'a Budget,
    best: Bounds,
    /// The bounds that are quick to certify, in case there is no time for the best ones.
    modest: Bounds,
    stopped: Option<Stopped>,
}

/// Certifies a win with Q colours each and a loss with Q + 1, whatever the game's own hatnesses.
/// If the budget ends first, or a game is too large, the certificate has the bounds proved by then.
pub fn hat_number(game: &Game, tactics: &Tactics, budget: &Budget) -> Result<Reached> {
    let Some(guesser) =
        game.sages.iter().position(|sage| sage.guesses > 0).filter(|_| game.constraints.is_empty())
    else {
        return Err(Error::Input(
            "a hat guessing number needs a sage with a guess, and no constraints".into(),
        ));
    };
    // With a single colour, anybody who has a guess is right.
    let mut strategy = Strategy::default();
    strategy.play(guesser as _, &[], &tabulate("", &[], |_| 0));
    let best = Bounds { won: (1, strategy), lost: None };
    let mut search = Search { game, tactics, budget, modest: best.clone(), best, stopped: None };
    search.bisect()?;
    search.climb()?;
    let Search { best, modest, stopped, .. } = search;
    match best.certify(game, stopped, &budget.overtime(Overtime::Checking)) {
        Err(Error::Stopped(late)) => modest.certify(game, Some(late), &budget.unhurried()),
        result => result,
    }
}

impl Search<'_> {
    /// Bounds that need no search: up by doubling until a rule gives a loss, then down by halving.
    fn bisect(&mut self) -> Result<()> {
        let mut open: Colour = 1;
        while let Some(colours) = match self.best.losing() {
            None => open.checked_mul(2),
            Some(losing) => Some(open.midpoint(losing)).filter(|&middle| middle > open),
        } {
            self.attempt(colours, Depth::Rules)?;
            if self.best.losing() != Some(colours) {
                open = colours;
            }
        }
        Ok(())
    }

    /// One colour more than is won, for as long as that can be decided.
    fn climb(&mut self) -> Result<()> {
        while let Some(colours) = self.best.first_open() {
            if !(self.attempt(colours, Depth::Rules)? || self.attempt(colours, Depth::Search)?) {
                break;
            }
        }
        Ok(())
    }

    /// Says whether the game with so many colours was decided.
    fn attempt(&mut self, colours: Colour, depth: Depth) -> Result<bool> {
        self.budget.report(&format!("trying {colours} colours"));
        // The rules are quick, so they may run on after the deadline.
        let budget = match depth {
            Depth::Rules => &self.budget.overtime(Overtime::Finishing),
            Depth::Search => self.budget,
        };
        match verdict(&self.game.with_colours(colours), self.tactics, depth, budget) {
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

    fn record(&mut self, colours: Colour, verdict: Verdict, depth: Depth) {
        match verdict {
            Verdict::Won(strategy) => {
                let entries: usize = strategy.tables.iter().map(|table| table.entries.len()).sum();
                self.best.won = (colours, strategy);
                if entries <= FEW_ENTRIES {
                    self.modest.won = self.best.won.clone();
                }
            }
            Verdict::Lost(loss) => {
                self.best.lost = Some((colours, loss));
                if depth == Depth::Rules {
                    self.modest.lost = self.best.lost.clone();
                }
            }
        }
    }
}

impl Bounds {
    fn losing(&self) -> Option<Colour> {
        self.lost.as_ref().map(|&(colours, _)| colours)
    }

    /// The fewest colours that are not decided.
    fn first_open(&self) -> Option<Colour> {
        self.won.0.checked_add(1).filter(|&next| self.losing().is_none_or(|losing| next < losing))
    }

    fn certify(self, game: &Game, stopped: Option<Stopped>, budget: &Budget) -> Result<Reached> {
        let Self { won: (won, strategy), lost } = self;
        let (game, strategy, steps) =
            traced(game.with_colours(won), strategy, budget).map_err(Error::ours)?;
        let (at_most, loss) = lost.map(|(colours, loss)| (colours - 1, loss)).unzip();
        let (statement, proof) =
            (Statement::HatNumber(game, at_most), Proof::HatNumber(strategy, steps, loss));
        let checked = Checked::new(Certificate::Hats(statement, proof), budget)?;
        let most_colours =
            || Stop::Limit.because(format!("a sage has at most {} colours", Colour::MAX));
        let stopped = (at_most != Some(won)).then(|| stopped.unwrap_or_else(most_colours));
        Ok(Reached { checked, stopped })
    }
}
