//! A formula and its refutation, for other tools.

use std::num::NonZeroUsize;

use gamecert_check::clausal::drat::{self, Search};
use gamecert_check::clausal::{Formula, Refutation, Trace, kernel};

use crate::Result;

/// The clausal content of a certificate, for other tools.
pub struct Clausal {
    /// The formula that the checker builds from the statement.
    pub formula: Formula,
    /// What the formula and its variables mean, a line of text each.
    pub legend: Vec<String>,
    /// The refutation, if the certificate has one.
    pub refutation: Option<Refutation>,
}

impl Clausal {
    /// Whether an exported formula could start with this text, which is one of the games' legends.
    pub fn could_start(text: &str) -> bool {
        ["c Satisfiable exactly if the sages win ", "c The Devil's Chessboard, N = "]
            .iter()
            .any(|legend| text.starts_with(legend))
    }
}

/// The refutation with hints that the kernel has accepted. One thread finds them, so they never vary.
pub fn hinted(formula: &Formula, refutation: &Refutation) -> Result<Trace> {
    let search = Search { threads: Some(NonZeroUsize::MIN), ..Search::default() };
    Ok(kernel::refute(formula, |kernel| {
        let trace = drat::elaborate(formula, refutation.steps(), search)?;
        trace.replay(kernel).map(|()| trace)
    })?)
}
