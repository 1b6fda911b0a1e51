//! The games of an argument. The rules are applied at once, and the searches are left for later.

use std::path::Path;

use gamecert_check::Rejection;
use gamecert_check::clausal::Shelves;
use gamecert_check::graph::Names;
use gamecert_check::hats::limits::{self, Spent};
use gamecert_check::hats::rules::{clique, cone, join, monotone, substitution};
use gamecert_check::hats::{BigGame, Game, Inference, Petal, Share, Strategy};
use itertools::Itertools;
use num_bigint::BigUint;

use super::roster::Roster;
use crate::graph::{self, Vertex};
use crate::hats::calculus::Verdict;
use crate::hats::decide::Known;
use crate::hats::model::numbers::rounded;
use crate::{Error, Result, files};

/// Whether the sages are said to win or to lose.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Won,
    Lost,
}

/// A game that the argument has reached.
#[derive(Clone)]
pub struct Derived {
    /// The position of its reason in the argument.
    pub(super) reason: u32,
    pub(super) side: Side,
    /// Its sages are numbered from 0.
    pub(super) game: BigGame,
    roster: Roster,
}

/// Why a game is won or lost.
pub(super) enum Reason {
    /// Its premises are positions in the argument.
    Rule(Inference),
    Tables(Game, Strategy),
    Certified(BigGame, Verdict),
    /// Left to the default method, after these deletions and with these games to draw on.
    Search {
        game: BigGame,
        side: Side,
        deleted: Vec<Vertex>,
        from: Vec<Derived>,
    },
}

/// What an argument claims.
pub enum Conclusion {
    Game(Derived),
    /// Bounds on a hat guessing number. In the won game all have the same hatness.
    Number {
        won: Derived,
        lost: Option<Box<Derived>>,
    },
}

#[derive(Default)]
pub struct Argument {
    /// Where the pieces of the certificates that it draws on are.
    pub(super) shelves: Shelves,
    /// Each with the name of the author's step that it belongs to.
    pub(super) reasons: Vec<(String, Reason)>,
    /// The name of the step that is being read.
    pub(super) step: String,
    spent: Spent,
}

impl Side {
    pub(super) fn from_lose(lose: bool) -> Self {
        if lose { Self::Lost } else { Self::Won }
    }
}

impl Derived {
    /// The game, with the sages' names.
    pub fn named(&self) -> BigGame {
        BigGame { names: self.roster.names(), ..self.game.clone() }
    }

    /// The sage with this name.
    pub fn sage(&self, name: &str) -> Result<Vertex> {
        graph::find(&self.roster.names(), self.game.sages.len(), name)
    }

    fn without(&self, sage: Vertex) -> impl Iterator<Item = Vertex> {
        self.game.everybody().filter(move |&other| other != sage)
    }
}

impl Argument {
    /// Starts from a named game.
    pub(super) fn start(&mut self, game: BigGame, side: Side, reason: Reason) -> Result<Derived> {
        game.validate().map_err(|rejection| match rejection {
            Rejection::Wrong(cause) => Error::Input(cause),
            other => other.into(),
        })?;
        limits::numbers(&game)?;
        let roster = Roster::new(&game.names, game.sages.len());
        self.reasons.push((self.step.clone(), reason));
        let game = BigGame { names: Names::FROM_ZERO, ..game };
        Ok(Derived { reason: self.reasons.len() as u32 - 1, side, game, roster })
    }

    /// Refuses to keep a step's game for later steps if it is too large, with its names.
    pub(super) fn keep(&mut self, derived: &Derived) -> Result<()> {
        limits::numbers(&derived.game)?;
        Ok((0..3).try_for_each(|_| limits::copy(&mut self.spent, &derived.game))?)
    }

    /// The win or the loss that a certificate proves.
    pub fn certificate(&mut self, path: &Path, side: Side) -> Result<Derived> {
        let mut known = Known::default();
        known.add(files::read_certificate(path)?.0);
        self.shelves.0.push(files::shelf(path));
        let (found, what) = match side {
            Side::Won => (known.won.pop().map(|(game, won)| (game, Verdict::Won(won))), "win"),
            Side::Lost => (known.lost.pop().map(|(game, it)| (game, Verdict::Lost(it))), "loss"),
        };
        let (game, verdict) = found.ok_or_else(|| {
            Error::Input(format!("{path:?} does not prove a {what} in a hat guessing game"))
        })?;
        self.start(game.clone(), side, Reason::Certified(game, verdict))
    }

    pub(super) fn clique(&mut self, names: Names, shares: Vec<Share>) -> Result<Derived> {
        let step = Inference::Clique(shares.clone());
        limits::inference(&mut self.spent, &step, &[])?;
        if shares.iter().any(|share| share.hatness.bits() == 0) {
            return Err(Error::Input("a hatness or a factor is 0".into()));
        }
        let sum: f64 = shares.iter().map(rounded).sum();
        let game = clique::game(&shares, &mut self.spent).map_err(|rejection| match rejection {
            Rejection::Wrong(why) => Rejection::Wrong(format!("{why}: about {sum:.6}")),
            other => other,
        })?;
        let game = BigGame { names, ..game };
        self.start(game, Side::Won, Reason::Rule(step))
    }

    /// A clique of the first game replaces a sage of the second.
    pub fn join(
        &mut self,
        Derived { reason, game, mut roster, .. }: Derived,
        clique: Vec<Vertex>,
        second: &Derived,
        sage: Vertex,
    ) -> Result<Derived> {
        let mut pairs = clique.iter().cartesian_product(&clique);
        if let Some((&a, &b)) = pairs.find(|&(&a, &b)| a != b && !game.sees(a, b)) {
            let [a, b] = [a, b].map(|sage| roster.names().of(sage));
            return Err(Rejection::Wrong(format!(
                "a join needs a clique, and {a} does not see {b}"
            ))
            .into());
        }
        let step =
            Inference::Join { first: reason, clique: clique.clone(), second: second.reason, sage };
        let reason = self.add(step, &[&game, &second.game])?;
        roster.extend(&second.roster, second.without(sage));
        let game = join::game(game, &clique, &second.game, sage)?;
        Ok(Derived { reason, side: Side::Won, game, roster })
    }

    /// Multiplies a sage's hatness and guesses, by gluing to him a sage who names all his colours.
    pub(super) fn scale(
        &mut self,
        game: Derived,
        sage: Vertex,
        factor: BigUint,
    ) -> Result<Derived> {
        let whole = Share { hatness: factor.clone(), guesses: factor };
        let alone = self.clique(Names::FROM_ZERO, vec![whole])?;
        self.join(game, vec![sage], &alone, 0)
    }

    /// The inner game replaces a sage of the outer one.
    pub fn substitute(
        &mut self,
        inner: &Derived,
        Derived { reason, game, mut roster, .. }: Derived,
        sage: Vertex,
        divisor: &BigUint,
    ) -> Result<Derived> {
        let (first, divisor) = (inner.reason, divisor.clone());
        let step =
            Inference::Substitution { inner: first, outer: reason, sage, divisor: divisor.clone() };
        let reason = self.add(step, &[&inner.game, &game])?;
        limits::copy(&mut self.spent, &inner.game)?;
        roster.substitute(sage, &inner.roster);
        let game = substitution::game(inner.game.clone(), &game, sage, &divisor)?;
        Ok(Derived { reason, side: Side::Won, game, roster })
    }

    /// `petals` has, for each sage of the base, a game with its apex and its glued sage.
    pub(super) fn cone(
        &mut self,
        base: Derived,
        petals: &[(&Derived, [Vertex; 2])],
    ) -> Result<Derived> {
        if petals.len() != base.game.sages.len() {
            let (petals, sages) = (petals.len(), base.game.sages.len());
            return Err(Error::Input(format!("there are {petals} petals for {sages} sages")));
        }
        let petal = |&(game, [apex, sage]): &(&Derived, [Vertex; 2])| Petal {
            game: game.reason,
            apex,
            sage,
        };
        let listed = petals.iter().map(petal).collect_vec();
        let games = petals.iter().map(|(petal, _)| &petal.game).collect_vec();
        let step = Inference::Cone { base: base.reason, petals: listed.clone() };
        let reason = self.add(step, &[&[&base.game], &games[..]].concat())?;
        let game = cone::game(base.game, &games.into_iter().zip(&listed).collect_vec())?;
        let mut roster = base.roster;
        roster.extend(&petals[0].0.roster, [listed[0].apex].into_iter());
        for &(petal, [apex, sage]) in petals {
            roster.extend(&petal.roster, petal.without(apex).filter(|&other| other != sage));
        }
        Ok(Derived { reason, side: Side::Won, game, roster })
    }

    /// The same sages in another game: an easier one if they win, a harder one if they lose.
    pub(super) fn monotone(&mut self, known: &Derived, game: BigGame) -> Result<Derived> {
        let (seats, unnamed) =
            (game.everybody().collect_vec(), BigGame { names: Names::FROM_ZERO, ..game.clone() });
        let reason = match known.side {
            Side::Won => Reason::Rule(Inference::Monotone {
                harder: known.reason,
                easier: unnamed,
                seats: seats.clone(),
            }),
            Side::Lost => Reason::Search {
                game: unnamed,
                side: Side::Lost,
                deleted: vec![],
                from: vec![known.clone()],
            },
        };
        let derived = self.start(game, known.side, reason)?;
        let (harder, easier, change) = match known.side {
            Side::Won => (known, &derived, "more colours nor fewer guesses"),
            Side::Lost => (&derived, known, "fewer colours nor more guesses"),
        };
        let (harder, easier) = (&harder.game, &easier.game);
        let is_worse = |&v: &Vertex| {
            easier.hatness(v) > harder.hatness(v) || easier.guesses(v) < harder.guesses(v)
        };
        if let Some(sage) = harder.everybody().find(is_worse) {
            let (name, h, g) =
                (known.roster.names().of(sage), known.game.hatness(sage), known.game.guesses(sage));
            let cause = format!(
                "sage {name} has hatness {h} and guesses {g}, and may get neither {change}"
            );
            return Err(Rejection::Wrong(cause).into());
        }
        monotone::verify(harder, easier, &seats)?;
        Ok(derived)
    }

    /// Notes a step, unless its game would be too large, and returns its position.
    fn add(&mut self, step: Inference, premises: &[&BigGame]) -> Result<u32> {
        limits::inference(&mut self.spent, &step, premises)?;
        self.reasons.push((self.step.clone(), Reason::Rule(step)));
        Ok(self.reasons.len() as u32 - 1)
    }
}
