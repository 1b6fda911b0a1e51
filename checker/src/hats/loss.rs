//! A proof that the sages lose: sages are removed one by one, then each part that remains is settled.

use super::rules::components::{self, Part};
use super::rules::{bipartite, counting, cycle, diagonal, formula, independence, monotone};
use super::{Easier, Ending, Game, Loss, Remaining};
use crate::Result;
use crate::untrusted::{limits, proposals};

impl Loss {
    pub(super) fn verify(&self, game: &Game) -> Result {
        game.validate()?;
        if let Some(Easier { game: easier, seats }) = &self.easier {
            monotone::verify(game, easier, seats)?;
        }
        let (parts, mut work) = (self.parts(self.subject(game))?, 0);
        limits::endings(&parts, &self.endings)?;
        parts.iter().zip(&self.endings).try_for_each(|(Part { game, .. }, ending)| match ending {
            Ending::Counting => counting::verify(game),
            Ending::TightCounting(pair) => counting::verify_tight(game, *pair),
            Ending::Cycle => cycle::verify(game),
            Ending::Refuted(refutation) => formula::verify(game, refutation),
            Ending::Independence => independence::verify(game),
            Ending::Bipartite(left) => bipartite::verify(game, left, &mut work),
            Ending::Diagonal(left) => diagonal::verify(game, left),
        })
    }

    /// The game that the removals and endings are about.
    pub fn subject<'a>(&'a self, game: &'a Game) -> &'a Game {
        self.easier.as_ref().map_or(game, |easier| &easier.game)
    }

    /// Checks the removals from a well-formed game, and returns the part that each ending is about.
    pub fn parts(&self, game: &Game) -> Result<Vec<Part>> {
        let (mut remaining, endings) = (Remaining::new(game), self.endings.len());
        self.removals.iter().try_for_each(|&removal| remaining.remove(removal))?;
        let whole = || (1, vec![0; game.sages.len()]);
        let (count, labels) =
            if endings == 1 { whole() } else { proposals::components(&remaining) };
        require!(count == endings, "{count} components remain, but {endings} are settled");
        components::parts(&remaining, count, &labels)
    }
}
