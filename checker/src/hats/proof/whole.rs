//! The proof of each kind of statement.

use serde::{Deserialize, Serialize};

use super::{Defeat, Ending, Loss, Step, Win};
use crate::clausal::{Refutation, Split};
use crate::hats::{Colour, Period, Played, Statement, Strategy};
use crate::version::{Rule, Rules};

/// The proof of the [`Statement`] with the same name, or one by the calculus of games.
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
    /// A win, a loss, or the two halves of a hat guessing number.
    Calculus(Option<Win>, Option<Defeat>),
    /// The missing tables, and the joins for them and the given ones.
    Completable(Played),
    /// Placements in which every given player is wrong, and a refutation of their formula.
    Incompletable(Vec<Vec<Colour>>, Refutation),
}

impl Proof {
    /// The splits among its endings.
    pub fn splits(&self) -> Vec<&Split> {
        let losses = match self {
            Self::Lose(loss) | Self::HatNumber(.., Some(loss)) => vec![loss],
            Self::Calculus(_, Some(defeat)) => defeat.losses().collect(),
            _ => Vec::new(),
        };
        let endings = losses.into_iter().flat_map(|loss| &loss.endings);
        endings
            .filter_map(|it| if let Ending::Split(split) = it { Some(split) } else { None })
            .collect()
    }

    /// The rules that the proof of this statement calls on.
    pub fn rules(&self, statement: &Statement) -> Rules {
        let mut rules = self.rules_without_bound();
        if let (Self::HatNumber(.., Some(loss)), Statement::HatNumber(_, Some(_))) =
            (self, statement)
        {
            rules.extend(loss.rules());
        }
        rules
    }

    /// The same, unless the statement has an upper bound on a hat guessing number.
    pub fn rules_without_bound(&self) -> Rules {
        let contraction = Rule::new("contraction", 1);
        match self {
            Self::Lose(loss) => loss.rules(),
            Self::Win(..) | Self::Audit(_) | Self::HatNumber(..) => [contraction].into(),
            Self::Family(..) => [contraction, Rule::new("periodic", 1)].into(),
            Self::Cycles => [Rule::new("cycle", 1)].into(),
            Self::Completable(_) => [contraction, Rule::new("completion", 2)].into(),
            Self::Incompletable(..) => [Rule::new("completion", 2), Rule::new("DRAT", 1)].into(),
            Self::Calculus(win, defeat) => {
                let rules = win.iter().flat_map(Win::rules);
                let rules = rules.chain(defeat.iter().flat_map(Defeat::rules));
                rules.map(|rule| Rule::new(rule.name, rule.since.max(2))).collect()
            }
        }
    }
}
