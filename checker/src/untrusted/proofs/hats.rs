//! The shape of a proof about hats.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::clausal::Refutation;
use crate::hats::rules::periodic::Period;
use crate::hats::{Game, Statement, Strategy};
use crate::names::Vertex;

/// The proof of the [`Statement`] with the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Proof {
    Win(Strategy, Vec<Step>),
    Lose(Loss),
    Audit(Vec<Step>),
    /// A period for each parameter, and a trace for each choice of lengths that they leave.
    Family(Vec<Period>, Vec<Vec<Step>>),
    /// The checker's own computation is the whole proof.
    Cycles,
    HatNumber(Strategy, Vec<Step>, Option<Loss>),
}

/// Joins two tensors into the next one. Tensor 0 is the constant 1; then come the players'
/// tensors, the constraints' tensors, and the results of the steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub join: [u32; 2],
    /// The [commitment](crate::untrusted::commitment) to the result, so that a replay that goes astray is caught at once.
    pub result: [u8; 8],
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
    Leaf { leaf: Vertex, parent: Vertex },
    Unseen(Vertex),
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
    Independence,
    /// These sages are the left side.
    Bipartite(Vec<Vertex>),
    /// Likewise.
    Diagonal(Vec<Vertex>),
}

impl Proof {
    pub(super) fn rules(&self, statement: &Statement) -> Vec<&'static str> {
        match (self, statement) {
            (Self::Lose(loss), _) => loss.rules().collect(),
            (Self::HatNumber(.., Some(loss)), Statement::HatNumber(_, Some(_))) => {
                loss.rules().chain(["contraction"]).collect()
            }
            (Self::Win(..) | Self::Audit(_) | Self::HatNumber(..), _) => vec!["contraction"],
            (Self::Family(..), _) => vec!["contraction", "periodic"],
            (Self::Cycles, _) => vec!["cycle"],
        }
    }
}

impl Loss {
    fn rules(&self) -> impl Iterator<Item = &'static str> {
        let mut rules = BTreeSet::new();
        rules.extend(self.easier.is_some().then_some("monotone"));
        rules.extend(self.removals.iter().map(|removal| match removal {
            Removal::Leaf { .. } => "leaf",
            Removal::Unseen(_) => "unseen",
        }));
        rules.extend((self.endings.len() > 1).then_some("components"));
        rules.extend(self.endings.iter().map(|ending| match ending {
            Ending::Counting => "counting",
            Ending::TightCounting(_) => "tight counting",
            Ending::Cycle => "cycle",
            Ending::Refuted(_) => "DRAT",
            Ending::Independence => "independence polynomial",
            Ending::Bipartite(_) => "bipartite",
            Ending::Diagonal(_) => "diagonal",
        }));
        rules.into_iter()
    }
}
