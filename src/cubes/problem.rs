//! The work before a split: the formula that all cubes share, and the steps that lead to it.

use gamecert_check::clausal::{self, Formula, Refutation, drat, kernel};
use gamecert_check::encoding::sha256_hex;
use gamecert_check::unpacking;

use super::packing::Packing;
use crate::sat::{self, Attempt};
use crate::{Budget, Error, Result};

/// What is to be split.
pub struct Problem {
    /// The clauses that are held after the prefix, as the checker lists them.
    pub(super) shared: Formula,
    /// The symmetry breaking, and then what the solver has learnt.
    pub(super) prefix: Refutation,
    /// The file of the first piece: the prefix with its hints.
    pub(super) start: Vec<u8>,
    /// The largest variable, in deleted clauses too.
    pub(super) variables: u32,
    /// By variable, how often the solver has met it. Empty if the solver needed no cubes.
    pub(super) activity: Vec<u64>,
}

impl Problem {
    /// Takes a formula and some DRAT steps from it, as [`sat::solve`] does. The solver then runs
    /// for so many conflicts, and its best lemmas join the steps.
    pub fn new(
        formula: &Formula,
        mut prefix: Refutation,
        conflicts: u32,
        budget: &Budget,
    ) -> Result<Self> {
        budget.report("learning before the split");
        let variables = sat::variables(formula, &prefix)?;
        let activity = match sat::attempt(&sat::apply(formula, &prefix)?, conflicts, budget)? {
            Attempt::Answered(_) => Vec::new(),
            Attempt::Open(learnt) => {
                let activity = learnt.activity();
                prefix.0.extend(learnt.steps().0);
                activity
            }
        };
        let mut packing = Packing::new(formula.clauses().len());
        drat::derive(formula, prefix.steps(), |event| packing.add(event))?;
        let start = packing.finish();
        let steps = unpacking::zstd(&start[..]);
        let shared = kernel::derive(formula, |kernel| clausal::guide(steps, formula, kernel));
        let shared = shared.map_err(|rejection| Error::from(rejection).ours())?;
        Ok(Self { shared, prefix, start, variables, activity })
    }

    pub(super) fn dimacs(&self) -> Vec<u8> {
        let mut text = Vec::new();
        clausal::write::formula(&mut text, &self.shared, &[]).expect("memory can be written to");
        text
    }

    /// A name that no other problem has.
    pub fn name(&self) -> String {
        let digests = sha256_hex(&self.dimacs()) + &sha256_hex(&self.prefix.0);
        sha256_hex(digests.as_bytes())[..16].into()
    }
}
