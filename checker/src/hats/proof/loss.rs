//! The shape of a proof that the sages lose.

use serde::{Deserialize, Serialize};

use crate::clausal::{Refutation, Split};
use crate::graph::Vertex;
use crate::hats::{BigGame, Game, big};
use crate::version::{Rule, Rules};

/// A loss that may rest on the losses of other games, each of which is stored once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defeat {
    pub lemmas: Vec<Lemma>,
    pub loss: Loss,
}

/// A lost game. Its proof may rest on the lemmas before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lemma {
    #[serde(with = "big::stored")]
    pub game: BigGame,
    pub loss: Loss,
}

/// Sages are removed one by one, then each part that remains is settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    /// If there is one, the rest of the proof is about this game instead.
    pub easier: Option<Easier>,
    pub removals: Vec<Removal>,
    /// A single ending for all that remains, or else one for each component.
    pub endings: Vec<Ending>,
}

/// Another game, with a seat in it for each sage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Easier {
    pub game: Game,
    pub seats: Vec<Vertex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Removal {
    Leaf {
        leaf: Vertex,
        parent: Vertex,
    },
    Unseen(Vertex),
    Deletion(Vertex),
    /// The sage is removed, and the only one whom he sees is confined.
    Confinement {
        sage: Vertex,
        seen: Vertex,
    },
}

/// Why a part is lost. Its sages are numbered afresh from 0, in their old order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Counting,
    /// The guesses just suffice, but the first of these two sages does not see the second.
    TightCounting([Vertex; 2]),
    Cycle,
    /// A refutation of the part's formula.
    Refuted(Refutation),
    /// The independence polynomial, along the sages' own order.
    Independence,
    /// These sages are the left side.
    Bipartite(Vec<Vertex>),
    /// Likewise.
    Diagonal(Vec<Vertex>),
    /// The independence polynomial, along this order.
    Chain(Vec<Vertex>),
    /// Counting, with this class for each sage.
    Classes(Vec<u32>),
    /// Each sage has a seat in the game of a lemma, counted from 0.
    Lemma {
        lemma: u32,
        seats: Vec<Vertex>,
    },
    /// A refutation of the part's formula by cases, in pieces.
    Split(Split),
}

impl Defeat {
    /// The losses of the lemmas, and then the last one.
    pub fn losses(&self) -> impl Iterator<Item = &Loss> {
        self.lemmas.iter().map(|lemma| &lemma.loss).chain([&self.loss])
    }

    pub(super) fn rules(&self) -> Rules {
        let rules: Rules = self.losses().flat_map(Loss::rules).collect();
        // A game without sages has no component, and needs no other rule.
        if rules.is_empty() { [Rule::new("components", 2)].into() } else { rules }
    }
}

impl Loss {
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        if let Some(Easier { game, .. }) = &self.easier {
            rules.insert(Rule::new("monotone", if game.constraints.is_empty() { 1 } else { 2 }));
        }
        if self.endings.len() > 1 {
            rules.insert(Rule::new("components", 1));
        }
        rules.extend(self.removals.iter().map(Removal::rule));
        rules.extend(self.endings.iter().map(Ending::rule));
        rules
    }
}

impl Removal {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Leaf { .. } => Rule::new("leaf", 1),
            Self::Unseen(_) => Rule::new("unseen", 1),
            Self::Deletion(_) => Rule::new("deletion", 2),
            Self::Confinement { .. } => Rule::new("confinement", 2),
        }
    }
}

impl Ending {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Counting => Rule::new("counting", 1),
            Self::TightCounting(_) => Rule::new("tight counting", 1),
            Self::Cycle => Rule::new("cycle", 1),
            Self::Refuted(_) => Rule::new("DRAT", 1),
            Self::Independence => Rule::new("independence polynomial", 1),
            Self::Bipartite(_) => Rule::new("bipartite", 1),
            Self::Diagonal(_) => Rule::new("diagonal", 1),
            Self::Chain(_) => Rule::new("independence polynomial", 2),
            Self::Classes(_) => Rule::new("counting by classes", 2),
            Self::Lemma { .. } => Rule::new("monotone", 2),
            Self::Split(_) => Rule::new("cubes", 3),
        }
    }

    /// Whether it is about the part's formula.
    pub fn is_clausal(&self) -> bool {
        matches!(self, Self::Refuted(_) | Self::Split(_))
    }
}
