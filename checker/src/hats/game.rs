//! The one model behind every variant and every hint.
//!
//! A *placement* gives each sage a colour below his hatness and keeps every constraint. Each sage
//! names at most `guesses` colours, as a function of the colours that he sees. A placement is
//! *disproving* if nobody names his own colour. The sages win if some strategy has no such placement.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::names::{Names, Vertex};

/// A hat's colour, counted from 0; also a number of colours.
pub type Colour = u16;

/// A hat guessing game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub names: Names,
    pub sages: Vec<Sage>,
    pub constraints: Vec<Constraint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sage {
    pub hatness: Colour,
    pub guesses: Colour,
    /// The other sages whose hats he sees, in increasing order.
    pub sees: Vec<Vertex>,
}

/// A public promise about the hats of two sages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Constraint {
    pub sages: [Vertex; 2],
    pub relation: Relation,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Relation {
    Equal,
    Differ,
}

impl Game {
    /// Requires a well-formed game. Every rule assumes it.
    pub fn validate(&self) -> Result {
        self.names.validate(self.sages.len())?;
        for (v, sage) in (0..).zip(&self.sages) {
            require!(sage.hatness > 0, "sage {} has no colour", self.names.of(v));
            let others = self.is_set(&sage.sees) && !self.sees(v, v);
            require!(others, "sage {} must see other sages, listed in order", self.names.of(v));
        }
        for &Constraint { sages: [a, b], .. } in &self.constraints {
            require!(a != b && self.has(a) && self.has(b), "a constraint must be on two sages");
        }
        Ok(())
    }

    /// The same game with so many colours for everybody.
    pub fn with_colours(&self, hatness: Colour) -> Self {
        let mut game = self.clone();
        game.sages.iter_mut().for_each(|sage| sage.hatness = hatness);
        game
    }

    pub fn everybody(&self) -> std::ops::Range<Vertex> {
        0..self.sages.len() as Vertex
    }

    /// Whether these are sages, in increasing order.
    pub fn is_set(&self, sages: &[Vertex]) -> bool {
        sages.is_sorted_by(|a, b| a < b) && sages.iter().all(|&sage| self.has(sage))
    }

    /// Whether there is such a sage.
    pub fn has(&self, sage: Vertex) -> bool {
        (sage as usize) < self.sages.len()
    }

    pub fn sage(&self, sage: Vertex) -> &Sage {
        &self.sages[sage as usize]
    }

    /// Whether `sage` sees the hat of `other`.
    pub fn sees(&self, sage: Vertex, other: Vertex) -> bool {
        self.sage(sage).sees.binary_search(&other).is_ok()
    }

    /// Whether neither of the two sees the other.
    pub fn are_strangers(&self, a: Vertex, b: Vertex) -> bool {
        !self.sees(a, b) && !self.sees(b, a)
    }

    /// The hatnesses of these sages.
    pub fn hatnesses(&self, sages: &[Vertex]) -> Vec<Colour> {
        sages.iter().map(|&sage| self.sage(sage).hatness).collect()
    }

    /// The number of ways to colour these sages, or `u64::MAX` if it is larger.
    pub fn colourings(&self, sages: &[Vertex]) -> u64 {
        sages.iter().fold(1, |count, &sage| count.saturating_mul(self.sage(sage).hatness.into()))
    }
}

impl Relation {
    pub fn allows(self, a: Colour, b: Colour) -> bool {
        (a == b) == (self == Self::Equal)
    }
}

/// Visits every tuple with entry i below `sizes[i]`, in lexicographic order. No size may be 0.
pub fn for_each_tuple(sizes: &[Colour], mut visit: impl FnMut(&[Colour])) {
    let mut tuple = vec![0; sizes.len()];
    loop {
        visit(&tuple);
        let Some(last) = (0..sizes.len()).rfind(|&i| tuple[i] + 1 < sizes[i]) else { return };
        tuple[last] += 1;
        tuple[last + 1..].fill(0);
    }
}
