//! No LRAT proof refutes a satisfiable formula, and one that verifies still does once trimmed.

use gamecert_check::clausal::lrat::{self, Reading};
use gamecert_check::clausal::{Scanner, detect, kernel};

use super::formulas::{is_satisfiable, split};

pub fn judge(data: &[u8]) {
    let Some((formula, proof)) = split(data) else { return };
    let mut proof = Scanner::new("the proof", proof);
    let Ok((_, encoding)) = detect(&mut proof) else { return };
    let reading = Reading { is_parallel: false, is_traced: true };
    let verdict = kernel::refute(&formula, |kernel| {
        lrat::replay(&formula, (proof, encoding), reading, kernel)
    });
    if let Ok(trace) = verdict {
        assert!(!is_satisfiable(&formula));
        assert_eq!(kernel::refute(&formula, |kernel| trace.unwrap().replay(kernel)), Ok(()));
    }
}
