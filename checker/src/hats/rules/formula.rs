//! **The formula** (section 2.4). For each sage, each view and each of his colours, a variable
//! says "for this view he does *not* name this colour". For a sage with g guesses and each view,
//! the clauses say: if g > 0, he names some colour; and among any g + 1 colours there is one that
//! he does not name. For each placement, a clause says that somebody names his own colour.
//! If the formula is unsatisfiable, the sages lose.
//!
//! *Proof.* Take a winning strategy. Where a sage with g > 0 names none of his colours, let him
//! name colour 0 instead: it still wins. Its variables then satisfy every clause. ∎

use std::ops::Range;

use crate::clausal::{self, Formula, Literal, Pieces, Refutation, Split};
use crate::graph::Vertex;
use crate::hats::{Colour, Constraint, Game, for_each_tuple, limits, position_of_tuple};
use crate::rejection::Result;

pub fn verify(game: &Game, refutation: &Refutation) -> Result {
    clausal::verify(&Variables::new(game)?.formula(), refutation)
}

pub fn verify_split(game: &Game, split: &Split, pieces: &Pieces) -> Result {
    clausal::split::verify(&Variables::new(game)?.formula(), split, pieces)
}

/// The numbering of the variables: from 1, by sage, then by view, then by colour.
pub struct Variables<'a> {
    game: &'a Game,
    of_sage: Vec<Range<Literal>>,
}

impl<'a> Variables<'a> {
    /// Refuses a well-formed game whose formula is too large.
    pub fn new(game: &'a Game) -> Result<Self> {
        limits::formula(game)?;
        Ok(Self::only_of(game, &Vec::from_iter(game.everybody())))
    }

    /// Only these sages, in increasing order, have variables. A limit must have kept them few.
    pub(super) fn only_of(game: &'a Game, sages: &[Vertex]) -> Self {
        let mut of_sage = Vec::new();
        let mut first: Literal = 1;
        for (v, sage) in game.everybody().zip(&game.sages) {
            let views =
                if sages.binary_search(&v).is_ok() { game.colourings(&sage.sees) } else { 0 };
            let count = views.strict_mul(sage.hatness.into());
            let end = first.strict_add(count.try_into().expect("the limit keeps it small"));
            of_sage.push(first..end);
            first = end;
        }
        Self { game, of_sage }
    }

    /// The variable that is false if the sage names his own colour under these hats.
    pub fn wrong(&self, sage: Vertex, hats: &[Colour]) -> Literal {
        let involved = self.game.sage(sage).sees.iter().chain([&sage]);
        let cell =
            position_of_tuple(involved.map(|&v| (hats[v as usize], self.game.sage(v).hatness)));
        self.of(sage).start.strict_add(cell as Literal)
    }

    /// The variables of one sage: for each view in turn, one for each colour.
    pub fn of(&self, sage: Vertex) -> Range<Literal> {
        self.of_sage[sage as usize].clone()
    }

    /// The clauses about guesses, and then one for each placement in lexicographic order.
    pub fn formula(&self) -> Formula {
        let game = self.game;
        let mut formula = self.guess_clauses();
        for_each_tuple(&game.hatnesses(&Vec::from_iter(game.everybody())), |hats| {
            let is_kept = |&Constraint { sages: [a, b], relation }| {
                relation.allows(hats[a as usize], hats[b as usize])
            };
            if game.constraints.iter().all(is_kept) {
                formula.add(game.everybody().map(|sage| self.wrong(sage, hats).strict_neg()));
            }
        });
        formula
    }

    /// The clauses that make the variables describe a strategy.
    pub fn guess_clauses(&self) -> Formula {
        let mut formula = Formula::default();
        for (v, sage) in self.game.everybody().zip(&self.game.sages) {
            let too_many = usize::from(sage.guesses).strict_add(1);
            let variables = Vec::from_iter(self.of(v));
            for view in variables.chunks(sage.hatness.into()) {
                if sage.guesses > 0 {
                    formula.add(view.iter().map(|variable| variable.strict_neg()));
                }
                for_each_subset(view, too_many, |subset| formula.add(subset.iter().copied()));
            }
        }
        formula
    }
}

/// Visits every choice of `size` of the items, in lexicographic order.
fn for_each_subset(items: &[Literal], size: usize, mut visit: impl FnMut(&[Literal])) {
    let Some(spare) = items.len().checked_sub(size) else { return };
    // The i-th choice is item i + skipped[i]. These numbers never fall, and are at most `spare`.
    let mut skipped = vec![0; size];
    let mut subset = Vec::with_capacity(size);
    loop {
        subset.clear();
        subset.extend(skipped.iter().enumerate().map(|(i, &skipped)| items[i.strict_add(skipped)]));
        visit(&subset);
        let Some(last) = skipped.iter().rposition(|&skipped| skipped < spare) else { return };
        let one_more = skipped[last].strict_add(1);
        skipped[last..].fill(one_more);
    }
}
