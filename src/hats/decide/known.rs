//! Results already proved, which serve other games by monotonicity in edges, hatness and guesses.

use std::collections::HashSet;

use gamecert_check::Certificate;
use gamecert_check::hats::rules::monotone;
use gamecert_check::hats::{Constraint, Easier, Game, Loss, Proof, Relation, Statement, Strategy};

use crate::graph::Vertex;
use crate::hats::model::embedding::embeddings;
use crate::hats::model::tables::Draft;

/// A decided game, before it is certified.
pub(super) enum Verdict {
    Won(Strategy),
    Lost(Loss),
}

/// Games that are won, with their strategies, and games that are lost, with their proofs.
#[derive(Default)]
pub struct Known {
    pub won: Vec<(Game, Strategy)>,
    lost: Vec<(Game, Loss)>,
}

impl Known {
    /// No result at all.
    pub const NOTHING: &Self = &Self { won: Vec::new(), lost: Vec::new() };

    /// Takes in what a verified certificate proves. For a claim of another kind, it says `false`.
    pub fn add(&mut self, certificate: Certificate) -> bool {
        let Certificate::Hats(statement, proof) = certificate else { return false };
        match (statement, proof) {
            (Statement::Win(game), Proof::Win(strategy, _)) => self.won.push((game, strategy)),
            (Statement::Audit(game, strategy, count), _)
                if count.counts().iter().all(|n| n.bits() == 0) =>
            {
                self.won.push((game, strategy));
            }
            (Statement::Lose(game), Proof::Lose(loss)) => self.add_loss(game, loss),
            (Statement::HatNumber(game, at_most), Proof::HatNumber(strategy, _, loss)) => {
                if let Some((most, loss)) = at_most.zip(loss) {
                    self.add_loss(game.with_colours(most + 1), loss);
                }
                self.won.push((game, strategy));
            }
            _ => return false,
        }
        true
    }

    fn add_loss(&mut self, game: Game, mut loss: Loss) {
        self.lost.push((loss.easier.take().map_or(game, |easier| easier.game), loss));
    }

    /// Why constraints keep one of the results from serving this game, if they do.
    pub fn obstacle(&self, game: &Game) -> Option<&'static str> {
        let is_plain = |game: &Game| game.constraints.is_empty();
        if self.won.iter().any(|(won, _)| !is_plain(won) && seats_for_win(won, game).is_none()) {
            return Some(
                "a win with constraints serves only a game with the same constraints on the same vertices",
            );
        }
        let serves = |lost: &Game| (is_plain(lost) && is_plain(game)) || is_same(lost, game);
        let is_blocked = self.lost.iter().any(|(lost, _)| !serves(lost));
        is_blocked.then_some("where there are constraints, a loss serves only the very same game")
    }

    /// A verdict that follows from one of the results.
    pub(super) fn verdict(&self, game: &Game) -> Option<Verdict> {
        let won = self.won.iter().find_map(|(harder, strategy)| {
            let (seats, mut seated) = (seats_for_win(harder, game)?, Strategy::default());
            seated.include(strategy, |sage| seats[sage as usize]);
            Some(Verdict::Won(seated))
        });
        won.or_else(|| {
            self.lost.iter().find_map(|(easier, loss)| {
                if !game.constraints.is_empty() && is_same(easier, game) {
                    return Some(Verdict::Lost(loss.clone()));
                }
                let seats = embeddings(game, easier, 1).pop()?;
                Some(Verdict::Lost(Loss {
                    easier: Some(Easier { game: easier.clone(), seats }),
                    ..loss.clone()
                }))
            })
        })
    }
}

/// Where the sages of a won game can play their strategy in `game`. Further constraints only help.
fn seats_for_win(won: &Game, game: &Game) -> Option<Vec<Vertex>> {
    let plain = |game: &Game| Game { constraints: Vec::new(), ..game.clone() };
    if won.constraints.is_empty() {
        return embeddings(won, &plain(game), 1).pop();
    }
    let (own_seats, promised) = (Vec::from_iter(won.everybody()), promises(game));
    let is_easier = monotone::verify(&plain(won), &plain(game), &own_seats).is_ok();
    (is_easier && promises(won).is_subset(&promised)).then_some(own_seats)
}

fn promises(game: &Game) -> HashSet<(Vertex, Vertex, bool)> {
    let promise = |&Constraint { sages: [a, b], relation }: &Constraint| {
        (a.min(b), a.max(b), relation == Relation::Equal)
    };
    game.constraints.iter().map(promise).collect()
}

/// Whether two games differ in their names at most.
fn is_same(one: &Game, other: &Game) -> bool {
    one.sages == other.sages && one.constraints == other.constraints
}
