//! The tensors of a strategy. Tensor 0 is the constant 1. Then each player has one that is 1 where
//! he guesses wrong, and each constraint one that is 1 where it is kept. They are 0 elsewhere.

use super::tensor::Count;
use super::{Game, Strategy, for_each_tuple};
use crate::Result;
use crate::names::{Vertex, sorted_set};

/// A well-formed game, and a strategy that it allows.
pub struct Network<'a> {
    pub game: &'a Game,
    pub strategy: &'a Strategy,
    /// The sage whose colour is never summed out.
    pub open: Option<Vertex>,
}

impl<'a> Network<'a> {
    pub fn new(game: &'a Game, strategy: &'a Strategy, open: Option<Vertex>) -> Result<Self> {
        game.validate()?;
        strategy.validate(game)?;
        require!(game.is_set(open.as_slice()), "the count is split by a sage who does not exist");
        Ok(Self { game, strategy, open })
    }

    /// For each tensor, the sages that it depends on, in increasing order.
    pub fn scopes(&self) -> Vec<Vec<Vertex>> {
        let players =
            self.strategy.players.iter().map(|it| [&[it.sage], &it.looks_at[..]].concat());
        let constraints = self.game.constraints.iter().map(|constraint| constraint.sages.into());
        [Vec::new()].into_iter().chain(players).chain(constraints).map(sorted_set).collect()
    }

    /// The entries of a tensor, which has this scope.
    pub fn entries<N: Count>(&self, tensor: usize, scope: &[Vertex]) -> Vec<N> {
        let Some(number) = tensor.checked_sub(1) else { return vec![true.into()] };
        let (players, hatnesses) = (&self.strategy.players, self.game.hatnesses(scope));
        let axis = |sage: &Vertex| scope.partition_point(|other| other < sage);
        let mut entries = Vec::with_capacity(self.game.colourings(scope) as usize);
        if let Some(player) = players.get(number) {
            let (table, own) = (self.strategy.table(player), axis(&player.sage));
            let view: Vec<usize> = player.looks_at.iter().map(axis).collect();
            for_each_tuple(&hatnesses, |hats| {
                let named = table.named(view.iter().map(|&i| hats[i]));
                entries.push(N::from(!named.contains(&hats[own])));
            });
        } else {
            let relation = self.game.constraints[number - players.len()].relation;
            for_each_tuple(&hatnesses, |ab| entries.push(relation.allows(ab[0], ab[1]).into()));
        }
        entries
    }
}
