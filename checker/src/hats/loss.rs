//! A proof that the sages lose: sages are removed one by one, then each part that remains is settled.

use super::limits::{self, Spent};
use super::rules::{bipartite, classes, components, counting, cycle, deletion, diagonal, formula};
use super::rules::{confinement, independence, leaf, monotone, unseen};
use super::{BigGame, Defeat, Easier, Ending, GameOf, Lemma, Loss, Number, Part, Remaining};
use super::{Removal, proposals};
use crate::clausal::Pieces;
use crate::rejection::{Result, wrong};

impl Defeat {
    /// Checks each lemma from those before it, and then the loss of this game from them all.
    pub fn verify(&self, game: &GameOf<impl Number>, pieces: &Pieces) -> Result {
        let spent = &mut Spent::default();
        for (number, Lemma { game, loss }) in self.lemmas.iter().enumerate() {
            loss.verify(game, &self.lemmas[..number], pieces, spent)?;
        }
        self.loss.verify(game, &self.lemmas, pieces, spent)
    }
}

impl Loss {
    /// The games of the `lemmas` are well formed, and lost.
    pub(super) fn verify(
        &self,
        game: &GameOf<impl Number>,
        lemmas: &[Lemma],
        pieces: &Pieces,
        spent: &mut Spent,
    ) -> Result {
        game.validate()?;
        if let Some(Easier { game: easier, seats }) = &self.easier {
            easier.validate()?;
            monotone::verify(game, easier, seats)?;
        }
        limits::removals(spent, game, &self.removals)?;
        let parts = self.parts(game)?;
        limits::endings(spent, &parts, &self.endings)?;
        for (part, ending) in parts.iter().zip(&self.endings) {
            ending.verify(&part.game, lemmas, pieces, spent)?;
        }
        Ok(())
    }

    /// Checks the removals from a well-formed game, or from the easier one if there is one.
    /// Returns the part that each ending is about.
    pub fn parts(&self, game: &GameOf<impl Number>) -> Result<Vec<Part>> {
        match &self.easier {
            Some(easier) => self.parts_of(&easier.game),
            None => self.parts_of(game),
        }
    }

    fn parts_of(&self, game: &GameOf<impl Number>) -> Result<Vec<Part>> {
        let mut remaining = Remaining::new(game);
        for &removal in &self.removals {
            remaining.remove(removal)?;
        }
        let endings = self.endings.len();
        if endings == 1 {
            return components::parts(&remaining, 1, &vec![0; game.sages.len()]);
        }
        let (count, labels) = proposals::components(&remaining);
        require!(count == endings, "{count} components remain, but {endings} are settled");
        components::parts(&remaining, count, &labels)
    }
}

impl Ending {
    /// Requires that this well-formed game is lost by the ending's rule.
    pub fn verify(
        &self,
        game: &BigGame,
        lemmas: &[Lemma],
        pieces: &Pieces,
        spent: &mut Spent,
    ) -> Result {
        match self {
            Self::Counting => counting::verify(game, spent),
            Self::TightCounting(pair) => counting::verify_tight(game, *pair, spent),
            Self::Classes(labels) => classes::verify(game, labels, spent),
            Self::Cycle => cycle::verify(game),
            Self::Refuted(refutation) => formula::verify(&game.small()?, refutation),
            Self::Split(split) => formula::verify_split(&game.small()?, split, pieces),
            Self::Independence => {
                limit!(game.sages.len() <= 16, "the independence rule needs an order of the sages");
                independence::verify(game, &Vec::from_iter(game.everybody()), spent)
            }
            Self::Chain(order) => independence::verify(game, order, spent),
            Self::Bipartite(left) => {
                bipartite::verify(&game.small()?, left, &mut spent.set_operations)
            }
            Self::Diagonal(left) => diagonal::verify(game, left),
            Self::Lemma { lemma, seats } => {
                let absent = || wrong("an ending rests on no earlier lemma");
                let easier = &lemmas.get(*lemma as usize).ok_or_else(absent)?.game;
                limits::copy(spent, easier)?;
                monotone::verify(game, easier, seats)
            }
        }
    }
}

impl<N: Number> Remaining<'_, N> {
    /// Removes a sage if the rule allows it.
    pub fn remove(&mut self, removal: Removal) -> Result {
        match removal {
            Removal::Leaf { leaf, parent } => {
                leaf::verify(self, leaf, parent)?;
                self.leave_out(leaf);
            }
            Removal::Unseen(sage) => {
                unseen::verify(self, sage)?;
                self.leave_out(sage);
            }
            Removal::Deletion(sage) => {
                let factor = deletion::verify(self, sage)?;
                self.reward_watchers(sage, &factor);
                self.leave_out(sage);
            }
            Removal::Confinement { sage, seen } => {
                self.confine(seen, confinement::verify(self, sage, seen)?);
                self.leave_out(sage);
            }
        }
        Ok(())
    }
}
