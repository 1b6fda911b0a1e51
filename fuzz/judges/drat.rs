//! No DRAT or FRAT proof refutes a satisfiable formula, and the kernel accepts all hints found.

use gamecert_check::clausal::drat::{self, Scope, Search};
use gamecert_check::clausal::{Proof, kernel};

use super::formulas::{is_satisfiable, split};

pub fn judge(data: &[u8]) {
    let Some((formula, proof)) = split(data) else { return };
    let proof = Proof::open(&formula, proof, None, None);
    let scope = if data[0] < 128 { Scope::Needed } else { Scope::Every };
    let search = Search { scope, threads: None };
    if let Ok(trace) = drat::elaborate(&formula, proof.steps(), search) {
        assert_eq!(kernel::refute(&formula, |kernel| trace.replay(kernel)), Ok(()));
        assert!(!is_satisfiable(&formula));
    }
}
