//! **Periodic.** Let M be the boolean matrix of a stretch's table f, with entry (a,x),(x,b) equal to
//! 1 if f(a,b) does not name x. If Mᵗ⁺ᵖ = Mᵗ for some t ≥ 1, then with j ≥ t sages on that
//! stretch, the strategy wins exactly if it wins with j + p. So finitely many contractions
//! decide all members of a family.
//!
//! *Proof.* The rest of the game involves a path of j ≥ 1 new sages only through four colours: a
//! and b at the ends of the stretched edge, x and y on the first and last new sage. The new sages can
//! all be wrong exactly if entry (a,x),(y,b) of Mʲ is 1. And Mʲ⁺ᵖ = Mʲ for all j ≥ t. ∎

use serde::{Deserialize, Serialize};

use super::contraction::replay;
use crate::Result;
use crate::hats::{Colour, Family, Lengths, Network, Step, Table};
use crate::untrusted::limits;

/// The most colours of a sage on a stretch: a set of pairs of them fits a `u128`.
pub const MAX_HATNESS: Colour = 11;

/// From the value `from` on, a parameter matters only modulo `length`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Period {
    pub from: u32,
    pub length: u32,
}

impl Period {
    /// The first value after the first period.
    pub fn end(&self) -> u64 {
        u64::from(self.from) + u64::from(self.length)
    }

    /// The value before [`Self::end`] that behaves like this one.
    pub fn reduce(&self, value: u64) -> u64 {
        let from = u64::from(self.from);
        value.checked_sub(from).map_or(value, |past| from + past % u64::from(self.length))
    }

    /// Whether a value is among the lengths exactly if its reduction is. The period is not empty.
    pub fn governs(&self, lengths: &Lengths) -> bool {
        match *lengths {
            Lengths::Exactly(only) => only < self.from,
            Lengths::From { first, step } => {
                self.length.is_multiple_of(step) && first.saturating_sub(step) < self.from
            }
        }
    }
}

/// M, M², M³ and so on, for a square table. Each column (y,b) is the set of its rows (a,x).
pub fn powers(table: &Table) -> impl Iterator<Item = Vec<u128>> {
    let h = table.axes[0];
    // The rows that column (x,b) of M has.
    let rows = |(x, b)| {
        let wrong = (0..h).filter(|&a| !table.named([a, b]).contains(&x));
        wrong.map(|a| usize::from(a * h + x)).collect()
    };
    let m: Vec<Vec<usize>> = (0..h * h).map(|pair| (pair / h, pair % h)).map(rows).collect();
    let times = move |power: &Vec<u128>| {
        Some(m.iter().map(|rows| rows.iter().fold(0, |set, &row| set | power[row])).collect())
    };
    std::iter::successors(Some((0..h * h).map(|pair| 1 << pair).collect()), times).skip(1)
}

/// The values of the parameters that have to be tried, in lexicographic order.
pub fn representatives(family: &Family, periods: &[Period]) -> Result<Vec<Vec<u64>>> {
    require!(periods.len() == family.parameters.len(), "each parameter needs a period");
    limits::members(family, periods)?;
    let mut rows = vec![vec![]];
    for (period, parameter) in periods.iter().zip(&family.parameters) {
        let proper = period.length > 0 && period.from > parameter.least;
        require!(proper, "a period must start after the least value");
        let values = || u64::from(parameter.least)..period.end();
        rows = rows.iter().flat_map(|row| values().map(|v| [&row[..], &[v]].concat())).collect();
    }
    Ok(rows)
}

pub fn verify(family: &Family, periods: &[Period], traces: &[Vec<Step>]) -> Result {
    family.validate()?;
    let members = representatives(family, periods)?;
    require!(traces.len() == members.len(), "{} members need a trace", members.len());
    limits::copies(family, members.len())?;
    for stretch in &family.stretches {
        let table = &family.strategy.tables[stretch.table as usize];
        limit!(table.axes[0] <= MAX_HATNESS, "a stretch has more than {MAX_HATNESS} colours");
        let Period { from, length } = periods[stretch.parameter as usize];
        let t = from - family.parameters[stretch.parameter as usize].least;
        let mut powers = powers(table).skip(t as usize - 1);
        let repeats = powers.next() == powers.nth(length as usize - 1);
        require!(repeats, "the powers of a table do not have that period");
    }
    let governed = |row| periods.iter().zip(row).all(|(period, lengths)| period.governs(lengths));
    let repeats = family.failing.iter().all(governed);
    require!(repeats, "the failing lengths do not repeat as the periods do");
    let mut work = 0;
    for (values, trace) in members.iter().zip(traces) {
        let (game, strategy) = family.member(values);
        let fails = replay::<u64>(&Network::new(&game, &strategy, None)?, trace, &mut work)? != [0];
        let listed = family.is_said_to_fail(values);
        require!(fails == listed, "the claim is false for the lengths {values:?}");
    }
    Ok(())
}
