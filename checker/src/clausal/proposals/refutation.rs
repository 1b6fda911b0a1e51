//! A DRAT proof as a certificate stores it.

use serde::{Deserialize, Serialize};

use super::Encoding;
use super::drat::{self, Search, Steps};
use super::tokens::push_binary;
use crate::clausal::kernel::Kernel;
use crate::clausal::{Formula, Literal, Scanner};
use crate::rejection::Rejection;

/// The bytes of a proof in binary DRAT.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation(pub Vec<u8>);

impl Refutation {
    /// Appends a lemma. If it is a RAT, its first literal is the pivot.
    pub fn add(&mut self, clause: &[Literal]) {
        self.step(b'a', clause);
    }

    /// Appends the deletion of a clause.
    pub fn delete(&mut self, clause: &[Literal]) {
        self.step(b'd', clause);
    }

    /// Reads the steps back.
    pub fn steps(&self) -> Steps<'_> {
        Steps::new(Scanner::new("the refutation", &self.0[..]), Encoding::Binary)
    }

    /// Proposes every lemma to the kernel, with the hints that it needs.
    pub fn guide(&self, formula: &Formula, kernel: &mut Kernel) -> Result<(), Rejection> {
        drat::elaborate(formula, self.steps(), Search::default())?.replay(kernel)
    }

    fn step(&mut self, kind: u8, clause: &[Literal]) {
        self.0.push(kind);
        clause.iter().for_each(|&literal| push_binary(&mut self.0, literal.into()));
        self.0.push(0);
    }
}
