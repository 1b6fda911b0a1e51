//! A proof file in any format, on its way to the kernel.

use std::io::Read;

use super::drat::{self, Search, Steps};
use super::judgement::judge;
use super::lrat::{self, Reading};
use super::sample::Sample;
use super::tokens::Tokens;
use super::{Encoding, Format, Trace};
use crate::clausal::kernel::{self, Kernel};
use crate::clausal::reverse::Reverse;
use crate::clausal::{Formula, Scanner};
use crate::rejection::Rejection;

/// A proof as a solver wrote it, perhaps among the solver's messages.
pub struct Proof<'a> {
    pub format: Format,
    /// Whether the deletions of DRAT and FRAT are left out.
    pub ignores_deletions: bool,
    tokens: Tokens<'a>,
}

impl<'a> Proof<'a> {
    /// Judges the format and the encoding, unless they are given.
    pub fn open(
        formula: &Formula,
        source: impl Read + Send + 'a,
        format: Option<Format>,
        encoding: Option<Encoding>,
    ) -> Self {
        let mut sample = Sample::new(source);
        let (format, encoding) = judge(formula, &mut sample, format, encoding);
        let tokens = Tokens::mixed(Scanner::new("the proof", sample.into_stream()), encoding);
        Self { format, ignores_deletions: false, tokens }
    }

    pub fn encoding(&self) -> Encoding {
        self.tokens.place.encoding
    }

    /// The lemmas and deletions, read as FRAT if that is the format and otherwise as DRAT.
    pub fn steps(self) -> Steps<'a> {
        Steps::of(self.tokens, self.format == Format::Frat, self.ignores_deletions)
    }

    /// Takes the kernel through a DRAT or FRAT proof from its end, and keeps no hints.
    /// Gives the share of the limit on steps that finding them took.
    pub fn unwind(
        self,
        formula: &Formula,
        search: Search,
        kernel: &mut Reverse,
    ) -> Result<f64, Rejection> {
        drat::unwind(formula, self.steps(), search, kernel)
    }

    /// Takes the kernel through the proof. The trace is given at least if `is_traced`.
    pub fn replay(
        self,
        formula: &Formula,
        search: Search,
        is_traced: bool,
        kernel: &mut Kernel,
    ) -> Result<Option<Trace>, Rejection> {
        if self.format == Format::Lrat {
            let is_parallel = search.is_parallel();
            return lrat::replay(formula, self.tokens, Reading { is_parallel, is_traced }, kernel);
        }
        let trace = drat::elaborate(formula, self.steps(), search)?;
        trace.replay(kernel).map(|()| Some(trace))
    }
}

/// Checks a proof in any format, and gives the lemmas that are needed, with their hints.
/// The same input always gives the same trace.
pub fn read_trace(formula: &Formula, source: impl Read + Send) -> Result<Trace, Rejection> {
    let proof = Proof::open(formula, source, None, None);
    let trace =
        kernel::refute(formula, |kernel| proof.replay(formula, Search::REPEATABLE, true, kernel))?;
    Ok(trace.expect("a trace was asked for"))
}
