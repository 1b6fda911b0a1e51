//! No DRAT or FRAT proof refutes a satisfiable formula, and the kernel accepts all hints found.

use gamecert_check::clausal::drat::{self, Scope, Search, Steps};
use gamecert_check::clausal::{Format, Scanner, detect, kernel};

use super::formulas::{is_satisfiable, split};

pub fn judge(data: &[u8]) {
    let Some((formula, proof)) = split(data) else { return };
    let mut proof = Scanner::new("the proof", proof);
    let Ok((format, encoding)) = detect(&mut proof) else { return };
    let read = if format == Format::Frat { Steps::from_frat } else { Steps::new };
    let scope = if data[0] < 128 { Scope::Needed } else { Scope::Every };
    let search = Search { scope, threads: None };
    if let Ok(trace) = drat::elaborate(&formula, read(proof, encoding), search) {
        assert_eq!(kernel::refute(&formula, |kernel| trace.replay(kernel)), Ok(()));
        assert!(!is_satisfiable(&formula));
    }
}
