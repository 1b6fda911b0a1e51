//! **The formula** (section 2.4). For each sage, each view and each of his colours, a variable
//! says "for this view he does *not* name this colour". For a sage with g guesses and each view,
//! the clauses say: if g > 0, he names some colour; and among any g + 1 colours there is one that
//! he does not name. For each placement, a clause says that somebody names his own colour.
//! If the formula is unsatisfiable, the sages lose.
//!
//! *Proof.* Take a winning strategy. Where a sage with g > 0 names none of his colours, let him
//! name colour 0 instead: it still wins. Its variables then satisfy every clause. ∎

use crate::Result;
use crate::clausal::{Formula, Literal, Refutation, kernel};
use crate::hats::{Colour, Constraint, Game, for_each_tuple};
use crate::names::Vertex;
use crate::untrusted::limits;

pub fn verify(game: &Game, refutation: &Refutation) -> Result {
    let formula = Variables::new(game)?.formula();
    kernel::refute(&formula, |kernel| refutation.guide(&formula, kernel))
}

/// The numbering of the variables: from 1, by sage, then by view, then by colour.
pub struct Variables<'a> {
    game: &'a Game,
    first: Vec<Literal>,
}

impl<'a> Variables<'a> {
    /// Refuses a well-formed game whose formula is too large.
    pub fn new(game: &'a Game) -> Result<Self> {
        limits::formula(game)?;
        let (mut first, mut next) = (vec![1], 1);
        for sage in &game.sages {
            next += u128::from(game.colourings(&sage.sees)) * u128::from(sage.hatness);
            first.push(next.try_into().expect("the limit leaves fewer than 2^31 variables"));
        }
        Ok(Self { game, first })
    }

    /// The variable that is false if the sage names his own colour under these hats.
    pub fn wrong(&self, sage: Vertex, hats: &[Colour]) -> Literal {
        let digits = self.game.sage(sage).sees.iter().chain([&sage]);
        let cell = digits.fold(0, |cell, &v| {
            cell * Literal::from(self.game.sage(v).hatness) + Literal::from(hats[v as usize])
        });
        self.first[sage as usize] + cell
    }

    /// The variables of one sage: for each view in turn, one for each colour.
    pub fn of(&self, sage: Vertex) -> std::ops::Range<Literal> {
        self.first[sage as usize]..self.first[sage as usize + 1]
    }

    /// The clauses about guesses, and then one for each placement in lexicographic order.
    pub fn formula(&self) -> Formula {
        let (game, mut formula) = (self.game, self.guess_clauses());
        for_each_tuple(&game.hatnesses(&Vec::from_iter(game.everybody())), |hats| {
            let is_kept = |&Constraint { sages: [a, b], relation }| {
                relation.allows(hats[a as usize], hats[b as usize])
            };
            if game.constraints.iter().all(is_kept) {
                formula.add(game.everybody().map(|sage| -self.wrong(sage, hats)));
            }
        });
        formula
    }

    /// The clauses that make the variables describe a strategy.
    pub fn guess_clauses(&self) -> Formula {
        let mut formula = Formula::default();
        for (v, sage) in (0..).zip(&self.game.sages) {
            let (h, g) = (Literal::from(sage.hatness), usize::from(sage.guesses));
            for view in self.of(v).step_by(h as usize) {
                if g > 0 {
                    formula.add((view..view + h).map(|variable| -variable));
                }
                // Every set of g + 1 of the view's variables, in lexicographic order.
                let mut subset: Vec<Literal> = (view..).take(g + 1).collect();
                while subset[g] < view + h {
                    formula.add(subset.iter().copied());
                    let has_room = |&i: &usize| subset[i] + ((g - i) as Literal) < view + h - 1;
                    let Some(moving) = (0..=g).rfind(has_room) else { break };
                    subset.splice(moving.., (subset[moving] + 1..).take(g + 1 - moving));
                }
            }
        }
        formula
    }
}
