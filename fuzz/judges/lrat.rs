//! No LRAT proof refutes a satisfiable formula, and one that verifies still does once trimmed.

use gamecert_check::clausal::drat::Search;
use gamecert_check::clausal::{Format, Proof, kernel};

use super::formulas::{is_satisfiable, split};

pub fn judge(data: &[u8]) {
    let Some((formula, proof)) = split(data) else { return };
    let proof = Proof::open(&formula, proof, Some(Format::Lrat), None);
    let verdict =
        kernel::refute(&formula, |kernel| proof.replay(&formula, Search::REPEATABLE, true, kernel));
    if let Ok(trace) = verdict {
        assert!(!is_satisfiable(&formula));
        assert_eq!(kernel::refute(&formula, |kernel| trace.unwrap().replay(kernel)), Ok(()));
    }
}
