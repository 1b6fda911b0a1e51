//! Takes the lemmas through the kernel from the last to the first, as their hints come in.

use std::collections::BTreeMap;

use super::timeline::Timeline;
use crate::clausal::Formula;
use crate::clausal::kernel::Hint;
use crate::clausal::proposals::tokens;
use crate::clausal::reverse::Reverse;
use crate::clausal::{Literal, Slot};
use crate::rejection::{Rejection, Result};

/// Why the lemma with this number follows.
pub struct Reason {
    pub number: Slot,
    /// The position in the lemma of the literal of a RAT.
    pub pivot: usize,
    pub hints: Vec<Hint>,
}

pub struct Withdrawal<'a, 'clauses> {
    formula: &'a Formula,
    timeline: &'a Timeline,
    kernel: &'a mut Reverse<'clauses>,
    /// The kernel holds no lemma from this number on.
    end: Slot,
    /// The reasons that have come before those of later lemmas.
    early: BTreeMap<Slot, Reason>,
    clause: Vec<Literal>,
    pub failure: Option<Rejection>,
}

impl<'a, 'clauses> Withdrawal<'a, 'clauses> {
    /// Starts with the empty clause.
    pub fn new(
        formula: &'a Formula,
        timeline: &'a Timeline,
        kernel: &'a mut Reverse<'clauses>,
    ) -> Result<Self> {
        kernel.assume(timeline.end(), &[])?;
        let (early, clause, failure) = Default::default();
        let mut new =
            Self { formula, timeline, kernel, end: timeline.end() + 1, early, clause, failure };
        new.offer([Reason { number: timeline.end(), pivot: 0, hints: timeline.conflict.clone() }]);
        Ok(new)
    }

    /// Goes as far back as the reasons allow. Those of lemmas that nothing uses are dropped.
    pub fn offer(&mut self, reasons: impl IntoIterator<Item = Reason>) {
        for reason in reasons {
            if reason.number + 1 == self.end {
                self.withdraw(reason);
            } else if reason.number < self.end {
                self.early.insert(reason.number, reason);
            }
            while self.end > self.timeline.originals && self.failure.is_none() {
                let next = self.early.last_entry().filter(|it| *it.key() + 1 == self.end);
                match (next.map(|it| it.remove()), self.kernel.holds(self.end - 1)) {
                    (Some(reason), true) => self.withdraw(reason),
                    (None, true) => break,
                    (_, false) => self.end -= 1,
                }
            }
        }
    }

    fn withdraw(&mut self, reason: Reason) {
        match self.try_to_withdraw(reason) {
            Ok(()) => self.end -= 1,
            Err(failure) => self.failure = Some(failure),
        }
    }

    fn try_to_withdraw(&mut self, Reason { number, pivot, mut hints }: Reason) -> Result {
        let mut has_cases = false;
        for &hint in &hints {
            match hint {
                Hint::Unit(used) if !self.kernel.holds(used) => {
                    self.spell(used);
                    self.kernel.assume(used, &self.clause)?;
                }
                Hint::Unit(_) => {}
                Hint::Case(_) => has_cases = true,
            }
        }
        if has_cases {
            // A case whose clause nothing uses is left out.
            let mut is_kept = true;
            hints.retain(|&hint| {
                if let Hint::Case(case) = hint {
                    is_kept = self.kernel.holds(case);
                }
                is_kept
            });
        }
        self.kernel.withdraw(number, pivot, &hints).map_err(|flaw| {
            self.spell(number);
            flaw.rejection(&tokens::spelled(&self.clause), |slot| u64::from(slot) + 1)
        })
    }

    /// Makes the clause with this number the current one.
    fn spell(&mut self, number: Slot) {
        let Self { formula, timeline, clause, .. } = self;
        clause.clear();
        if number < timeline.originals {
            clause.extend(formula.clause(number as usize));
        } else if number < timeline.end() {
            clause.extend(timeline.clause(number).map(|code| timeline.literal(code)));
        }
    }
}
