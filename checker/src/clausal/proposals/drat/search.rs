//! The options of the search for hints.

use std::num::NonZeroUsize;

/// Which lemmas have to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Each one, so that the verdict does not depend on which clauses propagation happens to use.
    #[default]
    Every,
    /// Those that the empty clause turns out to depend on.
    Needed,
}

/// How to look for hints.
#[derive(Clone, Copy, Debug, Default)]
pub struct Search {
    pub scope: Scope,
    /// By default, as many as the cores and the size of the proof warrant.
    /// With one thread, the same input always gives the same hints.
    pub threads: Option<NonZeroUsize>,
}

impl Search {
    /// Only the needed lemmas, and always with the same hints.
    pub const REPEATABLE: Self = Self { scope: Scope::Needed, threads: Some(NonZeroUsize::MIN) };

    /// Whether a second thread may read the proof.
    pub fn is_parallel(self) -> bool {
        self.threads != Some(NonZeroUsize::MIN)
    }
}
