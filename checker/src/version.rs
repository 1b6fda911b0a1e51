//! How the file format grows.
//!
//! A choice gains cases at its end, and nothing that exists ever changes. Each case knows the
//! version that introduced it, and a file has the greatest version among the cases that it uses.
//! So an older checker either reads a file or sees from its header that it is newer.

use std::collections::BTreeSet;

/// A version of the `.cert` format, from 1 on.
pub type Version = u32;

/// The latest version that this checker reads.
pub const LATEST: Version = 3;

/// A rule that a proof calls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule {
    /// What a report calls it.
    pub name: &'static str,
    /// The first version whose files can call on it in this way.
    pub since: Version,
}

/// The rules of one proof.
pub type Rules = BTreeSet<Rule>;

impl Rule {
    pub const fn new(name: &'static str, since: Version) -> Self {
        Self { name, since }
    }
}
